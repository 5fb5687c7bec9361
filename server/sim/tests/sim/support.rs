//! What the tests share.

use chitter_content::{Loaded, RuleOverrides};
use chitter_sim::Runs;

use crate::small_world::World;

pub(crate) fn load(world: &World) -> Loaded {
    chitter_script::load_world(&world.files(), &RuleOverrides::default(), &[])
}

pub(crate) fn runs(count: usize, threads: usize) -> Runs<'static> {
    Runs { count, seed: 7, threads: Some(threads), progress: &|| () }
}
