//! The messages between the gateway, the supervisor and the host. This crate has no I/O.
//!
//! The gateway tells of its links in [`Event`]s, and is answered in [`Reply`]s. The supervisor, in the
//! gateway's process, passes those to and from the host's process inside [`ToHost`] and [`FromHost`].
//!
//! Any typed line may be a password, so no message that can hold one has a `Debug` form.

pub mod frame;
mod gap;
mod host;
mod link;

use std::net::{IpAddr, Ipv6Addr};

pub use gap::Gap;
pub use host::{
    DisabledScript, Ending, FromHost, HostFailure, PasswordPrompt, ResumedLink, ScriptId,
    SentReply, StartInfo, ToHost,
};
pub use link::{AdminCall, Answer, Client, Event, LinkId, Reply, Status};

/// A running gateway accepts a new host only if the two have the same version.
///
/// The version is a checksum of the sample messages in `tests/golden`, which cover every variant.
/// That test gives the new number whenever their bytes change, and passes with no other.
pub const VERSION: u32 = 0xfb33_3829;

/// Where the supervisor delivers what the host says. Neither method may wait for a client.
pub trait ReplySink {
    /// Queues `replies` for one link, and ignores a link that is gone.
    fn send(&self, link: LinkId, replies: Vec<Reply>);

    /// Replaces what the gateway says of the game to those who ask.
    fn publish(&self, status: Status);
}

/// What an address counts as, for the limits of both the gateway and the host. An
/// IPv6 customer has a whole /64.
pub fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}
