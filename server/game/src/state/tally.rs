//! An index of who holds how many of each thing.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Shared,
    holdings::{Holder, Holdings, Thing},
};

/// How many copies of a thing there are.
#[derive(Clone, Copy, Default)]
pub(crate) struct Count {
    pub(crate) in_play: usize,
    /// The copies that offline players hold. They are known only for things that have a `max`.
    pub(crate) offline: usize,
}

/// It is never stored, and it is off until something is first counted.
#[derive(Clone, Default)]
pub(super) struct Tally {
    pub(super) is_on: bool,
    /// The holders that may have changed since they were last counted.
    pub(super) stale: BTreeSet<Holder>,
    /// The things for which offline players' copies are counted.
    pub(super) capped: Shared<BTreeSet<Thing>>,
    /// The things in `capped` for which some stored characters have yet to be counted.
    pub(super) pending: BTreeSet<Thing>,
    index: Shared<Index>,
}

#[derive(Clone, Default)]
struct Index {
    /// What each holder had when it was last counted, and whether that was in play.
    held: BTreeMap<Holder, (Holdings, bool)>,
    holders: BTreeMap<Thing, Holders>,
}

#[derive(Clone, Default)]
struct Holders {
    count: Count,
    all: BTreeSet<Holder>,
}

/// The index follows from the records, so two states that differ only in it play alike.
impl PartialEq for Tally {
    fn eq(&self, other: &Self) -> bool {
        self.pending == other.pending
    }
}

impl Tally {
    pub(super) fn mark(&mut self, holder: Holder) {
        if self.is_on {
            self.stale.insert(holder);
        }
    }

    pub(super) fn count(&self, thing: Thing) -> Count {
        self.index.holders.get(&thing).map(|it| it.count).unwrap_or_default()
    }

    pub(super) fn holders(&self, thing: Thing) -> impl Iterator<Item = Holder> {
        self.index.holders.get(&thing).into_iter().flat_map(|it| &it.all).copied()
    }

    /// Replaces what is known of a holder.
    pub(super) fn set(&mut self, holder: Holder, mut holdings: Holdings, is_in_play: bool) {
        self.stale.remove(&holder);
        if !is_in_play {
            holdings.retain(|thing| self.capped.contains(thing));
        }
        let new = (!holdings.is_empty()).then_some((holdings, is_in_play));
        // An index that forks share is copied only for a real change.
        if self.index.held.get(&holder) == new.as_ref() {
            return;
        }
        let Index { held, holders } = &mut *self.index;
        if let Some((old, was_in_play)) = held.remove(&holder) {
            for (thing, number) in old.counts() {
                let holders = holders.entry(thing).or_default();
                *holders.count.part(was_in_play) -= number;
                holders.all.remove(&holder);
            }
        }
        for (thing, number) in new.iter().flat_map(|(holdings, _)| holdings.counts()) {
            let holders = holders.entry(thing).or_default();
            *holders.count.part(is_in_play) += number;
            holders.all.insert(holder);
        }
        held.extend(new.map(|new| (holder, new)));
    }
}

impl Count {
    fn part(&mut self, is_in_play: bool) -> &mut usize {
        if is_in_play { &mut self.in_play } else { &mut self.offline }
    }
}
