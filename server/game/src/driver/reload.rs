//! Swaps in an edited world, wholly or not at all.

use std::mem;

use crate::{Game, NoRooms, Setup, script::Scripts};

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
        let scripts = Scripts::new(setup.scripts);
        let (old, new) = (&self.content.scripts, &setup.content.scripts);
        let owners = old.keys().chain(new.keys());
        let changed = owners.filter(|it| old.get(it) != new.get(it)).cloned().collect();
        // These follow from the definitions, so undoing a step does not bring them back.
        let before = (
            mem::replace(&mut self.content, setup.content),
            mem::replace(&mut self.rules, setup.rules),
            mem::replace(&mut self.scripts, scripts),
            self.caches.clone(),
            self.state.copies.clone(),
        );
        let mobs = self.state.mobs().filter_map(|id| Some((id, self.state[id].mob()?)));
        let mobs = Vec::from_iter(mobs.map(|(id, mob)| (id, mob.template.clone(), mob.outlived)));

        let mut relocation = None;
        self.attempt(|game| relocation = Some(game.relocate()));
        let Some(relocation) = relocation else {
            let Self { content, rules, scripts, caches, state, .. } = self;
            (*content, *rules, *scripts, *caches, state.copies) = before;
            for (id, template, outlived) in mobs {
                if let Some(mob) = state.transient_mut(id).mob_mut() {
                    (mob.template, mob.outlived) = (template, outlived);
                }
            }
            return Err(ReloadError::Bug);
        };
        self.scripts.reload(&self.content, &changed);
        self.reload_minigames();
        self.attempt(|game| game.reconcile(relocation));
        self.caches.cells.clear();
        self.caches.homes.take();
        self.state.clients.refresh_all();
        Ok(())
    }
}
