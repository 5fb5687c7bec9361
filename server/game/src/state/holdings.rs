//! How many of each kind of thing a record holds, which is what a `max` is held against.

use std::iter;

use chitter_content::{self as content, ItemId, MobId, RoomId, Ware};

use super::{Durable, Item, MerchantSnapshot, MobInstance, SavedRoom, UserId};

/// A kind of thing that can be counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Thing {
    Item(ItemId),
    Mob(MobId),
    /// A line in a merchant's stock. Stock dwindles with time and no record changes, so only the
    /// merchant can say how many items the line stands for.
    Stock(ItemId),
}

impl Thing {
    /// Those of these items and mobs that have a `max`.
    pub(crate) fn capped<'a>(
        items: impl Iterator<Item = &'a content::Item>,
        mobs: impl Iterator<Item = &'a content::Mob>,
    ) -> impl Iterator<Item = Self> {
        let items = items.filter(|it| it.max.is_some()).map(|it| Self::Item(it.id));
        items.chain(mobs.filter(|it| it.max.is_some()).map(|it| Self::Mob(it.id)))
    }
}

/// A record that can hold things.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Holder {
    /// A player's character, with their pet, storage and other characters.
    Character(UserId),
    Inbox(UserId),
    Market,
    Mob(MobInstance),
    Room(RoomId),
}

/// The things in one record, in order, each once for every copy.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Holdings(Vec<Thing>);

impl Holdings {
    pub(super) fn of_items<'a>(items: impl IntoIterator<Item = &'a Item>) -> Self {
        let mut all = Self::default();
        all.add_items(items);
        all.0.sort_unstable();
        all
    }

    /// In a closed zone, a room holds what opening will put back, and what its own entries have
    /// spawned. Whatever staff leave there will be cleared away, so it must not block a spawn.
    pub(super) fn of_room(room: &SavedRoom) -> Self {
        let Some(snapshot) = &room.snapshot else {
            return Self::of_items(room.floor.iter().map(|it| &it.item));
        };
        let spawned = room.floor.iter().filter(|it| it.entry.is_some());
        let spawned = spawned.flat_map(|it| it.item.with_contents());
        let own = spawned.filter(|it| !it.is_from_player() && it.is_real());
        let mut kept = Self::of_items(snapshot.floor.iter().map(|it| &it.item));
        let sold = snapshot.merchants.iter().flat_map(MerchantSnapshot::second_hand_items);
        kept.0.extend(sold.map(Thing::Item));
        kept.0.sort_unstable();
        Self(own.map(|it| Thing::Item(it.id)).collect()).or(kept)
    }

    /// A mob in a closed zone holds only what it was made with.
    pub(super) fn of_confined_mob(durable: &Durable) -> Self {
        let mut durable = durable.clone();
        durable.take_gained_items();
        Self::of_items(durable.items())
    }

    /// Takes for each thing the greater of two counts. What a closed zone will put back on opening
    /// is mostly what is there now, and must be counted once, but even if it has been destroyed.
    fn or(mut self, snapshot: Self) -> Self {
        for (thing, number) in snapshot.counts() {
            let have = self.0.iter().filter(|&&it| it == thing).count();
            self.0.extend(iter::repeat_n(thing, number.saturating_sub(have)));
        }
        self.0.sort_unstable();
        self
    }

    pub(super) fn of_actor(durable: &Durable) -> Self {
        let mut all = Self::default();
        all.add_actor(durable);
        all.0.extend(durable.stock.iter().filter_map(|stock| match stock.ware {
            Ware::Item(id) => Some(Thing::Stock(id)),
            _ => None,
        }));
        all.0.sort_unstable();
        all
    }

    fn add_items<'a>(&mut self, items: impl IntoIterator<Item = &'a Item>) {
        let all = items.into_iter().flat_map(Item::with_contents);
        // A builder's sample must not keep the real thing from spawning.
        let real = all.filter(|item| item.is_real());
        self.0.extend(real.map(|item| Thing::Item(item.id)));
    }

    fn add_actor(&mut self, durable: &Durable) {
        // A visitor to a closed zone holds what they will leave it with.
        self.add_items(belongings(durable.snapshot().map_or(durable, |it| &it.durable)));
        let Some(account) = &durable.account else { return };
        self.add_items(&account.storage);
        for alt in &account.alts {
            self.add_actor(&alt.durable);
            for servant in &alt.servants {
                self.0.push(Thing::Mob(servant.origin.mob));
                self.add_actor(&servant.actor.durable);
            }
        }
    }

    pub(super) fn retain(&mut self, keeps: impl FnMut(&Thing) -> bool) {
        self.0.retain(keeps);
        self.0.shrink_to_fit();
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each kind of thing, with how many there are.
    pub(super) fn counts(&self) -> impl Iterator<Item = (Thing, usize)> {
        self.0.chunk_by(|one, other| one == other).map(|same| (same[0], same.len()))
    }
}

/// What a character carries and wears, and what its pet carries.
fn belongings(durable: &Durable) -> impl Iterator<Item = &Item> {
    durable.items().chain(durable.pet.iter().flat_map(|pet| &pet.items))
}
