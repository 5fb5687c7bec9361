//! The processor time of another thread, which tells one that is stuck from one that is starved.

use std::{fs, time::Duration};

/// The unit of the times in `/proc`.
const JIFFY_MS: u64 = 10;

pub struct ThreadClock {
    thread: u64,
    last: Option<Duration>,
}

impl ThreadClock {
    /// The number by which another thread or process can watch this thread. This is `None` without
    /// `/proc`.
    pub fn this_thread() -> Option<u64> {
        fs::read_link("/proc/thread-self").ok()?.file_name()?.to_str()?.parse().ok()
    }

    pub fn new(thread: u64) -> Self {
        Self { thread, last: None }
    }

    /// How long the thread has worked since this was last asked.
    pub fn lap(&mut self) -> Option<Duration> {
        let stat = fs::read_to_string(format!("/proc/{0}/task/{0}/stat", self.thread)).ok()?;
        let used = time_in(&stat)?;
        Some(used.saturating_sub(self.last.replace(used).unwrap_or(used)))
    }
}

/// User and system time are the 14th and 15th fields. The second is a name, which may hold anything.
fn time_in(stat: &str) -> Option<Duration> {
    let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
    times.map(|it| Some(Duration::from_millis(JIFFY_MS * it.parse::<u64>().ok()?))).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn user_and_system_time_are_summed_whatever_the_name() {
        let stat = "7 (a) b) R 1 7 7 0 -1 4194304 90 0 0 0 120 30 5 5 20 0 1 0";
        assert_eq!(time_in(stat), Some(Duration::from_millis(1500)));
    }
}
