//! Listeners, telnet and connection limits. Knows nothing of the rules.

mod message;

pub use message::{Event, LinkId, Reply};
