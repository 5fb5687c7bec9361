//! Dungeons and their floors.

use std::collections::BTreeMap;

use chitter_minigame::{Between, Percent, Within};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Amount, Count, Few, Layout, Rarity};
use crate::exact::{Decimal, Exact};

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Dungeon {
    /// What enemies, events and stored runs call it by.
    pub id: String,
    /// What players see, as it stands in a sentence, such as `the Ossuary`.
    pub name: String,
    /// What is seen before going in.
    pub description: String,
    /// Floor plans by name. Draw `E` the entry, `#` a room, `S` the stairwell and `B` a
    /// boss's lair, joined by `-` and `|`.
    pub layouts: BTreeMap<String, Layout>,
    /// The most combat rooms that may lie in a row.
    pub combats_in_a_row: Within<1, 6>,
    /// The room at `S`.
    pub stairwell: Scenery,
    /// Its floors, from the top.
    pub floors: Vec<Floor>,
}

impl Dungeon {
    /// The floor at a depth, counted from 1.
    pub(crate) fn floor(&self, depth: usize) -> Option<&Floor> {
        self.floors.get(depth.checked_sub(1)?)
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Floor {
    /// The room at `E`, which gives the floor its name.
    pub entry: Scenery,
    /// The other rooms' looks, dealt out at random.
    pub scenery: Vec<Scenery>,
    /// The weight of each layout, by name.
    pub layouts: BTreeMap<String, Amount>,
    /// What the rooms at `#` hold.
    pub rooms: Rooms,
    /// What XP from kills is multiplied by.
    pub xp: Decimal,
    /// What gold from kills is multiplied by.
    pub gold: Decimal,
    /// The level from which this floor pays less XP and gold.
    pub outgrown_at: Option<Count>,
    /// The odds that a combat room holds an elite.
    pub elites: Option<EliteOdds>,
    /// The percentage of found gear that is of each rarity.
    #[schemars(transform = super::describe_keys)]
    pub rarity: BTreeMap<Rarity, Percent>,
    /// The percentage of found gear that is cursed.
    pub cursed: Percent,
    /// Its chests.
    pub chests: Hoard,
    /// The price of extracting, or of retreating if there is a boss. Without it that is free.
    pub fee: Option<Fee>,
    /// What waits at `B`. With a boss, `S` is a threshold, and the way out is through the lair.
    pub boss: Option<Lair>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename = "Place")]
pub(crate) struct Scenery {
    /// The room's heading.
    pub name: String,
    /// What is seen there.
    pub description: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename = "RoomCount")]
pub(crate) struct Rooms {
    /// How many hold an enemy.
    pub combat: Few,
    /// How many hold a chest.
    pub treasure: Few,
    /// How many hold an event.
    pub event: Few,
    /// The percentage chance that one more enemy takes the place of a chest or an event.
    #[serde(default)]
    pub extra_combat: Percent,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename = "EliteChance")]
pub(crate) struct EliteOdds {
    /// The percentage chance with no Dread.
    pub chance: Percent,
    /// What each point of Dread adds to it.
    pub per_dread: Decimal,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Hoard {
    /// The gold in a chest.
    pub gold: Between,
    /// The percentage chance that an item in an unlocked chest is a consumable.
    pub consumable: Percent,
    /// The percentage of chests that are locked.
    #[serde(default)]
    pub locked: Percent,
    /// The percentage of chests that are ornate.
    #[serde(default)]
    pub ornate: Percent,
    /// The gold in an ornate chest, if it differs.
    pub ornate_gold: Option<Between>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Fee {
    /// The percentage of carried gold, rounded down.
    pub percent: Percent,
    /// The least that is taken.
    pub least: Amount,
}

impl Fee {
    pub(crate) fn on(self, gold: i32) -> i32 {
        Exact::of(gold).percent(self.percent.get()).floor().max(self.least.get())
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Lair {
    /// The boss's id.
    pub enemy: String,
    /// The room at `S`.
    pub threshold: Scenery,
    /// The room at `B`.
    pub lair: Scenery,
    /// What the threshold advises.
    pub advice: Advice,
    /// What is said on the stairs above to a player whose damage is under that advice.
    pub warning: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Advice {
    /// At least this percentage of maximum HP.
    pub hp: Percent,
    /// Dread under this.
    pub dread: Few,
    /// At least this average damage from a light attack.
    pub damage: Amount,
    /// At least this many of the kind of potion that is given free.
    pub potions: Few,
}
