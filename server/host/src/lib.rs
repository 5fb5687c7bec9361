//! The loop that joins gateway, game and store.
//!
//! [`Host`] makes the decisions, and does no I/O except to read a character who is offline. It is told what
//! happened and when, and returns [`Effect`]s. [`run`] is the thin shell that carries those out.

mod accepted;
mod accounts;
mod backups;
mod counting;
mod host;
mod links;
mod login;
mod monitor;
mod passwords;
mod reloading;
mod restarting;
mod run;
mod saving;
mod scanning;
mod secrets;
mod staff;
mod stopping;
mod time;
mod watch;
mod worker;
mod write_back;

pub use accepted::Accepted;
pub use backups::{Archive, ArchiveJob, ArchiveResult, BackupFile};
pub use host::{Effect, Host, Options, StartError};
pub use passwords::{PasswordJob, PasswordResult};
pub use reloading::SETTLE_MS;
pub use restarting::runaway;
pub use run::{Shell, run};
pub use saving::Batch;
pub use scanning::stored_records;
pub use secrets::Secrets;
pub use time::unix_millis;
