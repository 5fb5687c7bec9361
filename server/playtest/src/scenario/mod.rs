//! Scenario files: a builder's tests of a world. `docs/scenarios.md` describes the language.
//!
//! [`parse`] reads a file against the world that it is about, so that a misspelt name is a mistake
//! and not a check that can never fail. [`Scenario::run`] then plays each seed on the real game.

mod amount;
mod condition;
mod line;
mod mistake;
mod names;
mod parse;
mod play;
mod setup;
mod steps;
mod transcript;
mod verdict;

use self::steps::{Action, Step, every_step};
pub use self::{parse::parse, steps::Scenario, verdict::Failure};

/// What the name of a scenario file ends in, after the dot.
pub const EXTENSION: &str = "scenario";

/// Where a world keeps its scenarios.
pub const FOLDER: &str = "scenarios";

/// Whether a file is a scenario's. Notepad adds `.txt` unasked, and a test that is silently skipped
/// looks like one that passes.
pub fn is_scenario(path: &str) -> bool {
    let name = path.to_lowercase();
    name.trim_end_matches(".txt").rsplit_once('.').is_some_and(|(_, it)| it == EXTENSION)
}
