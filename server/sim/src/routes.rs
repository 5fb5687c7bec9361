//! The routes between rooms, as an experienced player knows them.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BinaryHeap},
};

use chitter_content::{Content, DoorState, Exit, RoomId, Visibility};

/// The number of locked doors, then of hidden exits, then of steps. Comparing in that order prefers
/// any route by open exits, and leaves what is behind a locked door until its key may have been found.
type Cost = (u32, u32, u32);

/// The best route from every room to the nearest of some destinations.
pub(crate) struct Routes<'a> {
    /// Each room's cost, and the exit to take unless the room is a destination.
    from: BTreeMap<RoomId, (Cost, Option<&'a Exit>)>,
}

impl<'a> Routes<'a> {
    pub(crate) fn next_exit(&self, room: RoomId) -> Option<&'a Exit> {
        self.from.get(&room)?.1
    }

    /// The cost of the route from `room`, or `None` if there is no route.
    pub(crate) fn cost(&self, room: RoomId) -> Option<Cost> {
        self.from.get(&room).map(|&(cost, _)| cost)
    }

    pub(crate) fn ends_at(&self, room: RoomId) -> bool {
        self.cost(room) == Some((0, 0, 0))
    }
}

pub(crate) struct RouteFinder<'a> {
    /// The exits into each room, each with the room that it leads from.
    entrances: BTreeMap<RoomId, Vec<(RoomId, &'a Exit)>>,
}

impl<'a> RouteFinder<'a> {
    pub(crate) fn new(content: &'a Content) -> Self {
        let mut entrances: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for room in content.rooms.values() {
            for exit in &room.exits {
                entrances.entry(exit.to).or_default().push((room.id, exit));
            }
        }
        Self { entrances }
    }

    /// The rooms that have an exit into `room`.
    pub(crate) fn approaches(&self, room: RoomId) -> impl Iterator<Item = RoomId> {
        self.entrances.get(&room).into_iter().flatten().map(|&(from, _)| from)
    }

    pub(crate) fn routes_to(&self, destinations: impl IntoIterator<Item = RoomId>) -> Routes<'a> {
        let mut from: BTreeMap<_, _> =
            destinations.into_iter().map(|room| (room, ((0, 0, 0), None))).collect();
        let mut frontier: BinaryHeap<_> =
            from.keys().map(|&room| Reverse(((0, 0, 0), room))).collect();
        while let Some(Reverse(((locked, hidden, steps), room))) = frontier.pop() {
            for &(before, exit) in self.entrances.get(&room).into_iter().flatten() {
                let is_locked =
                    exit.door.as_ref().is_some_and(|it| it.closure.state == DoorState::Locked);
                let cost = (
                    locked + u32::from(is_locked),
                    hidden + u32::from(exit.visibility != Visibility::Open),
                    steps + 1,
                );
                if from.get(&before).is_none_or(|&(known, _)| cost < known) {
                    from.insert(before, (cost, Some(exit)));
                    frontier.push(Reverse((cost, before)));
                }
            }
        }
        Routes { from }
    }
}
