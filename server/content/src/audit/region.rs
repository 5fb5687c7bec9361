//! Sums up one zone for the check of what can be reached. Most edits to a zone's exits leave its
//! summary as it was, and then the rest of the world need not be looked at.

use std::{collections::BTreeSet, sync::Arc};

use super::graph::Graph;
use crate::{
    Room, RoomId, ZoneName,
    loader::{Fact, World},
};

#[derive(PartialEq)]
pub(crate) struct Region {
    /// In order of their lowest rooms.
    pub(super) districts: Vec<District>,
    /// Each room, in order, with its district's place in `districts`.
    rooms: Vec<(RoomId, u32)>,
}

/// One of the largest sets of a zone's rooms within which each leads to every other.
#[derive(PartialEq)]
pub(super) struct District {
    pub lowest: RoomId,
    pub size: usize,
    /// Whether it may be entered other than by an exit.
    pub has_way_in: bool,
    /// Whether it may be left other than by an exit.
    pub has_way_out: bool,
    /// The rooms outside it that its exits lead to, with their zones.
    pub exits: BTreeSet<(RoomId, ZoneName)>,
}

impl Region {
    pub(super) fn district_of(&self, room: RoomId) -> Option<usize> {
        let place = self.rooms.binary_search_by_key(&room, |&(room, _)| room).ok()?;
        Some(self.rooms[place].1 as usize)
    }
}

pub(crate) fn summarise(world: World, zone: &ZoneName) -> Option<()> {
    let rooms =
        Vec::from_iter(world.zones().get(zone)?.rooms.iter().filter_map(|&id| world.ways_of(id)));
    let node = |id: RoomId| rooms.binary_search_by_key(&id, |room| room.id).ok();
    let edges = rooms.iter().enumerate().flat_map(|(from, room)| {
        room.exits.iter().filter_map(move |exit| Some((from, node(exit.to)?)))
    });
    let mut components = Graph::new(rooms.len(), edges).components();
    components.sort_unstable_by_key(|nodes| nodes[0]);
    let mut placed = Vec::from_iter(rooms.iter().map(|room| (room.id, 0)));
    for (district, nodes) in (0..).zip(&components) {
        nodes.iter().for_each(|&node| placed[node].1 = district);
    }
    let districts = (0..).zip(&components).map(|(district, nodes)| {
        let mut members = nodes.iter().map(|&node| rooms[node]);
        let targets = members.clone().flat_map(|room| &room.exits).map(|exit| exit.to);
        let outside = targets.filter(|&to| node(to).is_none_or(|node| placed[node].1 != district));
        District {
            lowest: rooms[nodes[0]].id,
            size: nodes.len(),
            exits: outside.filter_map(|to| Some((to, world.ways_of(to)?.zone.clone()))).collect(),
            has_way_in: members
                .clone()
                .any(|room| world.ways_in().has(&room.id) || is_unanswered(world, room)),
            has_way_out: members
                .any(|room| world.ways_out().has(&room.id) || world.doubtful().has(&room.id)),
        }
    });
    world.state(Fact::Region(
        zone.clone(),
        Arc::new(Region { districts: districts.collect(), rooms: placed }),
    ));
    Some(())
}

/// Whether a room has an exit into a doubtful room with no exit back, which may be the one in doubt.
fn is_unanswered(world: World, room: &Room) -> bool {
    let doubtful = room.exits.iter().filter(|exit| world.doubtful().has(&exit.to));
    doubtful
        .filter_map(|exit| world.ways_of(exit.to))
        .any(|there| there.exits.iter().all(|back| back.to != room.id))
}
