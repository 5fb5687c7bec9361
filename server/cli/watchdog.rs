//! Catches a script that cannot be stopped from within, in the tools that have no gateway.

use std::{
    panic, process,
    sync::{
        Arc, Mutex,
        mpsc::{self, RecvTimeoutError},
    },
    time::Duration,
};

use chitter_content::Diagnostic;
use chitter_script::oversight::{self, Identity};
use chitter_settings::Config;
use chitter_supervisor::{HostLimits, TICK, ThreadClock, resident_bytes, work_in_tick};

use crate::{Status, diagnostics, lock};

const HELP: &str = "look for a string or an array that grows without end, or a regular expression \
                    that backtracks";

/// What one thread is doing.
#[derive(Default)]
struct WatchedThread {
    script: Option<Arc<Identity>>,
    clock: Option<ThreadClock>,
    /// How long the thread has worked at that script. This is `None` until a tick has found it
    /// there.
    stuck_for: Option<Duration>,
}

static THREADS: Mutex<Vec<Arc<Mutex<WatchedThread>>>> = Mutex::new(Vec::new());

thread_local! {
    static THIS_THREAD: Arc<Mutex<WatchedThread>> = {
        let clock = ThreadClock::this_thread().map(ThreadClock::new);
        let thread = Arc::new(Mutex::new(WatchedThread { clock, ..WatchedThread::default() }));
        lock(&THREADS).push(Arc::clone(&thread));
        thread
    };
}

pub(crate) fn limits(config: &Config) -> HostLimits {
    HostLimits { memory_mb: config.limits.memory_mb, stall_seconds: config.limits.stall_seconds }
}

/// Does `work` on a thread of its own. If a script runs away there, or on any other, that thread is
/// left running, and the process should exit soon.
pub(crate) fn watch<T: Send + 'static>(
    limits: HostLimits,
    work: impl FnOnce() -> T + Send + 'static,
) -> anyhow::Result<Result<T, Diagnostic>> {
    oversight::observe(|script| {
        THIS_THREAD.with(|thread| {
            let mut thread = lock(thread);
            (thread.script, thread.stuck_for) = (script.cloned(), None);
        });
    });
    let (working, done) = mpsc::channel::<()>();
    let worker = crate::game_thread().spawn(move || {
        let _working = working;
        work()
    })?;
    while done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
        if let Some(runaway) = monitor(limits) {
            return Ok(Err(runaway));
        }
    }
    Ok(Ok(worker.join().unwrap_or_else(|panic| panic::resume_unwind(panic))))
}

/// Runs a tool that plays a world, and fails it with the name of any script that runs away.
pub(crate) fn guard(
    config: Config,
    tool: impl FnOnce(&Config) -> anyhow::Result<Status> + Send + 'static,
) -> anyhow::Result<Status> {
    watch(limits(&config), move || tool(&config))?.unwrap_or_else(|runaway| {
        diagnostics::complain(format_args!("{}: {} ({HELP})", runaway.file, runaway.message));
        Ok(Status::Failed)
    })
}

/// Of the scripts that are running, the one that has run longest is the one to judge.
fn monitor(limits: HostLimits) -> Option<Diagnostic> {
    let threads = lock(&THREADS);
    let running = threads.iter().filter_map(|thread| {
        let mut thread = lock(thread);
        let work = work_in_tick(thread.clock.as_mut().and_then(ThreadClock::lap));
        let stuck_for = thread.stuck_for.map_or(Duration::ZERO, |before| before + work);
        thread.stuck_for = Some(stuck_for);
        Some((stuck_for, thread.script.clone()?))
    });
    // A script that has only just begun is not to blame, even if the process is already large.
    let (stuck_for, script) = running.max_by_key(|it| it.0).filter(|it| it.0 >= TICK)?;
    let cause = limits.exceeded(resident_bytes(process::id()), stuck_for)?;
    Some(chitter_host::runaway(&script.path, &cause, HELP))
}
