//! Zone resets.

use chitter_content::{Renewal, ResetWhen, Room, Spawned, Zone, ZoneName};
use chitter_text::Tone;

use super::{
    doors, liquids, outfitting,
    spawning::{self, Surplus},
    travel,
};
use crate::{
    Game,
    output::To,
    script::{
        RoomObject,
        hooks::{self, MobEvent},
    },
    state::Timer,
};

/// After a timed reset that stores this many rooms and new mobs, the next reset waits a millisecond
/// for each of them. Otherwise zones with the same period would all be stored at once, and players'
/// changes would wait behind them.
const LARGE_RESET: u64 = 100;

/// How long after a start a zone with `resetwhen: empty` waits for the players who were in it. Those
/// who sit through a restart are back well within this time.
const RETURN_MS: u64 = 10_000;

/// Has the zones with `resetwhen: start` reset, and puts off the overdue resets that wait for
/// players to leave.
pub(crate) fn schedule_at_start(game: &mut Game) {
    let is_resumed = game.state.profiles().count() > 0;
    let (content, now) = (game.content.clone(), game.state.now);
    for zone in content.zones.values() {
        let at = match (zone.reset_when, game.state.zone(&zone.name).next_reset) {
            (ResetWhen::Start, _) => now,
            (ResetWhen::Empty, Some(at)) if at < now + RETURN_MS && is_resumed => now + RETURN_MS,
            _ => continue,
        };
        game.state.zone_mut(&zone.name).next_reset = Some(at);
        game.state.agenda.schedule(at, Timer::Reset(zone.name.clone()));
    }
}

/// Whether a zone's reset is due, and waits for its players to leave.
pub(crate) fn is_waiting(game: &Game, zone: &ZoneName) -> bool {
    game.state.zone(zone).next_reset.is_some_and(|at| at <= game.state.now)
        && game.content.zones.get(zone).is_some_and(|it| it.reset_when == ResetWhen::Empty)
        && game.state.players_in(zone).next().is_some()
}

/// Starts a zone's reset timer, or resumes the stored one.
pub(crate) fn reconcile(game: &mut Game, zone: &Zone) {
    let stored = game.state.zone(&zone.name).next_reset;
    // A builder may have shortened the period, so the stored time is only an upper limit.
    let next = one_period_on(game, zone).map(|latest| stored.map_or(latest, |at| at.min(latest)));
    if next != stored {
        game.state.zone_mut(&zone.name).next_reset = next;
    }
    if let Some(at) = next {
        game.state.agenda.schedule(at, Timer::Reset(zone.name.clone()));
    }
}

pub(crate) fn run_if_due(game: &mut Game, zone: &ZoneName) {
    if game.state.zone(zone).next_reset.is_none_or(|at| at > game.state.now) {
        return;
    } else if is_waiting(game, zone) {
        // Timers with the same time merge, so reloads cannot multiply these looks.
        let round_ms = game.rules.round_ms.max(1);
        let at = (game.state.now / round_ms + 1) * round_ms;
        return game.state.agenda.schedule(at, Timer::Reset(zone.clone()));
    } else if game.state.now < game.state.agenda.next_reset_from {
        return game
            .state
            .agenda
            .schedule(game.state.agenda.next_reset_from, Timer::Reset(zone.clone()));
    }
    let spawned = game.state.clock.mobs_spawned;
    run(game, zone);
    let rooms = game.content.zones.get(zone).map_or(0, |zone| zone.rooms.len());
    let records = rooms as u64 + game.state.clock.mobs_spawned - spawned;
    if records >= LARGE_RESET {
        game.state.agenda.next_reset_from = game.state.now + records;
    }
}

/// Resets a zone now, and starts its timer afresh.
pub(crate) fn run(game: &mut Game, name: &ZoneName) {
    let content = game.content.clone();
    let Some(zone) = content.zones.get(name) else { return };
    game.state.agenda.just_reset.insert(name.clone());
    let saved = game.state.zone_mut(name);
    // Counting the reset is what hides the zone's searchable entrances again.
    saved.resets += 1;
    saved.next_reset = None;
    reconcile(game, zone);

    let usual = || Tone::Faint.paint("The world around you stirs, and settles again.");
    game.send(To::Zone(name), zone.reset_message.clone().unwrap_or_else(usual));
    for room in &zone.rooms {
        restock(game, &content.rooms[room]);
    }
    for &room in &zone.rooms {
        game.room_hook(hooks::room::onReset, room, (RoomObject(room),));
        for mob in game.state.room(room).natives().to_vec() {
            game.mob_hook(hooks::mob::onReset, mob, MobEvent::default());
        }
    }
    tracing::debug!(zone = ?name, "zone reset");
}

fn one_period_on(game: &Game, zone: &Zone) -> Option<u64> {
    let round_ms = game.rules.round_ms;
    zone.reset.map(|period| game.state.now.saturating_add(period.millis(round_ms).max(round_ms)))
}

fn restock(game: &mut Game, room: &Room) {
    if !game.state.room(room.id).saved.unlocked.is_empty() {
        game.state.room_mut(room.id).unlocked.clear();
    }
    doors::reset(game, room.id);
    liquids::reset(game, room.id);
    for (key, spawn) in spawning::entries(room) {
        if spawn.renewal == Renewal::Never && !spawning::is_withheld(game, room.id, key) {
            continue;
        }
        spawning::roll(game, room.id, key, spawn, Surplus::Remove);
        if let Spawned::Stash { difficulty, .. } = spawn.what {
            let floor = game.state.room_mut(room.id).floor.iter_mut();
            floor
                .filter(|floor_item| floor_item.entry == Some(key))
                .for_each(|it| it.hidden = Some(difficulty));
        }
    }
    for mob in game.state.room(room.id).natives().to_vec() {
        if game.is_fighting(mob) || game.is_charmed(mob) {
            continue;
        }
        if let Some(mob) = game.state.transient_mut(mob).mob_mut() {
            mob.help_call = None;
        }
        outfitting::deliver(game, mob);
        let vitals = &game.state[mob].vitals;
        if vitals.health < game.max_health(mob) || vitals.mana < game.max_mana(mob) {
            game.restore_vitals(mob);
            game.state.store_soon(mob);
        }
        if game.state[mob].room() != room.id {
            travel::move_directly(game, mob, room.id, ["heads home", "comes home"]);
            // The move is stored with the reset, so that a restart cannot undo half of the reset.
            game.state.store_soon(mob);
        }
    }
}
