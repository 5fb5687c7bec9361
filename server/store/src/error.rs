//! What can go wrong, in an admin's terms.

use std::{
    io,
    path::{Path, PathBuf},
};

use rusqlite::ErrorCode;

use crate::files::Loss;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot use the data folder {}: {cause}", path.display())]
    Folder { path: PathBuf, cause: io::Error },
    #[error("another server is using {}; stop it, or choose another data folder", path.display())]
    InUse { path: PathBuf },
    #[error("{} is some other program's database; choose another data folder", path.display())]
    Foreign { path: PathBuf },
    #[error(
        "{} has schema version {found}, from a newer Chitter, and this one reads up to {known}; \
         run the newer release, or restore a backup from before the upgrade",
        path.display()
    )]
    TooNew { path: PathBuf, found: u32, known: u32 },
    #[error(
        "{} has schema version {found}, from a development build before the first release, and has \
         been left as it is; start the first release on it once to upgrade it, or choose another \
         data folder",
        path.display()
    )]
    Unreleased { path: PathBuf, found: u32 },
    #[error("{} is damaged ({fault}), and has been left as it is; {RESTORE}", path.display())]
    Damaged { path: PathBuf, fault: String },
    #[error(
        "{} is missing or empty, but {evidence}; put it back, or {RESTORE}. For a new game, choose \
         new folders for the data and the backups",
        path.display()
    )]
    Lost { path: PathBuf, evidence: String },
    #[error("the database was {loss}, and cannot be written back: {cause}")]
    WriteBack { loss: Loss, cause: Box<Error> },
    #[error("cannot open {}: {cause}{}", path.display(), hint(cause))]
    Open { path: PathBuf, cause: rusqlite::Error },
    #[error("cannot use {}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },
    #[error("{} is not a sound Chitter database: {fault}", path.display())]
    Unsound { path: PathBuf, fault: String },
    #[error("{0}{hint}", hint = hint(.0))]
    Sqlite(rusqlite::Error),
}

const RESTORE: &str = "`chitter restore FILE` puts a backup in its place";

fn hint(cause: &rusqlite::Error) -> String {
    match cause.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => "; free some disk space".to_owned(),
        // A full disk on opening reaches us only as "disk I/O error".
        Some(ErrorCode::SystemIoFailure) => "; check that the disk is not full".to_owned(),
        _ if is_damage(cause) => format!("; with the server stopped, {RESTORE}"),
        _ => String::new(),
    }
}

pub(crate) fn is_damage(cause: &rusqlite::Error) -> bool {
    matches!(cause.sqlite_error_code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase))
}

pub(crate) fn unusable(path: &Path) -> impl FnOnce(io::Error) -> Error {
    |cause| Error::File { path: path.to_owned(), cause }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        Self::Sqlite(error)
    }
}
