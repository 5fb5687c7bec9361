//! Times a hook by the processor time that it uses, so that a busy machine cannot fail a sound one.

use std::{
    cell::{Cell, OnceCell},
    time::{Duration, Instant},
};

use cpu_time::ThreadTime;

use crate::limits::{HOOK_TIME, STALL_TIME};

thread_local! {
    /// The processor time that has passed during pauses.
    static PAUSED: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// This thread's processor time, without its pauses.
fn processor_time() -> Duration {
    ThreadTime::now().as_duration().saturating_sub(PAUSED.get())
}

/// No hook is timed for what the thread does until this is dropped.
pub(crate) struct Pause(Duration);

impl Pause {
    pub(crate) fn begin() -> Self {
        Self(processor_time())
    }
}

impl Drop for Pause {
    fn drop(&mut self) {
        PAUSED.set(PAUSED.get() + processor_time().saturating_sub(self.0));
    }
}

pub(crate) struct Stopwatch {
    started: Instant,
    /// Reading processor time is a system call, so it waits until a hook is a tenth of the way to
    /// its limit by the wall clock. Few get that far.
    slow_since: OnceCell<Duration>,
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
        let slow_since = *self.slow_since.get_or_init(processor_time);
        elapsed >= HOOK_TIME && head_start + processor_time() >= slow_since + HOOK_TIME
    }
}

/// The two clocks that a [`StallWatch`] reads, each from any fixed moment.
pub(crate) trait Clocks {
    fn wall(&self) -> Duration;
    fn processor(&self) -> Duration;
}

impl Clocks for Instant {
    fn wall(&self) -> Duration {
        self.elapsed()
    }

    fn processor(&self) -> Duration {
        processor_time()
    }
}

/// Tells afterwards that a hook stalled, which a [`Stopwatch`] that nobody reads meanwhile cannot.
pub(crate) struct StallWatch<C = Instant> {
    clocks: C,
    /// Both clocks at a recent moment. Hooks in quick succession share one, to save system calls.
    reading: Cell<(Duration, Duration)>,
    stalls: Cell<u64>,
}

impl<C: Clocks> StallWatch<C> {
    pub(crate) fn new(clocks: C) -> Self {
        let reading = Cell::new((clocks.wall(), clocks.processor()));
        Self { clocks, reading, stalls: Cell::new(0) }
    }

    /// Runs a hook, and says whether it stalled. It is not blamed for one that it set off.
    pub(crate) fn time<T>(&self, hook: impl FnOnce() -> T) -> (T, bool) {
        let started = self.clocks.wall();
        if started - self.reading.get().0 > HOOK_TIME {
            self.reading.set((started, self.clocks.processor()));
        }
        let ((read_at, processor), stalls) = (self.reading.get(), self.stalls.get());
        let result = hook();
        let stalled = self.stalls.get() == stalls
            && self.clocks.wall() - started > STALL_TIME
            && self.clocks.processor() - processor > STALL_TIME + (started - read_at);
        self.stalls.set(self.stalls.get() + u64::from(stalled));
        (result, stalled)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Default)]
    struct MadeUp {
        working: Cell<Duration>,
        waiting: Cell<Duration>,
    }

    impl Clocks for &MadeUp {
        fn wall(&self) -> Duration {
            self.working.get() + self.waiting.get()
        }

        fn processor(&self) -> Duration {
            self.working.get()
        }
    }

    fn spend(clock: &Cell<Duration>) {
        clock.set(clock.get() + 2 * STALL_TIME);
    }

    #[test]
    fn a_hook_that_stalls_is_blamed_and_its_caller_is_not() {
        let clocks = MadeUp::default();
        let watch = StallWatch::new(&clocks);
        assert_eq!(watch.time(|| watch.time(|| spend(&clocks.working)).1), (true, false));
    }

    #[test]
    fn a_busy_machine_or_earlier_work_is_no_stall() {
        let clocks = MadeUp::default();
        let watch = StallWatch::new(&clocks);
        spend(&clocks.working);
        assert!(!watch.time(|| spend(&clocks.waiting)).1);
    }
}
