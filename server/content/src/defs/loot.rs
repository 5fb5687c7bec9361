//! Loot tables.

use super::ItemCopy;

#[derive(Clone, Debug, PartialEq)]
pub struct LootTable {
    /// The fewest and most entries that one roll of the table draws.
    pub rolls: (u32, u32),
    pub entries: Vec<LootEntry>,
}

impl LootTable {
    /// The most draws and items that go into one mob, one bag or one roll of a spawn entry.
    pub const MOST_DRAWN: u32 = 1000;
    /// How many tables deep one table may lead.
    pub const DEEPEST: u32 = 8;
}

/// An entry with no item, gold or tables gives nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct LootEntry {
    pub weight: u32,
    /// How many times over it gives the rest, at the fewest and the most.
    pub count: (u32, u32),
    pub item: Option<ItemCopy>,
    /// The least and the most gold.
    pub gold: (u32, u32),
    /// The ids of other tables to roll.
    pub tables: Vec<String>,
}
