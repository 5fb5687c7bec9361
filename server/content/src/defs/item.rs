//! Items.

use chitter_text::Text;

use super::{Bag, BuffId, Damage, ItemId, ItemSpells, Light, QuestToken, Slot, StatMods, Vessel};

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub id: ItemId,
    pub name: String,
    pub simple_name: String,
    pub description: Text,
    /// Its `type`, in lower case.
    pub kind: String,
    /// Its `subtype`, in lower case.
    pub subtype: String,
    /// The kinds of slot that it fits: its `wearslot`, or else its `type` if that is a slot.
    pub slots: Vec<Slot>,
    /// It is an ordinary object that is worn all the same, so lists of who is here mention it.
    pub is_trophy: bool,
    /// How it is used up, if it can be. `use` works for every kind.
    pub consumed: Option<Consumption>,
    /// With the default worked out.
    pub value: u32,
    /// Charges when new; 0 is one use.
    pub uses: u32,
    /// Given to whoever eats, drinks or uses it.
    pub buffs: Vec<BuffId>,
    pub worn_buffs: Vec<BuffId>,
    pub damage: Option<Damage>,
    /// At least 1 for a weapon.
    pub hands: i32,
    pub defense: i32,
    pub mods: StatMods,
    pub cursed: bool,
    /// Granted on gaining the item, which no merchant will buy.
    pub quest_token: Option<QuestToken>,
    /// Shown in place of its name.
    pub display_name: Option<Text>,
    /// Percent that, in the off hand, it breaks when its bearer is hit.
    pub break_chance: u32,
    /// The rounds that pass before each attack with it.
    pub wait_rounds: u32,
    /// The lock that it is the key to: `<room id>-<exit or container>`, in lower case.
    pub key_to: Option<String>,
    /// The most copies in the world at once.
    pub max: Option<u32>,
    /// For scripts.
    pub element: String,
    /// What it can hold, if it has a `capacity`.
    pub bag: Option<Box<Bag>>,
    /// It cannot be picked up.
    pub is_fixed: bool,
    /// The gold that it turns into when it is picked up, if not 0.
    pub gold: u32,
    pub light: Option<Light>,
    pub vessel: Option<Box<Vessel>>,
    pub spells: Option<Box<ItemSpells>>,
    /// It outlasts its last use or the last of its fuel.
    pub is_kept_when_spent: bool,
    /// It can be used only while it is worn or held.
    pub must_be_worn: bool,
}

impl Item {
    /// The `type` of the items that pick locks.
    pub const LOCKPICKS: &str = "lockpicks";

    pub fn is_gear(&self) -> bool {
        !self.slots.is_empty()
    }

    pub fn is_weapon(&self) -> bool {
        self.slots.contains(&Slot::Weapon)
    }

    pub fn fits(&self, slot: Slot) -> bool {
        self.slots.iter().any(|kind| slot.is_covered_by(kind))
    }
}

/// One copy of an item, as a room or a mob is given it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ItemCopy {
    pub id: ItemId,
    /// Percent that it is there at all. With `None`, no dice are rolled.
    pub chance: Option<u32>,
    /// It is there only while fewer than this many of the item are in play.
    pub max: Option<u32>,
    /// The ids of the loot tables that fill it, if it is a bag.
    pub loot: Vec<String>,
    pub uses: Option<u32>,
    /// What is written on it.
    pub writing: Option<String>,
    /// Once worn, it never comes off.
    pub is_bound: bool,
    /// What is in it, if it is a bag.
    pub contents: Vec<ItemCopy>,
}

impl From<ItemId> for ItemCopy {
    fn from(id: ItemId) -> Self {
        Self {
            id,
            chance: None,
            max: None,
            loot: Vec::new(),
            uses: None,
            writing: None,
            is_bound: false,
            contents: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consumption {
    /// `subtype: edible`, or `type: food`.
    Eat,
    /// `subtype: drinkable`, or `type: drink` or `potion`.
    Drink,
    /// `subtype: usable`, or `consumable` on any other type.
    Use,
}
