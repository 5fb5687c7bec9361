//! Bags, and what the world's files put in them.

use std::{collections::BTreeSet, sync::Arc};

use super::linker::{Linker, nonzero};
use crate::{
    Bag, DoorState, ItemCopy, ItemId,
    files::FileId,
    format::{self, ItemEntry, Kind},
    loader::{Fact, World},
    report::{Code, Span},
    yaml::{At, List},
};

/// What other files must know of an item to put things in it, or to put it in something.
#[derive(PartialEq)]
pub(crate) struct BagOutline {
    capacity: usize,
    is_fixed: bool,
    /// Only the ids and contents of these are filled in, and the ids are not checked.
    contents: Vec<ItemCopy>,
}

/// States an item's outline, if it is a bag or is fixed.
pub(crate) fn scan(world: World, file: &FileId, item: &format::Item) {
    let (capacity, is_fixed) = (item.capacity.or_zero() as usize, item.is_fixed());
    if capacity > 0 || is_fixed {
        let outline = BagOutline { capacity, is_fixed, contents: sketch(&item.contents) };
        world.state(Fact::BagOutline(file.clone(), Arc::new(outline)));
    }
}

fn sketch(list: &List<ItemEntry>) -> Vec<ItemCopy> {
    let copies = list.iter().filter_map(|At { value: entry, .. }| {
        let id = nonzero(&entry.itemid)?.value;
        Some(ItemCopy { contents: sketch(&entry.contents), ..id.into() })
    });
    copies.collect()
}

impl<'a> Linker<'a> {
    /// What makes an item a bag, if it has a `capacity`.
    pub(super) fn bag(&self, id: ItemId, file: &format::Item) -> Option<Box<Bag>> {
        let Some(capacity) = file.capacity.nonzero().map(|it| it as usize) else {
            let keys = [
                file.lid.at().map(|it| it.span),
                file.contents.at().map(|it| it.span),
                file.loot.at().map(|it| it.span),
            ];
            let at = keys.into_iter().flatten().next().filter(|_| !file.capacity.is_broken())?;
            let message = "only an item with a `capacity` has a `lid`, `contents` or `loot`";
            self.report.error(Code::MissingKey, at, message, "add a line such as `capacity: 5`");
            return None;
        };
        let mut entries = self.entries(&file.contents);
        entries.retain(|(at, copy)| {
            let is_endless = self.leads_to(id, copy);
            if is_endless {
                let message = match copy.id == id {
                    true => format!("item {id} is among its own `contents`"),
                    false => format!("item {} holds item {id}, so each is in the other", copy.id),
                };
                let help = "remove this entry: a bag never goes inside itself";
                self.report.error(Code::BagContents, *at, &message, help);
            }
            !is_endless
        });
        let contents = self.fitted(id, capacity, entries);
        let lid = file.lid.get().map(|lid| {
            let closure = self.closure(lid.closure()).finish(DoorState::Closed);
            if closure.state == DoorState::Locked {
                if closure.key.is_none() && closure.pins.is_none() && !lid.key.is_broken() {
                    let help = "give it a `key`, unless a script is to unlock it";
                    self.doubt(&lid.pickproof, "nothing opens this lid", help);
                } else if contents.iter().any(|it| Some(it.id) == closure.key) {
                    let help = "put the key somewhere else";
                    self.doubt(&lid.key, "this key is locked inside what it opens", help);
                }
            }
            closure
        });
        Some(Box::new(Bag { capacity, lid, contents, loot: self.loot(&file.loot) }))
    }

    /// The `contents` that a copy or a spawn entry gives to one `bag`.
    pub(super) fn contents(&self, bag: ItemId, list: &List<ItemEntry>) -> Vec<ItemCopy> {
        let entries = self.entries(list);
        let Some(&(at, _)) = entries.first() else { return Vec::new() };
        match self.outline(bag).map_or(0, |it| it.capacity) {
            0 => {
                self.report_not_a_bag(bag, at);
                Vec::new()
            }
            capacity => self.fitted(bag, capacity, entries),
        }
    }

    /// The loot tables that fill one `bag`.
    pub(super) fn bag_loot(&self, bag: ItemId, list: &List<String>) -> Vec<String> {
        let Some(first) = list.iter().next() else { return Vec::new() };
        if self.outline(bag).is_none_or(|it| it.capacity == 0) {
            self.report_not_a_bag(bag, first.span);
            return Vec::new();
        }
        self.loot(list)
    }

    fn report_not_a_bag(&self, item: ItemId, at: Span) {
        let message = format!("item {item} has no `capacity`, so it holds nothing");
        let help = format!("add a line such as `capacity: 5` to the file of item {item}");
        self.report.error(Code::BagContents, at, &message, &help);
    }

    fn entries(&self, list: &List<ItemEntry>) -> Vec<(Span, ItemCopy)> {
        let linked = list.iter().filter_map(|entry| {
            let copy = self.item_entry(entry)?;
            if self.outline(copy.id).is_some_and(|it| it.is_fixed) {
                let message = format!("item {} is `fixed`, so nobody can take it out", copy.id);
                self.doubt(&entry.value.itemid, &message, "put it in the room instead");
            }
            Some((entry.span, copy))
        });
        linked.collect()
    }

    /// The entries that a bag has room for. One with a `chance` may be absent, so it is left for
    /// the game to fit in.
    fn fitted(&self, bag: ItemId, capacity: usize, all: Vec<(Span, ItemCopy)>) -> Vec<ItemCopy> {
        let (mut kept, mut certain, mut total) = (Vec::new(), 0, 0);
        for (at, copy) in all {
            let mut count = total;
            let depth = self.measure(&copy, &mut Vec::new(), &mut count);
            let is_certain = copy.chance.is_none_or(|chance| chance >= 100);
            let (message, help) = if certain == capacity {
                let help = format!("remove this entry, or raise the `capacity` of item {bag}");
                (format!("item {bag} holds only {capacity}, and is full before this"), help)
            } else if depth >= Bag::MOST_DEPTH {
                let most = Bag::MOST_DEPTH;
                let help = "take the innermost bag out of its `contents`".to_owned();
                (format!("bags go only {most} deep, and with this item {bag} is deeper"), help)
            } else if count > Bag::MOST_ITEMS {
                let most = Bag::MOST_ITEMS;
                let help = "remove this entry, or put less in the inner bags".to_owned();
                (format!("a bag holds at most {most} items, with those in its inner bags"), help)
            } else {
                if is_certain {
                    (certain, total) = (certain + 1, count);
                }
                kept.push(copy);
                continue;
            };
            self.report.error(Code::BagContents, at, &message, &help);
        }
        kept
    }

    /// How many bags deep a copy is, and adds it and its contents to `count`. It stops soon after
    /// either limit. `outer` holds the items whose own contents are being measured: one that is
    /// met again is inside itself, which its own file reports.
    fn measure(&self, copy: &ItemCopy, outer: &mut Vec<ItemId>, count: &mut usize) -> usize {
        *count += 1;
        let Some(outline) = self.outline(copy.id).filter(|it| it.capacity > 0) else { return 0 };
        let is_usual = copy.contents.is_empty();
        if *count > Bag::MOST_ITEMS || is_usual && outer.contains(&copy.id) {
            return 0;
        }
        outer.extend(is_usual.then_some(copy.id));
        let inside = if is_usual { &outline.contents } else { &copy.contents };
        let inside = inside.iter().take(outline.capacity);
        let deepest = inside.map(|it| self.measure(it, outer, count)).max();
        outer.truncate(outer.len() - usize::from(is_usual));
        1 + deepest.unwrap_or(0)
    }

    /// Whether `copy` is item `bag`, or comes with one somewhere inside it.
    fn leads_to(&self, bag: ItemId, copy: &ItemCopy) -> bool {
        let (mut waiting, mut seen) = (vec![copy], BTreeSet::new());
        while let Some(copy) = waiting.pop() {
            if copy.id == bag {
                return true;
            } else if !copy.contents.is_empty() {
                waiting.extend(&copy.contents);
            } else if seen.insert(copy.id) {
                waiting.extend(self.outline(copy.id).into_iter().flat_map(|it| &it.contents));
            }
        }
        false
    }

    fn outline(&self, item: ItemId) -> Option<&'a BagOutline> {
        let file = self.world.index().file(Kind::Item, item.0)?;
        self.world.bag_outlines().get(file).map(|outline| &**outline)
    }
}
