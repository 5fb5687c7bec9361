//! Loads a world together with its scripts.

use chitter_content::{Loaded, Loader, Plugin, RuleOverrides, WorldFiles};

use crate::lint::ScriptLinter;

/// Loads a world and makes every check on it. A script is left out only if it cannot be parsed.
pub fn load_world(files: &WorldFiles, overrides: &RuleOverrides, games: &[Plugin]) -> Loaded {
    loader(files.clone(), overrides.clone(), games).loaded().clone()
}

/// Loads a world as [`load_world`] does, ready to take up edits to its files.
pub fn loader(files: WorldFiles, overrides: RuleOverrides, games: &[Plugin]) -> Loader {
    Loader::new(files, overrides, games, Some(&ScriptLinter))
}
