//! Items as they are owned.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::defs::{Delve, Slot};

/// One copy of an item.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Piece {
    pub id: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub unidentified: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub curse: Option<String>,
    /// Whether it has been worn, which reveals a curse.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tried: bool,
    /// Whether its curse keeps it on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bound: bool,
    /// Whether it is at risk once out of the stash. Gear that was taken off at camp is not, until
    /// it has sat out a run, so that changing one's mind costs nothing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub brought: bool,
    /// Whether it was given free, and so sells for nothing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub issued: bool,
}

impl Piece {
    pub(crate) fn new(id: &str) -> Self {
        Self { id: id.to_owned(), ..Self::default() }
    }

    pub(crate) fn issued(id: &str) -> Self {
        Self { issued: true, ..Self::new(id) }
    }

    pub(crate) fn slot(&self, delve: &Delve) -> Option<Slot> {
        delve.items.get(&self.id).map(|it| it.slot)
    }

    pub(crate) fn risk(&self, spot: Spot) -> Risk {
        match spot {
            Spot::Stash(_) => Risk::Safe,
            _ if self.brought => Risk::Brought,
            Spot::Worn(_) if self.unidentified => Risk::Vulnerable,
            Spot::Worn(_) => Risk::Protected,
            Spot::Pack(_) | Spot::Belt(_) => Risk::Doomed,
        }
    }
}

/// What dying would do to an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Risk {
    Safe,
    Protected,
    Brought,
    Vulnerable,
    Doomed,
}

/// Where a player keeps an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    Belt(usize),
    Worn(Slot),
    Pack(usize),
    Stash(usize),
}

/// Something on sale.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ware {
    pub piece: Piece,
    pub price: i32,
}

/// What a character wears and carries.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Kit {
    pub worn: BTreeMap<Slot, Piece>,
    pub pack: Vec<Piece>,
    /// Stacks of one kind each, none of them empty.
    pub belt: Vec<Vec<Piece>>,
}

impl Kit {
    /// The piece at a spot, or the top of the stack there.
    pub(crate) fn get(&self, spot: Spot) -> Option<&Piece> {
        match spot {
            Spot::Belt(index) => self.belt.get(index)?.last(),
            Spot::Worn(slot) => self.worn.get(&slot),
            Spot::Pack(index) => self.pack.get(index),
            Spot::Stash(_) => None,
        }
    }

    pub(crate) fn gear_mut(&mut self, spot: Spot) -> Option<&mut Piece> {
        match spot {
            Spot::Worn(slot) => self.worn.get_mut(&slot),
            Spot::Pack(index) => self.pack.get_mut(index),
            Spot::Belt(_) | Spot::Stash(_) => None,
        }
    }

    pub(crate) fn take(&mut self, spot: Spot) -> Option<Piece> {
        self.get(spot)?;
        match spot {
            Spot::Belt(index) => {
                let piece = self.belt[index].pop();
                self.belt.retain(|it| !it.is_empty());
                piece
            }
            Spot::Worn(slot) => self.worn.remove(&slot),
            Spot::Pack(index) => Some(self.pack.remove(index)),
            Spot::Stash(_) => None,
        }
    }

    /// Worn gear, then the pack.
    pub(crate) fn gear(&self) -> impl Iterator<Item = (Spot, &Piece)> {
        let worn = self.worn.iter().map(|(&slot, piece)| (Spot::Worn(slot), piece));
        worn.chain(self.pack.iter().enumerate().map(|(index, piece)| (Spot::Pack(index), piece)))
    }

    pub(crate) fn unidentified(&self) -> impl Iterator<Item = Spot> {
        self.gear().filter(|(_, piece)| piece.unidentified).map(|(spot, _)| spot)
    }

    pub(crate) fn stack_of(&self, id: &str) -> Option<usize> {
        self.belt.iter().position(|stack| stack.last().is_some_and(|it| it.id == id))
    }

    pub(crate) fn count(&self, id: &str) -> usize {
        self.stack_of(id).map_or(0, |index| self.belt[index].len())
    }

    /// Why there is no room for an item, if there is none.
    pub(crate) fn lacks_room(&self, delve: &Delve, id: &str) -> Option<String> {
        let capacity = &delve.rules.capacity;
        let Some(item) = delve.items.get(id).filter(|it| it.slot == Slot::Belt) else {
            let is_full = self.pack.len() >= capacity.pack.get() as usize;
            return is_full.then(|| "your pack is full".to_owned());
        };
        let (most, kinds) = (item.stack.unwrap_or(capacity.stack).get(), capacity.belt.get());
        match self.count(id) {
            0 if self.belt.len() >= kinds as usize => {
                Some(format!("your belt holds {kinds} kinds"))
            }
            held if held >= most as usize => Some(format!("your belt holds {most} of those")),
            _ => None,
        }
    }

    /// Puts a consumable on the belt, and anything else in the pack.
    pub(crate) fn add(&mut self, delve: &Delve, piece: Piece) {
        if piece.slot(delve) != Some(Slot::Belt) {
            return self.pack.push(piece);
        }
        match self.stack_of(&piece.id) {
            // What was given free stays on top, to be used first.
            Some(index) if piece.issued => self.belt[index].push(piece),
            Some(index) => self.belt[index].insert(0, piece),
            None => self.belt.push(vec![piece]),
        }
    }

    /// Fixes cursed gear in place, or frees it.
    pub(crate) fn bind_curses(&mut self, binds: bool) {
        self.worn.values_mut().for_each(|it| it.bound = binds && it.curse.is_some());
    }
}
