//! Names for items and offers that do not depend on their place in a list.
//!
//! A number means something else once the list has changed, so a client's buttons send these. They
//! are made only from what the player can see, and things that look the same share one.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
    mem::discriminant,
};

use super::{About, Held, ItemView, Offer};

fn handle(identity: impl Hash) -> String {
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(identity);
    format!("#{:08x}", hash >> 32)
}

impl ItemView<'_> {
    fn looks(&self) -> impl Hash {
        let slot = self.slot.map(|it| it.word());
        (self.name, slot, self.rarity.word(), self.curse.map(|it| &it.name))
    }
}

impl Held<'_> {
    pub(crate) fn handle(&self) -> String {
        handle((discriminant(&self.spot), self.item.looks(), self.risk.word(), self.worth))
    }
}

impl Offer<'_> {
    /// An offer has no handle if its word alone identifies it.
    pub(crate) fn handle(&self) -> Option<String> {
        match &self.about {
            About::Item(item) => Some(handle((item.looks(), self.cost))),
            About::Name(name) | About::Choice { label: name, .. } => {
                Some(handle((name, self.cost)))
            }
            _ => None,
        }
    }
}
