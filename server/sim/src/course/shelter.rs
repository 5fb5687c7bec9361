//! How good each room is to rest in, as far as the world's files tell.

use std::collections::{BTreeMap, VecDeque};

use chitter_content::{Content, Loaded, Mob, Renewal, Room, RoomFlag, RoomId, Visibility};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    foes,
    knowledge::Knowledge,
    routes::{Cost, Map},
};

/// How many steps a party would walk to rest in a safe room and not in one of these kinds.
const QUIET: Cost = 8;
const EXPOSED: Cost = 16;
const HURTS: Cost = 24;

/// A step through a room that hurts, or that mobs come to, may undo some of the rest on the way back.
const RISKY_STEP: Cost = 3;

pub(crate) struct Shelters {
    /// The rooms that mobs keep out of, or cannot fight in.
    havens: FxHashSet<RoomId>,
    /// The rooms that mobs which may attack wander into, or come back to life in.
    exposed: FxHashSet<RoomId>,
    hurtful: FxHashSet<RoomId>,
    /// The rooms that spawn mobs which may attack.
    lairs: FxHashSet<RoomId>,
    /// How soon hostile mobs come back to each room that they do.
    respawn_ms: FxHashMap<RoomId, u64>,
}

impl Shelters {
    pub(super) fn new(world: &Loaded, knowledge: &Knowledge, map: &Map<'_>) -> Self {
        let (content, mut respawn_ms) = (&world.content, FxHashMap::default());
        let rooms_where = |test: &dyn Fn(&Room) -> bool| {
            FxHashSet::from_iter(content.rooms.values().filter(|it| test(it)).map(|it| it.id))
        };
        let (mut lairs, mut exposed) = (FxHashSet::default(), FxHashSet::default());
        let mut ranges = BTreeMap::new();
        for room in content.rooms.values().filter(|it| !it.flags.has(RoomFlag::Peaceful)) {
            for foes::Native { mob, renewal, .. } in knowledge.mercy.foes(content, room) {
                // A mob that is not hostile still attacks whoever has attacked its group.
                if mob.hostile || !mob.groups.is_empty() {
                    lairs.insert(room.id);
                    if let Renewal::After(period) = renewal {
                        exposed.insert(room.id);
                        let wait = mob.hostile.then(|| period.millis(world.rules.round_ms));
                        let soonest = respawn_ms.entry(room.id).or_insert(u64::MAX);
                        *soonest = wait.unwrap_or(u64::MAX).min(*soonest);
                    }
                    let range = ranges.entry(room.id).or_insert(0);
                    *range = range_of(&mob).max(*range);
                }
            }
        }
        ranges.retain(|_, steps| *steps > 0);
        exposed.extend(wandered_into(content, map, ranges));
        Self {
            havens: rooms_where(&|it| it.no_mobs || it.flags.has(RoomFlag::Peaceful)),
            hurtful: rooms_where(&|it| knowledge.hurts(content, it)),
            exposed,
            lairs,
            respawn_ms,
        }
    }

    /// The drawback of resting in a room that is empty now. `from` is where the party set out.
    pub(crate) fn drawback(&self, room: RoomId, from: RoomId) -> Cost {
        let company = match self.exposed.contains(&room) {
            _ if self.havens.contains(&room) => 0,
            true => EXPOSED,
            false if room == from => 0,
            false => QUIET,
        };
        company + if self.hurtful.contains(&room) { HURTS } else { 0 }
    }

    /// How much a walk to rest is lengthened by passing through a room that is empty now.
    pub(crate) fn toll(&self, room: RoomId) -> Cost {
        if self.is_risky(room) { RISKY_STEP } else { 0 }
    }

    /// How long a room stays free of hostile mobs once they have been killed.
    pub(crate) fn respawn_ms(&self, room: RoomId) -> u64 {
        self.respawn_ms.get(&room).copied().unwrap_or(u64::MAX)
    }

    pub(crate) fn is_lair(&self, room: RoomId) -> bool {
        self.lairs.contains(&room)
    }

    /// Whether mobs that may attack live in a room, or come to it.
    pub(crate) fn is_haunted(&self, room: RoomId) -> bool {
        self.is_lair(room) || self.exposed.contains(&room)
    }

    /// Whether a party may come to harm in a room that it has cleared.
    pub(crate) fn is_risky(&self, room: RoomId) -> bool {
        self.hurtful.contains(&room) || self.exposed.contains(&room)
    }
}

/// How many steps from home a mob may be found. It turns back one step after its `maxwander`.
pub(super) fn range_of(mob: &Mob) -> u32 {
    let wanders = mob.idle_commands.iter().any(|line| line.contains("wander"));
    match u32::try_from(mob.max_wander) {
        _ if !wanders => 0,
        Ok(0) => 0,
        Ok(steps) => steps + 1,
        Err(_) => u32::MAX,
    }
}

/// The rooms that mobs can wander to, given the homes with the steps that their mobs take.
fn wandered_into(
    content: &Content,
    map: &Map<'_>,
    ranges: BTreeMap<RoomId, u32>,
) -> impl Iterator<Item = RoomId> {
    let mut steps_left = FxHashMap::default();
    let mut frontier = VecDeque::from_iter(ranges);
    while let Some((room, steps)) = frontier.pop_front() {
        if steps_left.get(&room).is_some_and(|&known| known >= steps) {
            continue;
        }
        steps_left.insert(room, steps);
        let onward = map.ways_from(room).filter(|way| {
            let beyond = &content.rooms[&way.to];
            way.exit.is_some_and(|it| it.visibility == Visibility::Open)
                && !way.is_locked()
                && !beyond.no_mobs
                && beyond.zone == content.rooms[&room].zone
        });
        if steps > 0 {
            let left = if steps == u32::MAX { steps } else { steps - 1 };
            frontier.extend(onward.map(|way| (way.to, left)));
        }
    }
    steps_left.into_keys()
}
