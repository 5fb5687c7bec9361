//! Swaps in an edited world, wholly or not at all.

use std::mem;

use crate::{
    Game, NoRooms, Setup,
    pastimes::{breach, delve},
    script::Scripts,
};

/// Why the game plays on with the world that it had.
#[derive(Debug, thiserror::Error)]
pub enum ReloadError {
    #[error(transparent)]
    NoRooms(#[from] NoRooms),
    #[error("taking it up hit a bug in the server")]
    Bug,
}

impl Game {
    /// Swaps in an edited world. Nobody is moved unless their room is gone, and nothing is re-rolled.
    ///
    /// A panic before everyone is in a room of the new world brings back the old. A later one costs
    /// only the room, zone or actor that was being fitted to it.
    pub fn reload(&mut self, setup: Setup) -> Result<(), ReloadError> {
        setup.verify()?;
        let scripts = Scripts::new(setup.scripts, &setup.content);
        // These follow from the definitions, so undoing a step does not bring them back.
        let before = (
            mem::replace(&mut self.content, setup.content),
            mem::replace(&mut self.rules, setup.rules),
            mem::replace(&mut self.scripts, scripts),
            mem::take(&mut self.templates),
            self.amended.clone(),
            self.world.copies.clone(),
        );
        let mobs = self.world.mobs().filter_map(|id| Some((id, self.world[id].mob()?)));
        let mobs = Vec::from_iter(mobs.map(|(id, mob)| (id, mob.template.clone(), mob.outlived)));

        let mut relocation = None;
        self.attempt(|game| relocation = Some(game.relocate()));
        let Some(relocation) = relocation else {
            let Self { content, rules, scripts, templates, amended, world, .. } = self;
            (*content, *rules, *scripts, *templates, *amended, world.copies) = before;
            for (id, template, outlived) in mobs {
                if let Some(mob) = world.mind_mut(id).mob_mut() {
                    (mob.template, mob.outlived) = (template, outlived);
                }
            }
            return Err(ReloadError::Bug);
        };
        if self.content.delve.is_none() {
            self.attempt(delve::shut);
        }
        if self.content.breach.is_none() {
            self.attempt(breach::shut);
        }
        self.reconcile(relocation);
        self.clients.refresh_all();
        Ok(())
    }
}
