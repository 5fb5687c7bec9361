//! A loot table's file.

use schemars::JsonSchema;
use serde::Deserialize;

use super::values::*;
use crate::{
    ItemId,
    yaml::{Field, List},
};

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["lootid", "entries"]))]
pub(crate) struct LootTable {
    /// The word by which a `loot` key names this table.
    pub lootid: Field<String>,
    /// How many entries are drawn each time: `2`, or a range such as `1-3`. Default 1.
    pub rolls: Field<Parsed<Count>>,
    /// What can be drawn. Each is as likely as its `weight`.
    pub entries: List<LootEntry>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct LootEntry {
    /// How likely this entry is, against the sum of all the weights. Default 1.
    pub weight: Field<Within<u32, 0, 1_000_000>>,
    /// The item that it gives.
    pub itemid: Field<ItemId>,
    /// The gold that it gives: `10`, or a range such as `5-20`.
    pub gold: Field<Parsed<GoldRange>>,
    /// Other loot tables to roll. With `itemid`, they fill that item, which must be a bag.
    #[schemars(extend("x-refers-to" = "loot table"))]
    pub loot: List<String>,
    /// It gives nothing, which makes the other entries rarer.
    pub nothing: Field<bool>,
    /// How many times over it gives that: `2`, or a range such as `2-3`. Default 1.
    pub count: Field<Parsed<Count>>,
    /// The charges that the item has left. Default: all.
    pub uses: Field<Amount>,
    /// What is written on the item.
    pub blob: Field<String>,
}
