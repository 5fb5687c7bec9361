//! Ctrl-C, for the tools that can report what they have so far.

use std::{
    io, process,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

#[cfg(unix)]
use tokio::signal::unix::{SignalKind, signal};

use crate::{diagnostics, lock};

/// Programs such as `timeout` signal both a process and its group, so a signal that comes this soon
/// after the first is the same request.
const ECHO: Duration = Duration::from_millis(250);

/// The exit status by which a shell knows that Ctrl-C ended a program.
const ENDED_BY_CTRL_C: i32 = 130;

static IS_PRESSED: AtomicBool = AtomicBool::new(false);
static IS_LISTENING: Mutex<bool> = Mutex::new(false);

/// From now on, Ctrl-C sets the flag that this gives, and a second Ctrl-C ends the process.
pub(crate) fn listen() -> io::Result<&'static AtomicBool> {
    let mut is_listening = lock(&IS_LISTENING);
    if !*is_listening {
        start_thread()?;
        *is_listening = true;
    }
    Ok(&IS_PRESSED)
}

fn start_thread() -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    // The handler is installed here and not on the thread, so that no press comes before it.
    let mut presses = {
        let _context = runtime.enter();
        #[cfg(unix)]
        let presses = signal(SignalKind::interrupt())?;
        #[cfg(not(unix))]
        let presses = tokio::signal::windows::ctrl_c()?;
        presses
    };
    let answer = async move {
        presses.recv().await;
        let first = Instant::now();
        IS_PRESSED.store(true, Ordering::Relaxed);
        diagnostics::inform("Stopping, to report what there is so far. Ctrl-C again gives up.");
        while presses.recv().await.is_some() {
            if first.elapsed() >= ECHO {
                process::exit(ENDED_BY_CTRL_C);
            }
        }
    };
    thread::Builder::new().name("interrupt".to_owned()).spawn(move || runtime.block_on(answer))?;
    Ok(())
}
