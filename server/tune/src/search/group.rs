//! Tries several edits at once, when no one edit reaches the band.

use std::cmp::Ordering;

use super::{
    Line, Search, Stop, TELLING_CHANGE,
    line::{all_the_way, side_by_side},
};
use crate::number::Candidate;

impl Search<'_, '_> {
    pub(super) fn try_together(
        &mut self,
        base: &Candidate,
        lines: Vec<Line>,
        wanted: Ordering,
    ) -> Result<(), Stop> {
        let mut lines = Vec::from_iter(lines.into_iter().map(|line| self.trimmed(line)));
        lines.retain(|line| line.last() > 0);
        let start = self.trials.rate(base).unwrap_or_default();
        let gain = |line: &Line| {
            let change = self.trials.rate(line.end()).map_or(0.0, |rate| rate - start);
            Some(change * f64::from(wanted as i32))
                .filter(|&it| it >= TELLING_CHANGE)
                .unwrap_or(0.0)
        };
        lines.sort_by(|one, other| gain(other).total_cmp(&gain(one)));
        let helpful = lines.iter().take_while(|line| gain(line) > 0.0).cloned().collect();
        // When no run is won, or none is lost, no one line shows which way is the right one.
        let going = |sign| lines.iter().filter(|line| line.sign == sign).cloned().collect();
        let teams: [Vec<Line>; 3] = [helpful, going(-1), going(1)];
        let strongest = teams[0].first().map(|line| line.end().clone());
        for team in teams.into_iter().filter(|team| team.len() > 1) {
            let team = self.compatible(base, team);
            if self.reaches(&all_the_way(base, &team), wanted)? {
                let team = self.fewest(base, team, wanted)?;
                let mut steps = side_by_side(base, &team, self.numbers);
                if team.iter().any(|line| line.knob.len() > 1) {
                    // Linked numbers may not load while another line moves just one of them.
                    steps.retain(|step| self.trials.is_usable(step));
                }
                let far = steps.len() - 1;
                let guess = self.first_to_reach((0, far), wanted, |it| steps[it].clone())?;
                return self.follow(&steps, guess, wanted);
            }
        }
        // A knob that helps by itself may hinder beside others, so these are added one at a time.
        let strongest = strongest.filter(|_| !self.is_higher_harder);
        strongest.map_or(Ok(()), |candidate| self.keep_as_base(base, &candidate))
    }

    /// Leaves out each line that would not load together with those before it.
    fn compatible(&mut self, base: &Candidate, lines: Vec<Line>) -> Vec<Line> {
        if self.trials.is_usable(&all_the_way(base, &lines)) {
            return lines;
        }
        let mut team: Vec<Line> = Vec::new();
        for line in lines {
            if self.trials.is_usable(&all_the_way(base, team.iter().chain([&line]))) {
                team.push(line);
            }
        }
        team
    }

    /// Of lines that reach the band together, a few that are enough, the earlier ones by preference.
    /// The last of the shortest run that is enough must be needed; then the same is asked of the rest.
    fn fewest(
        &mut self,
        base: &Candidate,
        mut rest: Vec<Line>,
        wanted: Ordering,
    ) -> Result<Vec<Line>, Stop> {
        let mut needed = Vec::new();
        while !rest.is_empty() && self.has_time() {
            let with = |count| all_the_way(base, needed.iter().chain(&rest[..count]));
            if !needed.is_empty() && self.reaches(&with(0), wanted)? {
                return Ok(needed);
            }
            let count = self.first_to_reach((0, rest.len()), wanted, with)?;
            rest.truncate(count);
            needed.extend(rest.pop());
        }
        needed.extend(rest);
        Ok(needed)
    }
}
