//! Finds the mobs that can call a swarm, and the rooms next door in which they could not.

use std::collections::BTreeSet;

use chitter_content::{CallForHelp, Mob, RoomId};
use chitter_game::vocabulary::{Shout, split};

use super::{Course, shelter};
use crate::foes::Native;

/// Each attacker has a chance to stop an escape, so there is next to no fleeing from this many.
const SWARM: u32 = 10;

/// A room whose mob is best fought somewhere else.
pub(crate) struct Den {
    pub(crate) room: RoomId,
    /// The rooms next door in which under half as many would answer its call.
    pub(crate) doorsteps: BTreeSet<RoomId>,
}

pub(super) fn find(course: &Course<'_>) -> Vec<Den> {
    let den = |(&room, natives): (&RoomId, &Vec<Native>)| {
        let crowd = |at| natives.iter().map(|it| helpers(course, &it.mob, at)).max().unwrap_or(0);
        let at_home = Some(crowd(room)).filter(|&it| it >= SWARM)?;
        let doorsteps = BTreeSet::from_iter(neighbours(course, room));
        let doorsteps = doorsteps.into_iter().filter(|&it| 2 * crowd(it) < at_home);
        Some(Den { room, doorsteps: doorsteps.collect() }).filter(|it| !it.doorsteps.is_empty())
    };
    course.foes.iter().filter_map(den).collect()
}

/// The most mobs that might answer a mob's call from a room. One that wanders counts from a step
/// further off than the call carries.
fn helpers(course: &Course<'_>, caller: &Mob, room: RoomId) -> u32 {
    let natives =
        |rooms: BTreeSet<RoomId>| rooms.into_iter().filter_map(|it| course.foes.get(&it)).flatten();
    let is_named = |it: &Native, name: &str| it.mob.name.eq_ignore_ascii_case(name);
    let answers = |argument: &str| {
        let is_name = |name: &str| course.foes.values().flatten().any(|it| is_named(it, name));
        let call = Shout::parse(argument, is_name);
        let near = within(course, room, call.number);
        let fringe = &within(course, room, call.number.saturating_add(1)) - &near;
        let strays = natives(fringe).filter(|it| shelter::range_of(&it.mob) > 0);
        let called = natives(near).chain(strays).filter(|it| match call.name {
            Some(name) => is_named(it, name),
            None => are_allies(&it.mob, caller),
        });
        let count = called.map(|it| it.count).fold(0, u32::saturating_add);
        match course.zone.call_for_help {
            CallForHelp::Count => count.min(call.number),
            _ => count,
        }
    };
    let commands = caller.combat_commands.iter().flat_map(|line| line.split(';')).map(split);
    commands.filter(|it| it.0 == "callforhelp").map(|it| answers(it.1)).max().unwrap_or(0)
}

/// Whether two mobs answer each other's calls, when those name nobody.
fn are_allies(one: &Mob, other: &Mob) -> bool {
    one.groups == other.groups || one.groups.iter().any(|it| other.groups.contains(it))
}

/// The zone's rooms from which a mob could walk to a room in so many steps.
fn within(course: &Course<'_>, room: RoomId, steps: u32) -> BTreeSet<RoomId> {
    let (mut rooms, mut edge) = (BTreeSet::from([room]), vec![room]);
    for _ in 0..steps {
        let next = edge.iter().flat_map(|&it| neighbours(course, it));
        edge = next.filter(|&it| rooms.insert(it)).collect();
        if edge.is_empty() {
            break;
        }
    }
    rooms
}

/// The zone's rooms that have an unlocked exit to a room.
fn neighbours(course: &Course<'_>, room: RoomId) -> impl Iterator<Item = RoomId> {
    let ways = course.map.ways_into(room).filter(|way| way.exit.is_some() && !way.is_locked());
    ways.map(|way| way.from).filter(|it| course.zone.rooms.contains(it))
}
