//! Moving through a floor, and down to the next.

use chitter_text::{Tone, text};

use super::{Expedition, Flow};
use crate::{
    action::Step,
    defs::{Lasts, Rank, Stat, Status},
    generate,
    loot::happens,
    state::{Foe, Holds, Known, Map, Site},
};

impl<'d> Expedition<'_, 'd> {
    pub(crate) fn explore(&mut self, step: Step) -> Flow {
        let mut threat = None;
        match step {
            Step::Go(room) => {
                self.run.map.rooms[room].from = Some(self.run.map.here);
                self.enter(room);
            }
            Step::Wait => {
                self.say("You keep still, and listen.");
                self.pass_time();
            }
            Step::Descend => self.descend(),
            Step::Open(method) => threat = self.open_chest(method),
            Step::Choose(choice) => threat = self.choose(choice),
            Step::Buy(ware) => self.buy(ware),
            Step::Take(index) => {
                let piece = self.run.map.room_mut().loot.remove(index);
                self.receive(piece);
            }
        }
        self.settle(threat)
    }

    pub(super) fn pass_time(&mut self) {
        self.tick(false);
        self.run.ailments.spend(Status::Weakened);
        self.watcher_moves();
    }

    pub(super) fn enter(&mut self, room: usize) {
        let dread = &self.delve.rules.dread;
        self.run.map.here = room;
        self.pass_time();
        self.run.tally.moves = self.run.tally.moves.saturating_add(1);
        if self.run.tally.moves % dread.rooms.get() == 0 {
            self.gain_dread(dread.wandering.get());
        }
        let room = self.run.map.room();
        let is_empty =
            matches!(room.holds, Holds::Entry | Holds::Stairs | Holds::Threshold | Holds::Nothing);
        self.run.tally.rooms += i32::from(room.known != Known::Visited && !is_empty);
        self.spawn_room_enemy();
        self.look_around();
    }

    /// Turns the enemy that a room was built with into one that can be fought.
    fn spawn_room_enemy(&mut self) {
        let (foe, holds) = match self.run.map.room().holds.clone() {
            Holds::Enemy(id) => (self.elite().or_else(|| self.spawn_named(&id)), Holds::Nothing),
            Holds::Boss(id) => {
                // After a reload the floor may have another boss than it was built with.
                let id = self.site.floor.boss.as_ref().map_or(&id, |it| &it.enemy);
                (self.spawn_named(id), Holds::Lair)
            }
            _ => return,
        };
        let room = self.run.map.room_mut();
        (room.foe, room.holds) = (foe, holds);
    }

    fn elite(&mut self) -> Option<Foe> {
        let odds = self.site.floor.elites?;
        let hundredths = odds.chance.get() * 100 + odds.per_dread.hundredths * self.run.dread;
        happens(&mut self.run.dice, hundredths).then(|| self.spawn_any(Rank::Elite))?
    }

    pub(super) fn spawn_named(&mut self, id: &str) -> Option<Foe> {
        self.delve.enemies.get(id).map(|enemy| self.spawn(enemy))
    }

    pub(crate) fn look_around(&mut self) {
        let is_scout = self.sheet().stat(Stat::Cunning) >= self.delve.rules.scouting.further.get();
        let (reach, distances) = (1 + usize::from(is_scout), self.run.map.distances());
        for (room, distance) in self.run.map.rooms.iter_mut().zip(distances) {
            if distance.is_some_and(|it| it <= reach) {
                room.known = room.known.max(Known::Glimpsed);
            }
        }
        self.run.map.room_mut().known = Known::Visited;
    }

    fn descend(&mut self) {
        let Some(site) = self.site.below() else { return };
        let Some(map) = generate::floor(self.delve, site, self.run.seed, self.run.retreats) else {
            return;
        };
        self.say(Tone::Faint.paint(text![
            "You go down to floor ",
            site.depth,
            ". The stair does not go up again."
        ]));
        self.gain_dread(self.delve.rules.dread.descent.get());
        self.pass_time();
        let above = self.arrive(site, map);
        self.run.above = site.floor.boss.is_some().then_some(above);
    }

    /// Changes floors, and returns the one that was left.
    pub(super) fn arrive(&mut self, site: Site<'d>, map: Map) -> Map {
        let left = std::mem::replace(&mut self.run.map, map);
        (self.site, self.run.absorbed) = (site, 0);
        self.hero.record.deepest = self.hero.record.deepest.max(site.depth);
        self.spend_boons(|it| it == Lasts::Floor);
        self.look_around();
        left
    }
}
