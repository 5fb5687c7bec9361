//! The files that make up an open database, and whether they are still where a start would look.

use std::{
    fmt,
    fs::{self, File, Metadata},
    io::{self, Read, Seek},
    path::{Path, PathBuf},
};

use rusqlite::Connection;

/// What SQLite adds to a database's name for each of the files that make it up.
pub(crate) const PARTS: [&str; 4] = ["", "-wal", "-shm", "-journal"];

/// Tells a file from another that is put in its place, for as long as the first is open. Windows
/// lets nobody do that to an open database.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileId(u64, u64);

impl FileId {
    /// Returns `None` if nothing is at the path.
    pub fn of(path: &Path) -> Option<Self> {
        fs::metadata(path).ok().map(|metadata| Self::from(&metadata))
    }
}

impl From<&Metadata> for FileId {
    #[cfg(unix)]
    fn from(metadata: &Metadata) -> Self {
        use std::os::unix::fs::MetadataExt;
        Self(metadata.dev(), metadata.ino())
    }

    #[cfg(not(unix))]
    fn from(_: &Metadata) -> Self {
        Self(0, 0)
    }
}

/// What has been done to an open database, or to a part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// The open connection still has all of the data.
    Removed,
    /// The open connection sees the damage too.
    Overwritten,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Removed => "deleted, moved or replaced",
            Self::Overwritten => "overwritten",
        })
    }
}

/// The handles to a database's files. They must outlive every connection: closing any handle to a
/// file drops the process's locks on it.
pub(crate) struct Files {
    /// The database, its log and the log's index.
    parts: [(PathBuf, Option<FileId>); 3],
    database: File,
    log: File,
    /// The database's [`stamp`] and length, which together never fall.
    progress: Option<(u32, u64)>,
    log_length: u64,
}

impl Files {
    /// Opens the files of a database, which must have been read in WAL mode already.
    pub(crate) fn at(path: &Path) -> io::Result<Self> {
        // If the path is a link, SQLite keeps the other parts beside the link's target.
        let real = if path.is_symlink() { path.canonicalize()? } else { path.to_owned() };
        let paths = [path.to_owned(), part(&real, "-wal"), part(&real, "-shm")];
        let (database, log) = (File::open(path)?, File::open(&paths[1])?);
        let parts = paths.map(|path| {
            let id = FileId::of(&path);
            (path, id)
        });
        Ok(Self { parts, progress: progress(&database), database, log, log_length: 0 })
    }

    pub(crate) fn loss(&mut self, db: &Connection) -> Option<Loss> {
        let progress = progress(&self.database);
        let log_length = self.log.metadata().map_or(0, |it| it.len());
        if progress < self.progress || log_length < self.log_length && !log_fits(db, log_length) {
            return Some(Loss::Overwritten);
        }
        (self.progress, self.log_length) = (progress, log_length);
        self.parts.iter().any(|(path, id)| FileId::of(path) != *id).then_some(Loss::Removed)
    }

    /// Removes the files that are still in their places, except a database that holds somebody
    /// else's bytes.
    pub(crate) fn remove(&self) -> io::Result<()> {
        let is_foreign = progress(&self.database) < self.progress
            && self.database.metadata().is_ok_and(|it| it.len() > 0);
        let own = self.parts.iter().skip(usize::from(is_foreign));
        own.filter(|(path, id)| FileId::of(path) == *id).try_for_each(|it| fs::remove_file(&it.0))
    }
}

/// Raises a number in the database's header, by which an older copy that is written over the file
/// can be told from it. To SQLite it means only that statements must be prepared again.
pub(crate) fn stamp(db: &Connection) -> rusqlite::Result<()> {
    let stamp: i32 = db.pragma_query_value(None, "schema_version", |row| row.get(0))?;
    db.pragma_update(None, "schema_version", stamp.saturating_add(1))
}

/// Reads a database's stamp and length. Returns `None` unless the file begins as a database in WAL
/// mode does, which a backup does not.
fn progress(mut database: &File) -> Option<(u32, u64)> {
    let mut header = [0; 44];
    database.rewind().and_then(|()| database.read_exact(&mut header)).ok()?;
    let is_in_wal_mode = header.starts_with(b"SQLite format 3\0") && header[18] == 2;
    let stamp = u32::from_be_bytes(*header.last_chunk().filter(|_| is_in_wal_mode)?);
    Some((stamp, database.metadata().ok()?.len()))
}

/// Whether a log of this length can hold what SQLite takes it to, as one that a tool has
/// checkpointed and cut does.
fn log_fits(db: &Connection, length: u64) -> bool {
    let number = |query, column| db.query_row(query, [], |row| row.get::<_, u32>(column));
    let (pages, size) = (number("PRAGMA wal_checkpoint(NOOP)", 1), number("PRAGMA page_size", 0));
    matches!((pages, size), (Ok(pages), Ok(size)) if u64::from(pages) * u64::from(size) <= length)
}

/// The path of one of the [`PARTS`] of the database at `path`.
pub(crate) fn part(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// Opens a file, making it readable by its owner alone if it is new.
pub(crate) fn private_file(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(path)
}
