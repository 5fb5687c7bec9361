//! Every live actor, room and zone.
//!
//! Stored state can be changed only through the `_mut` methods here, each of which notes the change
//! and how to undo it. So no command can forget to save what it did, and a command that panics
//! leaves nothing half done.

mod counting;
mod directory;
mod minigames;
mod presence;
mod records;
mod redefining;
mod touched;
mod whereabouts;

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
    ops::Index,
    rc::Rc,
};

use chitter_content::{MobId, RoomId, Slot, ZoneName};
use chitter_minigame::{Chance, Storage};
use rustc_hash::FxHashMap;

use self::{touched::Touched, whereabouts::Followed};
use super::{
    Actor, ActorId, Agenda, Amendments, Auras, Backlog, Change, Charm, Clients, Copies, Durable,
    Holder, Keeper, LetterToAll, Market, MobInstance, Parties, Profile, RoomState, SavedClock,
    SavedRoom, SavedZone, Shared, Staff, Transient, UserId, Vitals,
    journal::Journal,
    names::Names,
    profiles::Profiles,
    rankings::Rankings,
    room::TransientRoom,
    slots::Slots,
    tally::Tally,
    undo::{Record, Undo},
};

#[derive(Clone, Default, PartialEq)]
struct ZoneState {
    saved: SavedZone,
    players: BTreeSet<ActorId>,
    mobs: BTreeSet<ActorId>,
}

/// Everything in a game that play can change. Its hash maps are used only for lookups, so no result
/// depends on their order. Large or numerous parts are [`Shared`], so that a clone costs little
/// more than a pointer for each actor and room.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct State {
    /// The game's time, in Unix milliseconds.
    pub(crate) now: u64,
    pub(crate) clock: SavedClock,
    pub(crate) chance: Chance,
    pub(crate) agenda: Agenda,
    parties: Parties,
    pub(crate) clients: Clients,
    pub(crate) broadcasts: Backlog,
    /// How often each of a mob's conversations has been held.
    pub(crate) conversations_heard: BTreeMap<(MobId, usize), u32>,
    /// The room that the console last teleported to.
    pub(crate) console_room: Option<RoomId>,
    pub(crate) staff: Staff,
    actors: Slots<ActorId, Shared<Actor>>,
    users: BTreeMap<UserId, ActorId>,
    instances: Shared<BTreeMap<MobInstance, ActorId>>,
    /// The mobs in `instances`, in order of their definitions.
    kinds: Shared<BTreeSet<(MobId, MobInstance)>>,
    /// The mobs that every reload looks at, since play can change what they should be fitted to:
    /// those that have outlived their definition or entry, and those that have changed their home.
    unsettled: BTreeSet<ActorId>,
    rooms: FxHashMap<RoomId, Shared<RoomState>>,
    untouched_room: RoomState,
    untouched_zone: SavedZone,
    zones: FxHashMap<ZoneName, Shared<ZoneState>>,
    /// The zones whose mobs take turns, each with the rounds it has gone without a player.
    awake: BTreeMap<ZoneName, u32>,
    departed: Vec<ActorId>,
    /// The mobs that serve each user.
    charmed: BTreeMap<UserId, Vec<ActorId>>,
    pub(crate) copies: Copies,
    pub(crate) auras: Auras,
    profiles: Profiles,
    names: Names,
    rankings: Rankings,
    /// The letters to everyone, numbered from 1.
    letters_to_all: BTreeMap<u64, LetterToAll>,
    market: Market,
    /// Each minigame's storage, by the minigame's name.
    minigames: BTreeMap<Rc<str>, Storage>,
    untouched_minigame: Storage,
    journal: Journal,
    tally: Tally,
    touched: Touched,
    followed: Followed,
    undo: Undo,
}

impl Index<ActorId> for State {
    type Output = Actor;

    fn index(&self, id: ActorId) -> &Actor {
        &self.actors[id]
    }
}

impl State {
    pub(crate) fn new(seed: u64, clock: SavedClock, now: u64) -> Self {
        Self { now, clock, chance: Chance::new(seed), ..Self::default() }
    }

    pub(crate) fn is_present(&self, id: ActorId) -> bool {
        self.actors.get(id).is_some_and(|actor| !actor.departed)
    }

    /// Whether the actor is present, or left during this step.
    pub(crate) fn has(&self, id: ActorId) -> bool {
        self.actors.contains_key(id)
    }

    /// The user's actor. Like [`Self::instance`], this also finds an actor who left during this
    /// step.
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

    pub(crate) fn mobs_of_kind(&self, kind: MobId) -> impl Iterator<Item = ActorId> {
        let all = self.kinds.range((kind, MobInstance(0))..=(kind, MobInstance(u64::MAX)));
        all.filter_map(|&(_, instance)| self.instance(instance)).filter(|&id| self.is_present(id))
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
        self.rooms.get(&id).map_or(&self.untouched_room, |room| room)
    }

    /// The rooms whose stored state satisfies `holds`, including rooms whose definitions are gone.
    pub(crate) fn rooms_where(&self, holds: impl Fn(&SavedRoom) -> bool) -> BTreeSet<RoomId> {
        self.rooms.iter().filter(|(_, room)| holds(&room.saved)).map(|(&id, _)| id).collect()
    }

    pub(crate) fn zone(&self, name: &ZoneName) -> &SavedZone {
        self.zones.get(name).map_or(&self.untouched_zone, |zone| &zone.saved)
    }

    pub(crate) fn transient_mut(&mut self, id: ActorId) -> &mut Transient {
        // Every line that a player types gets here, so a player's change must not mark the whole
        // room's clients as stale.
        if self.actors[id].mob().is_some() {
            self.touch(id);
        }
        if self.undo.wants(Record::Stance(id)) {
            let put_back = self.actors[id].transient.keep_stance();
            self.undo.push(move |state| state.put_stance_back(id, put_back));
        }
        &mut self.actors[id].transient
    }

    fn put_stance_back(&mut self, id: ActorId, put_back: impl FnOnce(&mut Transient)) {
        // The console's actor may have been freed already.
        let Some(transient) = self.actors.get_mut(id).map(|actor| &mut actor.transient) else {
            return;
        };
        put_back(transient);
        let foe = transient.target.and_then(|target| self.actors.get_mut(target));
        if let Some(foe) = foe.filter(|foe| !foe.transient.targeted_by.contains(&id)) {
            foe.transient.targeted_by.push(id);
        }
    }

    /// This method copies all the vitals for undoing. Frequent changes should use
    /// [`Self::vitals_part_mut`].
    pub(crate) fn vitals_mut(&mut self, id: ActorId) -> &mut Vitals {
        self.actors[id].revise();
        self.touch(id);
        self.journal.vitals.insert(id);
        let vitals = &mut self.actors[id].vitals;
        self.undo.keep(Record::Vitals(id), vitals, move |state, it| state.actors[id].vitals = it);
        vitals
    }

    pub(crate) fn vitals_part_mut<T: Clone + 'static>(
        &mut self,
        id: ActorId,
        part: fn(&mut Vitals) -> &mut T,
    ) -> &mut T {
        self.actors[id].revise();
        self.touch(id);
        self.journal.vitals.insert(id);
        let value = part(&mut self.actors[id].vitals);
        if self.undo.is_on {
            let before = value.clone();
            self.undo.push(move |state| *part(&mut state.actors[id].vitals) = before);
        }
        value
    }

    /// Notes that a player has been in a room.
    pub(crate) fn visit(&mut self, id: ActorId, room: RoomId) {
        if self.actors[id].vitals.visited.insert(room) {
            self.journal.vitals.insert(id);
            self.undo.push(move |state| _ = state.actors[id].vitals.visited.remove(&room));
        }
    }

    pub(crate) fn durable_mut(&mut self, id: ActorId) -> &mut Durable {
        self.actors[id].revise();
        self.touch_durable(id);
        self.mark_holdings(id);
        self.followed.note_change(Keeper::Actor(id));
        self.journal.durables.insert(id);
        let durable = &mut self.actors[id].durable;
        self.undo.keep(Record::Durable(id), durable, move |state, it| {
            state.actors[id].durable = it;
            state.mark_holdings(id);
        });
        durable
    }

    /// Marks the whole actor to be stored before the current output is shown.
    pub(crate) fn store_soon(&mut self, id: ActorId) {
        self.journal.durables.insert(id);
    }

    pub(crate) fn room_mut(&mut self, id: RoomId) -> &mut SavedRoom {
        self.touched.rooms.insert(id);
        self.followed.note_change(Keeper::Room(id));
        self.journal.rooms.insert(id);
        self.tally.mark(Holder::Room(id));
        let saved = &mut self.rooms.entry(id).or_default().saved;
        self.undo.keep(Record::Room(id), saved, move |state, it| *state.room_mut(id) = it);
        saved
    }

    pub(crate) fn room_transient_mut(&mut self, id: RoomId) -> &mut TransientRoom {
        &mut self.rooms.entry(id).or_default().transient
    }

    pub(crate) fn amendments_mut(&mut self, id: RoomId) -> &mut Amendments {
        self.touched.rooms.insert(id);
        let amendments = &mut self.rooms.entry(id).or_default().transient.amendments;
        self.undo.keep(Record::Amendments(id), amendments, move |state, it| {
            state.room_transient_mut(id).amendments = it;
        });
        amendments.get_or_insert_default()
    }

    pub(crate) fn zone_mut(&mut self, name: &ZoneName) -> &mut SavedZone {
        self.touched.zones.insert(name.clone());
        self.journal.zones.insert(name.clone());
        let (saved, name) = (&mut self.zones.entry(name.clone()).or_default().saved, name.clone());
        let record = Record::Zone(name.clone());
        self.undo.keep(record, saved, move |state, it| *state.zone_mut(&name) = it);
        saved
    }

    pub(crate) fn profiles(&self) -> &Profiles {
        &self.profiles
    }

    pub(crate) fn profile_mut(&mut self, user: UserId) -> &mut Profile {
        self.journal.profiles.insert(user);
        self.tally.mark(Holder::Inbox(user));
        let profile = self.profiles.get_or_add(user);
        self.undo
            .keep(Record::Profile(user), profile, move |state, it| *state.profile_mut(user) = it);
        profile
    }

    pub(crate) fn letters_to_all(&self) -> &BTreeMap<u64, LetterToAll> {
        &self.letters_to_all
    }

    pub(crate) fn add_letter_to_all(&mut self, letter_to_all: LetterToAll) {
        let number = self.letters_to_all.last_key_value().map_or(1, |(last, _)| last + 1);
        self.letters_to_all.insert(number, letter_to_all);
        self.journal.letters_to_all.insert(number);
        self.undo.push(move |state| {
            state.letters_to_all.remove(&number);
            state.journal.letters_to_all.remove(&number);
        });
    }

    pub(crate) fn market(&self) -> &Market {
        &self.market
    }

    pub(crate) fn market_mut(&mut self) -> &mut Market {
        self.journal.market = true;
        self.tally.mark(Holder::Market);
        self.undo.keep(Record::Market, &self.market, |state, it| *state.market_mut() = it);
        &mut self.market
    }

    pub(crate) fn parties(&self) -> &Parties {
        &self.parties
    }

    pub(crate) fn parties_mut(&mut self) -> &mut Parties {
        self.undo.keep(Record::Parties, &self.parties, |state, it| state.parties = it);
        &mut self.parties
    }

    pub(crate) fn charmed(&self, master: UserId) -> &[ActorId] {
        self.charmed.get(&master).map_or(&[], Vec::as_slice)
    }

    /// Sets or clears a mob's charm, and returns the previous one.
    pub(crate) fn set_charm(&mut self, id: ActorId, charm: Option<Charm>) -> Option<Charm> {
        self.unlist_charm(id);
        let before = mem::replace(&mut self.durable_mut(id).charm, charm);
        self.list_charm(id);
        let earlier = before.clone();
        self.undo.push(move |state| _ = state.set_charm(id, earlier));
        before
    }

    /// Counts a round towards a pet's next hunger, and returns the count. The count may be stored
    /// late.
    pub(crate) fn count_pet_round(&mut self, owner: ActorId) -> u64 {
        self.actors[owner].durable.pet.as_mut().map_or(0, |pet| {
            pet.fasted += 1;
            pet.fasted
        })
    }

    /// Burns a round's fuel in a worn light. Like the vitals, the count may be stored late.
    pub(crate) fn burn_fuel(&mut self, id: ActorId, slot: Slot) {
        let set = move |state: &mut Self, burnt| {
            state.actors[id].durable.worn.entry(slot).and_modify(|light| light.burnt = burnt);
        };
        let before = self.actors[id].durable.worn.get(&slot).map_or(0, |light| light.burnt);
        set(self, before.saturating_add(1));
        self.journal.vitals.insert(id);
        self.undo.push(move |state| set(state, before));
    }

    /// Drops all trace of a private copy of a room, which must be empty.
    pub(crate) fn forget_copy(&mut self, id: RoomId) {
        let (copy, room) = (self.copies.rooms.remove(&id), self.rooms.remove(&id));
        self.journal.rooms.remove(&id);
        self.auras.rooms.remove(&id);
        self.tally.mark(Holder::Room(id));
        self.undo.push(move |state| {
            state.copies.rooms.extend(copy.map(|copy| (id, copy)));
            state.rooms.extend(room.map(|room| (id, room)));
            state.journal.rooms.insert(id);
            state.tally.mark(Holder::Room(id));
        });
        if self.copies.stored.remove(&id) {
            self.journal.departures.push(Change::Room(id, SavedRoom::default()));
            self.undo.push(move |state| {
                state.copies.stored.insert(id);
                state.journal.departures.pop();
            });
        }
    }

    /// Makes a zone's mobs take turns for a while, as if a player had just left the zone.
    pub(crate) fn wake(&mut self, zone: &ZoneName) {
        self.awake.insert(zone.clone(), 0);
    }

    pub(crate) fn keep_undo(&mut self, is_on: bool) {
        self.undo.is_on = is_on;
    }

    /// Makes the changes so far final. Call it after [`Self::sweep`], which cannot be undone.
    pub(crate) fn checkpoint(&mut self) {
        self.undo.clear();
    }

    /// Undoes every change since the checkpoint, and returns the records that were restored from
    /// copies. They stay marked as changed, which costs only a needless write.
    pub(crate) fn roll_back(&mut self) -> BTreeSet<Record> {
        let (reversals, records) = self.undo.take();
        reversals.into_iter().rev().for_each(|reversal| reversal(self));
        self.undo.clear();
        records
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

    fn list_charm(&mut self, id: ActorId) {
        if let Some(charm) = &self.actors[id].durable.charm {
            self.charmed.entry(charm.master).or_default().push(id);
        }
    }

    fn unlist_charm(&mut self, id: ActorId) {
        let Some(master) = self.actors[id].durable.charm.as_ref().map(|it| it.master) else {
            return;
        };
        let servants = self.charmed.entry(master).or_default();
        servants.retain(|&other| other != id);
        if servants.is_empty() {
            self.charmed.remove(&master);
        }
    }
}
