//! The parts of an item's file about liquids and spells.

use schemars::JsonSchema;
use serde::Deserialize;

use super::values::*;
use crate::{
    BuffId, Interval,
    yaml::{Field, List},
};

/// The `type` of a vessel that stays where it is.
pub(crate) const FOUNTAIN: &str = "fountain";

/// -1 stands for an endless supply.
pub(crate) type Sips = Within<i32, -1, 1_000_000>;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["name"]))]
pub(crate) struct Liquid {
    /// What players see and type, such as `water`.
    pub name: Field<String>,
    /// How many sips a new copy has. Default: as many as it holds.
    pub sips: Field<Within<u32, 0, 1_000_000>>,
    /// How long after it was last used the item is as new again. Default: never.
    pub refill: Field<Parsed<Interval>>,
    /// What a player sees on taking a sip.
    pub message: Field<String>,
    /// The health that a sip restores: a number, or dice.
    pub heal: Field<Parsed<NumberOrDice>>,
    /// The mana that a sip restores: a number, or dice.
    pub restoremana: Field<Parsed<NumberOrDice>>,
    /// The health that a sip takes: a number, or dice.
    pub damage: Field<Parsed<NumberOrDice>>,
    /// Buffs that a sip gives.
    pub buffids: List<BuffId>,
    /// Buffs that a sip ends.
    pub removebuffids: List<BuffId>,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum SpellTarget {
    #[serde(rename = "self")]
    User,
    Chosen,
    Room,
}
