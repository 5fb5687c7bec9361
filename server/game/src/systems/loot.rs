//! Makes the items that spawns, drops and rewards bring into the world.

use std::mem;

use chitter_content::{Bag, ItemCopy, ItemId, LootEntry, LootTable};

use super::caps;
use crate::{
    Game,
    state::{Item, Thing},
};

/// Makes a live item, with its contents. Returns `None` if the copy fails its `chance`, or a `max`
/// is reached. The item must be put in the world before another is made, or no `max` will see it.
pub(crate) fn make(game: &mut Game, copy: &ItemCopy) -> Option<Item> {
    Maker::default().item(game, copy)
}

/// Makes an item that a merchant, a recipe, a script or an admin is sure to give. The caller answers
/// for its `max`.
pub(crate) fn new_item(game: &mut Game, id: ItemId) -> Item {
    let mut item = Item::new(id);
    furnish(game, &mut item, &id.into());
    item
}

/// Gives a bag the lid's state and the contents of a new `copy`, as far as it has room for them.
pub(crate) fn furnish(game: &mut Game, bag: &mut Item, copy: &ItemCopy) {
    Maker::default().furnish(game, bag, copy);
}

/// What loot tables gave.
#[derive(Default)]
pub(crate) struct Haul {
    pub(crate) items: Vec<Item>,
    pub(crate) gold: u64,
}

/// Makes several items that will be put in the world together.
#[derive(Default)]
pub(crate) struct Maker {
    /// What has been made, which no record holds yet.
    made: Vec<Thing>,
    /// The items that would have been made, but for their own `max`.
    withheld: Vec<Item>,
    draws: u32,
    /// How many tables deep the present draw is.
    depth: u32,
    /// How many bags the present item is to be inside.
    outer_bags: usize,
}

impl Maker {
    /// Like [`make`], but counts what this maker has made already.
    pub(crate) fn item(&mut self, game: &mut Game, copy: &ItemCopy) -> Option<Item> {
        if copy.chance.is_some_and(|chance| !game.state.chance.percent(chance)) {
            return None;
        }
        let (thing, before) = (Thing::Item(copy.id), self.made.len());
        let unplaced = self.made.iter().filter(|&&it| it == thing).count();
        if caps::fills_play(game, thing, copy.max, unplaced) {
            return None;
        }
        let has_room = caps::room_left(game, thing).is_none_or(|left| left > unplaced);
        self.made.push(thing);
        let mut item = Item::bare(copy);
        self.furnish(game, &mut item, copy);
        if has_room {
            return Some(item);
        }
        self.made.truncate(before);
        self.withheld.push(item);
        None
    }

    fn furnish(&mut self, game: &mut Game, bag: &mut Item, copy: &ItemCopy) {
        let definition = game.content.items.shared(&copy.id).filter(|it| it.bag.is_some()).cloned();
        let Some(kind) = definition.as_ref().and_then(|it| it.bag.as_ref()) else { return };
        kind.lid.iter().for_each(|lid| bag.set_lid(lid.state));
        if self.outer_bags == Bag::MOST_DEPTH {
            return;
        }
        self.outer_bags += 1;
        let listed = kind.contents_of(copy).iter().filter_map(|inner| self.item(game, inner));
        let mut items = Vec::from_iter(listed);
        items.extend(self.draw(game, kind.loot_of(copy)).items);
        self.outer_bags -= 1;
        for item in items {
            if game.why_no_room(bag, &item).is_none() {
                bag.contents.push(Item { came_with_bag: true, ..item });
            }
        }
    }

    /// Rolls each of these loot tables once.
    pub(crate) fn draw(&mut self, game: &mut Game, tables: &[String]) -> Haul {
        let mut haul = Haul::default();
        self.draw_into(game, tables, &mut haul);
        haul
    }

    pub(crate) fn take_withheld(&mut self) -> Vec<Item> {
        mem::take(&mut self.withheld)
    }

    fn draw_into(&mut self, game: &mut Game, tables: &[String], haul: &mut Haul) {
        // Linking refuses tables that are deeper, but cannot see through a bag's own `loot`.
        if tables.is_empty() || self.depth == LootTable::DEEPEST {
            return;
        }
        let all = game.content.loot.clone();
        self.depth += 1;
        for table in tables.iter().filter_map(|id| all.get(id)) {
            for _ in 0..between(game, table.rolls) {
                let weighted = table.entries.iter().map(|entry| (entry, entry.weight));
                let Some(entry) = game.state.chance.weighted(weighted) else { break };
                if !self.give(game, entry, haul) {
                    break;
                }
            }
        }
        self.depth -= 1;
    }

    /// Returns whether the maker may draw any more.
    fn give(&mut self, game: &mut Game, entry: &LootEntry, haul: &mut Haul) -> bool {
        for _ in 0..between(game, entry.count) {
            if self.draws == LootTable::MOST_DRAWN {
                return false;
            }
            self.draws += 1;
            haul.items.extend(entry.item.as_ref().and_then(|copy| self.item(game, copy)));
            haul.gold += u64::from(between(game, entry.gold));
            self.draw_into(game, &entry.tables, haul);
        }
        true
    }
}

fn between(game: &mut Game, (low, high): (u32, u32)) -> u32 {
    game.state.chance.between(low.cast_signed(), high.cast_signed()).cast_unsigned()
}
