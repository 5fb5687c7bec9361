//! Puts a database back that has been deleted, moved, replaced or overwritten while it is open.

use std::{
    fmt, io,
    path::{Path, PathBuf},
};

use rusqlite::Connection;

use crate::{
    Error, FILE_NAME, Loss, Writer,
    draft::{Draft, set_aside, sync_folder},
    error::unusable,
    open::{Check, Opened},
    reader::read_only,
};

/// A database that was lost and is in its place again. It is shown as news for admins.
#[derive(Debug)]
pub struct WriteBack {
    path: PathBuf,
    loss: Loss,
    /// Where the file that was found in the database's place has been moved.
    set_aside: Option<PathBuf>,
}

impl fmt::Display for WriteBack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (path, loss) = (self.path.display(), self.loss);
        write!(f, "The database {path} was {loss} while in use, and has been written back whole.")?;
        match self.set_aside.as_deref().and_then(Path::parent) {
            Some(folder) => write!(
                f,
                " What was in its place is in {}. To go back to a backup, stop the server and use \
                 `chitter restore`.",
                folder.display()
            ),
            None => Ok(()),
        }
    }
}

impl Writer {
    /// Makes sure that the next start would find all that has been committed. Call this regularly,
    /// to cover the times when nothing is being committed.
    pub fn check(&mut self) -> Result<(), Error> {
        self.keep_in_place()?;
        self.opened.checkpoints.note_time();
        Ok(())
    }

    /// The latest write-back, if there has been one since the last call.
    pub fn take_write_back(&mut self) -> Option<WriteBack> {
        self.written_back.take()
    }

    /// Copies the database to a file elsewhere, for when it cannot be put in its own place.
    pub fn copy_to(&mut self, folder: &Path, name: &str) -> Result<(), Error> {
        let loss = self.opened.files.loss(&self.opened.db);
        Draft::of(self.sound_copy(loss)?, folder)?.keep_as(name)
    }

    pub(crate) fn keep_in_place(&mut self) -> Result<(), Error> {
        let Some(loss) = self.opened.files.loss(&self.opened.db) else { return self.lock.renew() };
        self.write_back(loss).map_err(|cause| Error::WriteBack { loss, cause: Box::new(cause) })
    }

    /// The old connections stay open until this has worked, so a failure costs nothing.
    fn write_back(&mut self, loss: Loss) -> Result<(), Error> {
        self.lock.renew()?;
        let (dir, path) = (&self.dir, self.dir.join(FILE_NAME));
        let draft = Draft::of(self.sound_copy(Some(loss))?, dir)?;
        self.opened.files.remove().map_err(unusable(dir))?;
        let set_aside = set_aside(dir, "displaced").map_err(unusable(dir))?;
        draft.keep_as(FILE_NAME)?;
        // The folder may be new too. A parent that is closed to the server has had no such change.
        let _ = dir.parent().map(sync_folder);
        let opened = Opened::at(&path, Check::Header)?;
        let reader = read_only(&path)?;
        *self.reader.db() = reader;
        // SQLite sees that the old file has moved, and so leaves the new one's log alone.
        self.opened = opened;
        self.written_back = Some(WriteBack { path, loss, set_aside });
        Ok(())
    }

    /// The open connection is preferred, because only it has what was edited by hand.
    fn sound_copy(&self, loss: Option<Loss>) -> Result<&Connection, Error> {
        if loss != Some(Loss::Overwritten) {
            return Ok(&self.opened.db);
        }
        self.opened.spare.as_ref().ok_or_else(|| {
            let cause = "the temporary folder had no room for a spare copy, so stop the server \
                         and use `chitter restore`";
            unusable(&self.dir)(io::Error::other(cause))
        })
    }
}
