//! Equipment slots: the ten that every world starts with, and what a world makes of them.

use std::collections::BTreeMap;

use super::open_enum::open_enum;

const LONGEST_ID: usize = 24;

open_enum! {
    /// A place on the body for gear. The first slot of a kind has the kind's name, such as
    /// `ring`, and the others are numbered: `ring2`.
    Slot, LONGEST_ID, format!("write a slot's name, of up to {} letters", Slot::LONGEST_KIND);
    Weapon "weapon", Offhand "offhand", Head "head", Neck "neck", Body "body", Belt "belt",
    Gloves "gloves", Ring "ring", Legs "legs", Feet "feet",
}

impl Slot {
    /// The most slots of one kind.
    pub const MOST_OF_A_KIND: u32 = 10;
    /// The longest name of a kind, which leaves room for a number.
    pub const LONGEST_KIND: usize = 20;

    /// Its name without a number.
    pub fn kind(&self) -> &str {
        self.name().trim_end_matches(|c: char| c.is_ascii_digit())
    }

    /// Whether a file that names `other` means this slot too: `ring` covers `ring` and `ring2`.
    pub fn is_covered_by(&self, other: &Self) -> bool {
        self == other || matches!(self, Self::Custom(_)) && self.kind() == other.name()
    }
}

/// What one does with the gear in a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GearVerb {
    Wear,
    Wield,
    Hold,
}

impl GearVerb {
    /// The verb as it follows "you", and as it follows a name.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Wear => ("wear", "wears"),
            Self::Wield => ("wield", "wields"),
            Self::Hold => ("hold", "holds"),
        }
    }
}

/// One slot of a world.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SlotSpec {
    pub slot: Slot,
    /// What lists of gear call it.
    pub label: String,
    pub verb: GearVerb,
}

impl SlotSpec {
    /// A slot as it is if no file says otherwise.
    pub(crate) fn plain(slot: Slot) -> Self {
        let verb = match slot {
            Slot::Weapon => GearVerb::Wield,
            Slot::Offhand => GearVerb::Hold,
            _ => GearVerb::Wear,
        };
        Self { slot, label: slot.kind().to_owned(), verb }
    }
}

/// A world's slots, in the order in which gear is listed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slots(pub(crate) Vec<SlotSpec>);

impl Default for Slots {
    fn default() -> Self {
        Self(Slot::BUILT_IN.iter().copied().map(SlotSpec::plain).collect())
    }
}

impl Slots {
    pub fn iter(&self) -> impl Iterator<Item = &SlotSpec> + Clone {
        self.0.iter()
    }

    pub fn get(&self, slot: Slot) -> Option<&SlotSpec> {
        self.iter().find(|it| it.slot == slot)
    }

    /// The slot that this world has by a name, in any case.
    pub fn named(&self, name: &str) -> Option<Slot> {
        Slot::with_id(name).filter(|&slot| self.get(slot).is_some())
    }

    /// The slots that an item's list of slots covers, in that list's order.
    pub fn covered_by<'a>(&'a self, listed: &'a [Slot]) -> impl Iterator<Item = &'a SlotSpec> {
        listed.iter().flat_map(|kind| self.iter().filter(move |it| it.slot.is_covered_by(kind)))
    }

    /// What is worn, in the order of listing and with each slot's label. Slots that the world lacks,
    /// which only a character who is offline can have, come last.
    pub fn listing<'a, T>(&'a self, worn: &'a BTreeMap<Slot, T>) -> Vec<(&'a str, &'a T)> {
        let known = self.iter().filter_map(|it| Some((it.label.as_str(), worn.get(&it.slot)?)));
        let lost = worn.iter().filter(|&(&slot, _)| self.get(slot).is_none());
        known.chain(lost.map(|(slot, item)| (slot.kind(), item))).collect()
    }
}
