//! Reads what has been committed.

use rusqlite::{Connection, OptionalExtension, Row};

use crate::{Account, Error, Record};

pub struct Reader {
    pub(crate) db: Connection,
}

impl Reader {
    pub fn accounts(&self) -> Result<Vec<Account>, Error> {
        let mut query =
            self.db.prepare("SELECT id, name, password_hash, role, created_at FROM accounts")?;
        let rows = query.query_map([], |row| {
            Ok(Account {
                id: row.get(0)?,
                name: lossy(row, 1)?,
                password_hash: lossy(row, 2)?,
                role: lossy(row, 3)?,
                created_at: row.get(4)?,
            })
        })?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    /// Every record that is not of the kind `except`.
    pub fn records_except(&self, except: &str) -> Result<Vec<Record>, Error> {
        let mut query = self.db.prepare("SELECT kind, key, state FROM records WHERE kind != ?1")?;
        let rows = query.query_map([except], record)?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    pub fn record(&self, kind: &str, key: &str) -> Result<Option<Record>, Error> {
        let mut query = self
            .db
            .prepare_cached("SELECT kind, key, state FROM records WHERE kind = ?1 AND key = ?2")?;
        Ok(query.query_row([kind, key], record).optional()?)
    }
}

fn record(row: &Row<'_>) -> rusqlite::Result<Record> {
    Ok(Record { kind: lossy(row, 0)?, key: lossy(row, 1)?, state: bytes(row, 2)?.to_vec() })
}

/// Damaged text must cost its own row, not the whole query.
fn bytes<'a>(row: &'a Row<'_>, column: usize) -> rusqlite::Result<&'a [u8]> {
    Ok(row.get_ref(column)?.as_bytes().unwrap_or_default())
}

fn lossy(row: &Row<'_>, column: usize) -> rusqlite::Result<String> {
    Ok(String::from_utf8_lossy(bytes(row, column)?).into_owned())
}
