//! What is tuned.

mod minigame;
mod spawners;
mod zone;

use std::collections::BTreeMap;

use chitter_content::{Loaded, WorldFiles, edit};
use chitter_sim::Runs;

use crate::{
    TuneError,
    number::{Knob, Number},
    trials::Tally,
};

type Play<'a> = dyn Fn(&Loaded, Runs, Purpose) -> Result<Tally, TuneError> + 'a;

/// What some runs are for.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    /// They only steer the search, so they may cut corners.
    Search,
    /// A builder is shown their rate, which must be the one that `sim` gives.
    Report,
}

/// A zone or a minigame: the numbers that say how hard it is, and a way to measure that.
pub struct Subject<'a> {
    /// What is measured, such as "The win rate in Old Mill".
    pub(crate) name: String,
    pub(crate) numbers: Vec<Number>,
    /// Those that are likely to matter most come first.
    pub(crate) knobs: Vec<Knob>,
    /// Whether it is known that raising a number never raises the rate.
    pub(crate) is_higher_harder: bool,
    play: Box<Play<'a>>,
}

impl Subject<'_> {
    /// Plays it in a world that differs from its own only in its numbers.
    pub(crate) fn play(
        &self,
        world: &Loaded,
        runs: Runs,
        purpose: Purpose,
    ) -> Result<Tally, TuneError> {
        (self.play)(world, runs, purpose)
    }
}

/// Each value in a file, by its path. A file with a mistake in its syntax has none.
fn values_in(files: &WorldFiles, file: &str) -> BTreeMap<Vec<String>, String> {
    let values = files.source(file).and_then(|text| edit::values(&text).ok());
    values.into_iter().flatten().collect()
}
