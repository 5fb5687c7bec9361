//! Uses the moment between walking into a room and the next round, when its mobs have yet to attack.

use std::ops::ControlFlow::Continue;

use chitter_content::RoomId;

use super::{Expedition, turn::Turn};
use crate::{cunning::Ploy, tactics};

/// The steps a round that a player can keep up where walking costs action points.
const DASHING_PACE: u32 = 8;

impl Expedition<'_> {
    /// Plays the rest of a round in which the leader has tried to leave a room.
    pub(super) fn hurry(&mut self, came_from: RoomId) -> Turn {
        match self.sim.ploy {
            Ploy::HitAndRun { .. } => self.strike_first(),
            Ploy::WalkPast => self.dash(came_from)?,
            _ => {}
        }
        Continue(())
    }

    /// A round later the bots would be hurt, and would run without having hit.
    fn strike_first(&mut self) {
        for (bot, view) in self.views().iter().enumerate() {
            if let Some(mob) = self.tour.quarry(view) {
                self.game.type_line(bot, &tactics::attack_line(view, mob, false));
            }
        }
    }

    /// Grabs what lies about and runs on, for as long as nothing stops the party.
    fn dash(&mut self, mut came_from: RoomId) -> Turn {
        for _ in 1..DASHING_PACE {
            let views = self.views();
            let Some(leader) = views.first().filter(|it| it.room != came_from) else { break };
            let is_free = views.iter().all(|it| it.room == leader.room && !it.is_fighting());
            // The run ends in a round of its own, so that all that was grabbed is counted.
            let is_last_stop = match self.course.returns() {
                true => leader.room == self.course.from,
                false => self.tour.left.contains(&leader.room),
            };
            if !is_free || is_last_stop {
                break;
            }
            if leader.has_loot {
                self.take_loot();
            }
            self.clear(leader.room)?;
            came_from = leader.room;
            self.go_on(leader)?;
        }
        Continue(())
    }
}
