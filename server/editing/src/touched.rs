//! What a watcher knows of where a world's folder has changed.

use std::{
    collections::BTreeSet,
    mem,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use chitter_content::Search;

/// Past this many paths, the whole folder is searched instead, which bounds the memory they take.
const MOST_PATHS: usize = 10_000;

/// What a watcher reports.
#[derive(Debug, PartialEq, Eq)]
pub enum Notice {
    /// These files or folders may have changed, and the watcher will report every other change too.
    /// The paths are within the world, with `/` between folders.
    Paths(Vec<String>),
    /// Anything may have changed, and the watcher will report every later change.
    Anywhere,
    /// It is time to poll a folder whose changes are not reported.
    Poll,
}

/// The changes that have been reported since the folder was last read. Clones share them.
#[derive(Clone, Default)]
pub struct Touched(Arc<Mutex<Reports>>);

#[derive(Default)]
enum Reports {
    #[default]
    Unwatched,
    Polled,
    Anywhere,
    Paths(BTreeSet<String>),
}

impl Touched {
    pub fn note(&self, notice: Notice) {
        let mut reports = self.lock();
        *reports = match (mem::take(&mut *reports), notice) {
            (_, Notice::Poll) => Reports::Polled,
            (Reports::Paths(mut known), Notice::Paths(paths)) if known.len() < MOST_PATHS => {
                known.extend(paths);
                Reports::Paths(known)
            }
            _ => Reports::Anywhere,
        };
    }

    pub(crate) fn take(&self) -> Search {
        let mut reports = self.lock();
        match &mut *reports {
            Reports::Unwatched => Search::Stamps,
            Reports::Polled => Search::Contents,
            Reports::Paths(paths) => Search::Paths(mem::take(paths)),
            Reports::Anywhere => {
                *reports = Reports::Paths(BTreeSet::new());
                Search::Stamps
            }
        }
    }

    fn lock(&self) -> MutexGuard<'_, Reports> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
