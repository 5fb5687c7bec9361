//! The last hour's load, for the admin page's chart.

use std::{collections::VecDeque, time::Duration};

use serde::Serialize;

use super::Metrics;

const SAMPLE_MS: u64 = 10_000;
const MOST_SAMPLES: usize = 360;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Sample {
    at: u64,
    players: usize,
    commands_per_second: f64,
    busy_percent: f64,
}

pub(crate) struct Load {
    /// The samples, the oldest first.
    pub(super) samples: VecDeque<Sample>,
    /// When the last sample was taken. `commands` and `busy` are the totals at that time.
    at: u64,
    commands: u64,
    busy: Duration,
}

impl Load {
    pub(crate) fn new(now: u64) -> Self {
        Self { samples: VecDeque::new(), at: now, commands: 0, busy: Duration::ZERO }
    }

    pub(crate) fn next_due(&self) -> u64 {
        self.at + SAMPLE_MS
    }

    pub(crate) fn sample(&mut self, now: u64, players: usize, metrics: &Metrics) {
        let seconds = (now - self.at) as f64 / 1000.0;
        let rate = |amount: f64| (amount / seconds * 100.0).round() / 100.0;
        if self.samples.len() == MOST_SAMPLES {
            self.samples.pop_front();
        }
        self.samples.push_back(Sample {
            at: now,
            players,
            commands_per_second: rate((metrics.commands - self.commands) as f64),
            busy_percent: rate((metrics.busy - self.busy).as_secs_f64() * 100.0).min(100.0),
        });
        (self.at, self.commands, self.busy) = (now, metrics.commands, metrics.busy);
    }
}
