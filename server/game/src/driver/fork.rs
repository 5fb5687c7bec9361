//! Copies a game, so that a playtester can try many things from one moment.

use crate::Game;

/// The game's script engine keeps no records, so a fork's scripts could not be made exact.
#[derive(Debug, thiserror::Error)]
#[error("this game was not set up to be forked")]
pub struct Unforkable;

impl Game {
    /// Returns a game that plays on exactly as this one would, without affecting this one. The fork
    /// has the same output and changes waiting to be taken, and can be forked in turn.
    ///
    /// The two games share every actor, room and script until one of them changes it.
    pub fn fork(&self) -> Result<Self, Unforkable> {
        Ok(Self {
            scripts: self.scripts.fork().ok_or(Unforkable)?,
            content: self.content.clone(),
            rules: self.rules.clone(),
            state: self.state.clone(),
            caches: self.caches.clone(),
            hushed: self.hushed,
            quotation: self.quotation.clone(),
            output: self.output.clone(),
            costs: self.costs.clone(),
            recovery: self.recovery.clone(),
        })
    }

    /// Whether the two games' live state, stored or not, is equal. Scripts' variables are not
    /// compared.
    pub fn has_same_state(&self, other: &Self) -> bool {
        self.state == other.state
    }
}
