//! Rooms as they are now: a definition or a copy of one, with what mutators and scripts have added.

use std::{collections::BTreeSet, sync::Arc};

use chitter_content::{Container, Exit, Lock, Room, RoomId, When};
use chitter_text::{Text, text};

use super::{containers, locks, mutators};
use crate::{
    Game,
    output::To,
    state::{ActorId, Amendments, TemporaryExit, Timer},
};

impl Game {
    pub(crate) fn try_room(&self, id: RoomId) -> Option<&Arc<Room>> {
        self.caches.amended.get(&id).or_else(|| self.unamended(id))
    }

    /// A room that is known to exist, because an actor is in it or an exit leads to it.
    pub(crate) fn room(&self, id: RoomId) -> &Arc<Room> {
        self.try_room(id).expect("actors and exits are kept to rooms that exist")
    }

    pub(crate) fn here(&self, actor: ActorId) -> &Arc<Room> {
        self.room(self.state[actor].room())
    }

    /// The room that `id` is a private copy of, or else `id` itself.
    pub(crate) fn source(&self, id: RoomId) -> RoomId {
        self.state.copies.rooms.get(&id).map_or(id, |copy| copy.source)
    }

    /// A room without what mutators and scripts have added.
    pub(crate) fn unamended(&self, id: RoomId) -> Option<&Arc<Room>> {
        self.content.rooms.shared(&id).or_else(|| Some(&self.state.copies.rooms.get(&id)?.room))
    }
}

/// Changes a room until the server stops.
pub(crate) fn amend(game: &mut Game, id: RoomId, change: impl FnOnce(&mut Amendments)) {
    change(game.state.amendments_mut(id));
    refresh(game, id);
}

/// Rebuilds the cached room that holds what mutators, scripts and portals have added to a
/// definition.
pub(crate) fn refresh(game: &mut Game, id: RoomId) {
    forget(game, id);
    let Some(base) = game.unamended(id) else { return };
    let own = game.state.room(id).transient.amendments.as_deref();
    let lenders: Vec<_> = mutators::active(game, base).filter(|it| mutators::lends(it)).collect();
    if own.is_none() && lenders.is_empty() {
        return;
    }
    let mut room = Room::clone(base);
    let has_passages = own.is_some_and(|own| !own.temporary_exits.is_empty());
    let temporary_exits =
        own.iter().flat_map(|own| &own.temporary_exits).map(|temporary| &temporary.exit);
    let lent = lenders.iter().flat_map(|it| &it.exits);
    let lent = lent.map(|exit| Exit { to: game.counterpart(id, exit.to), ..exit.clone() });
    for exit in lent.chain(temporary_exits.cloned()) {
        if game.unamended(exit.to).is_some() {
            room.exits.retain(|old| old.name != exit.name);
            room.exits.push(exit);
        }
    }
    if let Some(own) = own {
        room.title = own.title.clone().unwrap_or(room.title);
        room.description = own.description.clone().unwrap_or(room.description);
        room.nouns.retain(|noun, _| !own.nouns.contains_key(noun));
        room.nouns
            .extend(own.nouns.iter().filter_map(|(noun, it)| Some((noun.clone(), it.clone()?))));
        room.tags.retain(|tag| !own.tags.contains_key(tag));
        room.tags.extend(own.tags.iter().filter(|it| *it.1).map(|it| it.0.clone()));
        room.flags = own.flags.iter().fold(room.flags, |flags, (&flag, &on)| flags.with(flag, on));
        room.containers.extend(own.containers.iter().map(|(name, (_, lock))| Container {
            name: name.clone(),
            lock: lock.clone(),
            recipes: Vec::new(),
        }));
    }
    room.tags.extend(lenders.iter().flat_map(|it| it.tags.clone()));
    game.caches.amended.insert(id, Arc::new(room));
    game.caches.with_temporary_exits.extend(has_passages.then_some(id));
}

/// Drops what has been worked out about a room.
pub(crate) fn forget(game: &mut Game, id: RoomId) {
    if game.caches.amended.remove(&id).is_some() {
        game.caches.with_temporary_exits.remove(&id);
    }
}

/// The rooms that have temporary exits to any of these.
pub(crate) fn with_temporary_exits_to(game: &Game, rooms: &BTreeSet<RoomId>) -> Vec<RoomId> {
    let leads_there =
        |id: &RoomId| temporary_exits(game, *id).iter().any(|it| rooms.contains(&it.exit.to));
    game.caches.with_temporary_exits.iter().copied().filter(leads_there).collect()
}

pub(crate) fn temporary_exits(game: &Game, id: RoomId) -> &[TemporaryExit] {
    game.state.room(id).transient.amendments.as_ref().map_or(&[], |own| &own.temporary_exits)
}

/// Opens a temporary exit, unless one of that name is already open. Returns whether it opened.
pub(crate) fn open_temporary_exit(
    game: &mut Game,
    id: RoomId,
    exit: Exit,
    title: Text,
    until: When,
) -> bool {
    let is_in_the_way =
        |open: &TemporaryExit| open.exit.name == exit.name && game.try_room(open.exit.to).is_some();
    let is_new = !temporary_exits(game, id).iter().any(is_in_the_way);
    if is_new {
        let until = game.round_of(until);
        amend(game, id, |own| {
            own.temporary_exits.retain(|dead| dead.exit.name != exit.name);
            own.temporary_exits.push(TemporaryExit { exit, title, until });
        });
        game.state.agenda.schedule_round(until, Timer::Fade(id));
    }
    is_new
}

/// Puts a container in a room for a time, unless it has one of that name.
pub(crate) fn add_container(game: &mut Game, id: RoomId, name: &str, until: When) -> bool {
    let name = name.trim().to_lowercase();
    let is_new = !name.is_empty() && game.room(id).container(&name).is_none();
    if is_new {
        let until = game.round_of(until);
        amend(game, id, |own| own.containers.extend([(name, (until, None))]));
        game.state.agenda.schedule_round(until, Timer::Fade(id));
    }
    is_new
}

/// Puts a lock on a container that [`add_container`] made, and locks it.
pub(crate) fn lock_container(game: &mut Game, id: RoomId, name: &str, lock: Lock) {
    amend(game, id, |own| {
        if let Some((_, fitted)) = own.containers.get_mut(name) {
            *fitted = Some(lock);
        }
    });
    // An earlier container of this name may have been left open.
    locks::lock(game, id, name);
}

/// Removes a room's temporary exits and containers whose time is up.
pub(crate) fn fade(game: &mut Game, id: RoomId) {
    if game.try_room(id).is_none() {
        return;
    }
    let (round, mut gone) = (game.state.clock.round, Vec::new());
    amend(game, id, |own| {
        gone.extend(own.temporary_exits.extract_if(.., |it| it.until <= round).map(|it| it.title));
        let ended = own.containers.extract_if(.., |_, (until, _)| *until <= round);
        gone.extend(ended.map(|(name, _)| name.into()));
    });
    containers::spill_lost(game, id);
    for thing in gone {
        game.send(To::Room(id), text!["The ", thing, " fades away."]);
    }
}
