//! Decides when a host has failed, which script is to blame, and how soon to start another host.
//!
//! A stall is counted in the host's own processor time, so a busy machine does not take it for
//! stalled. Other time is counted in ticks, so a suspended machine does not either.

use std::{fs, mem, time::Duration};

use chitter_protocol::{HostFailure, ScriptId};

use crate::{HEARTBEAT, progress::ScriptRun};

pub const TICK: Duration = Duration::from_millis(100);

/// What a tick adds to the time that a thread has been at one thing, given how long it has worked
/// since the last. A late tick adds little more, since the watcher may have missed its progress.
/// Where work cannot be measured, only a long silence adds up to a stall.
pub fn work_in_tick(worked: Option<Duration>) -> Duration {
    worked.map_or(TICK / SILENCE_FACTOR, |worked| worked.min(2 * TICK))
}

/// A host that neither speaks nor works is given this many times as long as one that works.
const SILENCE_FACTOR: u32 = 15;

/// A call is blamed for a stall or a kill only once it has worked this long.
const LONG_CALL: Duration = Duration::from_millis(500);

/// A call is blamed for the host's size only if the host grew this much while it ran.
const LARGE_GROWTH: u64 = 16 << 20;

/// How long a host that has sent its last message has to exit.
const EXIT_GRACE: Duration = Duration::from_secs(30);

/// A host that lasts this long has ended a run of failures.
const STABLE_AFTER: Duration = Duration::from_secs(60);

const FIRST_BACK_OFF: Duration = Duration::from_millis(250);
const LONGEST_BACK_OFF: Duration = Duration::from_secs(30);

/// What a host may cost. 0 is no limit.
#[derive(Clone, Copy)]
pub struct HostLimits {
    pub memory_mb: u64,
    pub stall_seconds: u64,
}

impl HostLimits {
    /// What is wrong with a process of this size, that has worked at one thing for so long.
    pub fn exceeded(self, resident_bytes: Option<u64>, stuck_for: Duration) -> Option<HostFailure> {
        let Self { memory_mb, stall_seconds } = self;
        if memory_mb > 0 && resident_bytes.is_some_and(|bytes| bytes >> 20 >= memory_mb) {
            return Some(HostFailure::Memory { megabytes: memory_mb });
        }
        (1..=stuck_for.as_secs())
            .contains(&stall_seconds)
            .then_some(HostFailure::Stall { seconds: stall_seconds })
    }
}

/// Returns the memory that a process has in use, or `None` where the system has no `/proc`.
pub fn resident_bytes(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes = status.split_once("VmRSS:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<u64>().ok()? * 1024)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Phase {
    /// The host is reading the world, which may take any time.
    #[default]
    Loading,
    Loaded,
    /// The host is reading the database, which may take any time too.
    Starting,
    Running,
    /// The host has been asked to stop, and takes no more events.
    Stopping,
    Ended,
}

/// What one tick finds of a host.
#[derive(Clone, Default)]
pub(crate) struct Sample {
    /// The number of the latest event that the host began.
    pub(crate) begun: u64,
    pub(crate) call: Option<ScriptRun>,
    /// The processor time of the game's thread since the last tick.
    pub(crate) worked: Option<Duration>,
    pub(crate) resident_bytes: Option<u64>,
}

/// Watches one host for stalls and for growth.
#[derive(Default)]
pub(crate) struct Watchdog {
    pub(crate) phase: Phase,
    age: Duration,
    begun: u64,
    resident_bytes: u64,
    /// How long the host has worked since it last sent a message or began an event.
    stuck_for: Duration,
    /// How long the host has gone without working, sending a message or beginning an event.
    idle_for: Duration,
    /// The script call that was seen at the last tick.
    call: Option<Suspect>,
}

struct Suspect {
    call: ScriptRun,
    worked: Duration,
    /// The host's size at the last tick before the call.
    size_before: u64,
}

impl Watchdog {
    pub(crate) fn heard(&mut self) {
        (self.stuck_for, self.idle_for) = (Duration::ZERO, Duration::ZERO);
    }

    pub(crate) fn tick(&mut self, limits: HostLimits, sample: Sample) -> Option<HostFailure> {
        let work = work_in_tick(sample.worked);
        self.age += TICK;
        if mem::replace(&mut self.begun, sample.begun) != sample.begun {
            self.heard();
        }
        self.stuck_for += work;
        self.idle_for = if work.is_zero() { self.idle_for + TICK } else { Duration::ZERO };
        let size_before =
            mem::replace(&mut self.resident_bytes, sample.resident_bytes.unwrap_or(0));
        self.call = match (self.call.take(), sample.call) {
            (Some(old), Some(call)) if old.call == call => {
                Some(Suspect { worked: old.worked + work, ..old })
            }
            (_, call) => call.map(|call| Suspect { call, worked: Duration::ZERO, size_before }),
        };
        let grace = match self.phase {
            Phase::Loading | Phase::Loaded | Phase::Starting => Duration::MAX,
            Phase::Running | Phase::Stopping => HEARTBEAT,
            Phase::Ended => EXIT_GRACE,
        };
        let in_call = self.call.as_ref().map_or(Duration::ZERO, |it| it.worked);
        let overdue = self.stuck_for.saturating_sub(grace).max(in_call);
        let seconds = limits.stall_seconds.saturating_mul(SILENCE_FACTOR.into());
        let is_silent = (1..=self.idle_for.saturating_sub(grace).as_secs()).contains(&seconds);
        let silence = is_silent.then_some(HostFailure::Silence { seconds });
        limits.exceeded(sample.resident_bytes, overdue).or(silence)
    }

    /// The script to disable, given the call that was running at the end. Most failures can happen
    /// while a sound script is running, so a script is blamed only if it had a real part in the
    /// failure.
    pub(crate) fn culprit(&self, cause: &HostFailure, call: Option<ScriptRun>) -> Option<ScriptId> {
        let seen = self.call.as_ref().filter(|it| Some(&it.call) == call.as_ref());
        let is_to_blame = match cause {
            HostFailure::Crash(_) => true,
            HostFailure::Silence { .. } => false,
            HostFailure::Killed | HostFailure::Stall { .. } => {
                seen.is_some_and(|it| it.worked >= LONG_CALL)
            }
            HostFailure::Memory { .. } => {
                seen.is_some_and(|it| self.resident_bytes >= it.size_before + LARGE_GROWTH)
            }
        };
        call.filter(|_| is_to_blame).map(|(_, script)| script)
    }
}

/// How long to wait before each new host.
#[derive(Default)]
pub(crate) struct BackOff(Duration);

impl BackOff {
    pub(crate) fn after(&mut self, host: &Watchdog) -> Duration {
        let wait = if host.age >= STABLE_AFTER { Duration::ZERO } else { self.0 };
        self.0 = (wait * 2).clamp(FIRST_BACK_OFF, LONGEST_BACK_OFF);
        wait
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMITS: HostLimits = HostLimits { memory_mb: 100, stall_seconds: 2 };

    fn call(number: u64) -> Option<ScriptRun> {
        Some((number, ScriptId { path: "a.js".into(), hash: 1 }))
    }

    fn running() -> Watchdog {
        Watchdog { phase: Phase::Running, ..Watchdog::default() }
    }

    fn working(millis: u64, call: Option<ScriptRun>) -> Sample {
        Sample { call, worked: Some(Duration::from_millis(millis)), ..Sample::default() }
    }

    /// Finds the first failure in 1,000 ticks. Returns its tick, its cause, and whether a script is
    /// blamed.
    fn first_failure(
        mut watchdog: Watchdog,
        sample: impl Fn(u64) -> Sample,
    ) -> Option<(u64, HostFailure, bool)> {
        (0..1000).find_map(|tick| {
            let cause = watchdog.tick(LIMITS, sample(tick))?;
            let is_blamed = watchdog.culprit(&cause, sample(tick).call).is_some();
            Some((tick, cause, is_blamed))
        })
    }

    const STALL: HostFailure = HostFailure::Stall { seconds: 2 };

    #[test]
    fn work_without_a_word_is_a_stall_only_once_the_host_runs() {
        assert_eq!(first_failure(Watchdog::default(), |tick| working(100, call(tick))), None);
        assert_eq!(
            first_failure(running(), |tick| working(100, call(tick / 3))),
            Some((24, STALL, false))
        );
    }

    #[test]
    fn one_long_call_is_a_stall_at_any_time_and_is_blamed() {
        assert_eq!(
            first_failure(Watchdog::default(), |_| working(100, call(7))),
            Some((20, STALL, true))
        );
        assert_eq!(first_failure(running(), |_| working(10, call(7))), Some((200, STALL, true)));
    }

    #[test]
    fn a_starved_host_is_not_stuck_and_neither_is_one_that_gets_through_its_events() {
        let starved = |tick: u64| working(if tick.is_multiple_of(10) { 10 } else { 0 }, call(7));
        assert_eq!(first_failure(running(), starved), None);
        assert_eq!(first_failure(running(), |begun| Sample { begun, ..working(100, None) }), None);
    }

    #[test]
    fn a_long_silence_replaces_a_host_and_blames_no_script() {
        let silence = HostFailure::Silence { seconds: 30 };
        assert_eq!(first_failure(running(), |_| working(0, call(7))), Some((304, silence, false)));
    }

    #[test]
    fn where_work_cannot_be_measured_a_stall_takes_as_long_as_a_silence() {
        let sample = |_| Sample { call: call(7), ..Sample::default() };
        assert_eq!(first_failure(running(), sample), Some((301, STALL, true)));
    }

    #[test]
    fn a_call_is_blamed_for_memory_only_if_the_host_grew_in_it() {
        let too_large = || HostFailure::Memory { megabytes: 100 };
        let growing = |step: u64| {
            move |tick: u64| Sample {
                resident_bytes: Some((50 + tick * step) << 20),
                ..working(1, call(tick))
            }
        };
        assert_eq!(first_failure(running(), growing(1)), Some((50, too_large(), false)));
        assert_eq!(first_failure(running(), growing(50)), Some((1, too_large(), true)));
        let unbounded = HostLimits { memory_mb: 0, stall_seconds: 0 };
        assert_eq!(unbounded.exceeded(Some(u64::MAX), Duration::MAX), None);
    }

    #[test]
    fn a_short_call_is_blamed_for_a_crash_but_not_for_a_kill() {
        let mut watchdog = running();
        (0..3).for_each(|_| assert_eq!(watchdog.tick(LIMITS, working(100, call(1))), None));
        assert!(watchdog.culprit(&HostFailure::Crash("abort".into()), call(2)).is_some());
        assert!(watchdog.culprit(&HostFailure::Killed, call(1)).is_none());
    }

    #[test]
    fn waits_double_until_a_host_lasts() {
        let (mut back_off, mut host) = (BackOff::default(), Watchdog::default());
        let waits: Vec<_> = (0..10).map(|_| back_off.after(&host).as_millis()).collect();
        assert_eq!(waits, [0, 250, 500, 1000, 2000, 4000, 8000, 16_000, 30_000, 30_000]);
        host.age = STABLE_AFTER;
        assert_eq!(back_off.after(&host), Duration::ZERO);
    }
}
