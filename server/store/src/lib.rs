//! Accounts and saved state in SQLite. Knows nothing of what the records hold.
//!
//! The database is in WAL mode and fully synced, so a commit that has returned survives a killed
//! process or a power cut, and one that has not leaves no trace.

mod error;
mod open;
mod reader;
mod schema;
mod writer;

pub use error::Error;
pub use open::{FILE_NAME, Store};
pub use reader::Reader;
pub use writer::{Write, Writer};

/// A row of the `accounts` table. It has no `Debug`, to keep the hash out of logs.
#[derive(Clone, PartialEq, Eq)]
pub struct Account {
    pub id: u32,
    /// Unique, ignoring case.
    pub name: String,
    /// In PHC form.
    pub password_hash: String,
    pub role: String,
    /// Unix milliseconds.
    pub created_at: i64,
}

/// A row of the `records` table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub kind: String,
    pub key: String,
    /// JSON, unless it has been damaged.
    pub state: Vec<u8>,
}
