//! Starting quests, and moving from step to step.

mod dialogue;
mod goals;
mod rewards;
mod wording;

use chitter_content::{Quest, QuestId, QuestToken};
use chitter_text::{Tone, text};

pub(crate) use self::{
    dialogue::{is_marked, talk},
    goals::{expects, hand_in, note_arrival, note_kill, note_look, review, set_count},
    wording::{count_label, journal},
};
use super::party;
use crate::{
    Game,
    state::{ActorId, FollowUp},
};

/// Why a player cannot start a quest.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Obstacle {
    UnderWay,
    /// The quest is finished, and does not repeat.
    Finished,
    /// The quest can be repeated after this many milliseconds.
    Wait(u64),
    /// This other quest must be finished first.
    Quest(QuestId),
    Level,
}

/// Whether the actor is at or past the token's step of its quest.
pub(crate) fn has(game: &Game, actor: ActorId, token: &QuestToken) -> bool {
    game.content.quests.get(&token.quest).is_some_and(|quest| {
        let reached = game.state[actor].durable.quest_position(quest);
        reached.zip(quest.position(&token.step)).is_some_and(|(at, step)| at >= step)
    })
}

pub(crate) fn can_start(game: &Game, actor: ActorId, quest: &Quest) -> bool {
    game.state[actor].player().is_some() && obstacle(game, actor, quest).is_none()
}

fn obstacle(game: &Game, actor: ActorId, quest: &Quest) -> Option<Obstacle> {
    let durable = &game.state[actor].durable;
    if durable.is_at_quest_end(quest.id) {
        let Some(wait) = quest.repeat else { return Some(Obstacle::Finished) };
        let (now, since) = (game.state.now, durable.quest_finished_at(quest.id));
        let waited = since.map_or(0, |since| now.saturating_sub(since));
        if let left @ 1.. = wait.millis(game.rules.round_ms).saturating_sub(waited) {
            return Some(Obstacle::Wait(left));
        }
    } else if durable.quests.contains_key(&quest.id) {
        return Some(Obstacle::UnderWay);
    }
    let unfinished = quest.required_quests.iter().find(|&&it| durable.times_finished(it) == 0);
    let is_too_low = durable.level < quest.required_level;
    unfinished.copied().map(Obstacle::Quest).or(is_too_low.then_some(Obstacle::Level))
}

/// Puts a player at any step of a quest, or with `None` erases the quest. Nothing is paid or
/// announced, but a player who is put at a step whose room they stand in has met its goal.
pub(crate) fn set(game: &mut Game, actor: ActorId, quest: QuestId, step: Option<&str>) {
    game.state.durable_mut(actor).set_quest_step(quest, step);
    if let Some(quest) = game.content.clone().quests.get(&quest) {
        goals::review_quest(game, actor, quest);
    }
}

/// Moves a player to the token's step, if that step is further on in its quest, or starts a quest
/// that the player may start.
pub(crate) fn advance(game: &mut Game, actor: ActorId, token: &QuestToken) {
    give_token(game, actor, token, |_| false);
}

/// Like [`advance`], but it waives the quest's prerequisites and its wait.
pub(crate) fn force(game: &mut Game, actor: ActorId, token: &QuestToken) {
    give_token(game, actor, token, |obstacle| obstacle != Obstacle::Finished);
}

fn give_token(game: &mut Game, actor: ActorId, token: &QuestToken, waives: fn(Obstacle) -> bool) {
    let content = game.content.clone();
    let Some(quest) = content.quests.get(&token.quest) else { return };
    let Some(position) = quest.position(&token.step) else { return };
    let is_allowed = match obstacle(game, actor, quest) {
        Some(Obstacle::UnderWay) => {
            game.state[actor].durable.quest_position(quest) < Some(position)
        }
        other => (position == 0 || token.step == QuestToken::START) && other.is_none_or(waives),
    };
    if is_allowed && game.state[actor].player().is_some() {
        go_to(game, actor, quest, position);
    }
}

/// Takes a player who has met a step's goal to the next step, unless they have left that step since.
pub(crate) fn move_on(game: &mut Game, actor: ActorId, met: &QuestToken) {
    let content = game.content.clone();
    let Some(quest) = content.quests.get(&met.quest) else { return };
    let is_there = game.state[actor].durable.open_step(quest).is_some_and(|it| it.id == met.step);
    if is_there && game.state.is_present(actor) {
        go_to_next(game, actor, quest);
    }
}

fn go_to_next(game: &mut Game, actor: ActorId, quest: &Quest) {
    let next = game.state[actor].durable.quest_position(quest).map(|at| at + 1);
    if let Some(next) = next.filter(|&next| next < quest.steps.len()) {
        lead_to(game, actor, quest, next);
    }
}

/// Moves a player to a step that they have earned, and gives their party its token if the quest is
/// shared.
fn lead_to(game: &mut Game, actor: ActorId, quest: &Quest, position: usize) {
    go_to(game, actor, quest, position);
    let members = party::members(game, actor).filter(|_| quest.is_shared).unwrap_or_default();
    for member in members.into_iter().filter(|&member| member != actor) {
        let token = QuestToken { quest: quest.id, step: quest.steps[position].id.clone() };
        game.state.agenda.follow_up(FollowUp::GiveQuest(member, token));
    }
}

/// Moves a player to a step, with all that is announced and paid on the way.
fn go_to(game: &mut Game, actor: ActorId, quest: &Quest, position: usize) {
    let (step, durable) = (&quest.steps[position], game.state.durable_mut(actor));
    let (left, ends) = (durable.open_step(quest), step.id == QuestToken::END);
    durable.count_quest_run(quest.id);
    // The step changes before anything is paid, since a reward can run scripts.
    set(game, actor, quest.id, Some(&step.id));
    if let Some(left) = left {
        rewards::pay(game, actor, &left.rewards);
    }
    if !quest.secret {
        let heading = match left {
            _ if ends => "Quest complete: ",
            None => "New quest: ",
            Some(_) => "Quest: ",
        };
        let mut news = Tone::Quest.paint(text![heading, &quest.name]);
        wording::describe_step(game, actor, quest, step, &mut news);
        game.tell(actor, news);
        if ends || left.is_none() {
            game.note(actor, "quest", format!("{heading}{}", quest.name));
        }
    }
    rewards::provide(game, actor, step);
    if ends {
        rewards::pay(game, actor, &quest.rewards);
    }
}
