//! Lets a minigame's own simulation play its runs on every core.

use std::any::Any;

use chitter_minigame::SimError;

use crate::Runs;

impl chitter_minigame::Runs for Runs<'_> {
    fn seed(&self) -> u64 {
        self.seed
    }

    fn seed_of(&self, number: usize) -> u64 {
        Runs::seed_of(self, number)
    }

    fn each_boxed(
        &self,
        play: &(dyn Fn(u64) -> Box<dyn Any + Send> + Sync),
    ) -> Result<Vec<Box<dyn Any + Send>>, SimError> {
        Ok(self.each(play)?)
    }
}
