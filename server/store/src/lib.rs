//! Accounts and saved state in SQLite.
