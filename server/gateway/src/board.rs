//! What the host last said of the game, and whether to believe it.

use std::sync::{Arc, Mutex};

use chitter_protocol::Status;
use tokio::time::Instant;

use crate::{limits::STATUS_LIFETIME, lock};

/// Clones show the same status.
#[derive(Clone, Debug, Default)]
pub(crate) struct Board(Arc<Mutex<Posted>>);

#[derive(Debug, Default)]
struct Posted {
    status: Arc<Status>,
    at: Option<Instant>,
    ports: Ports,
}

/// Where players can connect.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Ports {
    pub(crate) telnet: Option<u16>,
    pub(crate) telnet_tls: Option<u16>,
}

impl Board {
    pub(crate) fn publish(&self, status: Status, now: Instant) {
        let mut posted = lock(&self.0);
        (posted.status, posted.at) = (Arc::new(status), Some(now));
    }

    pub(crate) fn set_ports(&self, ports: Ports) {
        lock(&self.0).ports = ports;
    }

    pub(crate) fn ports(&self) -> Ports {
        lock(&self.0).ports
    }

    pub(crate) fn status(&self) -> Arc<Status> {
        Arc::clone(&lock(&self.0).status)
    }

    /// Why the game cannot be played, in words that anyone may see.
    pub(crate) fn trouble(&self, now: Instant) -> Option<String> {
        let posted = lock(&self.0);
        match posted.at {
            None => Some("The game is starting.".into()),
            Some(at) if now - at >= STATUS_LIFETIME => Some("The game is not responding.".into()),
            Some(_) => posted.status.trouble.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_host_is_well_only_while_it_keeps_saying_so() {
        let (board, now) = (Board::default(), Instant::now());
        assert_eq!(board.trouble(now).unwrap(), "The game is starting.");
        board.publish(Status::default(), now);
        assert_eq!(board.trouble(now + STATUS_LIFETIME / 2), None);
        assert_eq!(board.trouble(now + STATUS_LIFETIME).unwrap(), "The game is not responding.");
        board.publish(Status { trouble: Some("Disk full.".into()), ..Status::default() }, now);
        assert_eq!(board.trouble(now).unwrap(), "Disk full.");
    }
}
