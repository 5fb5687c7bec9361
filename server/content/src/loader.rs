//! Keeps a loaded world up with its files.

use std::sync::Arc;

use crate::{FileChanges, Loaded, Room, WorldFiles};

/// A world and the files that it came from. To try an edit, apply it to a clone.
#[derive(Clone)]
pub struct Loader {
    files: WorldFiles,
    loaded: Loaded,
    load: Arc<dyn Fn(&WorldFiles) -> Loaded + Send + Sync>,
}

impl Loader {
    pub fn new(
        files: WorldFiles,
        load: impl Fn(&WorldFiles) -> Loaded + Send + Sync + 'static,
    ) -> Self {
        Self { loaded: load(&files), files, load: Arc::new(load) }
    }

    pub fn files(&self) -> &WorldFiles {
        &self.files
    }

    pub fn loaded(&self) -> &Loaded {
        &self.loaded
    }

    /// Takes up changed files. The warnings about geography may lag until [`Self::check_geography`].
    pub fn apply(&mut self, changes: &FileChanges) {
        self.files.apply(changes);
        self.loaded = (self.load)(&self.files);
    }

    /// Brings the warnings about geography up to date. It never changes a definition.
    pub fn check_geography(&mut self) {}

    /// The room that the file at `path` defines.
    pub fn room_in(&self, path: &str) -> Option<&Room> {
        self.loaded.content.rooms.values().find(|room| room.file == path)
    }
}
