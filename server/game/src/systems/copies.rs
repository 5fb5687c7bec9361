//! Private copies of rooms: a newcomer's tutorial, the room of the dead, and what scripts ask for.

use std::{collections::BTreeMap, mem, sync::Arc};

use chitter_content::{Room, RoomId};

use super::{mutators, rooms, spawning, travel};
use crate::{
    Game,
    state::{Group, RoomCopy},
};

const FIRST_ID: i32 = 1_000_000_000;

/// How long a group waits for its first player.
const ROUNDS_TO_ENTER: u64 = 75;

/// Keeps a script from filling the memory with copies.
const MOST_COPIES: usize = 200_000;

/// Copies those of `sources` that exist, and gives each one's copy.
pub(crate) fn make(game: &mut Game, sources: &[RoomId]) -> BTreeMap<RoomId, RoomId> {
    let mut group = BTreeMap::new();
    if game.world.copies.rooms.len() + sources.len() > MOST_COPIES {
        return group;
    }
    for &source in sources {
        if game.content.rooms.contains_key(&source) {
            group.entry(source).or_insert_with(|| free_id(game));
        }
    }
    define(game, &group);
    let lasts_until = game.clock.round + ROUNDS_TO_ENTER;
    game.world.copies.groups.push(Group { rooms: group.clone(), lasts_until });
    for &copy in group.values() {
        mutators::reconcile_room(game, copy);
        spawning::reconcile(game, copy);
    }
    group
}

/// Where a newcomer starts the world's tutorial, if it has one.
pub(crate) fn tutorial(game: &mut Game) -> Option<RoomId> {
    let rooms = game.rules.tutorial_rooms.clone();
    let first = rooms.first()?;
    make(game, &rooms).get(first).copied()
}

/// Where the dead go. A room that no exit leaves is for one at a time, who is let out by its script.
pub(crate) fn afterlife(game: &mut Game) -> RoomId {
    let room = game.rules.death_room;
    let is_sealed = game.content.rooms[&room].exits.iter().all(|exit| exit.to == room);
    let is_private = is_sealed && room != game.rules.start_room;
    is_private.then(|| make(game, &[room]).get(&room).copied()).flatten().unwrap_or(room)
}

/// Ends the groups that their players have left.
pub(crate) fn sweep(game: &mut Game) {
    let (round, mut groups) = (game.clock.round, mem::take(&mut game.world.copies.groups));
    for group in &mut groups {
        if group.rooms.values().any(|&room| game.world.players_at(room).next().is_some()) {
            group.lasts_until = round;
        }
    }
    let over: Vec<_> = groups.extract_if(.., |group| group.lasts_until < round).collect();
    game.world.copies.groups = groups;
    for &room in over.iter().flat_map(|group| group.rooms.values()) {
        for native in game.world.room(room).natives().to_vec() {
            game.world.remove(native);
        }
    }
    for &room in over.iter().flat_map(|group| group.rooms.values()) {
        for visitor in game.world.mobs_at(room).collect::<Vec<_>>() {
            let home = game.world[visitor].mob().map(|mob| mob.origin.home);
            travel::put(game, visitor, home.unwrap_or(game.rules.start_room));
        }
        forget(game, room);
    }
    if !over.is_empty() {
        rooms::refresh_all(game);
    }
}

/// Drops all trace of a copy that nobody is in.
pub(crate) fn forget(game: &mut Game, room: RoomId) {
    game.scripts.forget_copy(room);
    game.amended.remove(&room);
    game.world.forget_copy(room);
}

/// Makes every copy anew from a reloaded world. One whose source is gone is gone too.
pub(crate) fn redefine(game: &mut Game) {
    game.world.copies.rooms.clear();
    let mut groups = mem::take(&mut game.world.copies.groups);
    for group in &mut groups {
        group.rooms.retain(|source, _| game.content.rooms.contains_key(source));
        define(game, &group.rooms);
    }
    game.world.copies.groups = groups;
}

fn define(game: &mut Game, group: &BTreeMap<RoomId, RoomId>) {
    for (&source, &id) in group {
        let mut room = Room { id, ..Room::clone(&game.content.rooms[&source]) };
        for exit in &mut room.exits {
            exit.to = group.get(&exit.to).copied().unwrap_or(exit.to);
        }
        game.world.copies.rooms.insert(id, RoomCopy { source, room: Arc::new(room) });
        game.scripts.copy(source, id);
    }
}

fn free_id(game: &mut Game) -> RoomId {
    loop {
        let made = &mut game.world.copies.made;
        let id = RoomId(FIRST_ID + mem::replace(made, (*made + 1) % FIRST_ID));
        if game.try_room(id).is_none() {
            return id;
        }
    }
}
