//! What ended a run from outside, which a replay of it must repeat.

use crate::limits::SPARE_INSTRUCTIONS;

#[derive(Clone, Copy, Default)]
pub(crate) struct Ending {
    /// The number of the first charge that the meter refused, for lack of fuel or of time.
    pub(crate) first_refusal: Option<usize>,
    /// How many instructions the run took, if that is more than every context has left. Only a run
    /// that passes its limit and then never meets the meter, as in a wide recursion, gets so far.
    pub(crate) overrun: Option<usize>,
    /// The run was waiting for the game's answer to a call, and got none.
    pub(crate) is_unfinished: bool,
}

impl Ending {
    pub(crate) const UNFINISHED: Self =
        Self { first_refusal: None, overrun: None, is_unfinished: true };

    pub(crate) fn new(first_refusal: Option<usize>, instructions: usize) -> Self {
        let overrun = Some(instructions).filter(|&it| it >= SPARE_INSTRUCTIONS);
        Self { first_refusal, overrun, is_unfinished: false }
    }

    pub(crate) fn is_overrun(self) -> bool {
        self.overrun.is_some()
    }

    /// The same ending, but an overrun stops at the one point that it reaches in any context.
    pub(crate) fn with_earliest_overrun(self) -> Self {
        Self { overrun: self.overrun.map(|_| SPARE_INSTRUCTIONS), ..self }
    }
}
