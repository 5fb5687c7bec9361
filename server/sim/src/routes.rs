//! The ways between rooms, as an experienced player knows them.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, BinaryHeap},
};

use chitter_content::{Content, DoorState, Exit, ItemId, RoomId, Visibility};
use chitter_explore::{Guide, Passage};
use rustc_hash::FxHashMap;

/// A distance, in ordinary steps.
pub(crate) type Cost = u64;

/// The position of a way in its map.
pub(crate) type WayId = usize;

/// What it takes to go one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effort {
    Step,
    Search,
    /// The acts of the guide's passage.
    Acts,
    /// A lock whose key may turn up on the way.
    Key,
    /// A lock that nothing is known to open.
    Sealed,
}

impl Effort {
    /// The costs put open exits before hidden ones, and leave what is behind a lock until its key
    /// may have been found.
    fn cost(self) -> Cost {
        match self {
            Self::Step => 1,
            Self::Search => 100,
            Self::Acts => 300,
            Self::Key => 3000,
            Self::Sealed => 100_000,
        }
    }
}

/// An exit, a passage, or an exit with the passage that gets past what bars it.
#[derive(Clone, Debug)]
pub(crate) struct Way<'a> {
    pub(crate) id: WayId,
    pub(crate) from: RoomId,
    pub(crate) to: RoomId,
    pub(crate) exit: Option<&'a Exit>,
    pub(crate) passage: Option<Box<Passage>>,
    pub(crate) effort: Effort,
}

impl Way<'_> {
    pub(crate) fn cost(&self) -> Cost {
        self.effort.cost()
    }

    pub(crate) fn is_locked(&self) -> bool {
        self.exit.is_some_and(is_locked)
    }

    pub(crate) fn is_sealed(&self) -> bool {
        self.effort == Effort::Sealed
    }
}

fn is_locked(exit: &Exit) -> bool {
    let has_locked_door =
        exit.door.as_ref().is_some_and(|it| it.closure.state == DoorState::Locked);
    exit.lock.is_some() || has_locked_door
}

pub(crate) struct Map<'a> {
    ways: Vec<Way<'a>>,
    leaving: FxHashMap<RoomId, Vec<WayId>>,
    entering: FxHashMap<RoomId, Vec<WayId>>,
}

impl<'a> Map<'a> {
    /// `at_hand` are the items that bots carry, or may pick up.
    pub(crate) fn new(content: &'a Content, guide: &Guide, at_hand: &BTreeSet<ItemId>) -> Self {
        let mut passages = BTreeMap::new();
        for passage in &guide.passages {
            let ends = [passage.from, passage.to];
            if !passage.acts.is_empty() && ends.iter().all(|it| content.rooms.contains_key(it)) {
                passages.entry(ends).or_insert(passage);
            }
        }
        let (leaving, entering) = Default::default();
        let mut map = Self { ways: Vec::new(), leaving, entering };
        let mut scripted = passages.clone();
        for room in content.rooms.values() {
            for exit in &room.exits {
                let passage = passages.get(&[room.id, exit.to]).copied();
                scripted.remove(&[room.id, exit.to]);
                let has_key = || at_hand.iter().any(|&it| opens(content, it, room.id, exit));
                let effort = match passage {
                    Some(_) => Effort::Acts,
                    None if is_locked(exit) && has_key() => Effort::Key,
                    None if is_locked(exit) => Effort::Sealed,
                    None if exit.visibility != Visibility::Open => Effort::Search,
                    None => Effort::Step,
                };
                map.add([room.id, exit.to], Some(exit), passage, effort);
            }
        }
        // Whoever gets through a locked door can come back by it.
        for id in 0..map.ways.len() {
            let way = &map.ways[id];
            let other_side = way.exit.and_then(|it| it.door.as_ref()?.other_side.as_ref());
            let is_other_side =
                |back: &Way<'_>| back.exit.is_some_and(|it| Some(&it.name) == other_side);
            if way.is_sealed()
                && map.ways_from(way.to).any(|it| is_other_side(it) && !it.is_sealed())
            {
                map.ways[id].effort = Effort::Key;
            }
        }
        for (ends, passage) in scripted {
            map.add(ends, None, Some(passage), Effort::Acts);
        }
        map
    }

    fn add(
        &mut self,
        [from, to]: [RoomId; 2],
        exit: Option<&'a Exit>,
        passage: Option<&Passage>,
        effort: Effort,
    ) {
        let id = self.ways.len();
        self.ways.push(Way { id, from, to, exit, passage: passage.cloned().map(Box::new), effort });
        self.leaving.entry(from).or_default().push(id);
        self.entering.entry(to).or_default().push(id);
    }

    pub(crate) fn ways_from(&self, room: RoomId) -> impl Iterator<Item = &Way<'a>> {
        self.leaving.get(&room).into_iter().flatten().map(|&id| &self.ways[id])
    }

    pub(crate) fn ways_into(&self, room: RoomId) -> impl Iterator<Item = &Way<'a>> {
        self.entering.get(&room).into_iter().flatten().map(|&id| &self.ways[id])
    }

    /// The cheapest route from a room to a destination, which is empty if the room is the best one.
    /// `price` gives the cost of each way that may be taken. `penalty` marks the destinations, each
    /// with a cost for ending there.
    pub(crate) fn route(
        &self,
        from: RoomId,
        price: impl Fn(&Way<'a>) -> Option<Cost>,
        penalty: impl Fn(RoomId) -> Option<Cost>,
    ) -> Option<Vec<&Way<'a>>> {
        let mut found = FxHashMap::<RoomId, (Cost, Option<&Way<'a>>)>::default();
        found.insert(from, (0, None));
        let mut frontier = BinaryHeap::from([Reverse((0, from))]);
        let mut best: Option<(Cost, RoomId)> = None;
        while let Some(Reverse((cost, room))) = frontier.pop() {
            if cost > found[&room].0 {
                continue;
            }
            if let Some(total) = penalty(room).map(|extra| cost + extra)
                && best.is_none_or(|(least, _)| total < least)
            {
                best = Some((total, room));
            }
            if best.is_some_and(|(least, _)| least <= cost) {
                break;
            }
            for way in self.ways_from(room) {
                if let Some(total) = price(way).map(|price| cost + price)
                    && found.get(&way.to).is_none_or(|&(known, _)| total < known)
                {
                    found.insert(way.to, (total, Some(way)));
                    frontier.push(Reverse((total, way.to)));
                }
            }
        }
        let backwards = std::iter::successors(found[&best?.1].1, |way| found[&way.from].1);
        let mut route = Vec::from_iter(backwards);
        route.reverse();
        Some(route)
    }

    /// The shortest route to a room that `is_wanted` picks.
    pub(crate) fn route_to(
        &self,
        from: RoomId,
        is_wanted: impl Fn(RoomId) -> bool,
    ) -> Option<Vec<&Way<'a>>> {
        self.route(from, |way| Some(way.cost()), |room| is_wanted(room).then_some(0))
    }

    /// A room, and all that can be reached from it by the ways that `allows` picks.
    pub(crate) fn reach(
        &self,
        from: RoomId,
        allows: impl Fn(&Way<'a>) -> bool,
    ) -> BTreeSet<RoomId> {
        flood(from, |room| self.ways_from(room).filter(|it| allows(it)).map(|it| it.to))
    }

    /// A room, and all from which it can be reached by the ways that `allows` picks.
    pub(crate) fn reach_back(
        &self,
        to: RoomId,
        allows: impl Fn(&Way<'a>) -> bool,
    ) -> BTreeSet<RoomId> {
        flood(to, |room| self.ways_into(room).filter(|it| allows(it)).map(|it| it.from))
    }
}

fn flood<I: Iterator<Item = RoomId>>(
    first: RoomId,
    neighbours: impl Fn(RoomId) -> I,
) -> BTreeSet<RoomId> {
    let (mut seen, mut frontier) = (BTreeSet::from([first]), vec![first]);
    while let Some(room) = frontier.pop() {
        frontier.extend(neighbours(room).filter(|&next| seen.insert(next)));
    }
    seen
}

/// Whether an item is the key to an exit's lock or door.
pub(crate) fn opens(content: &Content, item: ItemId, room: RoomId, exit: &Exit) -> bool {
    let fits = |lock: &String| *lock == format!("{room}-{}", exit.name);
    exit.door.as_ref().is_some_and(|door| door.closure.key == Some(item))
        || content.items.get(&item).and_then(|it| it.key_to.as_ref()).is_some_and(fits)
}
