//! Swaps in an edited world, wholly or not at all.

use std::{collections::BTreeSet, rc::Rc};

use chitter_content::{Content, Difference, QuestId, Rules};

use super::scope::Scope;
use crate::{
    Game, NoRooms, game,
    systems::{access::closed, achievements, quests, rooms},
};

/// Why the game plays on with the world that it had.
#[derive(Debug, thiserror::Error)]
pub enum ReloadError {
    #[error(transparent)]
    NoRooms(#[from] NoRooms),
    #[error("taking it up hit a bug in the server")]
    Bug,
}

/// How much a reload had to look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fitted {
    pub rooms: usize,
    pub zones: usize,
    pub actors: usize,
}

impl Game {
    /// Swaps in an edited world, at the cost of what the edit touches. `difference` must name all
    /// that differs from [`Self::content`]. Nobody is moved unless their room is gone, and nothing
    /// is rolled again.
    ///
    /// A panic before everyone is in a room of the new world brings back the old. A later one costs
    /// only the room, zone or actor that was being fitted to it.
    ///
    /// Afterwards the driver must ask [`Self::wants_characters`].
    pub fn reload(
        &mut self,
        content: Content,
        rules: Rules,
        difference: &Difference,
    ) -> Result<Fitted, ReloadError> {
        game::verify(&content, &rules)?;
        // Any timer or number may depend on the rules or on the calendar, and any actor on the slots.
        let has_new_rules = rules != self.rules
            || content.calendar != self.content.calendar
            || content.slots != self.content.slots;
        let closed = match has_new_rules || !difference.zones.is_empty() {
            true => closed::closed_zones(&content, &rules),
            false => self.caches.closed.clone(),
        };
        let scope = self.recovery.contain(|| match has_new_rules {
            true => Scope::everything(self, &content),
            false => Scope::of(self, &content, difference, &closed),
        });
        let scope = scope.ok_or(ReloadError::Bug)?;

        let (old, old_rules) = (self.content.clone(), self.rules.clone());
        let mut rescued = Vec::new();
        let is_taken = self.attempt_or_else(
            |game| {
                (game.content, game.rules) = (Rc::new(content), rules);
                rescued = game.relocate(&scope);
                // This comes last, since the variables of the scripts that it drops cannot be restored.
                game.scripts.reload(&game.content, &difference.scripts);
            },
            |game| (game.content, game.rules) = (old.clone(), old_rules),
        );
        if !is_taken {
            // Amended rooms follow from the definitions, so undoing a step does not bring them back.
            self.attempt(|game| scope.rooms.iter().for_each(|&room| rooms::refresh(game, room)));
            return Err(ReloadError::Bug);
        }

        self.caches.closed = closed;
        self.attempt(|game| game.count_edited(difference));
        self.attempt(|game| achievements::update_homes(game, &old, &difference.rooms));
        self.attempt(Self::cancel_orphaned_waits);
        if difference.others {
            self.reload_minigames();
        }
        self.reconcile(&scope, rescued);
        self.review_quests(&difference.quests);
        self.attempt(|game| game.refresh_clients(&old, difference, &scope.rooms, has_new_rules));
        Ok(Fitted {
            rooms: scope.rooms.len(),
            zones: scope.zones.len(),
            actors: scope.actors.len(),
        })
    }

    /// Moves on the players for whom an edit has met a goal, such as by lowering its count.
    fn review_quests(&mut self, edited: &BTreeSet<QuestId>) {
        if edited.is_empty() {
            return;
        }
        for actor in Vec::from_iter(self.state.players()) {
            if self.state.is_present(actor)
                && self.state[actor].durable.quests.keys().any(|id| edited.contains(id))
            {
                self.step(|game| quests::review(game, actor));
            }
        }
    }
}
