//! Gear and consumables.

use chitter_minigame::Between;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Amount, Count, Deed, Effect};

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Item {
    /// What other files and stored characters call it by.
    pub id: String,
    /// What players see.
    pub name: String,
    /// What players see of gear until it is identified.
    pub unknown_name: Option<String>,
    /// Where it is worn; `belt` makes it a consumable.
    pub slot: Slot,
    /// How rare a piece of gear is, which also sets its price.
    #[serde(default)]
    pub rarity: Rarity,
    /// A weapon's damage.
    pub damage: Option<Between>,
    /// What gear does while it is worn.
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// What a consumable does.
    #[serde(default)]
    pub does: Vec<Deed>,
    /// What a consumable costs.
    pub price: Option<Amount>,
    /// When the Merchant has a consumable. Without this it is only found.
    pub sold: Option<Sold>,
    /// How many of a consumable fit on the belt, if not the usual number.
    pub stack: Option<Count>,
    /// A line about it.
    pub flavour: Option<String>,
}

impl Item {
    pub(crate) fn price(&self) -> i32 {
        self.price.unwrap_or_default().get()
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Slot {
    Weapon,
    Armour,
    Helm,
    Accessory,
    Belt,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Rarity {
    #[default]
    Common,
    Uncommon,
    Rare,
}

impl Rarity {
    /// So many tiers rarer, as far as there are any.
    pub(crate) fn raised(self, tiers: i32) -> Self {
        match self as i32 + tiers {
            ..=0 => Self::Common,
            1 => Self::Uncommon,
            _ => Self::Rare,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Sold {
    /// Always, and without limit.
    Always,
    /// Now and then, one at a time.
    Rotating,
}
