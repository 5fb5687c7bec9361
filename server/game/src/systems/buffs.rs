//! Buffs starting, triggering and ending. Beyond modifiers and flags, a buff's effect is up to its
//! script.

use chitter_content::{Buff, BuffId};

use super::{
    dependents,
    lights::{self, Burner},
};
use crate::{
    Game,
    script::{WaitOwner, hooks},
    state::{ActiveBuff, ActorId, FollowUp},
};

/// Gives a buff, or starts it afresh.
pub(crate) fn give(game: &mut Game, actor: ActorId, id: BuffId) {
    give_for(game, actor, id, game.content.buffs.get(&id).map_or(1, |buff| buff.trigger_count));
}

/// Gives a buff that lasts for `triggers` triggers, in place of its definition's number.
pub(crate) fn give_for(game: &mut Game, actor: ActorId, id: BuffId, triggers: u32) {
    let Some(buff) = game.content.buffs.get(&id).filter(|_| game.state.is_present(actor)) else {
        return;
    };
    let fresh = started(game, buff, Some(triggers));
    let active = buffs_mut(game, actor);
    match active.iter_mut().find(|active| active.id == id) {
        Some(ActiveBuff { triggers_left: None, .. }) => {}
        Some(running) => *running = fresh,
        None => active.push(fresh),
    }
    dependents::note_actor(game, actor);
    game.limit_vitals(actor);
    run_start_hooks(game, actor, id);
}

pub(crate) fn run_start_hooks(game: &mut Game, actor: ActorId, id: BuffId) {
    let Some(buff) = game.content.buffs.get(&id) else { return };
    let (count, triggers_now) = (buff.trigger_count, buff.trigger_now);
    game.buff_hook(hooks::buff::onStart, id, actor, count);
    if triggers_now {
        game.buff_hook(hooks::buff::onTrigger, id, actor, count);
    }
}

/// Ends the buffs that `which` picks, apart from permanent ones. Returns whether there were any.
pub(crate) fn cancel(game: &mut Game, actor: ActorId, which: impl Fn(&Buff) -> bool) -> bool {
    end_where(game, actor, |game, active| {
        active.triggers_left.is_some() && game.content.buffs.get(&active.id).is_some_and(&which)
    })
}

/// Ends a buff for a script. A setting decides whether scripts may end permanent buffs too.
pub(crate) fn remove(game: &mut Game, actor: ActorId, id: BuffId) -> bool {
    end_where(game, actor, |game, active| {
        active.id == id
            && (active.triggers_left.is_some() || game.rules.scripts_remove_permanent_buffs)
    })
}

pub(crate) fn cancel_flagged(game: &mut Game, actor: ActorId, flag: &str) -> bool {
    cancel(game, actor, |buff| buff.flags.iter().any(|it| it == flag))
}

/// Sets the actor's permanent buffs to those that come with its race, definition, pet and gear.
pub(crate) fn match_innate(game: &mut Game, actor: ActorId) {
    let own = game.state[actor].mob().into_iter().flat_map(|mob| &mob.template.buffs);
    let pets = game.pet_ability(actor).into_iter().flat_map(|ability| &ability.buffs);
    let mut innate: Vec<BuffId> =
        game.race_of(actor).buffs.iter().chain(own).chain(pets).copied().collect();
    game.gear(actor).for_each(|item| innate.extend(&item.worn_buffs));
    end_where(game, actor, |_, active| {
        active.triggers_left.is_none() && !innate.contains(&active.id)
    });
    let content = game.content.clone();
    for buff in innate.iter().filter_map(|id| content.buffs.get(id)) {
        let has = |active: &ActiveBuff| active.id == buff.id && active.triggers_left.is_none();
        if !game.state[actor].vitals.buffs.iter().any(has) {
            let permanent = started(game, buff, None);
            let active = buffs_mut(game, actor);
            active.retain(|active| active.id != buff.id);
            active.push(permanent);
            game.state.agenda.follow_up(FollowUp::BuffStarted(actor, buff.id));
        }
    }
    dependents::note_actor(game, actor);
    lights::note(game, Burner::Actor(actor));
    game.limit_vitals(actor);
}

/// Advances the actor's buffs by one round.
pub(crate) fn tick(game: &mut Game, actor: ActorId) {
    if game.state[actor].vitals.buffs.is_empty() {
        return;
    }
    let (content, round_ms) = (game.content.clone(), game.rules.round_ms);
    let mut triggered = Vec::new();
    for active in buffs_mut(game, actor) {
        let Some(buff) = content.buffs.get(&active.id) else { continue };
        active.rounds_to_trigger = active.rounds_to_trigger.saturating_sub(1);
        if active.rounds_to_trigger == 0 {
            active.rounds_to_trigger = buff.trigger_rate.rounds(round_ms);
            active.triggers_left = active.triggers_left.map(|left| left.saturating_sub(1));
            triggered.push((buff.id, active.triggers_left.unwrap_or(buff.trigger_count)));
        }
    }
    for (id, triggers_left) in triggered {
        game.buff_hook(hooks::buff::onTrigger, id, actor, triggers_left);
    }
    end_where(game, actor, |_, active| active.triggers_left == Some(0));
}

fn buffs_mut(game: &mut Game, actor: ActorId) -> &mut Vec<ActiveBuff> {
    game.state.vitals_part_mut(actor, |it| &mut it.buffs)
}

fn started(game: &Game, buff: &Buff, triggers_left: Option<u32>) -> ActiveBuff {
    let rounds_to_trigger = buff.trigger_rate.rounds(game.rules.round_ms);
    ActiveBuff { id: buff.id, rounds_to_trigger, triggers_left }
}

fn end_where(game: &mut Game, actor: ActorId, over: impl Fn(&Game, &ActiveBuff) -> bool) -> bool {
    let active = game.state[actor].vitals.buffs.iter();
    let ended: Vec<BuffId> = active.filter(|it| over(game, it)).map(|it| it.id).collect();
    for &id in &ended {
        buffs_mut(game, actor).retain(|active| active.id != id);
        game.cancel_waits_of(WaitOwner::Buff(actor, id));
        game.state.agenda.follow_up(FollowUp::BuffEnded(actor, id));
        game.limit_vitals(actor);
    }
    !ended.is_empty()
}
