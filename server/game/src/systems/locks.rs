//! Locks on exits and containers, and what opens them.

use chitter_content::{Content, Exit, Item, RoomId, When};
use chitter_text::text;
use md5::{Digest, Md5};

use super::{bags, belongings};
use crate::{
    Game,
    state::{ActorId, Opener, split_lock_id},
    systems::refusal::{Outcome, refuse},
    words::command,
};

/// The id by which keys and keyrings know a lock. The copies of a room use the source room's ids.
pub(crate) fn id(game: &Game, room: RoomId, name: &str) -> String {
    format!("{}-{name}", game.source(room))
}

/// Whether a world has the lock that keys and keyrings know by this id.
pub fn has_lock(content: &Content, id: &str) -> bool {
    let place = split_lock_id(id).and_then(|(room, name)| Some((content.rooms.get(&room)?, name)));
    place.is_some_and(|(room, name)| {
        room.lock(name).is_some() || room.exit(name).is_some_and(|exit| exit.door.is_some())
    }) || bags::with_lock(content, id).is_some()
}

pub(crate) fn is_locked(game: &Game, room: RoomId, name: &str) -> bool {
    let open_until = || game.state.room(room).saved.unlocked.get(name);
    game.room(room).lock(name).is_some()
        && open_until().is_none_or(|&at| at <= game.state.clock.round)
}

/// Whether the exit is locked on either side.
pub(crate) fn bars(game: &Game, room: RoomId, exit: &Exit) -> bool {
    let is_shut = |room, exit: &Exit| exit.lock.is_some() && is_locked(game, room, &exit.name);
    is_shut(room, exit)
        || game.room(exit.to).exits.iter().any(|back| back.to == room && is_shut(exit.to, back))
}

pub(crate) fn lock(game: &mut Game, room: RoomId, name: &str) {
    game.state.room_mut(room).unlocked.remove(name);
}

/// Opens a lock until it locks itself again.
pub(crate) fn unlock(game: &mut Game, room: RoomId, name: &str) {
    if let Some(lock) = game.room(room).lock(name) {
        let until = game.round_of(When::After(lock.relock));
        game.state.room_mut(room).unlocked.insert(name.to_owned(), until);
    }
}

/// Locks or unlocks for a script. A lock that a script opens stays open until the zone resets.
pub(crate) fn set_locked(game: &mut Game, room: RoomId, name: &str, locked: bool) {
    if locked {
        lock(game, room, name);
    } else if game.room(room).lock(name).is_some() {
        game.state.room_mut(room).unlocked.insert(name.to_owned(), u64::MAX);
    }
}

/// Unlocks the exits back to `from`, so that whoever has just come through can return.
pub(crate) fn unlock_way_back(game: &mut Game, room: RoomId, from: RoomId) {
    let here = game.room(room).clone();
    for back in here.exits.iter().filter(|exit| exit.to == from && exit.lock.is_some()) {
        if is_locked(game, room, &back.name) {
            unlock(game, room, &back.name);
        }
    }
}

/// The index of the lockpicks in the actor's pack.
pub(crate) fn picks(game: &Game, actor: ActorId) -> Option<usize> {
    let mut pack = game.state[actor].durable.pack.iter();
    pack.position(|item| game.spec(item).is_some_and(|it| it.kind == Item::LOCKPICKS))
}

fn is_on_keyring(game: &Game, actor: ActorId, name: &str) -> bool {
    let actor = &game.state[actor];
    actor.durable.keyring.get(&id(game, actor.room(), name)) == Some(&Opener::Key)
}

/// The index in the actor's pack of the key to a lock in this room, unless the keyring has that
/// key.
pub(crate) fn key_in_pack(game: &Game, actor: ActorId, name: &str) -> Option<usize> {
    let id = id(game, game.state[actor].room(), name);
    let fits = |item| game.spec(item).is_some_and(|it| it.key_to.as_ref() == Some(&id));
    game.state[actor]
        .durable
        .pack
        .iter()
        .position(fits)
        .filter(|_| !is_on_keyring(game, actor, name))
}

/// Whether the actor has the key to a lock in this room. A key in the pack moves to the keyring.
pub(crate) fn produce_key(game: &mut Game, actor: ActorId, name: &str) -> bool {
    let Some(place) = key_in_pack(game, actor, name) else {
        return is_on_keyring(game, actor, name);
    };
    for key in belongings::destroy(game, actor, &[place]) {
        game.tell(actor, text!["You add ", game.the_item(&key), " to your keyring."]);
    }
    let id = id(game, game.state[actor].room(), name);
    game.state.durable_mut(actor).keyring.insert(id, Opener::Key);
    true
}

/// Opens a lock in this room with the actor's key, or with lockpicks if they know its pins.
pub(crate) fn open(game: &mut Game, actor: ActorId, name: &str) -> Outcome {
    let room = game.state[actor].room();
    if !is_locked(game, room, name) {
        return Ok(());
    }
    let knows_pins = game.state[actor].durable.keyring.contains_key(&id(game, room, name));
    if produce_key(game, actor, name) {
        game.narrate(actor, ("unlock", "unlocks"), text![" the ", noun(game, room, name), "."]);
    } else if knows_pins && picks(game, actor).is_some() {
        let how = text![" the lock on the ", noun(game, room, name), " from memory."];
        game.narrate(actor, ("pick", "picks"), how);
    } else {
        let pick = command(text!["picklock ", name]);
        let advice = text![" is locked. It takes its key, or lockpicks and ", pick, "."];
        return refuse(text!["The ", noun(game, room, name), advice]);
    }
    unlock(game, room, name);
    Ok(())
}

/// The words for the exit or container that a lock is on.
pub(crate) fn noun(game: &Game, room: RoomId, name: &str) -> String {
    match game.room(room).exit(name) {
        Some(_) => format!("{name} exit"),
        None => name.to_owned(),
    }
}

/// Whether each pin of a lock goes up.
pub(crate) fn pins(lock_id: &str, difficulty: i32, seed: &str) -> Vec<bool> {
    let text = format!("{lock_id}{seed}").to_lowercase();
    let bytes = Md5::digest(&text).into_iter().chain(Md5::digest(text + "16"));
    bytes.take(difficulty.clamp(2, 32) as usize).map(|byte| byte % 2 == 0).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn pins_follow_the_digest_of_the_lock_and_the_seed() {
        // The digest of "abc" begins 90 01 50 98 3c d2 4f.
        assert_eq!(super::pins("a", 7, "BC"), [true, false, true, true, true, true, false]);
        assert_eq!([1, 99].map(|difficulty| super::pins("a", difficulty, "").len()), [2, 32]);
    }
}
