//! What is kept so that a step which panics can be undone and counted.

use std::cell::Cell;

#[derive(Clone, Default)]
pub(crate) struct Recovery {
    pub(crate) is_on: bool,
    pub(crate) panics: Cell<u64>,
    pub(crate) checkpoint: Checkpoint,
}

/// What undoing a step must restore besides the state's own records.
#[derive(Clone, Copy, Default)]
pub(crate) struct Checkpoint {
    pub(crate) output: usize,
    pub(crate) commands_scheduled: u64,
    pub(crate) clock_shift: u64,
}
