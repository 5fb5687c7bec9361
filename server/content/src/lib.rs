//! World files: formats, loading, linking and diagnostics. This crate knows nothing of live state.
//!
//! [`load`] is a pure function of [`WorldFiles`]. Each file's text becomes a tree (`yaml`), the
//! tree fills a file format (`format`, `sources`), and the formats are linked (`link`) into the
//! definitions that the game plays (`defs`). Every step reports what is wrong and carries on.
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
mod report;
pub mod schema;
mod sources;
mod tags;
mod yaml;

use self::{
    audit::{Audit, Passages},
    link::{Colors, Steps},
    report::Report,
    sources::Sources,
};
pub use self::{
    config::{RuleOverrides, Rules},
    defs::*,
    diagnostic::{Diagnostic, Severity, Subject},
    diagnostics::Diagnostics,
    difference::Difference,
    files::{
        Decoded, FileChanges, NotUtf8, ReadError, Search, Unreadable, WorldFiles, WorldReader,
        decode, read_file,
    },
    folder::GameFolder,
    loader::Loader,
};

/// As much of a world as can be played, and everything that is wrong with it.
#[derive(Clone, Debug)]
pub struct Loaded {
    pub content: Content,
    /// The defaults, changed by the world's `config-overrides.yaml` and then by the overrides.
    pub rules: Rules,
    pub diagnostics: Diagnostics,
}

/// Loads a world. Each mistake costs one diagnostic and the smallest piece that holds it.
pub fn load(files: &WorldFiles, overrides: &RuleOverrides, games: &[Plugin]) -> Loaded {
    load_then(files, overrides, games, |_| {})
}

/// Loads a world, lets `check` look over its scripts and mob commands, and then checks its
/// geography, which depends on the passages that `check` finds in them.
pub fn load_and_audit(
    files: &WorldFiles,
    overrides: &RuleOverrides,
    games: &[Plugin],
    check: impl FnOnce(&Audit) -> Passages,
) -> Loaded {
    load_then(files, overrides, games, |audit| audit.check_geography(&check(audit)))
}

fn load_then(
    files: &WorldFiles,
    overrides: &RuleOverrides,
    games: &[Plugin],
    audit: impl FnOnce(&Audit),
) -> Loaded {
    let report = Report::default();
    let sources = Sources::parse(files, games, &report);
    let (colors, steps) = (Colors::link(&sources.palettes), Steps::of(&sources.quests));
    let (content, rules) = link::link(&sources, &colors, &steps, overrides, games, &report);
    audit(&Audit {
        content: &content,
        rules: &rules,
        files,
        sources: &sources,
        steps: &steps,
        colors: &colors,
        report: &report,
        mob_names: Default::default(),
    });
    Loaded { content, rules, diagnostics: report.finish().into_iter().collect() }
}

/// What `load` makes of one minigame's folder, and the mistakes in that folder.
pub fn read_folder<T>(
    files: &WorldFiles,
    game: Plugin,
    load: impl FnOnce(&GameFolder) -> Option<T>,
) -> (Option<T>, Vec<Diagnostic>) {
    let report = Report::default();
    let name = game.about().folder;
    let loaded = GameFolder::read(name, &Sources::parse(files, &[game], &report), &report, load);
    (loaded, report.finish().into_iter().filter(|it| it.file.starts_with(name)).collect())
}
