//! What a watcher knows of where a folder has changed.

use std::{
    collections::BTreeSet,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// Past this many, reading everything is as quick.
const MOST_PATHS: usize = 100;

/// The files that may have changed since the folder was last read. Clones share them.
#[derive(Clone, Default)]
pub struct Touched(Arc<Mutex<Option<BTreeSet<String>>>>);

impl Touched {
    /// The paths are within the world, with `/` between folders. `None` stands for any at all.
    pub fn note(&self, paths: Option<Vec<String>>) {
        let mut known = self.lock();
        *known = known.take().zip(paths).and_then(|(mut known, paths)| {
            known.extend(paths);
            (known.len() <= MOST_PATHS).then_some(known)
        });
    }

    pub(crate) fn take(&self) -> Option<BTreeSet<String>> {
        self.lock().replace(BTreeSet::new())
    }

    fn lock(&self) -> MutexGuard<'_, Option<BTreeSet<String>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
