//! Private copies of rooms: a newcomer's tutorial, the room of the dead, and what scripts ask for.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
    rc::Rc,
    sync::Arc,
};

use chitter_content::{Room, RoomId};

use super::{mail, mutators, rooms, servants, spawning, travel};
use crate::{
    Game,
    script::WaitOwner,
    state::{Group, RoomCopy},
};

const FIRST_ID: i32 = 1_000_000_000;

/// How long a group of copies waits for its first player before it ends.
const ROUNDS_TO_ENTER: u64 = 75;

/// Keeps a script from filling the memory with copies.
const MOST_COPIES: usize = 200_000;

impl Game {
    /// The room that `to` means for someone in `here`. That is the copy of `to`, if the two rooms
    /// were copied together.
    pub(crate) fn counterpart(&self, here: RoomId, to: RoomId) -> RoomId {
        let copy = self.state.copies.rooms.get(&here);
        copy.and_then(|it| it.fellows.get(&to)).copied().unwrap_or(to)
    }
}

/// Whether this is the id of a private copy, which may have ended.
pub(crate) fn is_copy(game: &Game, room: RoomId) -> bool {
    room.0 >= FIRST_ID && !game.content.rooms.contains_key(&room)
}

/// Whether what players leave in a room goes back to them by letter when the room ends. No letter
/// may take things out of a closed zone.
pub(crate) fn returns_property(game: &Game, room: RoomId) -> bool {
    is_copy(game, room) && !game.is_room_closed(room)
}

/// Copies each room in `sources` that exists, and returns a map from source to copy.
pub(crate) fn make(game: &mut Game, sources: &[RoomId]) -> BTreeMap<RoomId, RoomId> {
    let mut group = BTreeMap::new();
    if game.state.copies.rooms.len() + sources.len() > MOST_COPIES {
        return group;
    }
    for &source in sources {
        if game.content.rooms.contains_key(&source) {
            group.entry(source).or_insert_with(|| free_id(game));
        }
    }
    open(game, group.clone(), Vec::new());
    group
}

/// Makes rooms with nothing in them and no way out. They count as part of the start room's zone.
pub(crate) fn make_blank(game: &mut Game, number: usize) -> Vec<RoomId> {
    let fits = game.state.copies.rooms.len().saturating_add(number) <= MOST_COPIES;
    let blanks = Vec::from_iter((0..if fits { number } else { 0 }).map(|_| free_id(game)));
    open(game, BTreeMap::new(), blanks.clone());
    blanks
}

fn open(game: &mut Game, rooms: BTreeMap<RoomId, RoomId>, blanks: Vec<RoomId>) {
    let group = Group { rooms, blanks, lasts_until: game.state.clock.round + ROUNDS_TO_ENTER };
    group.rooms.iter().for_each(|(&source, &copy)| game.scripts.copy(source, copy));
    let copies = define(game, &group);
    game.state.copies.rooms.extend(copies.into_iter().map(|copy| (copy.room.id, copy)));
    let ids = Vec::from_iter(group.ids());
    game.state.copies.groups.push(group);
    for id in ids {
        mutators::reconcile_room(game, id);
        rooms::refresh(game, id);
        spawning::reconcile(game, id);
    }
}

/// Copies the world's tutorial, if it has one, and returns the room where a newcomer starts.
pub(crate) fn tutorial(game: &mut Game) -> Option<RoomId> {
    let rooms = game.rules.tutorial_rooms.clone();
    let first = rooms.first()?;
    make(game, &rooms).get(first).copied()
}

/// The room that a dead player goes to. If no exit leaves the death room, each player gets a
/// private copy, and its script lets them out.
pub(crate) fn afterlife(game: &mut Game) -> RoomId {
    let room = game.rules.death_room;
    let is_sealed = game.content.rooms[&room].exits.iter().all(|exit| exit.to == room);
    let is_private = is_sealed && room != game.rules.start_room;
    is_private.then(|| make(game, &[room]).get(&room).copied()).flatten().unwrap_or(room)
}

/// Ends the groups of copies that their players have left.
pub(crate) fn sweep(game: &mut Game) {
    let (round, mut groups) = (game.state.clock.round, mem::take(&mut game.state.copies.groups));
    for group in &mut groups {
        if group.ids().any(|room| game.state.players_at(room).next().is_some()) {
            group.lasts_until = round;
        }
    }
    let over = groups.iter().filter(|group| group.lasts_until < round).flat_map(Group::ids);
    let over = BTreeSet::from_iter(over);
    game.state.copies.groups = groups;
    if over.is_empty() {
        return;
    }
    for &room in &over {
        for native in game.state.room(room).natives().to_vec() {
            if game.is_charmed(native) && !over.contains(&game.state[native].room()) {
                servants::give_up_home(game, native);
            } else {
                spawning::withdraw(game, native);
            }
        }
    }
    for &room in &over {
        for visitor in game.state.mobs_at(room).collect::<Vec<_>>() {
            let home = game.state[visitor].mob().map(|mob| mob.origin.home);
            travel::put(game, visitor, home.unwrap_or(game.rules.start_room));
        }
        forget(game, room);
    }
    rooms::with_temporary_exits_to(game, &over)
        .into_iter()
        .for_each(|room| rooms::refresh(game, room));
    // This change cannot be undone, so it comes last. A sweep that panics is then simply run again.
    game.state.copies.groups.retain(|group| group.lasts_until >= round);
}

/// Removes an empty copy. What players left in it goes back to them by letter.
pub(crate) fn forget(game: &mut Game, room: RoomId) {
    let claims = game.state.room(room).saved.claims();
    let items = claims.floor.into_iter().filter_map(|it| Some((it.owner?, it.item)));
    mail::return_lost(game, items, claims.gold_shares);
    game.cancel_waits_of(WaitOwner::Room(room));
    game.scripts.forget_copy(room);
    rooms::forget(game, room);
    game.state.forget_copy(room);
}

/// Rebuilds the group of copies at index `at` from the reloaded definitions. A copy whose source
/// room is gone is removed.
pub(crate) fn redefine(game: &mut Game, at: usize) {
    let mut group = game.state.copies.groups[at].clone();
    group.rooms.retain(|source, _| game.content.rooms.contains_key(source));
    let rooms = define(game, &group);
    game.state.replace_copies(at, group, rooms);
}

fn define(game: &Game, group: &Group) -> Vec<RoomCopy> {
    let copies = group.rooms.iter().map(|(&source, &id)| {
        let mut room = Room { id, ..Room::clone(&game.content.rooms[&source]) };
        for exit in &mut room.exits {
            exit.to = group.rooms.get(&exit.to).copied().unwrap_or(exit.to);
        }
        (source, room)
    });
    let start = game.rules.start_room;
    let blank = |&id| (start, Room::blank(id, game.content.rooms[&start].zone.clone()));
    let fellows = Rc::new(group.rooms.clone());
    (copies.chain(group.blanks.iter().map(blank)))
        .map(|(source, room)| RoomCopy { source, room: Arc::new(room), fellows: fellows.clone() })
        .collect()
}

fn free_id(game: &mut Game) -> RoomId {
    loop {
        let made = &mut game.state.copies.made;
        let id = RoomId(FIRST_ID + mem::replace(made, (*made + 1) % FIRST_ID));
        if game.try_room(id).is_none() {
            return id;
        }
    }
}
