//! What players do that meets the goals of steps.
//!
//! A kill or an arrival is noted at once, but the player moves on only when the step of the game is
//! over, because a reward may teleport them.

use chitter_content::{Content, Goal, MobId, Quest, QuestStep, QuestToken};
use chitter_text::{Text, Tone};

use super::{go_to_next, wording};
use crate::{
    Game,
    state::{ActorId, Durable, FollowUp, Item, Value},
    systems::belongings,
};

/// The quests under way whose present step has a goal that `fits`.
fn with_goal<'a>(
    content: &'a Content,
    durable: &Durable,
    fits: impl Fn(&Goal) -> bool,
) -> Vec<(&'a Quest, &'a QuestStep)> {
    let open = durable.quests.iter().filter(|(_, step)| *step != QuestToken::END);
    let open = open.filter_map(|(id, _)| content.quests.get(id));
    let steps = open.filter_map(|quest| Some((quest, durable.open_step(quest)?)));
    steps.filter(|(_, step)| step.goal.as_ref().is_some_and(&fits)).collect()
}

fn meet(game: &mut Game, actor: ActorId, quest: &Quest, step: &QuestStep) {
    let token = QuestToken { quest: quest.id, step: step.id.clone() };
    game.state.agenda.follow_up(FollowUp::GoalMet(actor, token));
}

/// Changes the count of the step that a player is at, and shows it to them.
pub(crate) fn set_count(game: &mut Game, actor: ActorId, quest: &Quest, to: impl Fn(u32) -> u32) {
    let durable = &game.state[actor].durable;
    let Some((step, (before, needed))) = durable.open_step(quest).zip(durable.quest_count(quest))
    else {
        return;
    };
    let done = to(before).min(needed);
    if done == before {
        return;
    }
    game.state.durable_mut(actor).set_quest_count(quest, done);
    if !quest.secret {
        game.tell(actor, Tone::Quest.paint(wording::count(game, step, done, needed)));
    }
    if done == needed {
        meet(game, actor, quest, step);
    }
}

/// Counts a kill for one of the players who share its XP.
pub(crate) fn note_kill(game: &mut Game, actor: ActorId, victim: MobId) {
    let content = game.content.clone();
    let fits = |goal: &Goal| matches!(*goal, Goal::Kill { mob, .. } if mob == victim);
    for (quest, _) in with_goal(&content, &game.state[actor].durable, fits) {
        set_count(game, actor, quest, |done| done + 1);
    }
}

pub(crate) fn note_arrival(game: &mut Game, actor: ActorId) {
    let content = game.content.clone();
    let fits = |goal: &Goal| is_standing_at(game, actor, goal);
    for (quest, step) in with_goal(&content, &game.state[actor].durable, fits) {
        meet(game, actor, quest, step);
    }
}

fn is_standing_at(game: &Game, actor: ActorId, goal: &Goal) -> bool {
    matches!(*goal, Goal::Visit(room) if room == game.source(game.state[actor].room()))
}

/// Notes that a player has been shown `view`. A noun is known by its text, which its aliases share.
pub(crate) fn note_look(game: &mut Game, actor: ActorId, view: &Text) {
    let (content, here) = (game.content.clone(), game.here(actor));
    let is_shown = |noun: &String| {
        here.nouns.get(noun).is_some_and(|it| view.to_string().starts_with(&it.to_string()))
    };
    let fits = |goal: &Goal| match goal {
        Goal::Look { room, nouns } => *room == game.source(here.id) && nouns.iter().any(is_shown),
        _ => false,
    };
    for (quest, step) in with_goal(&content, &game.state[actor].durable, fits) {
        meet(game, actor, quest, step);
    }
}

fn is_delivery(goal: &Goal, given: &Item, mob: MobId) -> bool {
    matches!(*goal, Goal::Bring { item, to, .. } if item == given.id && to == mob)
        && given.is_real()
}

/// Uses up an item that a player has handed to a mob, if a step of theirs asks for it. Otherwise the
/// item is returned to the caller.
pub(crate) fn hand_in(
    game: &mut Game,
    actor: ActorId,
    mob: ActorId,
    mut item: Item,
) -> Option<Item> {
    let Some(kind) = game.real_mob(mob).map(|it| it.origin.mob) else { return Some(item) };
    let content = game.content.clone();
    let asking = with_goal(&content, &game.state[actor].durable, |it| is_delivery(it, &item, kind));
    let Some(&(quest, step)) = asking.first() else { return Some(item) };
    belongings::tip_out(game, actor, &mut item);
    set_count(game, actor, quest, |done| done + 1);
    // The player moves on at once, so that the next item of the same gift is not taken for this step.
    if game.state[actor].durable.quest_count(quest).is_some_and(|(done, needed)| done == needed) {
        finish_with(game, actor, mob, quest, step);
    }
    None
}

/// Ends a step whose goal was to talk to `mob`, or to bring it something.
pub(super) fn finish_with(
    game: &mut Game,
    actor: ActorId,
    mob: ActorId,
    quest: &Quest,
    step: &QuestStep,
) {
    if let Some(reply) = &step.reply {
        game.speak_to(mob, actor, reply.clone());
    }
    go_to_next(game, actor, quest);
}

/// Whether some step of some quest has players bring this item to this mob. The mob must not keep
/// it as a mere gift, or a player who came early could never finish.
pub(crate) fn expects(game: &Game, giver: ActorId, mob: ActorId, item: &Item) -> bool {
    let Some(template) = game.real_mob(mob).map(|it| &it.template) else { return false };
    let quests = template.quests.iter().filter_map(|id| game.content.quests.get(id));
    let mut goals = quests.flat_map(|quest| &quest.steps).filter_map(|step| step.goal.as_ref());
    game.state[giver].player().is_some()
        && !game.is_charmed(mob)
        && goals.any(|goal| item.with_contents().any(|it| is_delivery(goal, it, template.id)))
}

/// Fits a character's quests to definitions that may have changed while it was away.
pub(crate) fn review(game: &mut Game, actor: ActorId) {
    let content = game.content.clone();
    let ids = Vec::from_iter(game.state[actor].durable.quests.keys().copied());
    for quest in ids.iter().filter_map(|id| content.quests.get(id)) {
        review_quest(game, actor, quest);
    }
}

/// Starts the wait for a repeat, takes over a script's count, and notices a goal that is already met.
pub(super) fn review_quest(game: &mut Game, actor: ActorId, quest: &Quest) {
    let (now, durable) = (game.state.now, &game.state[actor].durable);
    // A finish that lies in the future means that the system clock has been put back.
    let is_untimed = durable.quest_finished_at(quest.id).is_none_or(|at| at > now);
    if quest.repeat.is_some() && durable.is_at_quest_end(quest.id) && is_untimed {
        game.state.durable_mut(actor).set_quest_finished_at(quest.id, now);
    }
    quest.steps.iter().for_each(|step| take_old_count(game, actor, quest, step));
    let durable = &game.state[actor].durable;
    let Some(step) = durable.open_step(quest) else { return };
    if durable.quest_count(quest).is_some_and(|(done, needed)| done == needed)
        || step.goal.as_ref().is_some_and(|goal| is_standing_at(game, actor, goal))
    {
        meet(game, actor, quest, step);
    }
}

/// Moves the count that a script kept into the quest. It is deleted even if the player is past its
/// step, so that it never counts towards a repeat.
fn take_old_count(game: &mut Game, actor: ActorId, quest: &Quest, step: &QuestStep) {
    let data = &game.state[actor].durable.data;
    let Some(key) = step.old_count.as_ref().filter(|&key| data.contains_key(key)) else { return };
    let durable = game.state.durable_mut(actor);
    let is_there = durable.open_step(quest).is_some_and(|it| it.id == step.id);
    if let (Some(Value::Int(done @ 1..)), true) = (durable.data.remove(key), is_there) {
        durable.set_quest_count(quest, done.try_into().unwrap_or(u32::MAX));
    }
}
