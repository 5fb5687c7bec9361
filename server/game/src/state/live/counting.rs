//! Counting the copies of a thing without reading every record.
//!
//! No rule tells the count what it has made or destroyed. The `_mut` methods mark a record as stale,
//! and stale records are counted again when a number is next wanted. So undoing a step only has to
//! mark what it puts back.

use std::{collections::BTreeSet, mem};

use chitter_content::RoomId;

use super::State;
use crate::state::{
    Actor, ActorId, Count, Holder, Kind, RoomSnapshot, SavedActor, SavedWorld, Thing, UserId,
    holdings::Holdings,
};

impl State {
    /// The copies of a thing that records hold. A mob that is in the world is held by none.
    pub(crate) fn count_held(&mut self, thing: Thing) -> Count {
        self.update_tally();
        self.tally.count(thing)
    }

    pub(crate) fn holders(&mut self, thing: Thing) -> impl Iterator<Item = Holder> {
        self.update_tally();
        self.tally.holders(thing)
    }

    /// Starts to count offline players' copies of these things too. Their count is pending until
    /// every stored character has been given to [`Self::count_stored`].
    pub(crate) fn count_offline(&mut self, things: impl IntoIterator<Item = Thing>) {
        let new = Vec::from_iter(things.into_iter().filter(|it| !self.tally.capped.contains(it)));
        if new.is_empty() {
            return;
        }
        self.tally.capped.extend(&new);
        self.tally.pending.extend(new);
        self.start_tally();
        let has_parcels = self
            .profiles
            .iter()
            .filter(|(_, profile)| profile.inbox.iter().any(|letter| letter.item.is_some()));
        self.tally.stale.extend(has_parcels.map(|(&user, _)| Holder::Inbox(user)));
    }

    /// Takes in the latest record of a character. It is ignored if they are in the world.
    pub(crate) fn count_stored(&mut self, user: UserId, saved: &SavedActor) {
        if self.tally.is_on {
            self.count_offline_holdings(user, Holdings::of_actor(&saved.durable));
        }
    }

    /// Counts every stored character at a start, if anything has a `max`.
    pub(crate) fn count_all_stored(&mut self, saved: &mut SavedWorld) {
        let holdings = mem::take(&mut saved.holdings);
        if self.tally.is_on {
            holdings.into_iter().for_each(|(user, it)| self.count_offline_holdings(user, it));
        }
        self.finish_counting();
    }

    fn count_offline_holdings(&mut self, user: UserId, holdings: Holdings) {
        if self.user(user).is_none() {
            self.tally.set(Holder::Character(user), holdings, false);
        }
    }

    /// The things whose count may lack some stored characters' copies.
    pub(crate) fn pending_counts(&self) -> &BTreeSet<Thing> {
        &self.tally.pending
    }

    pub(crate) fn finish_counting(&mut self) {
        self.tally.pending.clear();
    }

    /// Counts everything in play, once. After that, only changes are counted.
    pub(crate) fn start_tally(&mut self) {
        if mem::replace(&mut self.tally.is_on, true) {
            return;
        }
        let rooms = self
            .rooms
            .iter()
            .filter(|(_, room)| !room.saved.floor.is_empty() || room.saved.snapshot.is_some());
        self.tally.stale.extend(rooms.map(|(&id, _)| Holder::Room(id)));
        self.tally.stale.extend(self.actors.values().map(|actor| holder(actor)));
        self.tally.stale.extend(self.users.keys().copied().map(Holder::Inbox));
        self.tally.stale.insert(Holder::Market);
        self.update_tally();
    }

    /// Notes that what an actor holds may be about to change.
    pub(super) fn mark_holdings(&mut self, id: ActorId) {
        if self.tally.is_on {
            self.tally.mark(holder(&self.actors[id]));
        }
    }

    /// Notes that an actor has entered or left the world, and so a player's letters have too.
    pub(super) fn mark_presence(&mut self, id: ActorId) {
        self.mark_holdings(id);
        if let Some(user) = self.actors[id].user() {
            self.tally.mark(Holder::Inbox(user));
        }
    }

    /// Counts an actor who is about to be freed, after which a player's record is out of reach.
    pub(super) fn count_departure(&mut self, id: ActorId) {
        if let Some(actor) = self.actors.get(id).filter(|_| self.tally.is_on) {
            self.recount(holder(actor));
        }
    }

    fn update_tally(&mut self) {
        self.start_tally();
        while let Some(holder) = self.tally.stale.pop_first() {
            self.recount(holder);
        }
    }

    fn recount(&mut self, holder: Holder) {
        let is_playing = |user| self.user(user).is_some_and(|id| self.is_present(id));
        let (holdings, is_in_play) = match holder {
            Holder::Character(user) => {
                let Some(id) = self.user(user) else { return };
                (Holdings::of_actor(&self[id].durable), is_playing(user))
            }
            Holder::Inbox(user) => {
                let letters = self.profiles.get(&user).into_iter().flat_map(|it| &it.inbox);
                (Holdings::of_items(letters.flat_map(|letter| &letter.item)), is_playing(user))
            }
            Holder::Market => (Holdings::of_items(self.market.lot.iter().map(|it| &it.item)), true),
            Holder::Mob(instance) => {
                let mob = self.instance(instance).filter(|&id| self.is_present(id));
                (mob.map(|id| self.mob_holdings(id)).unwrap_or_default(), true)
            }
            Holder::Room(id)
                if self.copies.rooms.contains_key(&id) && self.closing(id).is_some() =>
            {
                let owned = self.room(id).saved.floor.iter().filter(|it| it.owner.is_some());
                (Holdings::of_items(owned.map(|it| &it.item)), true)
            }
            Holder::Room(id) => (Holdings::of_room(&self.room(id).saved), true),
        };
        self.tally.set(holder, holdings, is_in_play);
    }

    fn mob_holdings(&self, id: ActorId) -> Holdings {
        match self.closing(self[id].room()) {
            None => Holdings::of_actor(&self[id].durable),
            Some(_) if self.is_trial_mob(id) => Holdings::default(),
            Some(_) => Holdings::of_confined_mob(&self[id].durable),
        }
    }

    /// Whether a mob is a builder's sample, or was made in a closed zone by no spawn entry. Such a
    /// mob must not keep the real one from spawning.
    pub(crate) fn is_trial_mob(&self, id: ActorId) -> bool {
        let Some(mob) = self[id].mob().filter(|it| it.origin.entry.is_none()) else { return false };
        self[id].durable.is_sample
            || self.closing(self[id].room()).is_some_and(|it| mob.instance.0 > it.mobs_spawned)
    }

    /// What was noted of a room, or of a private copy's source, if its zone is closed.
    fn closing(&self, room: RoomId) -> Option<&RoomSnapshot> {
        let source = self.copies.rooms.get(&room).map_or(room, |copy| copy.source);
        self.room(source).saved.snapshot.as_deref()
    }
}

fn holder(actor: &Actor) -> Holder {
    match &actor.transient.kind {
        Kind::Player(player) => Holder::Character(player.user),
        Kind::Mob(mob) => Holder::Mob(mob.instance),
    }
}
