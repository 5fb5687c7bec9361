//! Items that hold other items.

use super::{Closure, ItemCopy};

#[derive(Clone, Debug, PartialEq)]
pub struct Bag {
    /// How many items it holds. A bag among them counts as one.
    pub capacity: usize,
    /// How it shuts. With `None`, it is always open.
    pub lid: Option<Closure>,
    /// What a new one holds, unless its copy or spawn entry says otherwise.
    pub contents: Vec<ItemCopy>,
    /// The ids of the loot tables that add to that, unless its copy or spawn entry names others.
    pub loot: Vec<String>,
}

impl Bag {
    /// The most bags that can be one inside another, counting the outermost.
    pub const MOST_DEPTH: usize = 3;

    /// The most items that a bag holds, counting those in the bags inside it.
    pub const MOST_ITEMS: usize = 200;

    /// What a new copy of this bag is to hold.
    pub fn contents_of<'a>(&'a self, copy: &'a ItemCopy) -> &'a [ItemCopy] {
        if copy.contents.is_empty() { &self.contents } else { &copy.contents }
    }

    /// The loot tables that are rolled for a new copy of this bag.
    pub fn loot_of<'a>(&'a self, copy: &'a ItemCopy) -> &'a [String] {
        if copy.loot.is_empty() { &self.loot } else { &copy.loot }
    }
}
