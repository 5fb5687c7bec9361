//! The locks that keep a data folder to one server.

use std::{
    fs::{self, File, TryLockError},
    io::Write,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use crate::{
    Error,
    error::unusable,
    files::{FileId, private_file},
};

const MARK: &str = "This folder has had a database, so Chitter will not make a new one in it.\n";

/// The system drops a lock when its holder dies, so none is ever left stale.
pub struct Lock {
    dir: PathBuf,
    name: &'static str,
    file: File,
    id: Option<FileId>,
}

/// Keeps other servers from `dir` while the result lives, even when no game has its database open.
pub fn occupy(dir: &Path, timeout: Duration) -> Result<Lock, Error> {
    Lock::take(dir, "server.lock", timeout)
}

/// The lock of whoever has the database open.
pub(crate) fn lock(dir: &Path, timeout: Duration) -> Result<Lock, Error> {
    Lock::take(dir, "chitter.lock", timeout)
}

impl Lock {
    fn take(dir: &Path, name: &'static str, timeout: Duration) -> Result<Self, Error> {
        let unusable = |cause| Error::Folder { path: dir.to_owned(), cause };
        fs::create_dir_all(dir).map_err(unusable)?;
        let file = private_file(&dir.join(name)).map_err(unusable)?;
        let id = Some(FileId::from(&file.metadata().map_err(unusable)?));
        let deadline = Instant::now() + timeout;
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Self { dir: dir.to_owned(), name, file, id }),
                Err(TryLockError::Error(cause)) => return Err(unusable(cause)),
                Err(_) if Instant::now() >= deadline => {
                    return Err(Error::InUse { path: dir.to_owned() });
                }
                Err(_) => thread::sleep(Duration::from_millis(50)),
            }
        }
    }

    /// Takes the lock again if its file is gone, for then it keeps nobody out.
    pub fn renew(&mut self) -> Result<(), Error> {
        if FileId::of(&self.dir.join(self.name)) != self.id {
            let was_marked = self.is_marked();
            *self = Self::take(&self.dir, self.name, Duration::ZERO)?;
            if was_marked {
                self.mark()?;
            }
        }
        Ok(())
    }

    /// Whether a database has been opened under this lock.
    pub(crate) fn is_marked(&self) -> bool {
        self.file.metadata().is_ok_and(|it| it.len() > 0)
    }

    pub(crate) fn mark(&self) -> Result<(), Error> {
        if self.is_marked() {
            return Ok(());
        }
        (&self.file).write_all(MARK.as_bytes()).map_err(unusable(&self.dir))
    }
}
