//! Who is free to leave a room, and where a mob may go.

use chitter_content::{Exit, RoomFlag, RoomId, Visibility, buff_flag};
use chitter_text::{Text, text};

use crate::{
    Game,
    state::ActorId,
    systems::{doors, locks},
    words::command,
};

/// Why the actor cannot move by itself, even to flee, or `None` if it can.
pub(crate) fn why_cannot_move(game: &Game, actor: ActorId) -> Option<Text> {
    if !game.state[actor].is_standing() {
        Some(text!["You are too badly hurt to move."])
    } else {
        game.has_flag(actor, buff_flag::NO_GO).then(|| text!["You can't move just now."])
    }
}

/// Why the actor cannot walk out of its room, or `None` if it can. The way out of a fight is to
/// flee.
pub(crate) fn why_cannot_leave(game: &Game, actor: ActorId) -> Option<Text> {
    if game.is_fighting(actor) {
        return Some(text!["You can't just walk out of a fight. Try ", command("flee"), "."]);
    }
    why_cannot_move(game, actor)
}

/// The exits by which the actor might flee. The list is empty if the actor cannot flee.
pub(crate) fn escapes(game: &Game, actor: ActorId) -> Vec<Exit> {
    if why_cannot_move(game, actor).is_some() || game.has_flag(actor, buff_flag::NO_FLEE) {
        return Vec::new();
    }
    let room = game.here(actor);
    let is_open = |exit: &&Exit| {
        exit.visibility == Visibility::Open
            && !game.is_barred(actor, exit.to)
            && !locks::is_locked(game, room.id, &exit.name)
            && !doors::is_shut(game, room.id, exit)
            && why_room_is_full(game, actor, exit.to).is_none()
    };
    room.exits.iter().filter(is_open).cloned().collect()
}

/// Why a room has no place for one more player, or `None` if it has. Mobs are not counted, and
/// nor are unseen staff.
pub(crate) fn why_room_is_full(game: &Game, actor: ActorId, room: RoomId) -> Option<Text> {
    let most = game.state[actor].player().and_then(|_| game.room(room).max_players)?;
    let others = game
        .state
        .players_at(room)
        .filter(|&it| it != actor && !game.is_unseen_by(actor, it))
        .count();
    (others >= most.get().into()).then(|| text!["There is no room for you there just now."])
}

/// Why no portal may join two rooms, or `None` if one may.
pub(crate) fn why_no_portal(game: &Game, from: RoomId, to: RoomId) -> Option<Text> {
    let is_barred = |room| game.room(room).flags.has(RoomFlag::NoTeleport);
    if is_barred(from) {
        Some(text!["No portal opens from here."])
    } else {
        is_barred(to).then(|| text!["No portal opens onto that place."])
    }
}

/// Whether a mob may walk into this room.
pub(crate) fn admits_mobs(game: &Game, room: RoomId) -> bool {
    game.try_room(room).is_some_and(|room| !room.no_mobs)
}

/// Whether a mob may take this exit when no door is shut on it: never past a `lock`, or into a safe
/// room.
pub(crate) fn is_open_to_mobs(game: &Game, from: RoomId, exit: &Exit) -> bool {
    admits_mobs(game, exit.to)
        && !game.is_sealed_between(from, exit.to)
        && !locks::bars(game, from, exit)
}
