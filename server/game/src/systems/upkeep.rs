//! What a round does besides fights and mobs' turns: idle messages, buffs, recovery and bleeding.

use chitter_content::RoomId;
use chitter_text::Tone;

use super::{buffs, death, spawning};
use crate::{
    Game,
    output::To,
    script::{RoomObject, hooks},
    state::ActorId,
};

const IDLE_MESSAGE_PERCENT: u32 = 5;

pub(crate) fn idle_room(game: &mut Game, room: RoomId) {
    if game.room_hook(hooks::room::onIdle, room, (RoomObject(room),)) == Some(true)
        || !game.state.chance.percent(IDLE_MESSAGE_PERCENT)
    {
        return;
    }
    let messages = &game.room(room).clone().idle_messages;
    let chosen = game.state.chance.between(0, messages.len() as i32 - 1) as usize;
    let last = game.state.room_transient_mut(room).last_idle_message.replace(chosen);
    let is_stale = last == Some(chosen) && messages.len() > 1;
    if let Some(message) = messages.get(chosen).filter(|_| !is_stale) {
        game.send(To::Room(room), message);
    }
}

/// Runs an actor's buffs, and deals with its fall if a buff or a script has taken its health.
pub(crate) fn run_buffs(game: &mut Game, actor: ActorId) {
    buffs::tick(game, actor);
    let has_just_fallen =
        !game.state[actor].is_standing() && !game.state[actor].transient.collapsed;
    if has_just_fallen || death::is_past_saving(game, actor) {
        death::fall(game, actor, None);
    }
}

pub(crate) fn recover(game: &mut Game, actor: ActorId) {
    let third_round = game.state.clock.round.is_multiple_of(3);
    if !game.state[actor].is_standing() {
        if third_round {
            game.add_health(actor, -1);
            game.tell(actor, Tone::Damage.paint("You are bleeding to death."));
        }
        return;
    }
    let resting = game.state[actor].transient.resting;
    if !(third_round || resting) || game.is_fighting(actor) {
        return;
    }
    let gain = |game: &Game, modifier, most: i32| {
        let usual =
            if third_round { game.modifier(actor, modifier).saturating_add(1).max(0) } else { 0 };
        let rested = (i64::from(most) * i64::from(game.rules.rest_percent) + 99) / 100;
        usual.saturating_add(if resting { rested as i32 } else { 0 })
    };
    let (most_health, most_mana) = (game.max_health(actor), game.max_mana(actor));
    game.add_health(actor, gain(game, "healthrecovery", most_health));
    game.add_mana(actor, gain(game, "manarecovery", most_mana));
    let vitals = &game.state[actor].vitals;
    if resting && vitals.health == most_health && vitals.mana == most_mana {
        game.state.transient_mut(actor).resting = false;
        game.tell(actor, Tone::Healing.paint("You feel fully rested, and get up."));
    }
}

/// Removes a mob that a reload spared because it was fighting or in service, once that is over.
/// Returns whether the mob was removed.
pub(crate) fn dismiss_if_outlived(game: &mut Game, actor: ActorId) -> bool {
    let is_due = game.state[actor].mob().is_some_and(|mob| mob.outlived)
        && !game.is_fighting(actor)
        && !game.is_charmed(actor);
    if is_due {
        spawning::withdraw(game, actor);
    }
    is_due
}
