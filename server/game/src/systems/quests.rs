//! Progress through quests.

use chitter_content::{Quest, QuestId, QuestStep, QuestToken, Rewards};
use chitter_text::{Text, Tone, text};

use super::{belongings, levelling, loot, travel};
use crate::{
    Game,
    output::To,
    state::{ActorId, FollowUp},
    words::{gold, indefinite},
};

/// Whether the actor is at or past the token's step of its quest.
pub(crate) fn has(game: &Game, actor: ActorId, token: &QuestToken) -> bool {
    game.content.quests.get(&token.quest).is_some_and(|quest| {
        reached(game, actor, quest)
            .zip(quest.position(&token.step))
            .is_some_and(|(at, step)| at >= step)
    })
}

/// The position of the step that the actor has reached. A step that has since been taken out of the
/// quest counts as its first.
pub(crate) fn reached(game: &Game, actor: ActorId, quest: &Quest) -> Option<usize> {
    let step = game.state[actor].durable.quests.get(&quest.id)?;
    Some(quest.position(step).unwrap_or(0))
}

/// Puts a player at any step of a quest, or with `None` erases the quest. Nothing is paid or
/// announced.
pub(crate) fn set(game: &mut Game, actor: ActorId, quest: QuestId, step: Option<&str>) {
    game.state.durable_mut(actor).set_quest_step(quest, step);
}

/// Moves a player to the token's step, if that step starts the quest or is further on in it.
pub(crate) fn advance(game: &mut Game, actor: ActorId, token: &QuestToken) {
    let content = game.content.clone();
    let Some(quest) = content.quests.get(&token.quest) else { return };
    let Some(position) = quest.position(&token.step) else { return };
    let before = reached(game, actor, quest);
    let starts = position == 0 || token.step == QuestToken::START;
    let finished =
        game.state[actor].durable.quests.get(&quest.id).is_some_and(|at| at == QuestToken::END);
    if game.state[actor].player().is_none()
        || finished
        || !before.map_or(starts, |at| position > at)
    {
        return;
    }
    game.state.durable_mut(actor).quests.insert(quest.id, token.step.clone());
    let ends = token.step == QuestToken::END;
    if !quest.secret {
        let heading = match before {
            _ if ends => "Quest complete: ",
            None => "New quest: ",
            Some(_) => "Quest: ",
        };
        let mut news = Tone::Quest.paint(text![heading, &quest.name]);
        describe_step(&mut news, &quest.steps[position]);
        game.tell(actor, news);
        if ends || before.is_none() {
            game.note(actor, "quest", format!("{heading}{}", quest.name));
        }
    }
    if ends {
        reward(game, actor, &quest.rewards);
    }
}

pub(crate) fn describe_step(text: &mut Text, step: &QuestStep) {
    for line in [&step.description, &step.hint].into_iter().filter(|line| !line.is_empty()) {
        text.line(text!["  ", line]);
    }
}

fn reward(game: &mut Game, actor: ActorId, rewards: &Rewards) {
    if let Some(message) = &rewards.player_message {
        game.tell(actor, message);
    }
    if let Some(message) = &rewards.room_message {
        game.send(To::Around(actor), message);
    }
    if rewards.gold > 0 {
        belongings::add_gold(game, actor, rewards.gold.into());
        game.tell(actor, text!["You receive ", gold(rewards.gold), "."]);
    }
    if let Some(item) = rewards.item.and_then(|id| loot::make(game, &id.into())) {
        let name = indefinite(game.item_name(&item));
        belongings::gain(game, actor, item);
        game.tell(actor, text!["You receive ", name, "."]);
    }
    if let Some(buff) = rewards.buff {
        game.state.agenda.follow_up(FollowUp::GiveBuff(actor, buff));
    }
    if let Some((skill, level)) = rewards.skill {
        levelling::raise_skill(game, actor, skill, level);
    }
    levelling::grant_xp(game, actor, rewards.experience);
    if let Some(next) = rewards.next.clone() {
        game.state.agenda.follow_up(FollowUp::GiveQuest(actor, next));
    }
    if let Some(room) = rewards.teleport {
        travel::teleport(game, actor, room);
    }
}
