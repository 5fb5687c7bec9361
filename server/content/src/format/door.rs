//! Things that shut: doors, and whatever else has a lid and a lock.

use schemars::JsonSchema;
use serde::Deserialize;

use super::values::*;
use crate::{
    BuffId, Interval, ItemId,
    yaml::{Field, List},
};

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum DoorState {
    Open,
    Closed,
    Locked,
}

pub(crate) type Pins = Within<i32, 2, 32>;

/// The keys that everything which shuts has in common. `Linker::closure` links them.
pub(crate) struct Closure<'a> {
    pub state: &'a Field<DoorState>,
    pub key: &'a Field<ItemId>,
    pub difficulty: &'a Field<Pins>,
    pub pickproof: &'a Field<bool>,
    pub trapbuffids: &'a List<BuffId>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Door {
    /// What players call it, without "the". Default: the other side's name, or `door`.
    pub name: Field<String>,
    /// Other words that name it.
    pub keywords: List<String>,
    /// How it starts, and how a reset leaves it: `open`, `closed` (the default) or `locked`.
    pub state: Field<DoorState>,
    /// The item that locks and unlocks it. The key is not used up.
    pub key: Field<ItemId>,
    /// How many pins its lock has to pick, from 2 to 32. Default 6.
    pub difficulty: Field<Pins>,
    /// Its lock cannot be picked.
    pub pickproof: Field<bool>,
    /// Buffs for whoever fumbles a pin.
    pub trapbuffids: List<BuffId>,
    /// How long after its last use it returns to its `state`. Default: only at a reset, or after
    /// `15 real minutes` if neither side's zone has a `reset`.
    pub resetafter: Field<Parsed<Interval>>,
    /// The exit in the room beyond that is its other side, or `none`. Default: the way back.
    pub otherside: Field<String>,
}

impl Door {
    pub(crate) fn closure(&self) -> Closure<'_> {
        let Self { state, key, difficulty, pickproof, trapbuffids, .. } = self;
        Closure { state, key, difficulty, pickproof, trapbuffids }
    }
}
