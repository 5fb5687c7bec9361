//! Copies the write-ahead log into the database on a thread of its own. Left to itself, SQLite does
//! that within a commit, and everyone who is waiting for that commit waits ten times as long.
//!
//! Nothing depends on it: should it fail, SQLite still does the work when the log has grown.

use std::{
    mem,
    path::{Path, PathBuf},
    sync::mpsc::{self, SyncSender},
    thread::{self, JoinHandle},
};

use crate::open::read_write;

/// This many writes are about half of what fills the log to the size at which SQLite steps in.
const WRITES_BETWEEN: usize = 500;

/// The log starts afresh only if it was copied to its end, which later commits keep moving.
const MOST_PASSES: usize = 5;

pub(crate) struct Checkpoints {
    path: PathBuf,
    writes: usize,
    /// Whether there has been a commit since [`Self::note_time`].
    is_busy: bool,
    /// The checkpoint thread, which is started when it is first needed.
    thread: Option<(SyncSender<()>, JoinHandle<()>)>,
}

impl Checkpoints {
    pub(crate) fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), writes: 0, is_busy: false, thread: None }
    }

    /// Whether the next commit is the first that the next checkpoint will copy.
    pub(crate) fn is_fresh(&self) -> bool {
        self.writes == 0
    }

    pub(crate) fn note_commit(&mut self, writes: usize) {
        (self.writes, self.is_busy) = (self.writes + writes, true);
        if self.writes >= WRITES_BETWEEN {
            self.begin();
        }
    }

    /// A quiet spell is used too, so that little is only in the log if a crash loses the log.
    pub(crate) fn note_time(&mut self) {
        if !mem::take(&mut self.is_busy) && !self.is_fresh() {
            self.begin();
        }
    }

    fn begin(&mut self) {
        self.writes = 0;
        self.thread = self.thread.take().or_else(|| start(&self.path));
        if let Some((due, _)) = &self.thread {
            // If the channel is full, the thread has been woken already.
            let _ = due.try_send(());
        }
    }
}

impl Drop for Checkpoints {
    fn drop(&mut self) {
        if let Some((due, thread)) = mem::take(&mut self.thread) {
            drop(due);
            let _ = thread.join();
        }
    }
}

fn start(path: &Path) -> Option<(SyncSender<()>, JoinHandle<()>)> {
    let db = read_write(path).ok()?;
    let (due, calls) = mpsc::sync_channel(1);
    let copy = move || {
        let pass =
            || db.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |row| row.get::<_, i64>(1));
        for () in calls {
            let mut length = None;
            for _ in 0..MOST_PASSES {
                let now = pass().ok();
                if now <= mem::replace(&mut length, now) {
                    break;
                }
            }
        }
    };
    Some((due, thread::Builder::new().name("checkpoints".to_owned()).spawn(copy).ok()?))
}

#[cfg(test)]
mod tests {
    use std::{fs, time::Duration};

    use super::*;
    use crate::{FILE_NAME, Store, Write};

    #[test]
    fn many_writes_reach_the_database_file_before_it_is_closed() {
        let dir = tempfile::tempdir().unwrap();
        let path = dir.path().join(FILE_NAME);
        let mut store = Store::open(dir.path(), Duration::ZERO).unwrap();
        let write = |key: usize| Write::Record {
            kind: "room",
            key: key.to_string(),
            state: Some("x".repeat(100)),
        };
        store.writer.commit(&Vec::from_iter((0..WRITES_BETWEEN).map(write))).unwrap();
        // Dropping the old `Checkpoints` waits for its thread.
        store.writer.opened.checkpoints = Checkpoints::new(&path);
        assert!(fs::metadata(&path).unwrap().len() > 100 * WRITES_BETWEEN as u64);
    }
}
