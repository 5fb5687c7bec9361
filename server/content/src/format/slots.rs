//! `slots.yaml`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::values::Within;
use crate::{
    Slot,
    yaml::{Field, Pairs},
};

pub(crate) type Slots = Pairs<Slot, SlotEntry>;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct SlotEntry {
    /// How many slots of this kind a body has. Default 1; 0 takes away one of the usual ten.
    pub count: Field<Within<u32, 0, { Slot::MOST_OF_A_KIND as i64 }>>,
    /// What lists of gear call it. Default: its name.
    pub label: Field<String>,
    /// What one does with its gear. Default `wear`, but `wield` for `weapon` and `hold` for `offhand`.
    pub verb: Field<GearVerb>,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum GearVerb {
    Wear,
    Wield,
    Hold,
}
