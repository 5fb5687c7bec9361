//! Puts a whole, checked copy of a database in a folder, and moves aside one that is in its way.

use std::{
    fs::{self, DirBuilder, File},
    io,
    path::{Path, PathBuf},
};

use rusqlite::{
    Connection,
    backup::{Backup, StepResult},
    ffi,
};

use crate::{
    Error, FILE_NAME,
    error::unusable,
    files::{PARTS, part, private_file},
    open::{first_fault, read_write},
    schema,
};

/// What a copy is called until it is known to be whole. The next copy clears away one that was cut off.
pub(crate) const PARTIAL: &str = "chitter-copy.partial";

/// A checked copy under its temporary name. Dropping it deletes it.
pub(crate) struct Draft<'a> {
    folder: &'a Path,
    path: PathBuf,
}

impl<'a> Draft<'a> {
    pub(crate) fn of(source: &Connection, folder: &'a Path) -> Result<Self, Error> {
        private_folder().recursive(true).create(folder).map_err(unusable(folder))?;
        let draft = Self { folder, path: folder.join(PARTIAL) };
        draft.clear();
        // SQLite gives its other files the permissions of this one.
        private_file(&draft.path).map_err(unusable(folder))?;
        copy_pages(source, &mut draft.open()?)?;
        let copy = draft.open()?;
        // Out of WAL mode it is one file, which can be read from a folder that cannot be written.
        copy.pragma_update(None, "journal_mode", "DELETE")?;
        verify(&copy, &draft.path)?;
        Ok(draft)
    }

    /// Tokens that were revoked after the backup must not come back with it.
    pub(crate) fn end_sessions(&self) -> Result<(), Error> {
        let db = self.open()?;
        if db.table_exists(None, "sessions")? {
            db.execute("DELETE FROM sessions", [])?;
        }
        Ok(())
    }

    pub(crate) fn keep_as(self, name: &str) -> Result<(), Error> {
        let path = self.folder.join(name);
        private_file(&self.path)
            .and_then(|file| file.sync_all())
            .and_then(|()| fs::rename(&self.path, &path))
            .and_then(|()| sync_folder(self.folder))
            .map_err(unusable(&path))
    }

    /// The copy is synced only once, when it is kept.
    fn open(&self) -> rusqlite::Result<Connection> {
        let db = read_write(&self.path)?;
        db.pragma_update(None, "synchronous", "OFF")?;
        Ok(db)
    }

    fn clear(&self) {
        for ending in PARTS {
            // Most of the files are not there, and a file that cannot be removed is reported when
            // it is in the way.
            let _ = fs::remove_file(part(&self.path, ending));
        }
    }
}

impl Drop for Draft<'_> {
    fn drop(&mut self) {
        self.clear();
    }
}

/// Copies all pages in one step, because a commit between two steps would start the copy again.
pub(crate) fn copy_pages(from: &Connection, to: &mut Connection) -> rusqlite::Result<()> {
    match Backup::new(from, to)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_BUSY), None)),
    }
}

/// Reads every page, and gives the number of accounts.
pub(crate) fn verify(db: &Connection, path: &Path) -> Result<u32, Error> {
    let unsound = |fault: String| Error::Unsound { path: path.to_owned(), fault };
    let check = || {
        if schema::steps_taken(db, path, schema::MIGRATIONS)? == 0 {
            return Err(unsound("it is empty".to_owned()));
        }
        match first_fault(db, "integrity_check")? {
            Some(fault) => Err(unsound(fault)),
            None => Ok(db.query_row("SELECT count(*) FROM accounts", [], |row| row.get(0))?),
        }
    };
    check().map_err(|error| match error {
        Error::Sqlite(cause) => unsound(cause.to_string()),
        Error::Foreign { .. } => unsound("it is some other program's".to_owned()),
        other => other,
    })
}

/// Moves the database to a new, numbered folder within `data`, unopened, since it may be damaged.
pub(crate) fn set_aside(data: &Path, label: &str) -> io::Result<Option<PathBuf>> {
    let names = PARTS.map(|ending| format!("{FILE_NAME}{ending}"));
    let present: Vec<_> = names.iter().filter(|name| data.join(name).exists()).collect();
    if present.is_empty() {
        return Ok(None);
    }
    let mut folders = (1..=u32::MAX).map(|number| data.join(format!("{label}-{number}")));
    let folder = folders.find(|it| !it.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    private_folder().create(&folder)?;
    present.iter().try_for_each(|name| fs::rename(data.join(name), folder.join(name)))?;
    sync_folder(&folder)?;
    sync_folder(data)?;
    Ok(Some(folder.join(FILE_NAME)))
}

fn private_folder() -> DirBuilder {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder
}

/// Makes a rename outlast a power cut. Windows cannot open a folder to do so.
pub(crate) fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder.join("."))?.sync_all() } else { Ok(()) }
}
