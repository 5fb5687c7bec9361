//! Times a hook by the processor time that it uses, so that a busy machine cannot fail a sound one.

use std::{cell::OnceCell, time::Instant};

use cpu_time::ThreadTime;

use crate::limits::HOOK_TIME;

pub(crate) struct Stopwatch {
    started: Instant,
    /// Reading processor time is a system call, so it waits until a hook is a tenth of the way to
    /// its limit by the wall clock. Few get that far.
    slow_since: OnceCell<ThreadTime>,
}

impl Stopwatch {
    pub(crate) fn start() -> Self {
        Self { started: Instant::now(), slow_since: OnceCell::new() }
    }

    pub(crate) fn has_run_out(&self) -> bool {
        let (head_start, elapsed) = (HOOK_TIME / 10, self.started.elapsed());
        if elapsed < head_start {
            return false;
        }
        let slow_since = self.slow_since.get_or_init(ThreadTime::now);
        elapsed >= HOOK_TIME && head_start + slow_since.elapsed() >= HOOK_TIME
    }
}
