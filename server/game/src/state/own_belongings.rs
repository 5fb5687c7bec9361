//! What a mob started with, as opposed to what it has gained. The field names are a released
//! format.

use std::{collections::BTreeMap, mem};

use chitter_content::{ItemId, Slot};
use serde::{Deserialize, Serialize};

use super::{Durable, Item, UserId};

/// How much of some gold belongs to each player.
pub(crate) type GoldShares = BTreeMap<UserId, u64>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct OwnBelongings {
    items: Vec<ItemId>,
    gold: u64,
    /// The players who gave the mob gold beyond its own. The mob may have spent some of it since.
    #[serde(rename = "purses", skip_serializing_if = "BTreeMap::is_empty")]
    gold_shares: GoldShares,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    awaited: Vec<Awaited>,
}

/// An item that a mob would have spawned with, but for the item's `max`. It is not in the world.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Awaited {
    /// Where the mob would wear it.
    pub(crate) slot: Option<Slot>,
    pub(crate) item: Item,
}

/// The players' shares, cut down so that their total is at most `gold`.
pub(crate) fn shares(gold_shares: &GoldShares, mut gold: u64) -> GoldShares {
    let shares = gold_shares.iter().filter_map(|(&user, &amount)| {
        let share = amount.min(gold);
        gold -= share;
        (share > 0).then_some((user, share))
    });
    shares.collect()
}

/// Subtracts each player's part from that player's share.
pub(crate) fn deduct(gold_shares: &mut GoldShares, parts: &GoldShares) {
    gold_shares.retain(|user, purse| {
        *purse -= parts.get(user).unwrap_or(&0);
        *purse > 0
    });
}

impl Durable {
    /// Records everything that a mob has now as its own, except what came from players.
    pub(crate) fn mark_belongings_as_own(&mut self) {
        let items = self.items().filter(|it| !it.is_from_player()).map(|it| it.id).collect();
        let gold_shares = self.given_gold();
        let gold = self.gold - gold_shares.values().sum::<u64>();
        self.own_belongings =
            Some(Box::new(OwnBelongings { items, gold, gold_shares, awaited: Vec::new() }));
    }

    pub(crate) fn awaited(&self) -> &[Awaited] {
        self.own_belongings.as_ref().map_or(&[], |own| &own.awaited)
    }

    pub(crate) fn await_items(&mut self, awaited: Vec<Awaited>) {
        if let Some(own) = &mut self.own_belongings {
            own.awaited = awaited;
        }
    }

    /// Gives a mob, as its own, the item at this index in [`Self::awaited`].
    pub(crate) fn receive_awaited(&mut self, at: usize) {
        let Some(own) = &mut self.own_belongings else { return };
        let Awaited { slot, item } = own.awaited.remove(at);
        own.items.push(item.id);
        match slot.filter(|slot| !self.worn.contains_key(slot)) {
            Some(slot) => _ = self.worn.insert(slot, item),
            None => self.pack.push(item),
        }
    }

    /// Destroys one copy of an item that a mob started with, even in a bag that it started with.
    pub(crate) fn destroy_own(&mut self, id: ItemId) {
        fn remove_inside(bag: &mut Item, id: ItemId) -> bool {
            match bag.contents.iter().position(|it| it.id == id && !it.was_added()) {
                Some(at) => {
                    let item = bag.contents.remove(at);
                    bag.contents.extend(item.contents);
                    true
                }
                None => bag.contents.iter_mut().any(|inner| remove_inside(inner, id)),
            }
        }
        let own = self.own_belongings.as_ref().map(|it| it.items.clone()).unwrap_or_default();
        let is_own = |item: &Item| !item.is_from_player() && own.contains(&item.id);
        let mut is_wanted = true;
        let taken =
            self.take_items(|it| it.id == id && is_own(it) && mem::take(&mut is_wanted), |_| false);
        self.pack.extend(taken.into_iter().flat_map(|item| item.contents));
        if is_wanted {
            let mut items = self.pack.iter_mut().chain(self.worn.values_mut());
            items.any(|bag| is_own(bag) && remove_inside(bag, id));
        }
    }

    /// The gold that a mob has beyond its own.
    pub(crate) fn gained_gold(&self) -> u64 {
        self.own_belongings.as_ref().map_or(0, |own| self.gold.saturating_sub(own.gold))
    }

    /// The part of a mob's gained gold that came from each player.
    pub(crate) fn given_gold(&self) -> GoldShares {
        self.own_belongings
            .as_ref()
            .map(|own| shares(&own.gold_shares, self.gained_gold()))
            .unwrap_or_default()
    }

    /// Notes that a player is about to give a mob some gold.
    pub(crate) fn expect_gold(&mut self, giver: UserId, amount: u64) {
        let mut gold_shares = self.given_gold();
        let purse = gold_shares.entry(giver).or_default();
        *purse = purse.saturating_add(amount);
        if let Some(own) = &mut self.own_belongings {
            // A gift never makes up for what the mob has spent of its own gold.
            (own.gold, own.gold_shares) = (own.gold.min(self.gold), gold_shares);
        }
    }

    /// Returns which players owned the `amount` of gold that has just left a mob, and reduces their
    /// shares.
    pub(crate) fn account_for_gold(&mut self, amount: u64) -> GoldShares {
        let Some(own) = &mut self.own_belongings else { return GoldShares::new() };
        let gained = self.gold.saturating_add(amount).saturating_sub(own.gold);
        let spent = shares(&own.gold_shares, amount.min(gained));
        deduct(&mut own.gold_shares, &spent);
        spent
    }

    /// Takes from a mob every item that is not its own.
    pub(crate) fn take_gained_items(&mut self) -> Vec<Item> {
        let Some(own_belongings) = &self.own_belongings else { return self.take_given_items() };
        let (mut own, mut is_gained) =
            (own_belongings.items.clone(), vec![true; self.items().count()]);
        let mut candidates = Vec::from_iter(self.items().enumerate());
        candidates.retain(|(_, item)| !item.is_from_player());
        // Among several items of one kind, the mob's own is the bound one, or else the least
        // altered.
        candidates
            .sort_by_key(|(_, it)| (!it.is_bound, it.changes.is_some(), it.writing.is_some()));
        for (place, item) in candidates {
            if let Some(at) = own.iter().position(|&id| id == item.id) {
                own.swap_remove(at);
                is_gained[place] = false;
            }
        }
        let mut is_gained = is_gained.into_iter();
        self.take_items(|_| is_gained.next() == Some(true), Item::was_added)
    }

    /// Takes from a mob every item that a player had.
    pub(crate) fn take_given_items(&mut self) -> Vec<Item> {
        self.take_items(Item::is_from_player, Item::is_from_player)
    }

    /// Takes out the items that `goes` picks. It is asked about them in the order of
    /// [`Self::items`]. Those that `goes_from_bag` picks are taken out of the bags that stay.
    fn take_items(
        &mut self,
        mut goes: impl FnMut(&Item) -> bool,
        goes_from_bag: fn(&Item) -> bool,
    ) -> Vec<Item> {
        let mut taken = Vec::from_iter(self.pack.extract_if(.., |it| goes(it)));
        taken.extend(self.worn.extract_if(.., |_, it| goes(it)).map(|(_, item)| item));
        let staying = self.pack.iter_mut().chain(self.worn.values_mut());
        taken.extend(staying.flat_map(|bag| bag.take_inside(&goes_from_bag)));
        taken
    }
}
