//! Proves from a world's files alone what no player can do.

use std::collections::BTreeMap;

use chitter_content::{Diagnostic, Loaded, QuestId, WorldFiles};

/// What the files prove. No play can disprove any of it.
#[derive(Clone, Debug, Default)]
pub struct Proof {
    /// The warnings for `check`.
    pub diagnostics: Vec<Diagnostic>,
    pub impossible: BTreeMap<QuestId, Impossible>,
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
