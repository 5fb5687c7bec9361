//! Listeners, telnet, the web and connection limits. This crate knows nothing of the game's rules.
//!
//! [`serve`] accepts players and tells the host of them in `Event`s, and the host answers with
//! `Reply`s through the [`Outbox`]. All that a player's connection does is decided in `session`,
//! which has no socket and no clock; `link` is the task that lends it both.
//!
//! Any typed line may be a password, so nothing that holds one is logged or has a `Debug` form.

mod admission;
mod arrival;
mod call;
mod descriptors;
mod gateway;
mod keepalive;
mod latest_status;
mod limits;
mod link;
mod listener;
mod metrics;
mod outbox;
mod proxy;
mod read_limit;
mod session;
mod stream;
mod telnet;
mod tls;
mod web;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use call::call;
pub use descriptors::{FEWEST_DESCRIPTORS, RAISE_LIMIT};
pub use gateway::Settings;
pub use limits::Limits;
pub use listener::{Listeners, serve};
pub use metrics::DROPPED_LOG_LINES;
pub use outbox::Outbox;
pub use tls::{CertificateError, Certificates};
pub use web::GameFile;

/// Ignores poisoning, so that a panic in one link cannot take the others with it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
