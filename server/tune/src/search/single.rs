//! Tries one more edit at a time.

use std::cmp::Ordering;

use super::{Line, Search, Stop};

/// The most lines that are tried alone. The subject lists its likeliest knobs first.
const MOST_LINES: usize = 80;

/// The most lines from one base that are followed to the band.
const MOST_FOLLOWED: usize = 6;

/// A line, and the furthest of its steps that is known to fall short of the band.
struct Lead {
    line: Line,
    short: usize,
}

impl Search<'_, '_> {
    /// Follows the lines that reach the band, the smallest edit first. Returns whether any did.
    pub(super) fn try_singly(&mut self, lines: &[Line], wanted: Ordering) -> Result<bool, Stop> {
        let lead = |line: &Line| Lead { line: self.trimmed(line.clone()), short: 0 };
        let mut leads = Vec::from_iter(lines.iter().take(MOST_LINES).map(lead));
        let mut has_crossed = false;
        for _ in 0..MOST_FOLLOWED {
            let Some((at, step)) = self.cheapest(&mut leads, wanted)? else { break };
            let Lead { line, .. } = leads.remove(at);
            self.follow(&line.steps, step, wanted)?;
            // The rough look may have flattered a line that a close one found to fall short.
            has_crossed |= self.reaches(line.end(), wanted)?;
            if !self.has_time() {
                break;
            }
        }
        Ok(has_crossed)
    }

    /// The lead and the step that reach the band at the least cost. Once one is known, each other
    /// lead is tried only at the furthest step that would cost less.
    fn cheapest(
        &mut self,
        leads: &mut [Lead],
        wanted: Ordering,
    ) -> Result<Option<(usize, usize)>, Stop> {
        let (mut best, mut bound) = (None, f64::INFINITY);
        for (at, Lead { line: Line { steps, .. }, short }) in leads.iter_mut().enumerate() {
            let far = steps.iter().rposition(|step| step.cost(self.numbers) < bound);
            let Some(far) = far.filter(|far| far > short) else { continue };
            if !self.reaches(&steps[far], wanted)? {
                *short = far;
                continue;
            }
            let step = self.first_to_reach((*short, far), wanted, |it| steps[it].clone())?;
            (best, bound, *short) = (Some((at, step)), steps[step].cost(self.numbers), step - 1);
        }
        Ok(best)
    }
}
