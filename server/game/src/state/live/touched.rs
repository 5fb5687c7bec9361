//! Where the state has changed, and so which players' clients may be out of date.

use std::mem;

use chitter_content::{RoomId, ZoneName};
use rustc_hash::FxHashSet;

use super::State;
use crate::state::{ActorId, Stale};

#[derive(Clone, Default, PartialEq)]
pub(super) struct Touched {
    /// The players whose durable record has changed, which nobody else in the room sees.
    pub(super) owners: FxHashSet<ActorId>,
    /// The rooms in which the contents, the occupants or an occupant's appearance have changed.
    pub(super) rooms: FxHashSet<RoomId>,
    pub(super) zones: FxHashSet<ZoneName>,
}

impl State {
    /// Notes a change in how an actor looks to others.
    pub(crate) fn touch(&mut self, id: ActorId) {
        self.touched.rooms.insert(self.actors[id].room);
    }

    /// Notes a change in how a room looks.
    pub(crate) fn touch_room(&mut self, id: RoomId) {
        self.touched.rooms.insert(id);
    }

    /// Notes that the client of an actor who is in the world may be out of date.
    pub(crate) fn mark_client(&mut self, id: ActorId, stale: Stale) {
        if let Some(user) = self.actors.get(id).filter(|it| !it.departed).and_then(|it| it.user()) {
            self.clients.mark(user, stale);
        }
    }

    pub(super) fn touch_durable(&mut self, id: ActorId) {
        match self.actors[id].player() {
            Some(_) => _ = self.touched.owners.insert(id),
            None => self.touch(id),
        }
    }

    pub(crate) fn is_touched(&self) -> bool {
        let Touched { owners, rooms, zones } = &self.touched;
        !(owners.is_empty() && rooms.is_empty() && zones.is_empty())
    }

    pub(crate) fn forget_touches(&mut self) {
        self.touched = Touched::default();
    }

    /// The players who could see what has changed since the last call. The list is unordered, and
    /// may hold a player twice.
    pub(crate) fn take_witnesses(&mut self) -> Vec<ActorId> {
        let Touched { owners, rooms, zones } = mem::take(&mut self.touched);
        let mut witnesses = Vec::from_iter(owners.into_iter().filter(|&it| self.is_present(it)));
        witnesses.extend(rooms.into_iter().flat_map(|room| self.players_at(room)));
        witnesses.extend(zones.iter().flat_map(|zone| self.players_in(zone)));
        if !zones.is_empty() {
            // A reset hides the exits into its zone again from the players who found them, wherever
            // those players are.
            witnesses.extend(self.players().filter(|&it| !self[it].durable.finds.is_empty()));
        }
        witnesses
    }
}
