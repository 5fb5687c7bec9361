//! Carries scripts from one version of a world to the next.

use std::rc::Rc;

use chitter_content::Loaded;
use chitter_game::{Game, ReloadError, Setup, api::functions};

use crate::{Engine, EngineError};

/// Swaps edited worlds into one game. A script whose source is the same keeps its variables.
pub struct Reloader {
    engine: Rc<Engine>,
}

impl Reloader {
    /// Readies a loaded world for a game on this thread.
    pub fn start(world: Loaded) -> Result<(Self, Setup), EngineError> {
        let engine = Rc::new(Engine::new(&world.content.scripts, &functions())?);
        Ok((Self { engine: engine.clone() }, setup(world, engine)))
    }

    pub fn reload(&mut self, game: &mut Game, edited: Loaded) -> Result<(), ReloadError> {
        let engine = Rc::new(self.engine.successor(&edited.content.scripts));
        game.reload(setup(edited, engine.clone()))?;
        self.engine = engine;
        Ok(())
    }
}

fn setup(world: Loaded, scripts: Rc<Engine>) -> Setup {
    Setup { content: Rc::new(world.content), rules: world.rules, scripts }
}
