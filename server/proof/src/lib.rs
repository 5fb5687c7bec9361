//! Proves from a world's files alone what no player can do.

mod sources;

use std::collections::{BTreeMap, BTreeSet};

use chitter_content::{Diagnostic, ItemId, Loaded, QuestId, RoomId, WorldFiles};

pub use self::sources::{Renews, Source, Supplier};

/// What the files prove. No play can disprove any of it.
#[derive(Clone, Debug, Default)]
pub struct Proof {
    /// The warnings for `check`.
    pub diagnostics: Vec<Diagnostic>,
    pub impossible: BTreeMap<QuestId, Impossible>,
    /// The rooms that a player might enter. Nobody enters any other.
    pub rooms: BTreeSet<RoomId>,
    /// The items that a player might hold or stand beside, each with the sources that might give it.
    pub items: BTreeMap<ItemId, Vec<Source>>,
}

/// Why nobody can finish a quest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Impossible {
    /// The argument, such as "nothing grants 5-end".
    pub why: String,
    /// The file and the line at fault.
    pub file: String,
    pub line: u32,
    /// The position of the last step that a player might reach, or `None` if nothing starts it.
    pub last_possible: Option<usize>,
}

pub fn prove(_world: &Loaded, _files: &WorldFiles) -> Proof {
    Proof::default()
}
