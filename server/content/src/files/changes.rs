//! How one reading of a world's folder differs from another, so that a copy can be kept up.

use std::collections::BTreeMap;

use super::WorldFiles;

/// By path: a file's bytes or why they cannot be read, and `None` for one that is gone.
pub type FileChanges = BTreeMap<String, Option<Result<Vec<u8>, String>>>;

impl WorldFiles {
    /// What makes these files of the `old`.
    pub fn changes_since(&self, old: &Self) -> FileChanges {
        let differs = |path: &&String| self.entry(path) != old.entry(path);
        let owned = |entry: Result<&Vec<u8>, &String>| entry.cloned().map_err(String::clone);
        let change = |path: &String| (path.clone(), self.entry(path).map(owned));
        self.paths().chain(old.paths()).filter(differs).map(change).collect()
    }

    /// Files as [`Self::read`] found them.
    pub fn from_entries(entries: BTreeMap<String, Result<Vec<u8>, String>>) -> Self {
        let mut files = Self::default();
        for (path, entry) in entries {
            match entry {
                Ok(bytes) => files.insert(path, bytes),
                Err(reason) => drop(files.failures.insert(path, reason)),
            }
        }
        files
    }

    fn paths(&self) -> impl Iterator<Item = &String> {
        self.files.keys().chain(self.failures.keys())
    }

    fn entry(&self, path: &str) -> Option<Result<&Vec<u8>, &String>> {
        self.files.get(path).map(Ok).or_else(|| self.failures.get(path).map(Err))
    }
}
