//! Carries scripts from one version of a world to the next.

use std::rc::Rc;

use chitter_content::Loaded;
use chitter_game::{Game, ReloadError, Setup, script::ScriptEngine};

use crate::{EngineError, setup};

/// Swaps edited worlds into one game. A script whose source is the same keeps its variables.
pub struct Reloader {
    engine: Rc<dyn ScriptEngine>,
}

impl Reloader {
    /// Readies a loaded world for a game on this thread.
    pub fn start(world: Loaded) -> Result<(Self, Setup), EngineError> {
        let setup = setup(world)?;
        Ok((Self { engine: setup.scripts.clone() }, setup))
    }

    pub fn reload(&mut self, game: &mut Game, edited: Loaded) -> Result<(), ReloadError> {
        let (content, scripts) = (Rc::new(edited.content), self.engine.clone());
        game.reload(Setup { content, rules: edited.rules, scripts })
    }
}
