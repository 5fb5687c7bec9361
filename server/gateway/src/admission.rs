//! Counts connections, in all and by address, and says who may come in, and when.

use std::{
    collections::{HashMap, hash_map::Entry},
    fmt,
    net::IpAddr,
    sync::{Arc, Mutex},
};

use chitter_protocol::network;
use tokio::time::{self, Instant};

use crate::{Limits, lock, session::RateLimit};

/// Why a connection is turned away. Its `Display` form is for the player.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Refusal {
    Full,
    TooManyFromAddress { limit: u32 },
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Full => f.write_str("The game is full. Please try again in a few minutes."),
            Self::TooManyFromAddress { limit } => {
                write!(f, "Too many connections from your address: the limit is {limit}.")
            }
        }
    }
}

#[derive(Default)]
struct Counts {
    all: usize,
    by_address: HashMap<IpAddr, u32>,
    /// How fast each address has lately been connecting.
    rate_limits: HashMap<IpAddr, RateLimit>,
    /// When there are this many rate limits, the idle ones are dropped.
    prune_at: usize,
}

impl Counts {
    fn rate_limit(&mut self, address: IpAddr, limits: Limits, now: Instant) -> &mut RateLimit {
        let now = now.into_std();
        if self.rate_limits.len() >= self.prune_at {
            self.rate_limits.retain(|_, rate_limit| !rate_limit.is_full(now));
            self.prune_at = 2 * self.rate_limits.len() + 64;
        }
        let fresh = || RateLimit::new(limits.connections_per_ip, now);
        self.rate_limits.entry(network(address)).or_insert_with(fresh)
    }
}

#[derive(Default)]
pub(crate) struct Admission {
    counts: Arc<Mutex<Counts>>,
}

impl Admission {
    pub(crate) fn admit(
        &self,
        address: IpAddr,
        limits: Limits,
    ) -> Result<ConnectionPermit, Refusal> {
        let mut counts = lock(&self.counts);
        if counts.all >= limits.links {
            return Err(Refusal::Full);
        }
        let from_address = counts.by_address.entry(network(address)).or_default();
        let limit = limits.connections_per_ip;
        if limit > 0 && *from_address >= limit {
            return Err(Refusal::TooManyFromAddress { limit });
        }
        *from_address += 1;
        counts.all += 1;
        let now = Instant::now();
        let rate_limit = counts.rate_limit(address, limits, now);
        let turn = now + rate_limit.delay(now.into_std());
        rate_limit.spend(1, now.into_std());
        Ok(ConnectionPermit { address, turn, counts: Arc::clone(&self.counts) })
    }

    /// Counts a connection that has no permit and so cannot wait. Returns whether the address's
    /// rate limit lets it in at once.
    pub(crate) fn take_turn(&self, address: IpAddr, limits: Limits) -> bool {
        let (mut counts, now) = (lock(&self.counts), Instant::now());
        let rate_limit = counts.rate_limit(address, limits, now);
        let has_come = rate_limit.delay(now.into_std()).is_zero();
        rate_limit.spend(has_come.into(), now.into_std());
        has_come
    }
}

/// One connection's place within the limits. The place is given back when the permit is dropped.
pub(crate) struct ConnectionPermit {
    address: IpAddr,
    turn: Instant,
    counts: Arc<Mutex<Counts>>,
}

impl ConnectionPermit {
    pub(crate) fn address(&self) -> IpAddr {
        self.address
    }

    /// An address that connects too fast waits here, before any work is done for it.
    pub(crate) async fn wait_turn(&self) {
        if self.turn > Instant::now() {
            Box::pin(time::sleep_until(self.turn)).await;
        }
    }
}

impl Drop for ConnectionPermit {
    fn drop(&mut self) {
        let mut counts = lock(&self.counts);
        counts.all -= 1;
        if let Entry::Occupied(mut from_address) = counts.by_address.entry(network(self.address)) {
            *from_address.get_mut() -= 1;
            if *from_address.get() == 0 {
                from_address.remove();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_counted_apart_and_forgotten() {
        let limits =
            Limits { links: 9, connections_per_ip: 1, commands_per_second: 0, line_bytes: 80 };
        let admission = Admission::default();
        for addresses in [
            ["192.0.2.1", "192.0.2.1", "192.0.2.2"],
            ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"],
        ] {
            let permits = addresses.map(|it| admission.admit(it.parse().unwrap(), limits));
            assert!(matches!(
                permits,
                [Ok(_), Err(Refusal::TooManyFromAddress { limit: 1 }), Ok(_)]
            ));
            drop(permits);
            assert!(lock(&admission.counts).by_address.is_empty());
        }
    }
}
