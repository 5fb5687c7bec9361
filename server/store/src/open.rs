//! Takes a data folder for one server's use.

use std::{fs, path::Path, time::Duration};

use rusqlite::{Connection, OpenFlags, config::DbConfig};

use crate::{
    Error, Reader, Writer,
    checkpoints::Checkpoints,
    checksums,
    draft::{Draft, copy_pages},
    error::{is_damage, unusable},
    files::{Files, part},
    lock::lock,
    schema,
};

/// The database, within the data folder.
pub const FILE_NAME: &str = "chitter.db";

/// An open database. The two halves can go to different threads, and neither waits for the other.
pub struct Store {
    pub reader: Reader,
    pub writer: Writer,
}

/// How much of a database is read before it is trusted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Check {
    Header,
    Everything,
}

impl Store {
    /// Opens the database in `dir`, upgrading it as needed. A new database is made only in a folder
    /// that shows no sign of having had one. A server that is on its way out gets `timeout` to let
    /// go.
    pub fn open(dir: &Path, timeout: Duration) -> Result<Self, Error> {
        Self::open_after(dir, timeout, Check::Header)
    }

    /// Does what [`Self::open`] does, but reads every page and checksum first, so that nothing is
    /// written to a database whose damage would otherwise show only later.
    pub fn open_checked(dir: &Path, timeout: Duration) -> Result<Self, Error> {
        Self::open_after(dir, timeout, Check::Everything)
    }

    /// Fails if `dir` has no database, for a caller who has `evidence` that it should.
    pub fn require(dir: &Path, evidence: &str) -> Result<(), Error> {
        let path = dir.join(FILE_NAME);
        if has_contents(&path) { Ok(()) } else { Err(lost(&path, evidence)) }
    }

    /// Waits until no server has the database in `dir` open, for at most `timeout`.
    pub fn wait_until_closed(dir: &Path, timeout: Duration) -> Result<(), Error> {
        lock(dir, timeout).map(drop)
    }

    fn open_after(dir: &Path, timeout: Duration, check: Check) -> Result<Self, Error> {
        let (lock, path) = (lock(dir, timeout)?, dir.join(FILE_NAME));
        let open = || {
            // A new database appears whole, so even an empty file is a sign of an older one.
            if lock.is_marked()
                || path.symlink_metadata().is_ok()
                || has_contents(&part(&path, "-wal"))
            {
                Self::require(dir, HAD_ONE)?;
            } else {
                create(dir)?;
            }
            Opened::at(&path, check)
        };
        let opened = open().map_err(|error| match error {
            Error::Sqlite(cause) if is_damage(&cause) => {
                Error::Damaged { path: path.clone(), fault: cause.to_string() }
            }
            Error::Sqlite(cause) => Error::Open { path: path.clone(), cause },
            other => other,
        })?;
        lock.mark()?;
        // The path stays relative, so that it follows a current folder that is renamed.
        let (reader, dir) = (Reader::open(dir)?, dir.to_owned());
        let writer = Writer { dir, reader: reader.clone(), opened, lock, written_back: None };
        Ok(Self { reader, writer })
    }
}

const HAD_ONE: &str = "this folder has had a database";

fn lost(path: &Path, evidence: &str) -> Error {
    Error::Lost { path: path.to_owned(), evidence: evidence.to_owned() }
}

fn has_contents(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|it| it.len() > 0)
}

fn create(dir: &Path) -> Result<(), Error> {
    let mut blank = Connection::open_in_memory()?;
    schema::migrate(&mut blank, 0, schema::MIGRATIONS)?;
    Draft::of(&blank, dir)?.keep_as(FILE_NAME)
}

/// What a writer holds of one file. Its fields close in order.
pub(crate) struct Opened {
    pub(crate) checkpoints: Checkpoints,
    pub(crate) db: Connection,
    /// A copy in a temporary file with no name, for when the database is overwritten where it is.
    /// This is `None` if there is no room for the copy.
    pub(crate) spare: Option<Connection>,
    pub(crate) files: Files,
}

impl Opened {
    pub(crate) fn at(path: &Path, check: Check) -> Result<Self, Error> {
        let mut db = read_write(path)?;
        let taken = schema::steps_taken(&db, path, schema::MIGRATIONS)?;
        if taken == 0 {
            return Err(lost(path, HAD_ONE));
        }
        if check == Check::Everything
            && let Some(fault) = first_fault(&db, "quick_check")?
        {
            return Err(Error::Damaged { path: path.to_owned(), fault });
        }
        db.pragma_update(None, "journal_mode", "WAL")?;
        schema::migrate(&mut db, taken, schema::MIGRATIONS)?;
        if check == Check::Everything {
            checksums::add_missing(&mut db)?;
        }
        // SQLite makes the log at the first read, and `Files` must find it.
        schema::steps_taken(&db, path, schema::MIGRATIONS)?;
        let (spare, files) = (spare_of(&db).ok(), Files::at(path).map_err(unusable(path))?);
        Ok(Self { checkpoints: Checkpoints::new(path), db, spare, files })
    }
}

fn spare_of(db: &Connection) -> rusqlite::Result<Connection> {
    let mut spare = Connection::open("")?;
    spare.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, false)?;
    copy_pages(db, &mut spare)?;
    // The spare is thrown away if a write fails, so it never needs to roll back.
    spare.pragma_update(None, "journal_mode", "OFF")?;
    Ok(spare)
}

/// What one of SQLite's checks finds wrong, or else the checksums.
pub(crate) fn first_fault(db: &Connection, pragma: &str) -> rusqlite::Result<Option<String>> {
    match db.query_row(&format!("PRAGMA {pragma}(1)"), [], |row| row.get::<_, String>(0))? {
        verdict if verdict == "ok" => checksums::first_fault(db),
        verdict => Ok(verdict.lines().last().map(str::to_owned)),
    }
}

/// A connection whose commits outlast a power cut.
pub(crate) fn read_write(path: &Path) -> rusqlite::Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_NO_MUTEX | OpenFlags::SQLITE_OPEN_READ_WRITE;
    let db = Connection::open_with_flags(path, flags)?;
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, false)?;
    db.pragma_update(None, "synchronous", "FULL")?;
    // On macOS a plain sync leaves the data in the drive's cache.
    db.pragma_update(None, "fullfsync", true)?;
    Ok(db)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_serves_one_server_at_a_time() {
        let dir = tempfile::tempdir().unwrap();
        let first = Store::open(dir.path(), Duration::ZERO).unwrap();
        assert!(matches!(Store::open(dir.path(), Duration::ZERO), Err(Error::InUse { .. })));
        drop(first);
        assert!(Store::open(dir.path(), Duration::ZERO).is_ok());
    }

    #[test]
    fn commits_are_synced_past_the_drives_cache() {
        let dir = tempfile::tempdir().unwrap();
        let store = Store::open(dir.path(), Duration::ZERO).unwrap();
        let db = &store.writer.opened.db;
        let setting = |name| db.pragma_query_value(None, name, |row| row.get::<_, u8>(0)).unwrap();
        assert_eq!(["synchronous", "fullfsync"].map(setting), [2, 1]);
    }

    #[test]
    fn a_file_that_is_no_database_is_named_and_left_alone() {
        let dir = tempfile::tempdir().unwrap();
        let (path, junk) = (dir.path().join(FILE_NAME), "not a database ".repeat(100));
        fs::write(&path, &junk).unwrap();
        let error = Store::open(dir.path(), Duration::ZERO).err().unwrap().to_string();
        assert!(error.contains("chitter.db is damaged (file is not a database)"), "{error}");
        assert_eq!(fs::read_to_string(path).unwrap(), junk);
    }
}
