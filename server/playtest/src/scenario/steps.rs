//! A scenario as it has been read.

use super::{amount::Amount, condition::Condition, mistake::Place, setup::Setup};

/// One titled test, ready to run.
#[derive(Debug)]
pub struct Scenario {
    pub title: String,
    pub(super) file: String,
    /// The place of the scenario's title.
    pub(super) place: Place,
    pub(super) setup: Setup,
    pub(super) steps: Vec<Step>,
}

#[derive(Debug)]
pub(super) struct Step {
    pub(super) place: Place,
    pub(super) action: Action,
}

#[derive(Debug)]
pub(super) enum Action {
    Type(String),
    /// A directive, without its `/`, and the rounds that it lets pass.
    Direct(String, u64),
    /// The line `as NAME`.
    Switch(String),
    Check(Condition),
    /// The condition must hold in this percentage of the times that the step is reached.
    Rate(Amount, Condition),
    WaitUntil(Condition),
    /// A `repeat` block. The step's place is that of the line which closes the block.
    Repeat {
        times: u32,
        body: Vec<Step>,
        until: Option<Condition>,
    },
}

/// Lists `steps`, and all the steps nested within them.
pub(super) fn every_step(steps: &[Step]) -> Vec<&Step> {
    let with_body = |step| match step {
        &Step { action: Action::Repeat { ref body, .. }, .. } => {
            [every_step(body), vec![step]].concat()
        }
        _ => vec![step],
    };
    steps.iter().flat_map(with_body).collect()
}
