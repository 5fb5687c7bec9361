//! What is stored of rooms, zones and the clock. The field names are a released format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    GoldShares, Item, RoomSnapshot, SpawnKey, UserId, Value, is_default,
    own_belongings::{deduct, shares},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedRoom {
    pub(crate) floor: Vec<FloorItem>,
    pub(crate) gold: u64,
    /// The spawn entries that have had their first roll.
    pub(crate) rolls: Vec<Roll>,
    /// Scripts' permanent data about the room.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) data: BTreeMap<String, Value>,
    /// The gold in each container.
    #[serde(rename = "hoards", default, skip_serializing_if = "is_default")]
    pub(crate) container_gold: BTreeMap<String, u64>,
    /// The round until which each lock is open.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) unlocked: BTreeMap<String, u64>,
    /// By exit. Of a door's two sides, only one room stores it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) doors: BTreeMap<String, super::MovedDoor>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) signs: Vec<Sign>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) mutations: Vec<Mutation>,
    /// In a private copy, how much gold each player has put down.
    #[serde(rename = "purses", default, skip_serializing_if = "is_default")]
    pub(crate) gold_shares: GoldShares,
    /// While the room's zone is closed, what lay in the room before.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) snapshot: Option<Box<RoomSnapshot>>,
}

impl SavedRoom {
    /// The items and gold that players have left in a private copy, and that are still there.
    pub(crate) fn claims(&self) -> Self {
        let gold_shares = shares(&self.gold_shares, self.all_gold());
        let mut floor = Vec::new();
        for lying in self.floor.iter().filter(|it| it.owner.is_some() || it.returns_contents) {
            // A bag may hold the things of players other than its own.
            let (mut lying, owner) =
                (FloorItem { returns_contents: false, ..lying.clone() }, lying.owner);
            let is_anothers = |it: &Item| it.is_from_player() && it.last_owner.0 != owner;
            for item in lying.item.take_inside(&is_anothers) {
                floor.push(FloorItem { owner: item.last_owner.0, ..FloorItem::dropped(item) });
            }
            floor.extend(owner.map(|_| lying));
        }
        Self { floor, gold: gold_shares.values().sum(), gold_shares, ..Self::default() }
    }

    /// Reduces the players' shares after `taken` gold was picked up, and returns what each player
    /// lost. The taker's own share goes first.
    pub(crate) fn settle_gold_shares(&mut self, taker: Option<UserId>, taken: u64) -> GoldShares {
        let mut lost = shares(&self.gold_shares, self.all_gold().saturating_add(taken));
        self.gold_shares.clone_from(&lost);
        if let Some(own) = taker.and_then(|taker| self.gold_shares.get_mut(&taker)) {
            *own = own.saturating_sub(taken);
        }
        self.gold_shares = shares(&self.gold_shares, self.all_gold());
        deduct(&mut lost, &self.gold_shares);
        lost
    }

    pub(crate) fn all_gold(&self) -> u64 {
        self.container_gold.values().copied().fold(self.gold, u64::saturating_add)
    }

    /// The gold in a container, or on the floor if `container` is `None`.
    pub(crate) fn gold_in(&self, container: Option<&str>) -> u64 {
        container.map_or(self.gold, |name| self.container_gold.get(name).copied().unwrap_or(0))
    }

    pub(crate) fn gold_mut(&mut self, container: Option<&str>) -> &mut u64 {
        match container {
            Some(name) => self.container_gold.entry(name.to_owned()).or_default(),
            None => &mut self.gold,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sign {
    /// The sign's text, as markup in which a player's words are escaped.
    pub(crate) words: String,
    /// The player who wrote the sign.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) author: Option<UserId>,
    /// The only player who can see the sign, or `None` if everyone can.
    pub(crate) reader: Option<UserId>,
    /// `since` and `until` are in Unix milliseconds.
    #[serde(default)]
    pub(crate) since: u64,
    pub(crate) until: u64,
}

/// The progress of one mutator in a room or a zone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mutation {
    pub(crate) id: String,
    /// The mutator that acts now: `id` itself, one that it decayed into, or none.
    pub(crate) form: Option<String>,
    /// The round in which `form` next changes.
    pub(crate) until: Option<u64>,
    /// A script added the mutator, which the room's or zone's file does not list.
    pub(crate) is_added: bool,
}

/// An item on a floor, or in one of the room's containers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FloorItem {
    pub(crate) item: Item,
    /// The spawn entry that the item counts against, or `None` if the item was dropped.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) entry: Option<SpawnKey>,
    /// While the item is hidden, the level of the search skill that finds it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) hidden: Option<i32>,
    /// The player who hid the item, and so can take it without a search.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) stashed_by: Option<UserId>,
    /// The container that the item is in.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) inside: Option<String>,
    /// In a private copy, the player to whom the item goes back when the copy ends.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) owner: Option<UserId>,
    /// In a private copy, what players have put in this bag goes back to them when the copy ends.
    /// A copy's record lists those things by themselves, so this is not stored.
    #[serde(skip)]
    pub(crate) returns_contents: bool,
}

impl FloorItem {
    pub(crate) fn is_in_plain_sight(&self) -> bool {
        self.hidden.is_none() && self.inside.is_none()
    }

    pub(crate) fn dropped(item: Item) -> Self {
        Self {
            item,
            entry: None,
            hidden: None,
            stashed_by: None,
            inside: None,
            owner: None,
            returns_contents: false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Roll {
    pub(crate) entry: SpawnKey,
    /// When the entry respawns, in Unix milliseconds.
    pub(crate) due: Option<u64>,
    /// How much of the gold that the entry has spawned still lies in the room.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) gold: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) shortfall: Shortfall,
}

impl Roll {
    pub(crate) fn new(entry: SpawnKey) -> Self {
        Self { entry, due: None, gold: None, shortfall: Shortfall::default() }
    }
}

/// How many copies a spawn entry's last roll went without, and why.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Shortfall {
    /// The copies that failed their chance.
    pub(crate) missed: u16,
    /// The copies that a `max` held back.
    pub(crate) withheld: u16,
    /// By how much the count that was rolled exceeded the entry's fewest. It tells how many copies
    /// have been lost since.
    pub(crate) extra: u16,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedZone {
    pub(crate) resets: u64,
    /// The time of the next reset, in Unix milliseconds.
    pub(crate) next_reset: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) mutations: Vec<Mutation>,
}

/// The game's counters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedClock {
    pub(crate) round: u64,
    pub(crate) mobs_spawned: u64,
    /// The rounds by which the time of day has been turned forward.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) shift: u64,
}

impl Default for SavedClock {
    fn default() -> Self {
        // GoMud's first round. Scripts take 0 to mean "long ago".
        Self { round: 1_314_147, mobs_spawned: 0, shift: 0 }
    }
}
