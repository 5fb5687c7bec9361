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
