//! Keeps connections from taking the last file descriptors, without which a game that has crashed
//! could not be replaced, nor `chitter ctl` be heard.

use std::{io::Write, time::Duration};

use tokio::{net::TcpStream, time::Instant};
use tracing::warn;

use crate::admission::Refusal;

const RESERVED: u64 = 32;

/// The lowest limit on open files that leaves any descriptors for connections.
pub const FEWEST_DESCRIPTORS: u64 = 2 * RESERVED;

pub const RAISE_LIMIT: &str = "raise it with `ulimit -n`, or with LimitNOFILE under systemd";

const WARN_EVERY: Duration = Duration::from_secs(60);

#[derive(Default)]
pub(crate) struct Reserve {
    warned: Option<Instant>,
}

impl Reserve {
    /// Closes a connection that has taken a reserved descriptor, with an explanation if it is plain
    /// telnet.
    pub(crate) fn admit(&mut self, stream: TcpStream, is_plain: bool) -> Option<TcpStream> {
        let Some(limit) = limit_neared_by(&stream) else { return Some(stream) };
        if self.warned.is_none_or(|at| at.elapsed() >= WARN_EVERY) {
            self.warned = Some(Instant::now());
            warn!("refusing connections: the limit on open files is {limit}; {RAISE_LIMIT}");
        }
        if is_plain {
            let words = format!("{}\r\n", Refusal::Full);
            // The write does not block, and a new socket has room for a line.
            _ = stream.into_std().and_then(|mut it| it.write_all(words.as_bytes()));
        }
        None
    }
}

/// The system gives out the lowest free number, so every descriptor below this socket's is in use.
#[cfg(unix)]
fn limit_neared_by(stream: &TcpStream) -> Option<u64> {
    let number = u64::try_from(std::os::fd::AsRawFd::as_raw_fd(stream)).ok()?;
    rlimit::Resource::NOFILE.get_soft().ok().filter(|&limit| number + RESERVED >= limit)
}

#[cfg(not(unix))]
fn limit_neared_by(_: &TcpStream) -> Option<u64> {
    None
}
