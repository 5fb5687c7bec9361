//! Loads a world together with its scripts.

use std::collections::BTreeSet;

use chitter_content::{Loaded, Loader, Plugin, RuleOverrides, WorldFiles, load_and_audit};

use crate::lint;

/// Loads a world and makes every check on it. A script is left out only if it cannot be parsed.
pub fn load_world(files: &WorldFiles, overrides: &RuleOverrides, games: &[Plugin]) -> Loaded {
    let mut unparsable = BTreeSet::new();
    let mut loaded =
        load_and_audit(files, overrides, games, |audit| lint::check(audit, &mut unparsable));
    loaded.content.scripts.retain(|owner, _| !unparsable.contains(owner));
    loaded
}

/// Loads a world as [`load_world`] does, ready to take up edits to its files.
pub fn loader(files: WorldFiles, overrides: RuleOverrides, games: &[Plugin]) -> Loader {
    let games = games.to_vec();
    Loader::new(files, move |files| load_world(files, &overrides, &games))
}
