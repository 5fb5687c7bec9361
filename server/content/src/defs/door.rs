//! Things that shut: doors, and whatever else has a lid and a lock.

use serde::{Deserialize, Serialize};

use super::{BuffId, ItemId, Period};

/// The states are in order, from the least shut to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DoorState {
    Open,
    Closed,
    Locked,
}

impl DoorState {
    pub const ALL: [Self; 3] = [Self::Open, Self::Closed, Self::Locked];

    pub fn name(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Closed => "closed",
            Self::Locked => "locked",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|state| state.name().eq_ignore_ascii_case(name.trim()))
    }
}

/// How something shuts, and what unlocks it.
#[derive(Clone, Debug, PartialEq)]
pub struct Closure {
    /// The state that it starts in, and that a reset restores.
    pub state: DoorState,
    pub key: Option<ItemId>,
    /// How many pins its lock has to pick. With `None`, the lock is pickproof.
    pub pins: Option<i32>,
    /// Given to whoever gets a pin wrong.
    pub traps: Vec<BuffId>,
}

/// One side of a door. Both sides have the same `closure` and `reset_after`.
#[derive(Clone, Debug, PartialEq)]
pub struct Door {
    /// As it reads after "the".
    pub name: String,
    /// The other words that name it, in lower case.
    pub keywords: Vec<String>,
    pub closure: Closure,
    /// How long after its last use it returns to its first state, whatever its zones do.
    pub reset_after: Option<Period>,
    /// The name of the exit in the room beyond that is its other side.
    pub other_side: Option<String>,
}

impl Door {
    /// The name of a door that gives none. Every door in plain sight answers to it too.
    pub const USUAL_NAME: &str = "door";
}
