//! Accounts and saved state in SQLite. This crate knows nothing of what the records hold.
//!
//! The database is in WAL mode and fully synced, so a commit that has returned survives a killed
//! process or a power cut, and one that has not leaves no trace.

mod backup;
mod checkpoints;
mod checksums;
mod draft;
mod error;
mod files;
mod lock;
mod open;
mod reader;
mod schema;
mod write_back;
mod writer;

pub use backup::{Restored, back_up, restore};
pub use error::Error;
pub use files::{FileId, Loss};
pub use lock::{Lock, occupy};
pub use open::{FILE_NAME, Store};
pub use reader::Reader;
pub use write_back::WriteBack;
pub use writer::{Write, Writer};

/// A row of the `accounts` table. It has no `Debug`, to keep the hash out of logs.
#[derive(Clone, PartialEq, Eq)]
pub struct Account {
    pub id: u32,
    /// The name is unique, ignoring case.
    pub name: String,
    /// The hash is in PHC form.
    pub password_hash: String,
    pub role: String,
    /// The names of the zones that a builder is limited to. An empty list means every zone.
    pub zones: Vec<String>,
    /// The time is in Unix milliseconds.
    pub created_at: i64,
}

/// A row of the `records` table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub kind: String,
    pub key: String,
    /// The state is JSON, unless it has been damaged.
    pub state: Vec<u8>,
}

/// A row of the `sessions` table: what lets an account's browser back in.
#[derive(Clone, PartialEq, Eq)]
pub struct Session {
    pub account: u32,
    pub token_hash: String,
    /// The time is in Unix milliseconds.
    pub expires_at: i64,
}

/// A row of the `bans` table. Times are Unix milliseconds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ban {
    /// An account's name, an address or a network.
    pub target: String,
    pub by: String,
    pub reason: String,
    pub created_at: i64,
    pub expires_at: Option<i64>,
    /// When the clock was first found to be earlier than `created_at`, for as long as it is.
    pub recounted_from: Option<i64>,
}

/// What a row of the `files` table holds: a file's bytes, or why they could not be read.
pub type Contents = Result<Vec<u8>, String>;

/// A row of the `audit` table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AuditEntry {
    /// The id rises by one with each entry.
    pub id: i64,
    /// The time is in Unix milliseconds.
    pub at: i64,
    pub by: String,
    pub via: String,
    pub line: String,
    /// Why the command failed, if it did.
    pub failure: Option<String>,
}

impl AuditEntry {
    /// Whether the entry's actor, route or line has `text` in it, ignoring case.
    pub fn mentions(&self, text: &str) -> bool {
        let whole = format!("{} {} {}", self.by, self.via, self.line);
        whole.to_lowercase().contains(&text.to_lowercase())
    }
}
