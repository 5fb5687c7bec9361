//! What is left to do in a run: the rooms to clear, and the mobs to kill.

use std::collections::{BTreeMap, BTreeSet};

use chitter_content::{MobId, RoomFlag, RoomId};
use chitter_game::{BotView, MobInstance, SeenMob};

use crate::{ZoneSim, bot_game::BotGame, course::Course, cunning, stuck::Obstacle};

/// How often a party goes back for the kinds of mob that have wandered out of its way.
const HUNTS: u32 = 30;

pub(super) struct Tour<'a> {
    sim: &'a ZoneSim<'a>,
    course: &'a Course<'a>,
    stage: usize,
    /// The rooms of this stage that are still to be cleared.
    pub(super) left: BTreeSet<RoomId>,
    /// The rooms that the party has given up on.
    pub(super) skipped: BTreeMap<RoomId, Obstacle>,
    /// The rooms in which the party has fled from its quarry. It goes back to them before it goes on,
    /// so that their mobs do not join its later fights.
    pub(super) unfinished: BTreeSet<RoomId>,
    seen: BTreeSet<RoomId>,
    /// The foes that the zone held at the start, each with its home.
    originals: BTreeMap<MobInstance, (RoomId, MobId)>,
    /// The mobs to kill, each with the lowest health at which it has been seen. They are the
    /// originals, and the foes in each room when it is first entered. A mob that respawns later is
    /// fought only if it attacks, or a zone would never be done.
    targets: BTreeMap<MobInstance, i32>,
    hunts: u32,
    /// The party is looking for wanderers in rooms that it has cleared.
    is_hunting: bool,
}

impl<'a> Tour<'a> {
    pub(super) fn new(sim: &'a ZoneSim<'a>, game: &BotGame) -> Self {
        let course = &*sim.course;
        let homes = course.foes.keys().copied().chain([course.from]);
        let natives =
            homes.filter(|it| course.zone.rooms.contains(it)).flat_map(|it| game.natives(it));
        let foes = natives.filter(|it| sim.fights(&it.template));
        let originals =
            BTreeMap::from_iter(foes.map(|it| (it.instance, (it.home, it.template.id))));
        Self {
            sim,
            course,
            stage: 0,
            left: rooms_to_do(sim, 0),
            skipped: BTreeMap::new(),
            unfinished: BTreeSet::new(),
            seen: BTreeSet::new(),
            targets: originals
                .keys()
                .filter(|_| !sim.walks_past())
                .map(|&it| (it, i32::MAX))
                .collect(),
            originals,
            hunts: 0,
            is_hunting: false,
        }
    }

    /// Takes in a bot's room. Returns whether a target there is weaker than it has ever been.
    pub(super) fn look(&mut self, view: &BotView) -> bool {
        if self.seen.insert(view.room) {
            self.take_on(view);
        }
        let mut has_gained = false;
        for mob in &view.mobs {
            if let Some(lowest) = self.targets.get_mut(&mob.instance) {
                has_gained |= mob.health < *lowest;
                *lowest = mob.health.min(*lowest);
            }
        }
        has_gained
    }

    /// Makes a target of each foe in sight.
    pub(super) fn take_on(&mut self, view: &BotView) {
        if self.course.zone.rooms.contains(&view.room) && !self.sim.walks_past() {
            for mob in view.mobs.iter().filter(|it| self.sim.fights(&it.template)) {
                self.targets.entry(mob.instance).or_insert(mob.health);
            }
        }
    }

    pub(super) fn is_target(&self, mob: &SeenMob) -> bool {
        self.targets.contains_key(&mob.instance)
    }

    /// The next mob to attack here.
    pub(super) fn quarry<'v>(&self, view: &'v BotView) -> Option<&'v SeenMob> {
        let room = || self.sim.world.content.rooms.get(&view.room);
        let allows_fights = || room().is_some_and(|it| !it.flags.has(RoomFlag::Peaceful));
        view.mobs.iter().find(|it| self.is_target(it)).filter(|_| allows_fights())
    }

    /// Gives up on a mob, unless it is stronger than every other kind of foe. Returns whether it did.
    pub(super) fn spare(&mut self, mob: &SeenMob) -> bool {
        let strongest = |is_its_kind: bool| {
            let foes = self.course.foes.values().flatten();
            let foes = foes.filter(|it| (it.mob.id == mob.template.id) == is_its_kind);
            foes.map(|it| it.strength).max()
        };
        self.sim.plan.fight.is_empty()
            && strongest(true) <= strongest(false)
            && self.targets.remove(&mob.instance).is_some()
    }

    /// Notes that a room has no quarry left. Returns whether that room was still to do.
    pub(super) fn clear(&mut self, room: RoomId, game: &BotGame) -> bool {
        self.unfinished.remove(&room);
        let was_left = self.left.remove(&room) && !self.is_hunting;
        self.move_on(game);
        was_left
    }

    /// Whether the rooms that are left may be skipped, if there is no getting to them.
    pub(super) fn may_skip_the_rest(&self) -> bool {
        let skipped = self.skipped.keys().copied();
        let missed = BTreeSet::from_iter(self.left.iter().copied().chain(skipped));
        self.is_hunting || self.sim.plan.goal.is_none() && !self.course.is_hard_part(&missed)
    }

    pub(super) fn skip_the_rest(&mut self, game: &BotGame, why: impl Fn(RoomId) -> Obstacle) {
        let left = std::mem::take(&mut self.left);
        if self.is_hunting {
            self.hunts = HUNTS;
        } else {
            self.skipped.extend(left.into_iter().map(|room| (room, why(room))));
        }
        self.move_on(game);
    }

    /// Whether the party should make for a room.
    pub(super) fn is_next(&self, room: RoomId) -> bool {
        if self.is_done() {
            room == self.course.from
        } else if self.unfinished.is_empty() {
            self.left.contains(&room)
        } else {
            self.unfinished.contains(&room)
        }
    }

    pub(super) fn has_cleared(&self, room: RoomId) -> bool {
        self.seen.contains(&room) && !self.left.contains(&room) && !self.unfinished.contains(&room)
    }

    pub(super) fn is_done(&self) -> bool {
        self.left.is_empty()
    }

    /// Once a stage's rooms are done, turns to its wanderers, and then to the next stage.
    fn move_on(&mut self, game: &BotGame) {
        while self.left.is_empty() && self.stage < self.course.stages.len() {
            if self.hunts < HUNTS && self.sim.plan.goal.is_none() {
                self.hunts += 1;
                self.left = self.haunts_of_unmet_kinds(game);
            }
            self.is_hunting = !self.left.is_empty();
            if !self.is_hunting {
                (self.stage, self.hunts) = (self.stage + 1, 0);
                self.left = rooms_to_do(self.sim, self.stage);
            }
        }
    }

    /// Where the foes are of whose kind none has been killed. A player would search until they
    /// turned up, and the bots are told, so that a wandering boss is not missed.
    fn haunts_of_unmet_kinds(&self, game: &BotGame) -> BTreeSet<RoomId> {
        let (alive, rooms) = (self.survivors(game), &self.course.stages[self.stage].rooms);
        let dead = self.originals.iter().filter(|(it, _)| !alive.contains_key(it));
        let met = BTreeSet::from_iter(dead.map(|(_, &(_, kind))| kind));
        let unmet = alive.iter().filter(|(it, _)| {
            self.targets.contains_key(it) && !met.contains(&self.originals[it].1)
        });
        let haunts = unmet.map(|(_, &room)| room);
        haunts.filter(|it| rooms.contains(it) && !self.skipped.contains_key(it)).collect()
    }

    /// The room of each original foe that is still alive.
    fn survivors(&self, game: &BotGame) -> BTreeMap<MobInstance, RoomId> {
        let homes = BTreeSet::from_iter(self.originals.values().map(|it| it.0));
        let natives = homes.into_iter().flat_map(|home| game.natives(home));
        let originals = natives.filter(|it| self.originals.contains_key(&it.instance));
        originals.map(|it| (it.instance, it.room)).collect()
    }

    pub(super) fn is_alive(&self, mob: MobInstance, game: &BotGame) -> bool {
        self.survivors(game).contains_key(&mob)
    }

    /// The targets in a room, as a look through its door would show them.
    pub(super) fn targets_in(&self, room: RoomId, game: &BotGame) -> Vec<MobInstance> {
        let here = self.survivors(game).into_iter().filter(|&(_, it)| it == room);
        here.map(|(mob, _)| mob).filter(|mob| self.targets.contains_key(mob)).collect()
    }

    /// How many foes the zone held at the start, and the kind of each that is still alive.
    pub(super) fn reckoning(&self, game: &BotGame) -> (usize, Vec<MobId>) {
        let alive = self.survivors(game).into_keys().map(|it| self.originals[&it].1);
        (self.originals.len(), alive.collect())
    }
}

/// A stage's rooms. A party that walks past its foes wants only the goal, or else the loot, and the
/// start is added so that a first stage with no loot is not taken for the end of the run.
fn rooms_to_do(sim: &ZoneSim<'_>, stage: usize) -> BTreeSet<RoomId> {
    let mut rooms = sim.course.stages.get(stage).map(|it| it.rooms.clone()).unwrap_or_default();
    if sim.walks_past() && sim.plan.goal.is_none() {
        rooms.retain(|&room| cunning::has_loot(&sim.world.content, room));
        rooms.extend((stage == 0).then_some(sim.course.from));
    }
    rooms
}
