//! Converts the state to stored records, and back.

use std::{collections::BTreeMap, mem};

use chitter_content::RoomId;

use super::State;
use crate::state::{
    Actor, ActorId, Change, Kind, MobInstance, SavedActor, SavedMob, SavedRoom, SavedWorld,
    Urgency, UserId, profiles::Profiles,
};

impl State {
    /// Moves every record except the mobs from `saved` into the state. Restored records are not
    /// marked as changed.
    pub(crate) fn restore(&mut self, saved: &mut SavedWorld) {
        for (id, saved) in mem::take(&mut saved.rooms) {
            if saved.claims() != SavedRoom::default() {
                self.copies.stored.insert(id);
            }
            self.rooms.entry(id).or_default().saved = saved;
        }
        for (name, saved) in mem::take(&mut saved.zones) {
            self.zones.entry(name).or_default().saved = saved;
        }
        let users = Vec::from_iter(saved.profiles.keys().copied());
        self.profiles = Profiles::new(mem::take(&mut saved.profiles));
        users.into_iter().for_each(|user| self.index(user));
        self.letters_to_all = mem::take(&mut saved.letters_to_all);
        self.market = mem::take(&mut saved.market);
        self.minigames = mem::take(&mut saved.minigames);
    }

    /// Deletes the record of a stored mob that was not brought back.
    pub(crate) fn discard(&mut self, instance: MobInstance) {
        self.journal.departures.push(Change::Mob(instance, None));
    }

    /// Replaces the record of a character who is not in the world.
    pub(crate) fn store_offline(&mut self, user: UserId, old: SavedActor, new: SavedActor) {
        self.count_stored(user, &new);
        self.journal.departures.push(Change::Character(user, new));
        self.undo.push(move |state| {
            state.journal.departures.pop();
            state.count_stored(user, &old);
        });
    }

    /// Notes that a player is here now. It is stored as late as their position is, so that a login
    /// need not wait for the disk.
    pub(crate) fn note_seen(&mut self, id: ActorId) {
        let Some(user) = self[id].user() else { return };
        let before = self.profiles.get_or_add(user).last_seen.replace(self.now);
        self.undo.push(move |state| state.profiles.get_or_add(user).last_seen = before);
        self.journal.late_profiles.insert(user);
        self.journal.vitals.insert(id);
    }

    pub(crate) fn is_mid_sweep(&self) -> bool {
        !self.journal.unswept.is_empty()
    }

    pub(crate) fn take_changes(&mut self, urgency: Urgency) -> Vec<Change> {
        self.update_indexes();
        self.journal.visitors.clear();
        let mut changes = mem::take(&mut self.journal.departures);
        let actors = self.journal.take_actors(urgency);
        changes.extend(actors.into_iter().filter_map(|id| self.actor_record(self.actors.get(id)?)));
        if !self.journal.late_profiles.is_empty() {
            for change in &changes {
                if let Change::Character(user, _) = change {
                    self.journal.profiles.extend(self.journal.late_profiles.take(user));
                }
            }
        }
        for id in mem::take(&mut self.journal.rooms) {
            changes.extend(self.record_of(id).map(|saved| Change::Room(id, saved)));
        }
        for name in mem::take(&mut self.journal.zones) {
            changes.push(Change::Zone(name.clone(), self.zone(&name).clone()));
        }
        for user in mem::take(&mut self.journal.profiles) {
            changes.extend(self.profiles.get(&user).map(|it| Change::Profile(user, it.clone())));
        }
        for number in mem::take(&mut self.journal.letters_to_all) {
            changes.push(Change::LetterToAll(number, self.letters_to_all[&number].clone()));
        }
        if mem::take(&mut self.journal.market) {
            changes.push(Change::Market(self.market.clone()));
        }
        changes.extend(self.take_minigame_changes());
        changes
    }

    /// Every record as it would be stored now, whether or not it has been noted as changed.
    pub(crate) fn records(&self) -> Vec<Change> {
        let mut all = Vec::from_iter(self.actors.values().filter_map(|it| self.actor_record(it)));
        let rooms = BTreeMap::from_iter(&self.rooms).into_iter();
        all.extend(rooms.map(|(&id, room)| match self.copies.rooms.contains_key(&id) {
            true => Change::Room(id, room.saved.claims()),
            false => Change::Room(id, room.saved.clone()),
        }));
        let zones = BTreeMap::from_iter(&self.zones).into_iter();
        all.extend(zones.map(|(name, zone)| Change::Zone(name.clone(), zone.saved.clone())));
        all.extend(self.profiles.iter().map(|(&user, it)| Change::Profile(user, it.clone())));
        all.extend(self.letters_to_all.iter().map(|(&at, it)| Change::LetterToAll(at, it.clone())));
        all.push(Change::Market(self.market.clone()));
        all.extend(self.minigame_records());
        all
    }

    /// An actor's record. A mob whose home is a private copy has no record until it serves a player
    /// or holds something of theirs.
    fn actor_record(&self, actor: &Actor) -> Option<Change> {
        let is_fleeting =
            |home| !actor.durable.is_entrusted && self.copies.rooms.contains_key(home);
        Some(match &actor.transient.kind {
            Kind::Player(player) => Change::Character(player.user, actor.saved()),
            Kind::Mob(mob) if is_fleeting(&mob.origin.home) => return None,
            Kind::Mob(mob) => Change::Mob(
                mob.instance,
                Some(SavedMob { origin: mob.origin, actor: actor.saved() }),
            ),
        })
    }

    /// What to store of a room. A private copy needs no record until a player leaves something in it.
    fn record_of(&mut self, id: RoomId) -> Option<SavedRoom> {
        if !self.copies.rooms.contains_key(&id) {
            return Some(self.room(id).saved.clone());
        }
        let claims = self.room(id).saved.claims();
        if claims != SavedRoom::default() {
            self.copies.stored.insert(id);
        }
        self.copies.stored.contains(&id).then_some(claims)
    }
}
