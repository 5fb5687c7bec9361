//! Things that shut or lock, as commands name them and as rooms store them.

use chitter_content::DoorState;
use serde::{Deserialize, Serialize};

use super::Location;

/// Something within an actor's reach that opens, closes and locks.
#[derive(Clone, PartialEq)]
pub(crate) enum Closable {
    /// The door on the exit of this name.
    Door(String),
    /// The lid of a bag. The handle finds the bag again, if it moves while its lock is picked.
    Bag(Location, String),
}

/// Something within an actor's reach that has a lock.
#[derive(Clone, PartialEq)]
pub(crate) enum Lockable {
    /// The exit or container of this name, which has a `lock` and does not shut.
    Fixture(String),
    Closable(Closable),
}

/// A lock that is being picked.
#[derive(Clone, PartialEq)]
pub(crate) struct Picking {
    pub(crate) lock: Lockable,
    /// How many pins are in place.
    pub(crate) set: usize,
}

/// A door that is not as a reset leaves it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MovedDoor {
    pub(crate) state: DoorState,
    /// The round in which it was last moved.
    pub(crate) since: u64,
}
