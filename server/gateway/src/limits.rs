//! What clients may cost: the limits that an admin sets, and the fixed ones.

use std::time::Duration;

/// The limits that an admin sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The most connections at once, logged in or not.
    pub links: usize,
    /// The most connections from one address, both at once and new in a second. 0 is no limit.
    pub connections_per_ip: u32,
    /// The most lines from one link in a second, or in a burst. Further lines wait. 0 is no limit.
    pub commands_per_second: u32,
    /// The longest line, without its ending. A longer one is dropped whole.
    pub line_bytes: usize,
}

/// With this many lines waiting their turn, a link's socket is left unread.
pub(crate) const WAITING_LINES: usize = 32;

/// The size of one read, which is also how far past [`WAITING_LINES`] a link can get.
pub(crate) const READ_BYTES: usize = 1024;

/// A link is read at this many bytes a second, or at whatever more its lines may come to.
pub(crate) const INPUT_BYTES_PER_SECOND: usize = 64 * 1024;

/// Input is counted in pieces of this size. A shorter read is a piece, and so is a telnet command.
pub(crate) const INPUT_PIECE_BYTES: usize = 256;

/// A longer telnet subnegotiation is skipped.
pub(crate) const SUBNEGOTIATION_BYTES: usize = 8 * 1024;

/// When this much output is waiting for a client, messages that it did not ask for are left out
/// until half of the output has been sent.
pub(crate) const OUTPUT_BYTES: usize = 1024 * 1024;

/// When this much output is waiting, the client is not read and its lines do not run.
pub(crate) const HOLD_INPUT_BYTES: usize = 2 * OUTPUT_BYTES;

/// When this much output is waiting, even the answer to the client's own line is left out.
pub(crate) const ANSWER_BYTES: usize = 4 * OUTPUT_BYTES;

/// A client that is behind, and takes nothing for this long, has stopped reading.
pub(crate) const NOT_READING_TIME: Duration = Duration::from_secs(30);

/// A frame to a browser ends at this size, so that a browser on a slow link is seen to be reading.
pub(crate) const FRAME_BYTES: usize = 16 * 1024;

/// A narrower window is wrapped as if it were this wide.
pub(crate) const MIN_WIDTH: usize = 20;

/// A shorter window is paged as if it were this tall.
pub(crate) const MIN_HEIGHT: usize = 5;

/// How many refused connections at once are given [`CLOSE_GRACE`] to read why.
pub(crate) const LINGERING_REFUSALS: usize = 64;

/// How long a closing link has to take its last output and hang up.
pub(crate) const CLOSE_GRACE: Duration = Duration::from_secs(1);

/// How long a shutdown waits for links to close, and for the host to hear that they have.
pub(crate) const SHUTDOWN_GRACE: Duration = Duration::from_millis(1500);

/// How many times a second the host may be told that a link's client has changed.
pub(crate) const DESCRIPTIONS_PER_SECOND: u32 = 8;

/// Output that is longer than this past its first page is sent whole.
pub(crate) const PAGED_BYTES: usize = 128 * 1024;

/// How long a client has for a TLS handshake, a request's headers or a request's body.
pub(crate) const HANDSHAKE_TIME: Duration = Duration::from_secs(10);

/// How long a trusted proxy has to send a PROXY header.
pub(crate) const PROXY_HEADER_TIME: Duration = Duration::from_millis(500);

/// The longest PROXY header, extensions included.
pub(crate) const PROXY_HEADER_BYTES: usize = 4096;

/// The most HTTP connections at once on one listener. A WebSocket counts as a link instead.
pub(crate) const HTTP_CONNECTIONS: usize = 2048;

/// An address may have this many HTTP connections for each link that it may have. A browser opens
/// six.
pub(crate) const HTTP_CONNECTIONS_PER_LINK: u32 = 8;

/// The most requests on one HTTP connection in a second, or in a burst. Further requests wait.
pub(crate) const REQUESTS_PER_SECOND: u32 = 50;

/// The most that a request's headers may take, and the most that its body may.
pub(crate) const REQUEST_BYTES: usize = 32 * 1024;

/// An HTTP connection takes requests for this long, and has as long again to finish the last.
pub(crate) const HTTP_LIFETIME: Duration = Duration::from_secs(120);

/// How long the admin page waits for the host.
pub(crate) const CALL_TIME: Duration = Duration::from_secs(60);

/// How many sign-ins from one address may await their answers. Behind a proxy, password guessers
/// share this allowance with the admins.
pub(crate) const SIGN_INS_PER_IP: u32 = 20;

/// A WebSocket message may be this much longer than the longest line. A longer one ends the link.
pub(crate) const FRAME_SLACK_BYTES: usize = 64 * 1024;

/// How often a browser is pinged. Proxies commonly drop a connection that is quiet for a minute.
pub(crate) const PING_INTERVAL: Duration = Duration::from_secs(25);

/// A browser that has ignored this many pings in a row is gone.
pub(crate) const UNANSWERED_PINGS: u8 = 2;

/// A host that has published nothing for this long is reported as not responding.
pub(crate) const STATUS_LIFETIME: Duration = Duration::from_secs(15);
