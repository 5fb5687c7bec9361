//! Readies a loaded world for a game on this thread.

use std::rc::Rc;

use chitter_content::Loaded;
use chitter_game::{Setup, api::functions};

use crate::{Engine, EngineError};

/// The setup for a game that is never forked. Its scripts keep no records.
pub fn setup(world: Loaded) -> Result<Setup, EngineError> {
    Ok(with_engine(world, Engine::new(&functions())?))
}

/// The setup for a game that can [fork](chitter_game::Game::fork). A script whose variables are not
/// plain data keeps a record that grows with each of its hooks, so this does not suit a server.
pub fn forkable_setup(world: Loaded) -> Result<Setup, EngineError> {
    Ok(with_engine(world, Engine::forkable(&functions())?))
}

fn with_engine(world: Loaded, engine: Engine) -> Setup {
    Setup { content: Rc::new(world.content), rules: world.rules, scripts: Rc::new(engine) }
}
