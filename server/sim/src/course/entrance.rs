//! Chooses the room in which runs through a zone begin.

use std::cmp::Reverse;

use chitter_content::RoomId;

use super::{Course, is_passable};
use crate::routes::{Cost, Effort, Way};

/// Most players walk a long way round before they pick a lock, or find its key.
const LOCK: Cost = 3000;

/// The room to begin in, and whether that is inside the zone for want of a way in. It is the last
/// room before the zone on a player's easiest walk from the start room.
pub(super) fn choose(course: &Course<'_>, start: RoomId, goal: Option<RoomId>) -> (RoomId, bool) {
    let Course { map, zone, .. } = course;
    if zone.rooms.contains(&start) {
        return (start, false);
    }
    // A way in is no use if it leads only to a corner that is cut off from what the run is for.
    let aims = goal.map_or_else(|| Vec::from_iter(course.foes.keys().copied()), |goal| vec![goal]);
    let aims_from = |room| {
        let reach = map.reach(room, |way| zone.rooms.contains(&way.to));
        aims.iter().filter(|it| reach.contains(it)).count()
    };
    let enters = |way: &Way<'_>| zone.rooms.contains(&way.to) && !zone.rooms.contains(&way.from);
    let is_shut_out = |way: &Way<'_>| matches!(way.effort, Effort::Key | Effort::Sealed);
    let approach = map.route(
        start,
        |way| Some(way.cost() + if way.is_locked() { LOCK } else { 0 }),
        |room| {
            (zone.rooms.contains(&room) && (aims.is_empty() || aims_from(room) > 0)).then_some(0)
        },
    );
    match approach.as_ref().and_then(|route| route.iter().rev().find(|way| enters(way))) {
        Some(way) if is_shut_out(way) => (way.to, true),
        Some(way) => (way.from, false),
        None => {
            let merit = |&room: &RoomId| {
                let reach = map.reach(room, is_passable);
                let aims = aims.iter().filter(|it| reach.contains(it)).count();
                let is_entered = map.ways_into(room).any(&enters);
                let is_empty = !course.foes.contains_key(&room);
                (aims, is_entered, zone.root == Some(room), is_empty, Reverse(room))
            };
            (zone.rooms.iter().copied().max_by_key(merit).unwrap_or(start), true)
        }
    }
}
