//! Actors come into the world, move about it and leave it.

use std::mem;

use chitter_content::{Room, RoomId, ZoneName};

use super::State;
use crate::state::{Actor, ActorId, Change, Kind, Origin, SavedActor, Shared, Transient, UserId};

impl State {
    /// Brings an actor into `room`. The caller must also mark a new actor for storing.
    pub(crate) fn add(&mut self, kind: Kind, mut saved: SavedActor, room: &Room) -> ActorId {
        if let Some(copy) = self.copies.rooms.get(&room.id) {
            saved.vitals.copy_of = Some(copy.source);
        }
        let id = self.actors.insert(Shared::from(Actor {
            room: room.id,
            zone: room.zone.clone(),
            departed: false,
            revision: 0,
            vitals: saved.vitals,
            durable: saved.durable,
            transient: Transient::new(kind),
        }));
        match &self.actors[id].transient.kind {
            Kind::Player(player) if player.user == UserId::CONSOLE => {}
            Kind::Player(player) => {
                self.users.insert(player.user, id);
                self.journal.visitors.insert(player.user);
            }
            Kind::Mob(mob) => {
                self.instances.insert(mob.instance, id);
                self.kinds.insert((mob.origin.mob, mob.instance));
                self.rooms.entry(mob.origin.home).or_default().natives.push(id);
            }
        }
        self.list_charm(id);
        self.list(id);
        self.mark_presence(id);
        self.undo.push(move |state| {
            state.remove(id);
            state.free(id);
        });
        id
    }

    /// Gives a mob another home, which frees its spawn entry in the old home.
    pub(crate) fn rehome(&mut self, id: ActorId, home: RoomId) {
        let Some(mob) = self.actors[id].transient.mob_mut() else { return };
        let origin = Origin { home, entry: None, ..mob.origin };
        self.set_origin(id, origin);
    }

    fn set_origin(&mut self, id: ActorId, origin: Origin) {
        let Some(mob) = self.actors[id].transient.mob_mut() else { return };
        let old = mem::replace(&mut mob.origin, origin);
        self.rooms.entry(old.home).or_default().natives.retain(|&native| native != id);
        self.rooms.entry(origin.home).or_default().natives.push(id);
        self.unsettled.insert(id);
        self.store_soon(id);
        self.undo.push(move |state| state.set_origin(id, old));
    }

    pub(crate) fn place(&mut self, id: ActorId, room: &Room) {
        if self.is_present(id) {
            let copy_of = self.copies.rooms.get(&room.id).map(|copy| copy.source);
            self.relocate(id, room.id, room.zone.clone(), copy_of);
        }
    }

    fn relocate(&mut self, id: ActorId, room: RoomId, zone: ZoneName, copy_of: Option<RoomId>) {
        self.unlist(id);
        let actor = &mut *self.actors[id];
        let room = mem::replace(&mut actor.room, room);
        let zone = mem::replace(&mut actor.zone, zone);
        let copy_of = mem::replace(&mut actor.vitals.copy_of, copy_of);
        self.list(id);
        self.journal.vitals.insert(id);
        self.undo.push(move |state| state.relocate(id, room, zone, copy_of));
    }

    /// Takes an actor out of the world. Its id stays valid until [`Self::sweep`].
    pub(crate) fn remove(&mut self, id: ActorId) {
        if !self.is_present(id) {
            return;
        }
        self.unlist(id);
        if let Some(home) = self[id].mob().map(|mob| mob.origin.home) {
            self.rooms.entry(home).or_default().natives.retain(|&native| native != id);
        }
        self.unlist_charm(id);
        self.journal.visitors.extend(self.actors[id].user());
        self.actors[id].departed = true;
        self.departed.push(id);
        self.mark_presence(id);
        self.undo.push(move |state| state.recall(id));
    }

    /// Undoes [`Self::remove`].
    fn recall(&mut self, id: ActorId) {
        self.departed.retain(|&other| other != id);
        self.actors[id].departed = false;
        self.mark_presence(id);
        if let Some(home) = self[id].mob().map(|mob| mob.origin.home) {
            self.rooms.entry(home).or_default().natives.push(id);
        }
        self.unlist_charm(id);
        self.list_charm(id);
        self.list(id);
    }

    /// Frees the console's actor, or a stand-in, which was never listed anywhere, and is never stored.
    pub(crate) fn dismiss_console(&mut self, id: ActorId) {
        self.actors.remove(id);
    }

    /// Frees the actors who have left.
    pub(crate) fn sweep(&mut self) {
        while let Some(id) = self.departed.pop() {
            let Some(actor) = self.free(id) else { continue };
            self.journal.departures.push(match &actor.transient.kind {
                Kind::Player(player) => Change::Character(player.user, actor.saved()),
                Kind::Mob(mob) => Change::Mob(mob.instance, None),
            });
        }
    }

    fn free(&mut self, id: ActorId) -> Option<Shared<Actor>> {
        self.count_departure(id);
        let actor = self.actors.remove(id)?;
        match &actor.transient.kind {
            Kind::Player(player) => self.users.remove(&player.user),
            Kind::Mob(mob) => {
                self.unsettled.remove(&id);
                self.kinds.remove(&(mob.origin.mob, mob.instance));
                self.instances.remove(&mob.instance)
            }
        };
        Some(actor)
    }

    fn list(&mut self, id: ActorId) {
        self.touch(id);
        let actor = &self.actors[id];
        if actor.is_console() {
            return;
        }
        self.rooms.entry(actor.room).or_default().actors.push(id);
        let zone = self.zones.entry(actor.zone.clone()).or_default();
        if actor.player().is_some() {
            zone.players.insert(id);
            self.awake.insert(actor.zone.clone(), 0);
        } else {
            zone.mobs.insert(id);
        }
    }

    fn unlist(&mut self, id: ActorId) {
        self.touch(id);
        let actor = &self.actors[id];
        self.rooms.entry(actor.room).or_default().actors.retain(|&other| other != id);
        if let Some(zone) = self.zones.get_mut(&actor.zone) {
            zone.players.remove(&id);
            zone.mobs.remove(&id);
        }
    }
}
