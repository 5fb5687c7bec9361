//! Every live actor, room and zone.
//!
//! Stored state can be changed only through the `_mut` methods here, each of which notes the
//! change. So no command can forget to save what it did.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
    ops::Index,
};

use chitter_breach::Hall;
use chitter_content::{Room, RoomId, ZoneName};
use rustc_hash::FxHashMap;
use slotmap::SlotMap;

use super::{
    Actor, ActorId, Body, Change, Estate, Kind, Mind, MobInstance, RoomState, SavedActor, SavedMob,
    SavedRoom, SavedStanding, SavedZone, Snapshot, Urgency, UserId, journal::Journal,
    room::Scenery,
};

#[derive(Default)]
struct ZoneState {
    saved: SavedZone,
    players: BTreeSet<ActorId>,
    mobs: BTreeSet<ActorId>,
}

/// The hash maps are only ever looked into, so no result depends on their order.
#[derive(Default)]
pub(crate) struct World {
    actors: SlotMap<ActorId, Actor>,
    users: BTreeMap<UserId, ActorId>,
    instances: BTreeMap<MobInstance, ActorId>,
    rooms: FxHashMap<RoomId, RoomState>,
    untouched_room: RoomState,
    zones: FxHashMap<ZoneName, ZoneState>,
    /// The zones whose mobs take turns, each with the rounds it has gone without a player.
    awake: BTreeMap<ZoneName, u32>,
    departed: Vec<ActorId>,
    standings: BTreeMap<UserId, SavedStanding>,
    hall: Hall,
    journal: Journal,
}

impl Index<ActorId> for World {
    type Output = Actor;

    fn index(&self, id: ActorId) -> &Actor {
        &self.actors[id]
    }
}

impl World {
    pub(crate) fn is_present(&self, id: ActorId) -> bool {
        self.actors.get(id).is_some_and(|actor| !actor.departed)
    }

    /// Also finds one who left during this step, as does [`Self::instance`].
    pub(crate) fn user(&self, user: UserId) -> Option<ActorId> {
        self.users.get(&user).copied()
    }

    pub(crate) fn instance(&self, instance: MobInstance) -> Option<ActorId> {
        self.instances.get(&instance).copied()
    }

    pub(crate) fn players(&self) -> impl Iterator<Item = ActorId> {
        self.users.values().copied().filter(|&id| self.is_present(id))
    }

    pub(crate) fn player_count(&self) -> usize {
        self.users.len()
    }

    pub(crate) fn mobs(&self) -> impl Iterator<Item = ActorId> {
        self.instances.values().copied().filter(|&id| self.is_present(id))
    }

    pub(crate) fn player_named(&self, name: &str) -> Option<ActorId> {
        self.players().find(|&id| self[id].body.name.eq_ignore_ascii_case(name))
    }

    pub(crate) fn players_in(&self, zone: &ZoneName) -> impl Iterator<Item = ActorId> + use<'_> {
        self.zones.get(zone).into_iter().flat_map(|zone| zone.players.iter().copied())
    }

    pub(crate) fn mobs_in(&self, zone: &ZoneName) -> impl Iterator<Item = ActorId> + use<'_> {
        self.zones.get(zone).into_iter().flat_map(|zone| zone.mobs.iter().copied())
    }

    pub(crate) fn players_at(&self, room: RoomId) -> impl Iterator<Item = ActorId> {
        self.room(room).actors.iter().copied().filter(|&id| self[id].player().is_some())
    }

    pub(crate) fn mobs_at(&self, room: RoomId) -> impl Iterator<Item = ActorId> {
        self.room(room).actors.iter().copied().filter(|&id| self[id].mob().is_some())
    }

    /// Everyone else in the actor's room.
    pub(crate) fn others(&self, actor: ActorId) -> impl Iterator<Item = ActorId> {
        self.room(self[actor].room).actors.iter().copied().filter(move |&id| id != actor)
    }

    pub(crate) fn room(&self, id: RoomId) -> &RoomState {
        self.rooms.get(&id).unwrap_or(&self.untouched_room)
    }

    pub(crate) fn zone(&self, name: &ZoneName) -> SavedZone {
        self.zones.get(name).map(|zone| zone.saved).unwrap_or_default()
    }

    pub(crate) fn mind_mut(&mut self, id: ActorId) -> &mut Mind {
        &mut self.actors[id].mind
    }

    pub(crate) fn body_mut(&mut self, id: ActorId) -> &mut Body {
        self.journal.bodies.insert(id);
        &mut self.actors[id].body
    }

    pub(crate) fn estate_mut(&mut self, id: ActorId) -> &mut Estate {
        self.journal.estates.insert(id);
        &mut self.actors[id].estate
    }

    /// Has the whole actor stored before the current output is shown.
    pub(crate) fn store_soon(&mut self, id: ActorId) {
        self.journal.estates.insert(id);
    }

    pub(crate) fn room_mut(&mut self, id: RoomId) -> &mut SavedRoom {
        self.journal.rooms.insert(id);
        &mut self.rooms.entry(id).or_default().saved
    }

    pub(crate) fn scenery_mut(&mut self, id: RoomId) -> &mut Scenery {
        &mut self.rooms.entry(id).or_default().scenery
    }

    pub(crate) fn zone_mut(&mut self, name: &ZoneName) -> &mut SavedZone {
        self.journal.zones.insert(name.clone());
        &mut self.zones.entry(name.clone()).or_default().saved
    }

    pub(crate) fn standings(&self) -> &BTreeMap<UserId, SavedStanding> {
        &self.standings
    }

    pub(crate) fn set_standing(&mut self, user: UserId, standing: SavedStanding) {
        if self.standings.get(&user) != Some(&standing) {
            self.standings.insert(user, standing);
            self.journal.standings.insert(user);
        }
    }

    pub(crate) fn hall(&self) -> &Hall {
        &self.hall
    }

    pub(crate) fn change_hall(
        &mut self,
        step: impl FnOnce(&mut Hall) -> chitter_breach::Output,
    ) -> chitter_breach::Output {
        let output = step(&mut self.hall);
        self.journal.tables.extend(&output.changed);
        output
    }

    /// Takes all but the mobs out of `saved`. What is put back this way needs no storing.
    pub(crate) fn restore(&mut self, saved: &mut Snapshot) {
        for (id, saved) in mem::take(&mut saved.rooms) {
            self.rooms.entry(id).or_default().saved = saved;
        }
        for (name, saved) in mem::take(&mut saved.zones) {
            self.zones.entry(name).or_default().saved = saved;
        }
        self.standings = mem::take(&mut saved.standings);
        self.hall = Hall::restore(mem::take(&mut saved.tables));
    }

    /// Brings an actor into `room`. A new one must also be marked for storing.
    pub(crate) fn add(&mut self, kind: Kind, saved: SavedActor, room: &Room) -> ActorId {
        let id = self.actors.insert(Actor {
            room: room.id,
            zone: room.zone.clone(),
            departed: false,
            body: saved.body,
            estate: saved.estate,
            mind: Mind::new(kind),
        });
        match &self.actors[id].mind.kind {
            Kind::Player(player) => {
                self.users.insert(player.user, id);
            }
            Kind::Mob(mob) => {
                self.instances.insert(mob.instance, id);
                self.rooms.entry(mob.origin.home).or_default().natives.push(id);
            }
        }
        self.list(id);
        id
    }

    pub(crate) fn place(&mut self, id: ActorId, room: &Room) {
        if self.is_present(id) {
            self.unlist(id);
            self.actors[id].room = room.id;
            self.actors[id].zone = room.zone.clone();
            self.list(id);
            self.journal.bodies.insert(id);
        }
    }

    /// Takes an actor out of the world. It can still be indexed until [`Self::sweep`].
    pub(crate) fn remove(&mut self, id: ActorId) {
        if !self.is_present(id) {
            return;
        }
        self.unlist(id);
        if let Some(home) = self[id].mob().map(|mob| mob.origin.home) {
            self.rooms.entry(home).or_default().natives.retain(|&native| native != id);
        }
        self.actors[id].departed = true;
        self.departed.push(id);
    }

    /// Frees the actors who have left.
    pub(crate) fn sweep(&mut self) {
        while let Some(actor) = self.departed.pop().and_then(|id| self.actors.remove(id)) {
            self.journal.departures.push(match &actor.mind.kind {
                Kind::Player(player) => {
                    self.users.remove(&player.user);
                    Change::Character(player.user, actor.saved())
                }
                Kind::Mob(mob) => {
                    self.instances.remove(&mob.instance);
                    Change::Mob(mob.instance, None)
                }
            });
        }
    }

    /// Has a stored mob that was not brought back deleted.
    pub(crate) fn discard(&mut self, instance: MobInstance) {
        self.journal.departures.push(Change::Mob(instance, None));
    }

    /// The zones that take part in this round: those with a player now or within `linger` rounds.
    pub(crate) fn awake_zones(&mut self, linger: u32) -> Vec<ZoneName> {
        self.awake.retain(|name, empty_for| {
            let occupied = self.zones.get(name).is_some_and(|zone| !zone.players.is_empty());
            *empty_for = if occupied { 0 } else { *empty_for + 1 };
            *empty_for <= linger
        });
        self.awake.keys().cloned().collect()
    }

    pub(crate) fn take_changes(&mut self, urgency: Urgency) -> Vec<Change> {
        let mut changes = mem::take(&mut self.journal.departures);
        let mut actors = mem::take(&mut self.journal.estates);
        if urgency == Urgency::All {
            actors.append(&mut self.journal.bodies);
        }
        changes.extend(actors.into_iter().filter_map(|id| self.actors.get(id)).map(|actor| {
            match &actor.mind.kind {
                Kind::Player(player) => Change::Character(player.user, actor.saved()),
                Kind::Mob(mob) => Change::Mob(
                    mob.instance,
                    Some(SavedMob { origin: mob.origin, actor: actor.saved() }),
                ),
            }
        }));
        for id in mem::take(&mut self.journal.rooms) {
            changes.push(Change::Room(id, self.room(id).saved.clone()));
        }
        for name in mem::take(&mut self.journal.zones) {
            changes.push(Change::Zone(name.clone(), self.zone(&name)));
        }
        for user in mem::take(&mut self.journal.standings) {
            changes.push(Change::Standing(user, self.standings[&user].clone()));
        }
        for id in mem::take(&mut self.journal.tables) {
            changes.push(Change::Table(id, self.hall.table(id).cloned().map(Box::new)));
        }
        changes
    }

    fn list(&mut self, id: ActorId) {
        let actor = &self.actors[id];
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
        let actor = &self.actors[id];
        self.rooms.entry(actor.room).or_default().actors.retain(|&other| other != id);
        if let Some(zone) = self.zones.get_mut(&actor.zone) {
            zone.players.remove(&id);
            zone.mobs.remove(&id);
        }
    }
}
