//! Reads what has been committed.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use rusqlite::{Connection, OpenFlags, OptionalExtension, Row, types::ValueRef};

use crate::{Account, AuditEntry, Ban, Contents, Error, FILE_NAME, Record, Session, draft::verify};

/// Clones share a connection, which the [`Writer`](crate::Writer) renews when it writes back.
#[derive(Clone)]
pub struct Reader(Arc<Mutex<Connection>>);

impl Reader {
    /// Reads the database in `dir`, which a [`Store`](crate::Store) may have open.
    pub fn open(dir: &Path) -> Result<Self, Error> {
        Ok(Self(Arc::new(Mutex::new(read_only(&dir.join(FILE_NAME))?))))
    }

    /// Reads a backup of any released version, after checking all of it.
    pub fn open_backup(path: &Path) -> Result<Self, Error> {
        let db = read_only(path)?;
        verify(&db, path)?;
        Ok(Self(Arc::new(Mutex::new(db))))
    }

    pub(crate) fn db(&self) -> MutexGuard<'_, Connection> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether `backup` is a copy of this database, from any time. Accounts are never removed, so
    /// it is one if its oldest account is here too, under whatever name.
    pub fn is_source_of(&self, backup: &Path) -> bool {
        let check = || -> Result<bool, Error> {
            let oldest = "SELECT id, created_at FROM accounts ORDER BY id LIMIT 1";
            let (id, created_at) =
                read_only(backup)?.query_row(oldest, [], |row| row.try_into())?;
            Ok(self.created_at(id)? == Some(created_at))
        };
        check().unwrap_or(false)
    }

    /// When the account with this id was made, if there is one. It tells the account from one of
    /// another database that has the same id.
    pub fn created_at(&self, account: u32) -> Result<Option<i64>, Error> {
        let query = "SELECT created_at FROM accounts WHERE id = ?1";
        Ok(self.db().query_row(query, [account], |row| row.get(0)).optional()?)
    }

    /// Returns the stored files by path. A database that has yet to be upgraded has none.
    pub fn files(&self) -> Result<BTreeMap<String, Contents>, Error> {
        let db = self.db();
        if !db.table_exists(None, "files")? {
            return Ok(BTreeMap::new());
        }
        let mut query = db.prepare("SELECT path, contents, failure FROM files")?;
        let rows = query.query_map([], |row| {
            let (contents, failure) = (row.get::<_, Option<_>>(1)?, lossy(row, 2)?);
            Ok((lossy(row, 0)?, contents.ok_or(failure)))
        })?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    /// What [`Write::Imported`](crate::Write::Imported) has noted.
    pub fn imported(&self) -> Result<BTreeSet<String>, Error> {
        let db = self.db();
        if !db.table_exists(None, "imported")? {
            return Ok(BTreeSet::new());
        }
        let mut query = db.prepare("SELECT part FROM imported")?;
        let rows = query.query_map([], |row| lossy(row, 0))?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    pub fn accounts(&self) -> Result<Vec<Account>, Error> {
        let db = self.db();
        // A database that has yet to be upgraded limits no builder.
        let zones = if db.column_exists(None, "accounts", "zones")? { "zones" } else { "NULL" };
        let columns = format!("id, name, password_hash, role, created_at, {zones}");
        let mut query = db.prepare(&format!("SELECT {columns} FROM accounts"))?;
        let rows = query.query_map([], |row| {
            Ok(Account {
                id: row.get(0)?,
                name: lossy(row, 1)?,
                password_hash: lossy(row, 2)?,
                role: lossy(row, 3)?,
                created_at: row.get(4)?,
                // Only NULL gives an empty list, so that damaged text never widens a builder's reach.
                zones: match row.get_ref(5)? {
                    ValueRef::Null => Vec::new(),
                    _ => lossy(row, 5)?.split('\n').map(str::to_owned).collect(),
                },
            })
        })?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    pub fn sessions(&self) -> Result<Vec<Session>, Error> {
        let db = self.db();
        let mut query = db.prepare("SELECT account, token_hash, expires_at FROM sessions")?;
        let rows = query.query_map([], |row| {
            Ok(Session {
                account: row.get(0)?,
                token_hash: lossy(row, 1)?,
                expires_at: row.get(2)?,
            })
        })?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    pub fn bans(&self) -> Result<Vec<Ban>, Error> {
        let db = self.db();
        let mut query = db.prepare(
            "SELECT target, actor, reason, created_at, expires_at, recounted_from FROM bans",
        )?;
        let rows = query.query_map([], |row| {
            Ok(Ban {
                target: lossy(row, 0)?,
                by: lossy(row, 1)?,
                reason: lossy(row, 2)?,
                created_at: row.get(3)?,
                expires_at: row.get(4)?,
                recounted_from: row.get(5)?,
            })
        })?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    /// The latest entries that [mention](AuditEntry::mentions) `text`, the newest first.
    pub fn audit(&self, text: &str, most: usize) -> Result<Vec<AuditEntry>, Error> {
        let db = self.db();
        let mut query =
            db.prepare("SELECT id, at, actor, via, line, failure FROM audit ORDER BY id DESC")?;
        let rows = query.query_map([], |row| {
            Ok(AuditEntry {
                id: row.get(0)?,
                at: row.get(1)?,
                by: lossy(row, 2)?,
                via: lossy(row, 3)?,
                line: lossy(row, 4)?,
                failure: Some(lossy(row, 5)?).filter(|failure| !failure.is_empty()),
            })
        })?;
        let found = rows.filter(|row| row.as_ref().map_or(true, |entry| entry.mentions(text)));
        Ok(found.take(most).collect::<Result<_, _>>()?)
    }

    /// Every record that is not of the kind `except`.
    pub fn records_except(&self, except: &str) -> Result<Vec<Record>, Error> {
        let db = self.db();
        let mut query = db.prepare("SELECT kind, key, state FROM records WHERE kind != ?1")?;
        let rows = query.query_map([except], record)?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    /// Goes through every record, holding only one in memory at a time.
    pub fn each_record(&self, mut visit: impl FnMut(Record)) -> Result<(), Error> {
        let db = self.db();
        let mut query = db.prepare("SELECT kind, key, state FROM records")?;
        Ok(query.query_map([], record)?.try_for_each(|row| row.map(&mut visit))?)
    }

    pub fn record(&self, kind: &str, key: &str) -> Result<Option<Record>, Error> {
        let db = self.db();
        let mut query =
            db.prepare_cached("SELECT kind, key, state FROM records WHERE kind = ?1 AND key = ?2")?;
        Ok(query.query_row([kind, key], record).optional()?)
    }
}

pub(crate) fn read_only(path: &Path) -> Result<Connection, Error> {
    let flags = OpenFlags::SQLITE_OPEN_NO_MUTEX | OpenFlags::SQLITE_OPEN_READ_ONLY;
    Connection::open_with_flags(path, flags)
        .map_err(|cause| Error::Open { path: path.to_owned(), cause })
}

fn record(row: &Row<'_>) -> rusqlite::Result<Record> {
    Ok(Record { kind: lossy(row, 0)?, key: lossy(row, 1)?, state: bytes(row, 2)?.to_vec() })
}

/// Damaged text must cost its own row, not the whole query.
pub(crate) fn bytes<'a>(row: &'a Row<'_>, column: usize) -> rusqlite::Result<&'a [u8]> {
    Ok(row.get_ref(column)?.as_bytes().unwrap_or_default())
}

fn lossy(row: &Row<'_>, column: usize) -> rusqlite::Result<String> {
    Ok(String::from_utf8_lossy(bytes(row, column)?).into_owned())
}
