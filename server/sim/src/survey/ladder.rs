//! Finds the lowest level that wins a zone often enough, in few runs.
//!
//! It bisects on a handful of runs at each level. Then it plays on at the answer, and at the level
//! below that, until each is settled. If one of them turns out otherwise, the bisection resumes.

use std::collections::BTreeMap;

use chitter_minigame::wilson_interval;

/// The highest level that a survey tries.
pub(super) const TOP_LEVEL: i32 = 100;

/// The runs that a level gets at first. After that, it gets half as many again as it has had.
const FIRST_RUNS: usize = 3;

/// An answer is found to within one part in this many. Neighbouring high levels differ too little to
/// tell apart.
const PRECISION: i32 = 12;

/// How the runs at one level have gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Tally {
    pub runs: usize,
    pub wins: usize,
    pub stuck: usize,
}

/// What the search needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Need {
    /// This many more runs at this level.
    Runs(i32, usize),
    Nothing,
}

pub(super) struct Ladder {
    pub(super) tallies: BTreeMap<i32, Tally>,
    /// The level to try first.
    guess: i32,
    /// The most runs at any one level. It may be raised as the search goes on.
    pub(super) most_runs: usize,
}

impl Ladder {
    pub(super) fn new(guess: i32, most_runs: usize) -> Self {
        Self { tallies: BTreeMap::new(), guess: guess.clamp(1, TOP_LEVEL), most_runs }
    }

    /// The lowest level that has won this percentage of its runs so far.
    pub(super) fn answer(&self, percent: usize) -> Option<i32> {
        self.tallies.iter().find(|(_, it)| passes(it, percent)).map(|(&level, _)| level)
    }

    pub(super) fn need(&self, percent: usize) -> Need {
        let above = self.answer(percent);
        let below = self.tallies.keys().copied().rfind(|&it| above.is_none_or(|above| it < above));
        let untried = match (below, above) {
            (None, None) => Some(self.guess),
            (Some(low), None) => (low < TOP_LEVEL).then(|| (low * 3 / 2 + 1).min(TOP_LEVEL)),
            (None, Some(high)) => (high > 1).then_some(high / 2),
            (Some(low), Some(high)) => {
                (high - low > (high / PRECISION).max(1)).then_some(low.midpoint(high))
            }
        };
        if let Some(level) = untried {
            return Need::Runs(level, FIRST_RUNS.min(self.most_runs));
        }
        let mut rivals = above.into_iter().chain(below).map(|level| (level, self.tallies[&level]));
        match rivals.find(|(_, it)| !self.is_settled(it, percent)) {
            Some((level, it)) => {
                Need::Runs(level, (it.runs / 2).max(2).min(self.most_runs - it.runs))
            }
            None => Need::Nothing,
        }
    }

    /// Whether more runs at a level could not change its verdict, or are unlikely to.
    fn is_settled(&self, tally: &Tally, percent: usize) -> bool {
        let (played, left) = (tally.runs - tally.stuck, self.most_runs - tally.runs);
        if played == 0 {
            return left == 0 || tally.runs > FIRST_RUNS;
        }
        let at_worst = Tally { runs: self.most_runs, ..*tally };
        let at_best = Tally { wins: tally.wins + left, ..at_worst };
        let [low, high] = wilson_interval(tally.wins, played).map(|it| it * 100.0);
        let is_clear = played > FIRST_RUNS && !(low..=high).contains(&(percent as f64));
        is_clear || passes(&at_worst, percent) == passes(&at_best, percent)
    }
}

/// Whether enough runs were won. A level at which most runs were stuck has shown nothing.
fn passes(tally: &Tally, percent: usize) -> bool {
    let played = tally.runs - tally.stuck;
    played > 0 && played >= tally.stuck && tally.wins * 100 >= played * percent
}
