//! How one reading of a world's folder differs from another, so that a copy can be kept up.

use std::collections::BTreeMap;

use super::WorldFiles;
use crate::defs::changed_keys;

/// By path: a file's bytes or why they cannot be read, and `None` for one that is gone.
pub type FileChanges = BTreeMap<String, Option<Result<Vec<u8>, String>>>;

impl WorldFiles {
    /// The changes that turn `old` into these files. What the two share is not looked at.
    pub fn changes_since(&self, old: &Self) -> FileChanges {
        let paths = changed_keys(&old.files, &self.files)
            .chain(changed_keys(&old.failures, &self.failures));
        let entry = |path: &str| match self.files.get(path) {
            Some(bytes) => Some(Ok(bytes.to_vec())),
            None => self.failures.get(path).cloned().map(Err),
        };
        paths.map(|path| (path.to_string(), entry(path))).collect()
    }

    pub fn apply(&mut self, changes: &FileChanges) {
        for (path, change) in changes {
            match change {
                Some(entry) => self.set(path, entry.clone()),
                None => self.remove(path),
            }
        }
    }

    /// Files as [`Self::read`] found them.
    pub fn from_entries(entries: BTreeMap<String, Result<Vec<u8>, String>>) -> Self {
        let mut files = Self::default();
        entries.into_iter().for_each(|(path, entry)| files.set(&path, entry));
        files
    }

    /// A file that is the same is left alone, so that clones go on sharing it.
    pub(super) fn set(&mut self, path: &str, entry: Result<Vec<u8>, String>) {
        match entry {
            Ok(bytes) if self.bytes(path) == Some(&bytes) => {}
            Ok(bytes) => self.insert(path, bytes),
            Err(reason) => {
                self.files.remove(path);
                self.failures.insert(path.into(), reason);
            }
        }
    }
}
