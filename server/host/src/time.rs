//! Reads the wall clock, and formats times.

use std::time::SystemTime;

use jiff::Timestamp;

pub(crate) const MINUTE_MS: u64 = 60_000;
pub(crate) const HOUR_MS: u64 = 60 * MINUTE_MS;
pub(crate) const DAY_MS: u64 = 24 * HOUR_MS;

pub fn unix_millis() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_millis() as u64)
}

/// Formats Unix milliseconds in UTC, by a `strftime` pattern.
pub(crate) fn format(at: i64, pattern: &str) -> String {
    Timestamp::from_millisecond(at).unwrap_or(Timestamp::MAX).strftime(pattern).to_string()
}

pub(crate) fn in_words(at: i64) -> String {
    format(at, "%Y-%m-%d %H:%M:%S UTC")
}
