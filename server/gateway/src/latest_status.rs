//! What the host last said of the game, and whether to believe it.

use std::sync::{Arc, Mutex};

use chitter_protocol::Status;
use tokio::time::Instant;

use crate::{limits::STATUS_LIFETIME, lock};

/// Holds the host's latest status. Clones share it.
#[derive(Clone, Debug, Default)]
pub(crate) struct LatestStatus(Arc<Mutex<Published>>);

#[derive(Debug, Default)]
struct Published {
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

impl LatestStatus {
    pub(crate) fn publish(&self, status: Status, now: Instant) {
        let mut published = lock(&self.0);
        (published.status, published.at) = (Arc::new(status), Some(now));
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
        let published = lock(&self.0);
        match published.at {
            None => Some("The game is starting.".into()),
            Some(at) if now - at >= STATUS_LIFETIME => Some("The game is not responding.".into()),
            Some(_) => published.status.trouble.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_host_is_well_only_while_it_keeps_saying_so() {
        let (latest_status, now) = (LatestStatus::default(), Instant::now());
        assert_eq!(latest_status.trouble(now).unwrap(), "The game is starting.");
        latest_status.publish(Status::default(), now);
        assert_eq!(latest_status.trouble(now + STATUS_LIFETIME / 2), None);
        assert_eq!(
            latest_status.trouble(now + STATUS_LIFETIME).unwrap(),
            "The game is not responding."
        );
        latest_status
            .publish(Status { trouble: Some("Disk full.".into()), ..Status::default() }, now);
        assert_eq!(latest_status.trouble(now).unwrap(), "Disk full.");
    }
}
