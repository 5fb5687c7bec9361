//! A file's path, with what the path says about the file.

use std::{
    cmp::Ordering,
    hash::{Hash, Hasher},
    sync::Arc,
};

use super::{
    WorldFiles,
    role::{Role, is_copy, split, without_extension},
};
use crate::Plugin;

/// Files are in order of path, but copies come last, so that they lose to their originals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FileId(Arc<Parts>);

#[derive(Debug, PartialEq, Eq)]
struct Parts {
    path: Arc<str>,
    is_copy: bool,
    role: Option<Role>,
}

impl FileId {
    pub(crate) fn new(path: Arc<str>, games: &[Plugin]) -> Self {
        Self(Arc::new(Parts { is_copy: is_copy(&path), role: Role::of(&path, games), path }))
    }

    pub(crate) fn path(&self) -> &str {
        &self.0.path
    }

    pub(crate) fn role(&self) -> Option<Role> {
        self.0.role
    }

    pub(crate) fn folder(&self) -> &str {
        split(self.path()).0
    }

    /// The path without its extension.
    pub(crate) fn stem(&self) -> &str {
        without_extension(self.path())
    }
}

impl Ord for FileId {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.0.is_copy, self.path()).cmp(&(other.0.is_copy, other.path()))
    }
}

impl PartialOrd for FileId {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for FileId {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.path().hash(state);
    }
}

impl WorldFiles {
    /// Every file, and everything that could not be read.
    pub(crate) fn ids(&self, games: &[Plugin]) -> impl Iterator<Item = FileId> {
        self.files.keys().chain(self.failures.keys()).map(|path| FileId::new(path.clone(), games))
    }

    /// For a folder with no rooms, the subfolder that has `rooms/`.
    pub(crate) fn inner_world(&self, games: &[Plugin]) -> Option<String> {
        let strays = self.ids(games).filter(|file| matches!(file.role(), Some(Role::Stray(_))));
        let folders =
            strays.filter_map(|file| Some((file.path().split_once("/rooms/")?.0.to_owned(), file)));
        Some(folders.min_by_key(|(folder, file)| (folder.len(), file.clone()))?.0)
    }

    pub(crate) fn failure(&self, path: &str) -> Option<&str> {
        self.failures.get(path).map(String::as_str)
    }
}
