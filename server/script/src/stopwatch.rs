//! Times a hook by the processor time that it uses, so that a busy machine cannot fail a sound one.

use std::{
    cell::{Cell, OnceCell},
    time::Instant,
};

use cpu_time::ThreadTime;

use crate::limits::{HOOK_TIME, STALL_TIME};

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

/// Tells afterwards that a hook stalled, which a [`Stopwatch`] that nobody reads meanwhile cannot.
pub(crate) struct StallWatch {
    /// Both clocks at a recent moment. Hooks in quick succession share one, to save system calls.
    reading: Cell<(Instant, ThreadTime)>,
    stalls: Cell<u64>,
}

impl StallWatch {
    pub(crate) fn new() -> Self {
        Self { reading: Cell::new((Instant::now(), ThreadTime::now())), stalls: Cell::new(0) }
    }

    /// Runs a hook, and says whether it stalled. It is not blamed for one that it set off.
    pub(crate) fn time<T>(&self, hook: impl FnOnce() -> T) -> (T, bool) {
        let started = Instant::now();
        if started - self.reading.get().0 > HOOK_TIME {
            self.reading.set((started, ThreadTime::now()));
        }
        let ((read_at, processor), stalls) = (self.reading.get(), self.stalls.get());
        let result = hook();
        let stalled = self.stalls.get() == stalls
            && started.elapsed() > STALL_TIME
            && processor.elapsed() > STALL_TIME + (started - read_at);
        self.stalls.set(self.stalls.get() + u64::from(stalled));
        (result, stalled)
    }
}
