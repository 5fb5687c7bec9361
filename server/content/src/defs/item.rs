//! Items.

use chitter_text::Text;

use super::{BuffId, Damage, ItemId, QuestToken, Slot, StatMods};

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
    /// Where it is worn: its `wearslot`, or else its `type` if that is a slot.
    pub slot: Option<Slot>,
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
