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
mod transcript;
mod verdict;

use self::{condition::Condition, mistake::Place, setup::Setup};
pub use self::{parse::parse, verdict::Failure};

/// What the name of a scenario file ends in, after the dot.
pub const EXTENSION: &str = "scenario";

/// Where a world keeps its scenarios.
pub const FOLDER: &str = "scenarios";

/// One titled test, ready to run.
#[derive(Debug)]
pub struct Scenario {
    pub title: String,
    file: String,
    /// Of its title.
    place: Place,
    setup: Setup,
    steps: Vec<Step>,
}

#[derive(Debug)]
struct Step {
    place: Place,
    action: Action,
}

#[derive(Debug)]
enum Action {
    Type(String),
    /// A directive, without its `/`, and the rounds that it lets pass.
    Direct(String, u64),
    /// `as NAME`.
    Switch(String),
    Check(Condition),
    /// The condition must hold this share of the times that the step is reached, in percent.
    Rate(amount::Amount, Condition),
    WaitUntil(Condition),
    /// Its place is that of the line which closes it.
    Repeat {
        times: u32,
        body: Vec<Step>,
        until: Option<Condition>,
    },
}

/// `steps`, and all the steps within them.
fn every_step(steps: &[Step]) -> Vec<&Step> {
    let with_body = |step| match step {
        &Step { action: Action::Repeat { ref body, .. }, .. } => {
            [every_step(body), vec![step]].concat()
        }
        _ => vec![step],
    };
    steps.iter().flat_map(with_body).collect()
}
