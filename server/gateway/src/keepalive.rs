//! Sets the TCP options that let the system tell a vanished client from a slow one.

use std::{io, time::Duration};

use socket2::{SockRef, TcpKeepalive};
use tokio::net::TcpStream;

/// How long a connection is quiet before it is probed.
const QUIET: Duration = Duration::from_secs(60);
const BETWEEN_PROBES: Duration = Duration::from_secs(10);
const PROBES: u32 = 6;

pub(crate) fn enable(stream: &TcpStream) -> io::Result<()> {
    let socket = SockRef::from(stream);
    let probes = TcpKeepalive::new().with_time(QUIET).with_interval(BETWEEN_PROBES);
    socket.set_tcp_keepalive(&probes.with_retries(PROBES))?;
    #[cfg(target_os = "linux")]
    {
        // No probe is sent while output is unacknowledged, and resending goes on for 15 minutes.
        socket.set_tcp_user_timeout(Some(QUIET + BETWEEN_PROBES * PROBES))?;
        // Left to itself the system holds megabytes, and asks for more only when a third has gone.
        socket.set_tcp_notsent_lowat(64 * 1024)?;
    }
    Ok(())
}
