//! The supervisor's handle on one host process.

use std::{
    io,
    path::Path,
    process::{Command, ExitStatus, Stdio},
};

use chitter_protocol::{FromHost, HostFailure, ScriptId, ToHost, frame};
use tokio::{
    io::AsyncWriteExt,
    process::{Child, ChildStdin, ChildStdout},
};

use crate::{
    HostLimits, ThreadClock,
    inbox::Inbox,
    progress::{Progress, ProgressFile},
    resident_bytes,
    watchdog::{Sample, Watchdog},
};

/// When this many bytes are waiting for the host to read them, links wait too.
const MOST_UNSENT: usize = 1024 * 1024;

/// A running host. Dropping this value kills the host.
pub(crate) struct Process {
    child: Child,
    input: ChildStdin,
    output: ChildStdout,
    inbox: Inbox,
    unsent: Vec<u8>,
    progress: ProgressFile,
    clock: Option<ThreadClock>,
    pub(crate) watchdog: Watchdog,
    /// Why the gateway has killed the host.
    killed_for: Option<HostFailure>,
}

/// How a host ended.
pub(crate) struct Exit {
    pub(crate) watchdog: Watchdog,
    /// This is `None` if a signal ended the host.
    pub(crate) exit_code: Option<i32>,
    /// What ended the host, if it did not mean to end.
    pub(crate) cause: HostFailure,
    pub(crate) culprit: Option<ScriptId>,
    /// The number of the last event that the host began.
    pub(crate) begun: u64,
}

impl Process {
    /// `command` is given the path of the progress file.
    pub(crate) fn spawn(
        command: impl FnOnce(&Path) -> Command,
        scratch: &Path,
    ) -> io::Result<Self> {
        let progress = ProgressFile::new(scratch)?;
        let mut command = tokio::process::Command::from(command(progress.path()));
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).kill_on_drop(true).spawn()?;
        let (input, output) =
            child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        let (inbox, unsent, clock, watchdog) = Default::default();
        Ok(Self {
            child,
            input,
            output,
            inbox,
            unsent,
            progress,
            clock,
            watchdog,
            killed_for: None,
        })
    }

    pub(crate) fn tell(&mut self, message: &ToHost) {
        frame::encode(message, &mut self.unsent);
    }

    pub(crate) fn is_behind(&self) -> bool {
        self.unsent.len() > MOST_UNSENT
    }

    /// Writes until there is something to read, and says whether the host is still there. It can be
    /// cancelled.
    pub(crate) async fn exchange(&mut self) -> bool {
        loop {
            tokio::select! {
                biased;
                written = self.input.write(&self.unsent), if !self.unsent.is_empty() => {
                    // A host that has gone shows at the other pipe, after its last messages.
                    self.unsent.drain(..written.unwrap_or(self.unsent.len()));
                }
                is_open = self.inbox.fill(&mut self.output) => return is_open,
            }
        }
    }

    pub(crate) fn take(&mut self) -> Option<FromHost> {
        self.watchdog.heard();
        self.inbox.take().unwrap_or_else(|error| {
            self.kill(HostFailure::Crash(format!("it sent what cannot be read: {error}")));
            None
        })
    }

    pub(crate) fn tick(&mut self, limits: HostLimits) {
        let Progress { begun, thread, call } = self.progress.read().unwrap_or_default();
        self.clock = self.clock.take().or(thread.map(ThreadClock::new));
        let worked = self.clock.as_mut().and_then(ThreadClock::lap);
        let resident_bytes = self.child.id().and_then(resident_bytes);
        if let Some(cause) =
            self.watchdog.tick(limits, Sample { begun, call, worked, resident_bytes })
        {
            self.kill(cause);
        }
    }

    pub(crate) fn kill(&mut self, cause: HostFailure) {
        self.killed_for.get_or_insert(cause);
        // The kill can fail only for a process that is dead already.
        let _ = self.child.start_kill();
    }

    /// Waits for a host that [`Self::exchange`] has found to be gone.
    pub(crate) async fn reap(mut self) -> Exit {
        let status = self.child.wait().await;
        let cause = self.killed_for.unwrap_or_else(|| match &status {
            Ok(status) if is_sigkill(*status) => HostFailure::Killed,
            Ok(status) => HostFailure::Crash(status.to_string()),
            Err(error) => HostFailure::Crash(error.to_string()),
        });
        // If the progress file cannot be read, any event may have been begun.
        let (begun, call) = self.progress.read().map_or((u64::MAX, None), |it| (it.begun, it.call));
        let culprit = self.watchdog.culprit(&cause, call);
        let exit_code = status.ok().and_then(|status| status.code());
        Exit { watchdog: self.watchdog, exit_code, cause, culprit, begun }
    }
}

fn is_sigkill(status: ExitStatus) -> bool {
    #[cfg(unix)]
    return std::os::unix::process::ExitStatusExt::signal(&status) == Some(9);
    #[cfg(not(unix))]
    return status.code().is_none();
}
