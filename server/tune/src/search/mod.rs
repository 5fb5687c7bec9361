//! Chooses which candidates to play.
//!
//! From a base, which at first is the world as it is, the search turns one knob at a time, and
//! follows whichever reaches the band for the smallest edit (`single`). If none reaches it alone, it
//! finds a few that do so together (`group`). A knob often steps right over the band. The steps on
//! either side then become bases, from which another knob makes up the difference.

mod group;
mod line;
mod single;
mod verdict;

use std::{cmp::Ordering, collections::BTreeSet};

use chitter_text::count;

use self::line::Line;
pub(crate) use self::verdict::Found;
use crate::{
    Band, Subject, Verdict,
    band::percent,
    number::{Candidate, Knob, Number},
    trials::{Care, Interrupted, Trials},
};

/// The most bases that are tried with one set of knobs.
const MOST_BASES: usize = 8;

/// With one set of knobs, nothing new is begun after this many times the runs of a confirmation.
const EFFORT: usize = 20;

/// The same in runs, however few a confirmation has.
const LEAST_EFFORT: usize = 10_000;

/// An edit that moves the rate by less than this may have done nothing.
const TELLING_CHANGE: f64 = 0.04;

/// Why a part of the search ended early.
enum Stop {
    Confirmed(Candidate),
    Interrupted,
}

impl From<Interrupted> for Stop {
    fn from(_: Interrupted) -> Self {
        Self::Interrupted
    }
}

struct Search<'a, 'b> {
    trials: &'b mut Trials<'a>,
    numbers: &'b [Number],
    is_higher_harder: bool,
    band: Band,
    /// The candidates that came close, from which to try a further edit.
    bases: Vec<Candidate>,
    /// Nothing new is begun once this many runs have been played.
    deadline: usize,
}

pub(crate) fn search(trials: &mut Trials, subject: &Subject, knobs: &[Knob]) -> Found {
    let (band, numbers) = (trials.request.band, &*subject.numbers);
    if band.contains(trials.before.tally.rate()) {
        return Found { verdict: Verdict::AlreadyInBand, candidate: Candidate::default() };
    }
    let is_higher_harder = subject.is_higher_harder;
    let mut search =
        Search { trials, numbers, is_higher_harder, band, bases: Vec::new(), deadline: 0 };
    let is_first_choice = |knob: &&Knob| knob.iter().all(|&it| numbers[it].is_first_choice());
    let mut sets = vec![knobs.iter().filter(is_first_choice).cloned().collect(), knobs.to_vec()];
    sets.dedup();
    let tried = sets.iter().try_for_each(|knobs: &Vec<Knob>| {
        search.try_knobs(knobs)?;
        search.settle_for(band.clear_of_edges())
    });
    let outcome = tried.and_then(|()| search.settle_for(band)).and_then(|()| search.nearest());
    let (verdict, candidate) = match outcome {
        Ok(nearest) => (Verdict::OutOfReach, nearest),
        Err(Stop::Confirmed(candidate)) => (Verdict::Tuned, candidate),
        Err(Stop::Interrupted) => (Verdict::Interrupted, search.best_so_far()),
    };
    Found { verdict, candidate }
}

impl Search<'_, '_> {
    fn try_knobs(&mut self, knobs: &[Knob]) -> Result<(), Stop> {
        let effort = (self.trials.request.runs.count * EFFORT).max(LEAST_EFFORT);
        self.deadline = self.trials.runs_played + effort;
        self.bases = vec![Candidate::default()];
        let mut tried = BTreeSet::new();
        while tried.len() < MOST_BASES && self.has_time() {
            let untried = self.bases.iter().filter(|it| !tried.contains(*it));
            let best = untried.min_by(|a, b| self.promise(a).total_cmp(&self.promise(b)));
            let Some(base) = best.cloned() else { break };
            self.announce(&base, knobs);
            let wanted = self.side(&base).reverse();
            let lines = self.lines(&base, knobs, wanted);
            if !self.try_singly(&lines, wanted)? {
                self.try_together(&base, lines, wanted)?;
            }
            tried.insert(base);
        }
        Ok(())
    }

    fn announce(&self, base: &Candidate, knobs: &[Knob]) {
        let numbers = BTreeSet::from_iter(knobs.iter().flatten()).len();
        let rate = percent(self.trials.rate(base).unwrap_or_default());
        (self.trials.request.narrate)(&match base.edits() {
            0 => format!("Trying {}.", count(numbers, "number")),
            edits => format!("Trying a further edit, from {rate} with {}.", count(edits, "edit")),
        });
    }

    fn has_time(&self) -> bool {
        self.trials.runs_played < self.deadline
    }

    /// Lower is better. A base that went past the band needs an edit that undoes some of its own.
    fn promise(&self, base: &Candidate) -> f64 {
        let distance = self.trials.rate(base).map_or(1.0, |rate| self.band.aim().distance(rate));
        let has_overshot = self.side(base) != self.side(&Candidate::default());
        base.cost(self.numbers) + 4.0 * distance + if has_overshot { 0.5 } else { 0.0 }
    }

    /// Whether a candidate that has been played is below the band's middle, or above it.
    fn side(&self, candidate: &Candidate) -> Ordering {
        let is_below = self.trials.rate(candidate).is_none_or(|rate| rate < self.band.middle());
        if is_below { Ordering::Less } else { Ordering::Greater }
    }

    /// Each way to turn a knob that may move the rate as `wanted`.
    fn lines(&self, base: &Candidate, knobs: &[Knob], wanted: Ordering) -> Vec<Line> {
        let signs = if self.is_higher_harder { vec![-(wanted as i32)] } else { vec![-1, 1] };
        let turns = knobs.iter().flat_map(|knob| signs.iter().map(move |&sign| (knob, sign)));
        let lines = turns.map(|(knob, sign)| Line::new(base, knob, sign, self.numbers));
        lines.filter(|line| line.last() > 0).collect()
    }

    /// Keeps a candidate to build on, unless its edit has done nothing that chance might not have.
    fn keep_as_base(&mut self, parent: &Candidate, candidate: &Candidate) -> Result<(), Stop> {
        let rate = self.trials.rate(parent).unwrap_or_default();
        let unchanged = Band { low: rate - TELLING_CHANGE, high: rate + TELLING_CHANGE };
        if self.trials.compare(candidate, unchanged, Care::Close)?.is_some_and(Ordering::is_ne) {
            self.bases.push(candidate.clone());
        }
        Ok(())
    }

    /// Cuts a line short where the world would no longer load cleanly.
    fn trimmed(&mut self, mut line: Line) -> Line {
        if !self.trials.is_usable(line.end()) {
            let usable = line.steps.partition_point(|step| self.trials.is_usable(step));
            line.steps.truncate(usable.max(1));
        }
        line
    }

    /// Whether a candidate has moved the rate as far as the band's core, or further.
    fn reaches(&mut self, candidate: &Candidate, wanted: Ordering) -> Result<bool, Stop> {
        let window = match wanted {
            Ordering::Greater => Band { high: 1.0, ..self.band.core() },
            _ => Band { low: 0.0, ..self.band.core() },
        };
        Ok(self.trials.compare(candidate, window, Care::Rough)? == Some(Ordering::Equal))
    }

    /// The first number after `short` that reaches the band, given that `far` does.
    fn first_to_reach(
        &mut self,
        (mut short, mut far): (usize, usize),
        wanted: Ordering,
        candidate: impl Fn(usize) -> Candidate,
    ) -> Result<usize, Stop> {
        while far - short > 1 {
            let middle = short.midpoint(far);
            *if self.reaches(&candidate(middle), wanted)? { &mut far } else { &mut short } = middle;
        }
        Ok(far)
    }

    /// Looks closely at the steps around `guess` for one in the middle of the band. Failing that, it
    /// keeps those on either side as bases.
    fn follow(&mut self, steps: &[Candidate], guess: usize, wanted: Ordering) -> Result<(), Stop> {
        let (mut short, mut past, mut step, mut stride) = (0, steps.len(), guess, 1);
        while past - short > 1 {
            let mut side = self.trials.compare(&steps[step], self.band.aim(), Care::Close)?;
            if side == Some(Ordering::Equal) {
                self.accept(&steps[step], self.band.core())?;
                side = Some(self.side(&steps[step]));
            }
            // The guess is seldom far out, so the strides start short.
            if side == Some(wanted.reverse()) {
                short = step;
                step = (short + stride).min(short.midpoint(past));
            } else {
                past = step;
                step = past.saturating_sub(stride).max(short.midpoint(past));
            }
            stride *= 2;
        }
        for step in [short, past].into_iter().filter(|&it| it > 0).filter_map(|it| steps.get(it)) {
            // The shared seeds may be lucky or unlucky for both, so the whole band earns a confirmation.
            let side = self.trials.compare(step, self.band, Care::Close)?;
            if side == Some(Ordering::Equal) {
                self.accept(step, self.band.core())?;
            }
            self.keep_as_base(&steps[0], step)?;
        }
        Ok(())
    }
}
