//! What clients may cost: the limits that an admin sets, and the fixed ones.

use std::time::Duration;

/// The limits that an admin sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Connections at once, logged in or not.
    pub links: usize,
    /// Connections at once from one address; 0 for no limit.
    pub connections_per_ip: u32,
    /// Lines a second from one link, and the size of a burst; 0 for no limit. The rest wait.
    pub commands_per_second: u32,
    /// The longest line, without its ending. A longer one is dropped whole.
    pub line_bytes: usize,
}

/// With this many lines waiting their turn, a link's socket is left unread.
pub(crate) const WAITING_LINES: usize = 32;

/// The size of one read, which is also how far past [`WAITING_LINES`] a link can get.
pub(crate) const READ_BYTES: usize = 1024;

/// A longer telnet subnegotiation is skipped.
pub(crate) const SUBNEGOTIATION_BYTES: usize = 8 * 1024;

/// A link is closed when more than this awaits rendering, or more than this awaits its socket.
pub(crate) const OUTPUT_BYTES: usize = 512 * 1024;

/// A narrower window is wrapped as if it were this wide.
pub(crate) const MIN_WIDTH: usize = 20;

/// How many refused connections at once are given [`CLOSE_GRACE`] to read why.
pub(crate) const LINGERING_REFUSALS: usize = 64;

/// How long a closing link has to take its last output and hang up.
pub(crate) const CLOSE_GRACE: Duration = Duration::from_secs(1);

/// How long a shutdown waits for links to close, and for the host to hear that they have.
pub(crate) const SHUTDOWN_GRACE: Duration = Duration::from_millis(1500);
