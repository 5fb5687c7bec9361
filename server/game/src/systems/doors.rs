//! The state of doors. It is stored once for both sides, so the two cannot disagree.

use chitter_content::{Door, DoorState, Exit, Period, RoomId};
use chitter_text::{Text, text};

use super::exits;
use crate::{
    Game, minigames,
    output::To,
    state::{ActorId, MovedDoor, Timer},
};

/// How long a door stays as it was left if no zone resets it. Spawns take as long to come back.
const USUAL_RESET: Period = Period::RealSeconds(15 * 60);

/// The exit that is the other side of this exit's door. A door that leads out of a private copy has
/// none, because the way back leads to the original room.
pub(crate) fn other_side<'a>(game: &'a Game, room: RoomId, exit: &Exit) -> Option<&'a Exit> {
    let name = exit.door.as_ref()?.other_side.as_ref()?;
    // A mutator's exit that covers the other side for a while must not part the two.
    game.unamended(exit.to)?.exit(name).filter(|back| back.to == room)
}

/// The room and the exit under which a door's state is stored.
fn keeper<'a>(game: &'a Game, room: RoomId, exit: &'a Exit) -> (RoomId, &'a str) {
    let near = (room, exit.name.as_str());
    other_side(game, room, exit).map_or(near, |back| near.min((exit.to, &back.name)))
}

/// The state of an exit's door, or `None` if it has no door.
pub(crate) fn state(game: &Game, room: RoomId, exit: &Exit) -> Option<DoorState> {
    let door = exit.door.as_ref()?;
    let (room, name) = keeper(game, room, exit);
    Some(game.state.room(room).saved.doors.get(name).map_or(door.closure.state, |it| it.state))
}

/// Whether an exit has a door that is closed or locked.
pub(crate) fn is_shut(game: &Game, room: RoomId, exit: &Exit) -> bool {
    state(game, room, exit) > Some(DoorState::Open)
}

/// Returns "the gate".
pub(crate) fn the(game: &Game, door: &Door) -> Text {
    text!["the ", game.markup(&door.name)]
}

/// Moves a door, and tells its far side. Its near side is told too, unless an actor there has
/// moved it, of which the caller tells.
pub(crate) fn set_state(game: &mut Game, room: RoomId, exit: &Exit, new: DoorState, by: Mover) {
    let (Some(door), Some(old)) = (&exit.door, state(game, room, exit)) else { return };
    if old == new {
        return;
    }
    let (near, far) = ((room, exit.clone()), other_side(game, room, exit).cloned());
    let far = far.map(|back| (exit.to, back)).filter(|_| exit.to != room);
    let sides = Vec::from_iter(far.into_iter().chain((by == Mover::Nobody).then_some(near)));
    // A hidden door is seen only while it is open, so those who watch it close are found first.
    let before = Vec::from_iter(sides.iter().map(|(room, exit)| watchers(game, *room, exit)));
    let (home, name) = keeper(game, room, exit);
    let (name, since) = (name.to_owned(), game.state.clock.round);
    if new == door.closure.state {
        game.state.room_mut(home).doors.remove(&name);
    } else {
        game.state.room_mut(home).doors.insert(name, MovedDoor { state: new, since });
        if let Some(due) = due(game, room, exit, since) {
            game.state.agenda.schedule_round(due, Timer::Doors(home));
        }
    }
    let happening = match (old, new, by) {
        (_, DoorState::Open, Mover::Nobody) => " swings open.",
        (_, DoorState::Open, Mover::Actor) => " is opened from the other side.",
        (DoorState::Open, DoorState::Locked, Mover::Nobody) => {
            " swings shut, and locks with a click."
        }
        (DoorState::Open, _, Mover::Nobody) => " swings shut.",
        (DoorState::Open, _, Mover::Actor) => " is closed from the other side.",
        (_, DoorState::Locked, Mover::Nobody) => " locks with a click.",
        (_, DoorState::Locked, Mover::Actor) => " is locked from the other side.",
        (_, DoorState::Closed, Mover::Nobody) => " unlocks with a click.",
        (_, DoorState::Closed, Mover::Actor) => " is unlocked from the other side.",
    };
    for ((room, exit), before) in sides.iter().zip(before) {
        let audience = if new == DoorState::Open { watchers(game, *room, exit) } else { before };
        let Some(door) = &exit.door else { continue };
        game.send(To::Each(&audience), text![the(game, door), happening]);
    }
}

/// Who moves a door.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mover {
    Actor,
    /// A reset or a script.
    Nobody,
}

/// The players in a room who see this exit of it.
fn watchers(game: &Game, room: RoomId, exit: &Exit) -> Vec<ActorId> {
    let present = game.state.players_at(room).filter(|&it| !minigames::is_away(game, it));
    present.filter(|&it| exits::is_listed(game, it, exit)).collect()
}

/// The round in which a door that was moved in round `since` returns by itself, if it does.
fn due(game: &Game, room: RoomId, exit: &Exit, since: u64) -> Option<u64> {
    let is_reset = |room: RoomId| {
        game.content.zones.get(&game.room(room).zone).is_some_and(|zone| zone.reset.is_some())
    };
    let is_seen_to = is_reset(room) || other_side(game, room, exit).is_some() && is_reset(exit.to);
    let period = exit.door.as_ref()?.reset_after.or((!is_seen_to).then_some(USUAL_RESET))?;
    Some(since.saturating_add(period.rounds(game.rules.round_ms)))
}

fn restore(game: &mut Game, room: RoomId, exit: &Exit) {
    if let Some(door) = &exit.door {
        set_state(game, room, exit, door.closure.state, Mover::Nobody);
    }
}

/// Returns each of a room's doors to its first state.
pub(crate) fn reset(game: &mut Game, room: RoomId) {
    let here = game.room(room).clone();
    here.exits.iter().for_each(|exit| restore(game, room, exit));
    // What is left belongs to exits that a mutator has taken away or covered.
    if !game.state.room(room).saved.doors.is_empty() {
        game.state.room_mut(room).doors.clear();
    }
}

/// Restores the doors of a room that are due, times the others, and forgets those that are gone.
pub(crate) fn reconcile(game: &mut Game, room: RoomId) {
    for (name, moved) in game.state.room(room).saved.doors.clone() {
        let versions = [game.try_room(room), game.unamended(room)].into_iter().flatten();
        let exit = versions.filter_map(|it| it.exit(&name)).find(|exit| {
            exit.door.as_ref().is_some_and(|door| door.closure.state != moved.state)
                && keeper(game, room, exit) == (room, &name)
        });
        let Some(exit) = exit.cloned() else {
            game.state.room_mut(room).doors.remove(&name);
            continue;
        };
        match due(game, room, &exit, moved.since) {
            Some(due) if due <= game.state.clock.round => restore(game, room, &exit),
            Some(due) => game.state.agenda.schedule_round(due, Timer::Doors(room)),
            None => {}
        }
    }
}
