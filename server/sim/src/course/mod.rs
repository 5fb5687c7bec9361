//! Where runs through a zone begin, which rooms they take in, and how long they may last.

mod dens;
mod entrance;
mod shelter;

use std::collections::{BTreeMap, BTreeSet};

use chitter_content::{ItemId, Loaded, RoomId, Zone};

use self::dens::Den;
pub(crate) use self::shelter::Shelters;
use crate::{
    Plan, SimError, arena,
    foes::{Native, Strength},
    knowledge::Knowledge,
    listed::Listed,
    routes::{self, Cost, Map, Way},
    stuck::Obstacle,
};

/// How much dearer a step outside the zone is than one inside, and one among that other zone's foes.
const DETOUR: Cost = 3;
const DANGEROUS_DETOUR: Cost = 200;

/// A run may last this long, however small its zone.
const LEAST_MINUTES: u64 = 60;

/// The rounds that a run is allowed to begin with, for each room, and for each foe. They are several
/// times what a win takes.
const ROUNDS_AT_LEAST: u64 = 600;
const ROUNDS_A_ROOM: u64 = 30;
const ROUNDS_A_FOE: u64 = 100;

/// The full rests that are allowed for each foe, and the rounds that the slowest rest takes.
const RESTS_A_FOE: u64 = 3;
const SLOWEST_REST: u64 = 1000;

/// A part of the course. A party that goes on to the next part cannot come back.
pub(crate) struct Stage {
    /// The rooms to clear.
    pub(crate) rooms: BTreeSet<RoomId>,
    /// The rooms of the whole world between which the party can come and go.
    region: BTreeSet<RoomId>,
}

pub(crate) struct Course<'a> {
    pub(crate) zone: &'a Zone,
    pub(crate) map: Map<'a>,
    pub(crate) from: RoomId,
    /// No way into the zone is known, so runs begin inside it.
    pub(crate) is_cut_off: bool,
    /// A course of one stage ends where it began.
    pub(crate) stages: Vec<Stage>,
    pub(crate) left_out: BTreeMap<RoomId, Obstacle>,
    /// What each of the zone's rooms spawns to fight, if it spawns any.
    pub(crate) foes: BTreeMap<RoomId, Vec<Native>>,
    pub(crate) dens: Vec<Den>,
    pub(crate) shelters: Shelters,
    /// The time that suits the course's size.
    pub(crate) minutes: u32,
}

impl<'a> Course<'a> {
    pub(crate) fn new(
        world: &'a Loaded,
        knowledge: &Knowledge,
        plan: &Plan,
    ) -> Result<Self, SimError> {
        let content = &world.content;
        let zone = plan.check(content)?;
        let mut at_hand = findable(world, &Vec::from_iter(zone.rooms.iter().copied()));
        at_hand.extend(plan.kit.iter().flatten());
        let map = Map::new(content, &knowledge.guide, &at_hand);
        let foes =
            zone.rooms.iter().map(|&it| (it, knowledge.mercy.foes(content, &content.rooms[&it])));
        let mut course = Self {
            zone,
            from: world.rules.start_room,
            is_cut_off: false,
            stages: Vec::new(),
            left_out: BTreeMap::new(),
            foes: foes.filter(|(_, foes)| !foes.is_empty()).collect(),
            dens: Vec::new(),
            shelters: Shelters::new(world, knowledge, &map),
            minutes: 0,
            map,
        };
        if plan.fight.is_empty() {
            (course.from, course.is_cut_off) = match plan.from {
                Some(room) => (room, false),
                None => entrance::choose(&course, world.rules.start_room, plan.goal),
            };
            match plan.goal {
                Some(goal) => course.plan_trip(world, goal)?,
                None => course.plan_tour(),
            }
        } else {
            course.from = arena::room(content, zone, &plan.fight).ok_or(SimError::Peaceful)?;
            course.foes.clear();
            let rooms = BTreeSet::from([course.from]);
            course.stages.push(Stage { region: rooms.clone(), rooms });
        }
        course.dens = dens::find(&course);
        course.minutes = course.suitable_minutes(world, plan.fight.len());
        Ok(course)
    }

    /// The cost of a way to a party that keeps to the zone where it can.
    pub(crate) fn price(&self, way: &Way<'_>) -> Cost {
        way.cost()
            + match way.to {
                room if self.zone.rooms.contains(&room) => 0,
                room if self.has_foreign_foes(room) => DANGEROUS_DETOUR,
                _ => DETOUR,
            }
    }

    /// Whether a party may be attacked in a room by mobs that are no part of its course.
    fn has_foreign_foes(&self, room: RoomId) -> bool {
        room != self.from && self.shelters.is_haunted(room) && !self.zone.rooms.contains(&room)
    }

    pub(crate) fn returns(&self) -> bool {
        self.stages.len() == 1
    }

    pub(crate) fn rooms(&self) -> impl Iterator<Item = RoomId> {
        self.stages.iter().flat_map(|stage| stage.rooms.iter().copied())
    }

    /// The first stage between whose rooms and this room a party can come and go.
    pub(crate) fn stage_around(&self, room: RoomId) -> Option<usize> {
        self.stages.iter().position(|stage| stage.region.contains(&room))
    }

    /// The most foes that some rooms spawn.
    pub(crate) fn headcount(&self, rooms: impl IntoIterator<Item = RoomId>) -> u64 {
        let foes = rooms.into_iter().filter_map(|room| self.foes.get(&room)).flatten();
        foes.map(|foe| u64::from(foe.count)).sum()
    }

    pub(crate) fn strongest(&self, rooms: impl IntoIterator<Item = RoomId>) -> Option<Strength> {
        let foes = rooms.into_iter().filter_map(|room| self.foes.get(&room)).flatten();
        foes.map(|foe| foe.strength).max()
    }

    /// Whether to go without these rooms would make the zone an easier one: they hold a foe that is
    /// stronger than any other, or a third of all the foes.
    pub(crate) fn is_hard_part(&self, rooms: &BTreeSet<RoomId>) -> bool {
        let others = || self.rooms().filter(|it| !rooms.contains(it));
        self.strongest(rooms.iter().copied()) > self.strongest(others())
            || 2 * self.headcount(rooms.iter().copied()) >= self.headcount(others())
    }

    /// The rooms that can be reached from a room and left for it again.
    fn region(&self, room: RoomId) -> BTreeSet<RoomId> {
        &self.map.reach(room, is_passable) & &self.map.reach_back(room, is_passable)
    }

    /// Plans the way to a goal, by the rooms that hold the keys to it.
    fn plan_trip(&mut self, world: &Loaded, goal: RoomId) -> Result<(), SimError> {
        let route =
            self.map.route(self.from, |it| Some(self.price(it)), |it| (it == goal).then_some(0));
        let route = route.ok_or(SimError::NoWay(self.from, goal))?;
        let is_needed = |item: ItemId| {
            route.iter().any(|way| {
                way.passage.as_ref().is_some_and(|it| it.items.contains(&item))
                    || way.is_locked()
                        && way
                            .exit
                            .is_some_and(|it| routes::opens(&world.content, item, way.from, it))
            })
        };
        let (mut rooms, mut keys) = (BTreeSet::new(), BTreeSet::new());
        let region = self.region(self.from);
        for &room in self.zone.rooms.iter().filter(|it| region.contains(it)) {
            for key in findable(world, &[room]).into_iter().filter(|&it| is_needed(it)) {
                rooms.extend(keys.insert(key).then_some(room));
            }
        }
        self.stages.push(Stage { rooms, region });
        if self.map.reach(goal, |_| true).contains(&self.from) {
            self.stages[0].rooms.insert(goal);
        } else {
            self.stages.push(Stage { rooms: BTreeSet::from([goal]), region: self.region(goal) });
        }
        Ok(())
    }

    /// Plans a visit to every room: first to those that have a way back, and then past each point of
    /// no return that has foes beyond it.
    fn plan_tour(&mut self) {
        let mut left = BTreeSet::from_iter(self.zone.rooms.iter().copied());
        let mut next = Some(self.from);
        while let Some(room) = next {
            let region = self.region(room);
            let rooms = &left & &region;
            left = &left - &rooms;
            self.stages.push(Stage { rooms, region });
            next = self.best_beyond(room, &left);
        }
        let is_safe = |way: &Way<'_>| is_passable(way) && !self.has_foreign_foes(way.to);
        let safe = &self.map.reach(self.from, is_safe) & &self.map.reach_back(self.from, is_safe);
        let is_pointless = |room: &RoomId| !safe.contains(room) && !self.foes.contains_key(room);
        let pointless = self.stages[0].rooms.extract_if(.., is_pointless);
        self.left_out.extend(pointless.map(|room| (room, Obstacle::OtherZone)));

        let passable = self.map.reach(self.from, is_passable);
        for &room in &left {
            let route = self.map.route_to(self.from, |it| it == room);
            let lock = route.as_ref().and_then(|it| it.iter().find(|way| way.is_sealed()));
            let obstacle = match lock {
                _ if passable.contains(&room) => Obstacle::NoWayBack,
                Some(way) => Obstacle::on(way, None),
                None => Obstacle::NoWayThere,
            };
            // A script may open a lock, so one with foes behind it is worth a try.
            let stage = lock.filter(|_| self.foes.contains_key(&room));
            match stage.and_then(|way| self.stage_around(way.from)) {
                Some(stage) => _ = self.stages[stage].rooms.insert(room),
                None => _ = self.left_out.insert(room, obstacle),
            }
        }
        // A run that could meet none of the zone's foes must not pass for a win.
        if self.headcount(self.rooms()) == 0 {
            self.stages[0].rooms.extend(self.foes.keys());
        }
    }

    /// Of the rooms that are `left` and can be reached from `here`, the one with the most foes in
    /// and beyond it. A room comes before those that it leads to.
    fn best_beyond(&self, here: RoomId, left: &BTreeSet<RoomId>) -> Option<RoomId> {
        let worth = |room: RoomId| {
            let beyond = &self.map.reach(room, is_passable) & left;
            let rooms = || beyond.iter().copied();
            Some((self.strongest(rooms())?, self.headcount(rooms()), beyond.len(), room))
        };
        let candidates = &self.map.reach(here, is_passable) & left;
        candidates.into_iter().filter_map(worth).max().map(|it| it.3)
    }

    fn suitable_minutes(&self, Loaded { rules, .. }: &Loaded, fighters: usize) -> u32 {
        let rest = 100_u64.checked_div(rules.rest_percent.into()).unwrap_or(SLOWEST_REST);
        let foes = self.headcount(self.foes.keys().copied()) + fighters as u64;
        let ways = self.zone.rooms.iter().flat_map(|&room| self.map.ways_into(room));
        let acts = ways.filter_map(|way| way.passage.as_ref()).flat_map(|it| &it.acts);
        let errands = acts.map(|act| match act.line {
            Some(_) => ROUNDS_A_ROOM + u64::from(act.rounds),
            None => rules.rounds_per_day + u64::from(act.rounds),
        });
        let rounds = ROUNDS_AT_LEAST
            + ROUNDS_A_ROOM * self.zone.rooms.len() as u64
            + foes * (ROUNDS_A_FOE + RESTS_A_FOE * rest)
            + errands.sum::<u64>();
        let minutes = rounds.saturating_mul(rules.round_ms).div_ceil(60_000);
        minutes.max(LEAST_MINUTES).try_into().unwrap_or(u32::MAX)
    }
}

pub(crate) fn is_passable(way: &Way<'_>) -> bool {
    !way.is_sealed()
}

/// The items that could lie in some rooms, or drop from their mobs.
fn findable(world: &Loaded, rooms: &[RoomId]) -> BTreeSet<ItemId> {
    let Listed { items, carried, .. } = Listed::in_rooms(&world.content, rooms);
    &items | &carried
}
