//! The limit on how fast a link is read. It bounds what the limit on lines does not: negotiation,
//! a line with no end, and frames that say nothing.

use std::time::{Duration, Instant};

use crate::{
    Limits,
    limits::{INPUT_BYTES_PER_SECOND, INPUT_PIECE_BYTES},
    session::RateLimit,
    telnet::command::IAC,
};

pub(crate) struct ReadLimit(RateLimit);

impl ReadLimit {
    /// Reading is not limited if lines are not.
    pub(crate) fn new(limits: Limits, now: Instant) -> Self {
        let line = limits.line_bytes.max(INPUT_PIECE_BYTES);
        let bytes = match limits.commands_per_second as usize {
            0 => 0,
            lines => lines.saturating_mul(line).max(INPUT_BYTES_PER_SECOND),
        };
        Self(RateLimit::new(u32::try_from(bytes / INPUT_PIECE_BYTES).unwrap_or(u32::MAX), now))
    }

    /// What a read costs. A telnet command is short, but can take as much work as a line.
    pub(crate) fn pieces(read: &[u8]) -> u32 {
        let commands = read.iter().filter(|&&byte| byte == IAC).count();
        u32::try_from(read.len() / INPUT_PIECE_BYTES + commands).unwrap_or(u32::MAX).max(1)
    }

    /// How long the link is to be left unread.
    pub(crate) fn delay(&self, now: Instant) -> Duration {
        self.0.delay(now)
    }

    pub(crate) fn spend(&mut self, pieces: u32, now: Instant) {
        self.0.spend(pieces, now);
    }
}
