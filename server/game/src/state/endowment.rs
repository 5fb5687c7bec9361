//! What a mob has of its own, as against what it has gained. The field names are a released format.

use std::collections::BTreeMap;

use chitter_content::ItemId;
use serde::{Deserialize, Serialize};

use super::{Durable, Item, UserId};

/// How much of some gold is each player's.
pub(crate) type Purses = BTreeMap<UserId, u64>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Endowment {
    items: Vec<ItemId>,
    gold: u64,
    /// Who gave the gold beyond that. Some of it may have been spent since.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    purses: Purses,
}

/// As much of each purse as `gold` covers.
pub(crate) fn shares(purses: &Purses, mut gold: u64) -> Purses {
    let shares = purses.iter().filter_map(|(&user, &amount)| {
        let share = amount.min(gold);
        gold -= share;
        (share > 0).then_some((user, share))
    });
    shares.collect()
}

/// Takes each part out of its purse.
pub(crate) fn deduct(purses: &mut Purses, parts: &Purses) {
    purses.retain(|user, purse| {
        *purse -= parts.get(user).unwrap_or(&0);
        *purse > 0
    });
}

impl Durable {
    /// Takes all that a mob has now to be its own, but for what came from players.
    pub(crate) fn endow(&mut self) {
        let items = self.items().filter(|it| !it.is_from_player()).map(|it| it.id).collect();
        let purses = self.given_gold();
        let gold = self.gold - purses.values().sum::<u64>();
        self.endowment = Some(Box::new(Endowment { items, gold, purses }));
    }

    /// The gold that a mob has beyond its own.
    pub(crate) fn gained_gold(&self) -> u64 {
        self.endowment.as_ref().map_or(0, |own| self.gold.saturating_sub(own.gold))
    }

    /// The part of that which came from players.
    pub(crate) fn given_gold(&self) -> Purses {
        self.endowment
            .as_ref()
            .map(|own| shares(&own.purses, self.gained_gold()))
            .unwrap_or_default()
    }

    /// Notes that a player is about to give a mob some gold.
    pub(crate) fn expect_gold(&mut self, giver: UserId, amount: u64) {
        let mut purses = self.given_gold();
        let purse = purses.entry(giver).or_default();
        *purse = purse.saturating_add(amount);
        if let Some(own) = &mut self.endowment {
            // What it has spent of its own is not made good out of a gift.
            (own.gold, own.purses) = (own.gold.min(self.gold), purses);
        }
    }

    /// Says whose it was, of gold that has just left a mob's purse.
    pub(crate) fn account_for_gold(&mut self, amount: u64) -> Purses {
        let Some(own) = &mut self.endowment else { return Purses::new() };
        let gained = self.gold.saturating_add(amount).saturating_sub(own.gold);
        let spent = shares(&own.purses, amount.min(gained));
        deduct(&mut own.purses, &spent);
        spent
    }

    /// Takes from a mob every item that is not its own.
    pub(crate) fn take_gained_items(&mut self) -> Vec<Item> {
        let Some(endowment) = &self.endowment else { return self.take_given_items() };
        let (mut own, mut is_gained) = (endowment.items.clone(), vec![true; self.items().count()]);
        let mut candidates = Vec::from_iter(self.items().enumerate());
        candidates.retain(|(_, item)| !item.is_from_player());
        // Of several of one kind, its own is the one that is bound to it, or else the plainest.
        candidates
            .sort_by_key(|(_, it)| (!it.is_bound, it.changes.is_some(), it.writing.is_some()));
        for (place, item) in candidates {
            if let Some(at) = own.iter().position(|&id| id == item.id) {
                own.swap_remove(at);
                is_gained[place] = false;
            }
        }
        let mut is_gained = is_gained.into_iter();
        self.take_items(|_| is_gained.next() == Some(true))
    }

    /// Takes from a mob every item that a player had.
    pub(crate) fn take_given_items(&mut self) -> Vec<Item> {
        self.take_items(Item::is_from_player)
    }

    /// Asks about the items in the order of [`Self::items`].
    fn take_items(&mut self, mut goes: impl FnMut(&Item) -> bool) -> Vec<Item> {
        let mut taken = Vec::from_iter(self.pack.extract_if(.., |it| goes(it)));
        taken.extend(self.worn.extract_if(.., |_, it| goes(it)).map(|(_, item)| item));
        taken
    }
}
