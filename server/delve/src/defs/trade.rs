//! The parts of `rules.yaml` that say how items are found, bought and sold.

use std::collections::BTreeMap;

use chitter_minigame::{Between, Percent, Within};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Amount, Few, Rarity, Slot};
use crate::exact::Decimal;

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename = "LootTable")]
pub(crate) struct Loot {
    /// The weight of each slot among found gear.
    #[schemars(transform = super::describe_keys)]
    pub slots: BTreeMap<Slot, Amount>,
    /// The percentage chance that an enemy's drop is a consumable.
    pub consumable: Percent,
    /// What each point of Dread adds to the percentage chance of gear one tier up.
    pub upgrade_per_dread: Decimal,
    /// The percentage that a curse adds to the first figure of its item.
    pub curse_bonus: Percent,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename = "ChestTable")]
pub(crate) struct Chests {
    /// Picking the lock.
    pub pick: Opening,
    /// Forcing the lid.
    pub force: Opening,
    /// Smashing the chest.
    pub smash: Opening,
    /// The lowest rarity in a locked chest.
    pub locked_rarity: Rarity,
    /// How many items an ornate chest holds.
    pub ornate_items: Within<1, 10>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Opening {
    /// How many tiers of rarity it adds.
    #[serde(default)]
    pub tiers: Within<0, 2>,
    /// The percentage chance of one more item.
    #[serde(default)]
    pub second_item: Percent,
    /// The percentage chance that an enemy hears.
    #[serde(default)]
    pub alarm: Percent,
    /// That chance when the chest is locked, if it differs.
    pub locked_alarm: Option<Percent>,
}

impl Opening {
    pub(crate) fn alarm(&self, locked: bool) -> i32 {
        self.locked_alarm.filter(|_| locked).unwrap_or(self.alarm).get()
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Merchant {
    /// What is seen at the stall.
    pub description: String,
    /// How many of the rotating consumables are in stock, one of each.
    pub rotating: Between,
    /// The accessories in stock, from each level up.
    pub accessories: BTreeMap<Few, ShopSlot>,
    /// What an accessory costs, by rarity.
    #[schemars(transform = super::describe_keys)]
    pub asks: BTreeMap<Rarity, Between>,
    /// What gear sells for, by rarity.
    #[schemars(transform = super::describe_keys)]
    pub pays: BTreeMap<Rarity, Amount>,
    /// The percentage of that which is paid for unidentified gear.
    pub unidentified: Percent,
    /// The percentage of its price that is paid for a consumable, rounded down.
    pub consumables: Percent,
    /// How many of the latest sales can be bought back.
    pub buyback: Few,
    /// The percentage that buying back adds to what was paid.
    pub buyback_markup: Amount,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct ShopSlot {
    /// How many accessories.
    pub slots: Between,
    /// Their rarities.
    pub rarities: Vec<Rarity>,
}
