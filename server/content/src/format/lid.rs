//! What shuts a bag.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Closure, DoorState, Pins};
use crate::{
    BuffId, ItemId,
    yaml::{Field, List},
};

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Lid {
    /// How a new one starts, and how a reset leaves a spawned one: `open`, `closed` (the default)
    /// or `locked`.
    pub state: Field<DoorState>,
    /// The item that locks and unlocks it. The key is not used up.
    pub key: Field<ItemId>,
    /// How many pins its lock has to pick, from 2 to 32. Default 6.
    pub difficulty: Field<Pins>,
    /// Its lock cannot be picked.
    pub pickproof: Field<bool>,
    /// Buffs for whoever fumbles a pin.
    pub trapbuffids: List<BuffId>,
}

impl Lid {
    pub(crate) fn closure(&self) -> Closure<'_> {
        let Self { state, key, difficulty, pickproof, trapbuffids } = self;
        Closure { state, key, difficulty, pickproof, trapbuffids }
    }
}
