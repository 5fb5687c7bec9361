//! Draws a mob that could call a swarm out of its den, with something thrown from next door.

use std::collections::BTreeSet;

use chitter_content::RoomId;
use chitter_game::BotView;

use super::Expedition;
use crate::tactics;

/// The rounds for which a party waits after a throw, if nothing comes.
const PATIENCE: u64 = 3;

#[derive(Default)]
pub(super) struct Luring {
    /// The dens that have had their throw.
    tried: BTreeSet<RoomId>,
    /// The time until which the party waits for what it has thrown at.
    until_ms: u64,
}

impl Expedition<'_> {
    /// Spends the leader's round on a throw, or on the wait after one, if the next room on its way
    /// is a den with its caller at home. Returns whether it did.
    pub(super) fn lure(&mut self, leader: &BotView) -> bool {
        let (course, town, now) = (self.course, &self.sim.town, self.game.elapsed_ms());
        if now < self.luring.until_ms {
            return true;
        }
        let dens = || course.dens.iter().filter(|it| it.doorsteps.contains(&leader.room));
        if !self.sim.lures() || dens().next().is_none() {
            return false;
        }
        let mut pack = leader.pack.iter().filter_map(|it| self.sim.world.content.items.get(it));
        let Some(missile) = pack.find(|it| tactics::bursts(it)) else { return false };
        let is_wanted = |room| self.tour.is_next(room).then_some(0);
        let route = course.map.route(leader.room, |it| self.ways.price(it), is_wanted);
        let exit = route.and_then(|route| route.first()?.exit).filter(|exit| {
            dens().any(|it| it.room == exit.to)
                && self.is_a_vantage(leader, exit)
                && self.has_caller(exit.to)
        });
        let Some(exit) = exit.filter(|it| self.luring.tried.insert(it.to)) else { return false };
        let name = town.name_among(missile, &leader.pack);
        self.game.type_line(0, &format!("throw {name} through {}", exit.name));
        let is_thrown = self.game.view(0).is_some_and(|it| it.pack.len() < leader.pack.len());
        if is_thrown {
            self.diet.note(0, missile.id, now);
            self.luring.until_ms = now + PATIENCE * self.game.round_ms();
        }
        is_thrown
    }

    /// Whether a look into a room would show a target that lives there and calls for help.
    fn has_caller(&self, room: RoomId) -> bool {
        let targets = self.tour.targets_in(room, &self.game);
        let mut natives = self.game.natives(room);
        natives.any(|it| targets.contains(&it.instance) && tactics::calls_for_help(&it.template))
    }
}
