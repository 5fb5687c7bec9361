//! Bags: what they hold, and whether they are open.
//!
//! A bag's contents are part of the bag, so whatever moves or stores an item moves them too. Only
//! what destroys an item, copies it or reduces it to its id has to think of them.

pub(crate) mod looks;
pub(crate) mod reach;
pub(crate) mod spawned;

use chitter_content::{Bag, Closure, Content, DoorState, ItemId};
use chitter_text::{Text, text};

use crate::{Game, state::Item, words::count};

/// How the id of the lock on a kind of bag starts. The item's id follows.
const LOCK_PREFIX: &str = "item-";

impl Game {
    pub(crate) fn bag(&self, item: ItemId) -> Option<&Bag> {
        self.content.items.get(&item)?.bag.as_deref()
    }

    /// Whether an item holds things. One whose definition has gone, or has lost its `capacity`,
    /// still gives up what it has.
    pub(crate) fn is_bag(&self, item: &Item) -> bool {
        !item.contents.is_empty() || self.bag(item.id).is_some()
    }

    pub(crate) fn capacity(&self, item: &Item) -> usize {
        self.bag(item.id).map_or(0, |bag| bag.capacity)
    }

    pub(crate) fn lid(&self, item: &Item) -> Option<&Closure> {
        self.bag(item.id)?.lid.as_ref()
    }

    /// A bag whose definition has lost its lid is open, however it was left.
    pub(crate) fn lid_state(&self, item: &Item) -> DoorState {
        item.shut.filter(|_| self.lid(item).is_some()).unwrap_or(DoorState::Open)
    }

    pub(crate) fn is_open(&self, item: &Item) -> bool {
        self.lid_state(item) == DoorState::Open
    }

    /// Whether an item is of this kind, or holds one with no closed lid in the way.
    pub(crate) fn gives_access_to(&self, item: &Item, kind: ItemId) -> bool {
        let is_inside = || item.contents.iter().any(|it| self.gives_access_to(it, kind));
        item.id == kind || self.is_open(item) && is_inside()
    }

    /// Whether an item cannot be picked up.
    pub(crate) fn is_fixed(&self, item: &Item) -> bool {
        self.content.items.get(&item.id).is_some_and(|it| it.is_fixed)
    }

    /// Why `item` does not fit in `bag`, whether or not that is open.
    pub(crate) fn why_no_room(&self, bag: &Item, item: &Item) -> Option<Text> {
        let (name, capacity) = (self.the_item(bag), self.capacity(bag));
        if capacity == 0 {
            Some(text![name, " will hold nothing more."])
        } else if bag.contents.len() >= capacity {
            Some(text![name, " is full: it holds only ", count(capacity, "item"), "."])
        } else if self.depth(item) >= Bag::MOST_DEPTH {
            let limit = text![": bags go only ", Bag::MOST_DEPTH, " deep."];
            Some(text![self.the_item(item), " won't go in ", name, limit])
        } else if bag.count_inside() + 1 + item.count_inside() > Bag::MOST_ITEMS {
            let limit = text![": a bag holds ", Bag::MOST_ITEMS, " items in all, and no more."];
            Some(text![self.the_item(item), " won't go in ", name, limit])
        } else {
            None
        }
    }

    /// How many bags are one inside another in an item, counting itself.
    fn depth(&self, item: &Item) -> usize {
        let deepest = item.contents.iter().map(|it| self.depth(it)).max();
        deepest.unwrap_or(0) + usize::from(self.is_bag(item))
    }
}

/// How many items a bag's contents add to its bearer's load. A bag bears the weight of what is
/// directly in it, but not of what is in its inner bags, so nesting them gains nothing.
pub(crate) fn burden_inside(item: &Item) -> usize {
    item.contents.iter().map(Item::count_inside).sum()
}

/// The id from which the pins of a kind of bag are made, and by which a keyring knows them.
pub fn lock_id(item: ItemId) -> String {
    format!("{LOCK_PREFIX}{item}")
}

/// The kind of bag that has the lock with this id, if the world has it.
pub(crate) fn with_lock(content: &Content, lock_id: &str) -> Option<ItemId> {
    let id = lock_id.strip_prefix(LOCK_PREFIX)?.parse().ok()?;
    content.items.get(&id)?.bag.as_ref()?.lid.as_ref().map(|_| id)
}
