//! Fits the minigames to a world that has just been loaded.

use crate::{Game, minigames};

impl Game {
    /// Opens the minigames that the world has, and closes the others. A bug in one game costs only
    /// that game.
    pub(super) fn reload_minigames(&mut self) {
        for installed in self.content.games.clone() {
            self.attempt(|game| match installed.rules {
                Some(_) => minigames::open(game, installed.plugin.name()),
                None => minigames::close(game, &installed),
            });
        }
    }
}
