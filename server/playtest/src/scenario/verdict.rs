//! Runs a scenario on all of its seeds, and judges it.

use std::{
    ops::RangeInclusive,
    sync::{Arc, Mutex, PoisonError},
};

use chitter_content::{Diagnostic, Loaded};
use rayon::prelude::*;

use super::{
    Action, Scenario,
    amount::Amount,
    condition::Condition,
    every_step,
    mistake::{Mistake, Place, quote},
    play::{Stop, Tallies, Tally, play},
};

const CODE: &str = "scenario-failed";

/// Why a scenario failed.
#[derive(Debug)]
pub struct Failure {
    /// The line that failed, what was expected and what was found.
    pub diagnostic: Diagnostic,
    /// The lowest seed that failed, and its transcript up to that line. A failed rate has none,
    /// since no single run is to blame.
    pub run: Option<(u64, String)>,
}

impl Scenario {
    /// The seeds to run. A `replacement` seed is run alone, unless the scenario has a rate, which
    /// needs its full number of runs.
    pub fn seeds(&self, replacement: Option<u64>) -> RangeInclusive<u64> {
        let own = self.setup.seeds.clone();
        let more = if self.rates().next().is_some() { own.end() - own.start() } else { 0 };
        replacement.map_or(own, |seed| {
            let first = seed.min(u64::MAX - more);
            first..=first + more
        })
    }

    /// Plays each seed on the current rayon pool, whose threads need
    /// [`chitter_script::STACK_BYTES`] of stack. The result is the same with any number of threads.
    pub fn run(&self, world: &Arc<Loaded>, seeds: RangeInclusive<u64>) -> Result<(), Box<Failure>> {
        let totals = Mutex::new(Tallies::new());
        let stopped = seeds.into_par_iter().find_map_first(|seed| match play(self, world, seed) {
            Ok(tallies) => {
                let mut totals = totals.lock().unwrap_or_else(PoisonError::into_inner);
                for (place, Tally { hits, tries }) in tallies {
                    let total = totals.entry(place).or_default();
                    total.hits += hits;
                    total.tries += tries;
                }
                None
            }
            Err(stop) => Some((seed, stop)),
        });
        let failure = |mistake: Mistake, place, run| {
            Box::new(Failure { diagnostic: mistake.at(CODE, &self.file, place), run })
        };
        if let Some((seed, Stop { place, mistake, transcript })) = stopped {
            return Err(failure(mistake, place, Some((seed, transcript.render()))));
        }
        let totals = totals.into_inner().unwrap_or_else(PoisonError::into_inner);
        self.rates().try_for_each(|(place, share, condition)| {
            let tally = totals.get(&place).copied().unwrap_or_default();
            judge(tally, share, condition).map_err(|mistake| failure(mistake, place, None))
        })
    }

    fn rates(&self) -> impl Iterator<Item = (Place, Amount, &Condition)> {
        every_step(&self.steps).into_iter().filter_map(|step| match &step.action {
            Action::Rate(share, condition) => Some((step.place, *share, condition)),
            _ => None,
        })
    }
}

fn judge(Tally { hits, tries }: Tally, share: Amount, wanted: &Condition) -> Result<(), Mistake> {
    if (share.least * tries..=share.most.saturating_mul(tries)).contains(&(hits * 100)) {
        return Ok(());
    }
    let percent = 100.0 * hits as f64 / tries as f64;
    Err(Mistake::new(
        format!("expected {} {share}% of the time", quote(&wanted.written)),
        format!("it held {percent:.1}% of the time: {hits} in {tries}"),
    ))
}
