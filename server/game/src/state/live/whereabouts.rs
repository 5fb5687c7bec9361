//! Finds the real item that a script has a copy of, and follows the few that scripts wait on.
//!
//! Items move in many ways, but always through `durable_mut` and `room_mut`. While any item is
//! followed, those note the keeper, and each step ends with a look through the keepers so noted. So
//! no rule has to report a move, and nothing searches the world.

use std::{collections::BTreeMap, mem, ptr};

use super::State;
use crate::state::{Found, Item, ItemList, Keeper, Position};

#[derive(Clone, Default, PartialEq)]
pub(super) struct Followed {
    /// Who had each followed item when it was last seen, by its serial number.
    keepers: BTreeMap<u64, Keeper>,
    /// The keepers that have changed in this step.
    changed: Vec<Keeper>,
    /// The items that may not need following after this step.
    doubtful: Vec<u64>,
    serials_given: u64,
}

impl Followed {
    pub(super) fn note_change(&mut self, keeper: Keeper) {
        if !self.keepers.is_empty() && self.changed.last() != Some(&keeper) {
            self.changed.push(keeper);
        }
    }
}

impl State {
    /// The items in a list, without what is in bags. An actor who has left the world has none.
    pub(crate) fn items_in(&self, list: ItemList) -> Box<dyn Iterator<Item = &Item> + '_> {
        match list {
            ItemList::Floor(room) => {
                Box::new(self.room(room).saved.floor.iter().map(|it| &it.item))
            }
            ItemList::Pack(actor) | ItemList::Worn(actor) | ItemList::Pet(actor)
                if !self.has(actor) =>
            {
                Box::new([].into_iter())
            }
            ItemList::Pack(actor) => Box::new(self[actor].durable.pack.iter()),
            ItemList::Worn(actor) => Box::new(self[actor].durable.worn.values()),
            ItemList::Pet(actor) => {
                Box::new(self[actor].durable.pet.iter().flat_map(|it| &it.items))
            }
        }
    }

    /// Clones a list's items with their positions, from the index `first` on.
    pub(crate) fn found_from(&self, list: ItemList, first: usize) -> Vec<Found> {
        let items = self.items_in(list).enumerate().skip(first);
        items.filter(|it| it.1.is_real()).map(|it| list.found(it)).collect()
    }

    /// Clones an item with its position, if the reference is to one of the list's own items.
    /// Like [`Self::found_from`], this is for scripts, which find no builder's sample.
    pub(crate) fn found_in(&self, list: ItemList, item: &Item) -> Option<Found> {
        let found = self.items_in(list).enumerate().find(|it| ptr::eq(it.1, item));
        found.filter(|it| it.1.is_real()).map(|it| list.found(it))
    }

    pub(crate) fn item_at(&self, position: &Position) -> Option<&Item> {
        let outermost = self.items_in(position.list).nth(position.index)?;
        position.within.iter().try_fold(outermost, |bag, &index| bag.contents.get(index))
    }

    pub(crate) fn item_mut(&mut self, position: &Position) -> Option<&mut Item> {
        let index = position.index;
        let outermost = match position.list {
            ItemList::Pack(actor) => self.durable_mut(actor).pack.get_mut(index)?,
            ItemList::Worn(actor) => self.durable_mut(actor).worn.values_mut().nth(index)?,
            ItemList::Pet(actor) => self.durable_mut(actor).pet.as_mut()?.items.get_mut(index)?,
            ItemList::Floor(room) => &mut self.room_mut(room).floor.get_mut(index)?.item,
        };
        position.within.iter().try_fold(outermost, |bag, &index| bag.contents.get_mut(index))
    }

    /// Where the item is now of which `clone` was made at `earlier`. One with no serial number is
    /// looked for in the same list, where any equal item will do.
    pub(crate) fn locate(&self, clone: &Item, earlier: Option<&Position>) -> Option<Position> {
        let serial = clone.data.serial();
        let is_same = |it: &Item| serial.map_or(it == clone, |_| it.data.serial() == serial);
        if earlier.and_then(|it| self.item_at(it)).is_some_and(is_same) {
            return earlier.cloned();
        }
        match serial {
            Some(serial) => self.locate_serial(serial, earlier.map(|it| it.list.keeper())),
            None => clone.find_among(self.everything_in(earlier?.list)),
        }
    }

    /// Where an item is that is followed, or that `likely` has.
    pub(crate) fn locate_serial(&self, serial: u64, likely: Option<Keeper>) -> Option<Position> {
        let Followed { keepers, changed, .. } = &self.followed;
        let keepers = likely.iter().chain(keepers.get(&serial)).chain(changed);
        let mut items = keepers.flat_map(|it| it.lists()).flat_map(|it| self.everything_in(it));
        items.find(|(_, item)| item.data.serial() == Some(serial)).map(|(position, _)| position)
    }

    /// The list's own items, and then those in its bags.
    fn everything_in(&self, list: ItemList) -> Vec<(Position, &Item)> {
        let mut all = Vec::from_iter((0..).map(|index| list.at(index)).zip(self.items_in(list)));
        let mut next = 0;
        while let Some((bag_position, bag)) = all.get(next).cloned() {
            all.extend((0..).map(|index| bag_position.inside(index)).zip(&bag.contents));
            next += 1;
        }
        all
    }

    /// Follows an item that `keeper` has or has just had, at least until the step ends. Returns its
    /// serial number, which is new if it had none. The caller gives that to the item.
    pub(crate) fn follow_item(&mut self, serial: Option<u64>, keeper: Keeper) -> u64 {
        let followed = &mut self.followed;
        followed.serials_given += u64::from(serial.is_none());
        let serial = serial.unwrap_or(followed.serials_given);
        followed.keepers.insert(serial, keeper);
        followed.doubtful.push(serial);
        serial
    }

    /// Follows the item at a position, and returns its serial number.
    pub(crate) fn identify_item_at(&mut self, position: &Position) -> Option<u64> {
        let known = self.item_at(position)?.data.serial();
        let serial = self.follow_item(known, position.list.keeper());
        if known.is_none() {
            self.item_mut(position)?.data.set_serial(Some(serial));
        }
        Some(serial)
    }

    /// Has [`Self::track_items`] ask again whether an item is wanted.
    pub(crate) fn release_item(&mut self, serial: u64) {
        self.followed.doubtful.push(serial);
    }

    /// Notes where this step has taken the followed items, and lets go of those no longer wanted.
    pub(crate) fn track_items(&mut self, is_wanted: impl Fn(u64) -> bool) {
        if self.followed.keepers.is_empty() {
            return;
        }
        let mut followed = mem::take(&mut self.followed);
        for keeper in followed.changed.drain(..) {
            let items = keeper.lists().into_iter().flat_map(|list| self.items_in(list));
            for serial in items.flat_map(Item::with_contents).filter_map(|it| it.data.serial()) {
                followed.keepers.entry(serial).and_modify(|last| *last = keeper);
            }
        }
        for serial in followed.doubtful.drain(..).filter(|&serial| !is_wanted(serial)) {
            followed.keepers.remove(&serial);
        }
        self.followed = followed;
    }
}
