//! World files: formats, loading, linking and diagnostics. This crate knows nothing of live state.
//!
//! [`load`] is a pure function of [`WorldFiles`]. Each file's text becomes a tree (`yaml`), the tree
//! fills a file format (`format`, `scan`), and the formats are linked (`link`) into the definitions
//! that the game plays (`defs`). Every step reports what is wrong and carries on. A [`Loader`] runs
//! the steps, and after an edit runs again only those that the edit affects.
//!
//! ```
//! use chitter_content::{RoomId, RuleOverrides, WorldFiles, load};
//!
//! let room = "roomid: 1\nzone: Town\ntitle: Square\ndescripton: Cobbles.";
//! let files = WorldFiles::from_iter([("rooms/town/1.yaml", room)]);
//! let loaded = load(&files, &RuleOverrides::default(), &[]);
//!
//! assert_eq!(loaded.content.rooms[&RoomId(1)].title.to_string(), "Square");
//! assert_eq!(loaded.diagnostics.iter().next().unwrap().help, "did you mean `description`?");
//! ```

pub mod audit;
pub mod config;
mod defs;
mod diagnostic;
mod diagnostics;
mod difference;
pub mod edit;
mod files;
mod folder;
mod format;
mod homes;
pub mod layout;
mod link;
mod loader;
mod notation;
pub mod references;
mod report;
mod scan;
pub mod schema;
mod sources;
mod tags;
mod yaml;

pub use self::{
    config::{RuleOverrides, Rules},
    defs::*,
    diagnostic::{Diagnostic, Severity, Subject},
    diagnostics::Diagnostics,
    difference::Difference,
    files::{
        Decoded, FileChanges, NotUtf8, ReadError, Search, Unreadable, WorldFiles, WorldReader,
        decode, is_reserved_folder, read_file,
    },
    folder::GameFolder,
    loader::Loader,
};

/// As much of a world as can be played, and everything that is wrong with it.
#[derive(Clone, Debug, Default)]
pub struct Loaded {
    pub content: Content,
    /// The defaults, changed by the world's `config-overrides.yaml` and then by the overrides.
    pub rules: Rules,
    pub diagnostics: Diagnostics,
}

/// Loads a world. Each mistake costs one diagnostic and the smallest piece that holds it.
pub fn load(files: &WorldFiles, overrides: &RuleOverrides, games: &[Plugin]) -> Loaded {
    Loader::new(files.clone(), overrides.clone(), games, None).loaded().clone()
}

/// What `load` makes of one minigame's folder, and the mistakes in that folder.
pub fn read_folder<T>(
    files: &WorldFiles,
    game: Plugin,
    load: impl FnOnce(&GameFolder) -> Option<T>,
) -> (Option<T>, Vec<Diagnostic>) {
    let name = game.about().folder;
    let (loaded, found) =
        Loader::scan_and_read(files.clone(), game, |world| GameFolder::read(world, name, load));
    (loaded, found.into_iter().filter(|it| it.file.starts_with(name)).collect())
}
