//! A limit on how many of something there may be in a second.

use std::time::{Duration, Instant};

/// A token bucket that holds a second's worth, kept as the time at which it will be full again.
pub(crate) struct RateLimit {
    /// How long one token takes to earn. This is zero when there is no limit.
    cost: Duration,
    /// How far from full the bucket can be and still hold a token.
    slack: Duration,
    full_at: Instant,
}

impl RateLimit {
    pub(crate) fn new(per_second: u32, now: Instant) -> Self {
        let cost = Duration::from_secs(1).checked_div(per_second).unwrap_or_default();
        Self { cost, slack: cost * per_second.saturating_sub(1), full_at: now }
    }

    /// How long until there is a token.
    pub(crate) fn delay(&self, now: Instant) -> Duration {
        self.full_at.saturating_duration_since(now + self.slack)
    }

    pub(crate) fn is_full(&self, now: Instant) -> bool {
        self.full_at <= now
    }

    /// Takes tokens. Tokens that have not been earned yet are owed.
    pub(crate) fn spend(&mut self, tokens: u32, now: Instant) {
        self.full_at = self.full_at.max(now) + self.cost * tokens;
    }
}
