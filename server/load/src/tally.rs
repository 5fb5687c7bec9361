//! What the bots saw over some time.

use std::time::Duration;

#[derive(Default)]
pub(crate) struct Tally {
    /// For each command, the time from when it was due until its answer was read.
    pub(crate) waits: Vec<Duration>,
    /// The number of messages, counted by the prompts that end them.
    pub(crate) messages: usize,
    pub(crate) bytes: usize,
    /// The number of bots that the server hung up on.
    pub(crate) dropped: usize,
}

impl Tally {
    pub(crate) fn commands(&self) -> usize {
        self.waits.len()
    }

    /// The wait that this percentage of commands did not exceed, in milliseconds.
    pub(crate) fn percentile(&self, percent: usize) -> f64 {
        let mut waits = self.waits.clone();
        let Some(rank) = (waits.len() * percent).div_ceil(100).checked_sub(1) else { return 0.0 };
        waits.select_nth_unstable(rank).1.as_secs_f64() * 1e3
    }

    pub(crate) fn for_each_command(&self, total: f64) -> f64 {
        total / self.commands() as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_go_by_nearest_rank() {
        let waits = (1..=200).rev().map(Duration::from_secs).collect();
        let tally = Tally { waits, ..Tally::default() };
        assert_eq!([50, 99, 100].map(|it| tally.percentile(it)), [100e3, 198e3, 200e3]);
    }
}
