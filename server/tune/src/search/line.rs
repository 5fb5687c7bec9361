//! A run of candidates, each a little further from a base than the last.

use crate::number::{Candidate, Knob, Number};

#[derive(Clone)]
pub(super) struct Line {
    pub knob: Knob,
    /// 1 if the numbers go up, and -1 if they go down.
    pub sign: i32,
    /// The base, and then each step from it.
    pub steps: Vec<Candidate>,
}

impl Line {
    /// Turns a knob a rung at a time. A number that comes to the end of its ladder stays there.
    pub(super) fn new(base: &Candidate, knob: &Knob, sign: i32, numbers: &[Number]) -> Self {
        let next = |last: &Candidate| {
            let mut next = last.clone();
            for &number in knob {
                let (lowest, highest) = numbers[number].rungs();
                next.set(number, (last.rung(number) + sign).clamp(lowest, highest));
            }
            (next != *last).then_some(next)
        };
        let steps = std::iter::successors(Some(base.clone()), next).collect();
        Self { knob: knob.clone(), sign, steps }
    }

    pub(super) fn last(&self) -> usize {
        self.steps.len() - 1
    }

    pub(super) fn end(&self) -> &Candidate {
        &self.steps[self.last()]
    }

    /// Moves this line's numbers in `candidate` as far as `step`, unless they are further already.
    fn advance(&self, candidate: &mut Candidate, step: usize) {
        for &number in &self.knob {
            let rung = self.steps[step].rung(number);
            if (rung - candidate.rung(number)) * self.sign > 0 {
                candidate.set(number, rung);
            }
        }
    }
}

/// The candidate that has gone to the end of all these lines.
pub(super) fn all_the_way<'a>(
    base: &Candidate,
    lines: impl IntoIterator<Item = &'a Line>,
) -> Candidate {
    let mut candidate = base.clone();
    lines.into_iter().for_each(|line| line.advance(&mut candidate, line.last()));
    candidate
}

/// The steps along several lines at once. The edit that is smallest so far moves next, so that the
/// change is shared out evenly.
pub(super) fn side_by_side(base: &Candidate, lines: &[Line], numbers: &[Number]) -> Vec<Candidate> {
    let mut moves = Vec::new();
    for line in lines {
        let size = |step: usize| {
            let sizes = line.knob.iter().map(|&it| numbers[it].size(line.steps[step].rung(it)));
            sizes.fold(0.0, f64::max)
        };
        moves.extend((1..=line.last()).map(|step| (size(step), line, step)));
    }
    moves.sort_by(|one, other| one.0.total_cmp(&other.0));
    let mut steps = vec![base.clone()];
    let mut candidate = base.clone();
    for (_, line, step) in moves {
        line.advance(&mut candidate, step);
        steps.push(candidate.clone());
    }
    steps.dedup();
    steps
}
