//! Decides which candidate is the answer.

use std::cmp::Ordering;

use super::{Search, Stop};
use crate::{
    Band, Verdict,
    number::Candidate,
    trials::{Care, Tally},
};

/// A near miss may be bad luck, and more runs are better than a further edit.
const MOST_CONFIRMATIONS: u32 = 2;

/// How many of the nearest candidates get a close look when the search has found none in the core.
const SHORTLIST: usize = 5;

/// A further edit is worth showing as the nearest only if it brings the rate this much nearer.
const WORTH_OF_AN_EDIT: f64 = 0.002;

pub(crate) struct Found {
    pub verdict: Verdict,
    pub candidate: Candidate,
}

impl Search<'_, '_> {
    /// Confirms a candidate. It is the answer if all its runs together put it in `window`, and its
    /// fresh runs alone put it in the band.
    pub(super) fn accept(&mut self, candidate: &Candidate, window: Band) -> Result<(), Stop> {
        for times in 1..=MOST_CONFIRMATIONS {
            let Some(record) = self.trials.confirm(candidate, times)? else { break };
            let (rate, fresh) =
                (record.tally.rate(), record.confirmation.map(|it| it.tally.rate()));
            if window.contains(rate) && fresh.is_some_and(|it| self.band.contains(it)) {
                return Err(Stop::Confirmed(candidate.clone()));
            } else if !self.band.clear_of_edges().contains(rate) {
                break;
            }
        }
        Ok(())
    }

    /// Takes a candidate that has been played and is in `window`, if there is one.
    pub(super) fn settle_for(&mut self, window: Band) -> Result<(), Stop> {
        for candidate in self.shortlist() {
            if self.trials.compare(&candidate, window, Care::Close)? == Some(Ordering::Equal) {
                self.accept(&candidate, window)?;
            }
        }
        Ok(())
    }

    /// The candidate that came nearest to the band, confirmed. It has no edits if none helped.
    pub(super) fn nearest(&mut self) -> Result<Candidate, Stop> {
        let nearest = self.best_so_far();
        self.accept(&nearest, self.band)?;
        let fresh = self.trials.record(&nearest).and_then(|it| it.confirmation);
        let before = self.band.distance(self.trials.before.tally.rate());
        let has_helped = fresh.is_some_and(|fresh| self.most_distance(fresh.tally) < before);
        Ok(if has_helped { nearest } else { Candidate::default() })
    }

    pub(super) fn best_so_far(&self) -> Candidate {
        self.shortlist().into_iter().next().unwrap_or_default()
    }

    /// The candidates that are most surely near the band. A lucky few runs do not get one listed.
    fn shortlist(&self) -> Vec<Candidate> {
        let score = |(candidate, tally): (&Candidate, Tally)| {
            let distance = self.band.aim().distance(tally.rate()) + self.most_distance(tally);
            (distance + WORTH_OF_AN_EDIT * candidate.cost(self.numbers), candidate.clone())
        };
        let mut scored = Vec::from_iter(self.trials.played().map(score));
        scored.sort_by(|one, other| one.0.total_cmp(&other.0));
        scored.into_iter().take(SHORTLIST).map(|(_, candidate)| candidate).collect()
    }

    /// How far from the band the rate behind these runs may be.
    fn most_distance(&self, tally: Tally) -> f64 {
        let [low, high] = tally.interval().map(|rate| self.band.distance(rate));
        low.max(high)
    }
}
