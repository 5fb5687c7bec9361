//! The log, and all else that goes to standard error.
//!
//! A server must not wait for whoever reads that, so its lines go by way of a thread of their own,
//! and are dropped and counted if too many are waiting.

use std::{
    backtrace::{Backtrace, BacktraceStatus},
    collections::VecDeque,
    io::{self, Write},
    panic,
    sync::{
        Condvar, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use anstream::{AutoStream, ColorChoice};
use chitter_gateway::DROPPED_LOG_LINES;
use chitter_settings::{Config, LogFormat};
use tracing_subscriber::{
    filter::{LevelFilter, Targets},
    prelude::*,
};

use crate::{diagnostics, lock};

const MOST_WAITING_BYTES: usize = 1024 * 1024;

/// A process that is exiting gives up on a reader that takes no line for this long.
const EXIT_TIMEOUT: Duration = Duration::from_secs(1);

static IS_QUEUED: AtomicBool = AtomicBool::new(false);
static QUEUE: Mutex<Queue> = Mutex::new(Queue { lines: VecDeque::new(), bytes: 0 });
static CHANGED: Condvar = Condvar::new();

struct Queue {
    lines: VecDeque<Vec<u8>>,
    /// The size of the waiting lines, and of the line that is being written.
    bytes: usize,
}

pub(crate) fn start(config: &Config) -> anyhow::Result<()> {
    let level = config.log.level.parse::<LevelFilter>()?;
    // Libraries log what passes through them, such as a WebSocket's frames, passwords and all.
    let ours = Targets::new().with_target("chitter", level);
    let log = tracing_subscriber::fmt()
        .with_max_level(level)
        .with_ansi(is_colored())
        .with_target(false)
        // A log that cannot be written, on a full disk say, must not stop the game.
        .log_internal_errors(false)
        .with_writer(|| Stderr);
    match config.log.format {
        LogFormat::Text => log.finish().with(ours).init(),
        LogFormat::Json => {
            log.with_ansi(false).json().flatten_event(true).finish().with(ours).init();
            diagnostics::use_the_log();
            log_panics();
        }
    }
    Ok(())
}

/// How many lines this process could not log.
pub(crate) fn dropped_lines() -> u64 {
    DROPPED_LOG_LINES.load(Relaxed)
}

pub(crate) fn is_colored() -> bool {
    AutoStream::choice(&io::stderr()) != ColorChoice::Never
}

/// Queues the log from now on, so that nothing waits for standard error to be read.
pub(crate) fn never_wait() -> io::Result<()> {
    // A file has no reader to wait for, and written directly it loses nothing in a crash.
    if !is_a_file() {
        thread::Builder::new().name("log".to_owned()).spawn(write_lines)?;
        IS_QUEUED.store(true, Relaxed);
        log_panics();
    }
    Ok(())
}

/// Lets the lines that are waiting be written, for as long as they are being read.
pub(crate) fn flush() {
    let mut queue = lock(&QUEUE);
    while queue.bytes > 0 {
        let before = queue.bytes;
        let waited = CHANGED.wait_timeout_while(queue, EXIT_TIMEOUT, |it| it.bytes == before);
        match waited {
            Ok((changed, wait)) if !wait.timed_out() => queue = changed,
            _ => return,
        }
    }
}

/// Each write is kept or dropped whole.
pub(crate) struct Stderr;

impl Write for Stderr {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let is_kept = if IS_QUEUED.load(Relaxed) { enqueue(line) } else { write_now(line) };
        DROPPED_LOG_LINES.fetch_add((!is_kept).into(), Relaxed);
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn write_now(line: &[u8]) -> bool {
    io::stderr().write_all(line).is_ok()
}

fn enqueue(line: &[u8]) -> bool {
    let mut queue = lock(&QUEUE);
    let has_room = queue.bytes < MOST_WAITING_BYTES;
    if has_room {
        queue.bytes += line.len();
        queue.lines.push_back(line.to_vec());
        CHANGED.notify_all();
    }
    has_room
}

fn write_lines() {
    let mut reported = 0;
    loop {
        let waited = CHANGED.wait_while(lock(&QUEUE), |it| it.lines.is_empty());
        let line = waited.unwrap_or_else(PoisonError::into_inner).lines.pop_front();
        let line = line.unwrap_or_default();
        let is_written = write_now(&line);
        DROPPED_LOG_LINES.fetch_add((!is_written).into(), Relaxed);
        let dropped = DROPPED_LOG_LINES.load(Relaxed);
        if is_written && dropped > reported && lock(&QUEUE).lines.is_empty() {
            let lines = dropped - std::mem::replace(&mut reported, dropped);
            tracing::error!(lines, "log lines were dropped: standard error was not being read");
        }
        lock(&QUEUE).bytes -= line.len();
        CHANGED.notify_all();
    }
}

fn log_panics() {
    panic::set_hook(Box::new(|panic| match Backtrace::capture() {
        trace if trace.status() == BacktraceStatus::Captured => tracing::error!("{panic}\n{trace}"),
        _ => tracing::error!("{panic}"),
    }));
}

#[cfg(unix)]
fn is_a_file() -> bool {
    use std::{fs::File, os::fd::AsFd};
    let metadata =
        io::stderr().as_fd().try_clone_to_owned().and_then(|it| File::from(it).metadata());
    metadata.is_ok_and(|it| it.is_file())
}

#[cfg(not(unix))]
fn is_a_file() -> bool {
    false
}
