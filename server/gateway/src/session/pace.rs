//! The limit on commands a second.

use std::time::{Duration, Instant};

/// A token bucket that holds a second's worth, kept as the time at which it will be full again.
pub(super) struct Pace {
    /// How long one command takes to earn. Zero when there is no limit.
    cost: Duration,
    /// How far from full the bucket can be and still hold a command.
    slack: Duration,
    full_at: Instant,
}

impl Pace {
    pub(super) fn new(per_second: u32, now: Instant) -> Self {
        let cost = Duration::from_secs(1).checked_div(per_second).unwrap_or_default();
        Self { cost, slack: cost * per_second.saturating_sub(1), full_at: now }
    }

    /// How long until a command is allowed.
    pub(super) fn delay(&self, now: Instant) -> Duration {
        self.full_at.saturating_duration_since(now + self.slack)
    }

    pub(super) fn spend(&mut self, now: Instant) {
        self.full_at = self.full_at.max(now) + self.cost;
    }
}
