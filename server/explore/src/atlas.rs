//! The ways between rooms: the world's exits, and those that play has turned up.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, BinaryHeap},
};

use chitter_content::{Content, DoorState, Exit, RoomId, Visibility};
use rustc_hash::FxHashMap;

use crate::plan::{Action, Move, Place, Plan};

/// How many plain steps a route would rather take than one of each other kind.
const HIDDEN: u32 = 5;
const GUARDED: u32 = 40;
const PER_OPENER: u32 = 15;
const FAULTY: u32 = 400;

/// One way from a room.
#[derive(Clone)]
pub(crate) struct Edge {
    pub(crate) to: RoomId,
    pub(crate) moves: Vec<Move>,
    /// The moves that were made before it was first passed, each with its room.
    pub(crate) openers: Vec<(RoomId, Move)>,
    cost: u32,
    /// A plan that ends by passing it, once there is one.
    pub(crate) plan: Option<Plan>,
    /// Whether its name is always enough to pass it, with perhaps a search or a door to open.
    pub(crate) is_plain: bool,
}

/// What a try showed of a way.
pub(crate) enum Crossing {
    Passed { from: RoomId, to: RoomId, moves: Vec<Move>, plan: Plan, is_faulty: bool },
    Barred { from: RoomId, exit: String },
}

#[derive(Clone, Default)]
pub(crate) struct Atlas {
    edges: FxHashMap<RoomId, Vec<Edge>>,
}

fn crossing(from: RoomId, exit: &str) -> Vec<Move> {
    vec![Move::new(Place::Room(from), Action::Cross(exit.to_owned()))]
}

impl Atlas {
    pub(crate) fn new(content: &Content) -> Self {
        let edge = |from, exit: &Exit| {
            let is_locked = exit.lock.is_some()
                || exit.door.as_ref().is_some_and(|it| it.closure.state == DoorState::Locked);
            let cost = match exit.visibility {
                _ if is_locked => GUARDED,
                Visibility::Searchable(_) => HIDDEN,
                Visibility::Open | Visibility::Secret => 1,
            };
            let (moves, openers) = (crossing(from, &exit.name), Vec::new());
            Edge { to: exit.to, moves, openers, cost, plan: None, is_plain: !is_locked }
        };
        let rooms = content.rooms.values();
        let edges =
            rooms.map(|it| (it.id, it.exits.iter().map(|exit| edge(it.id, exit)).collect()));
        Self { edges: edges.collect() }
    }

    pub(crate) fn from(&self, room: RoomId) -> &[Edge] {
        self.edges.get(&room).map_or(&[], |it| it)
    }

    /// Returns whether a way that is not plain has been passed for the first time.
    pub(crate) fn learn(&mut self, crossing_seen: Crossing) -> bool {
        match crossing_seen {
            Crossing::Barred { from, exit } => {
                let (edges, moves) = (self.edges.entry(from).or_default(), crossing(from, &exit));
                for edge in edges.iter_mut().filter(|it| it.moves == moves) {
                    (edge.cost, edge.is_plain) = (edge.cost.max(GUARDED), false);
                }
                false
            }
            Crossing::Passed { from, to, moves, plan, is_faulty } => {
                let edges = self.edges.entry(from).or_default();
                let same = edges.iter().position(|it| it.to == to && it.moves == moves);
                // Scripts take many words for one way, and one of them is enough.
                if same.is_none() && edges.iter().any(|it| it.to == to && it.plan.is_some()) {
                    return false;
                }
                let at = same.unwrap_or_else(|| {
                    let openers = Vec::new();
                    edges.push(Edge {
                        to,
                        moves,
                        openers,
                        cost: GUARDED,
                        plan: None,
                        is_plain: false,
                    });
                    edges.len() - 1
                });
                let edge = &mut edges[at];
                edge.cost = edge.cost.max(if is_faulty { FAULTY } else { 0 });
                let is_first = edge.plan.is_none();
                if is_first {
                    let earlier = plan.essentials().into_iter().rev();
                    let earlier = earlier.skip_while(|it| edge.moves.contains(&it.made));
                    edge.openers = earlier.map(|it| (it.room, it.made.clone())).collect();
                    edge.openers.reverse();
                    edge.cost +=
                        if edge.is_plain { 0 } else { PER_OPENER * edge.openers.len() as u32 };
                    edge.plan = Some(plan);
                }
                is_first && !edge.is_plain
            }
        }
    }

    /// The cheapest route to any of some rooms, as each room on the way and the index of its edge.
    pub(crate) fn route(
        &self,
        from: RoomId,
        to: &BTreeSet<RoomId>,
        shut: &BTreeSet<(RoomId, usize)>,
    ) -> Option<Vec<(RoomId, usize)>> {
        let mut came_by = BTreeMap::new();
        let mut frontier = BinaryHeap::from([Reverse((0, from, None))]);
        while let Some(Reverse((cost, room, by))) = frontier.pop() {
            if came_by.contains_key(&room) {
                continue;
            }
            came_by.insert(room, by);
            if to.contains(&room) {
                let back = std::iter::successors(by, |(before, _)| came_by[before]);
                let mut route = Vec::from_iter(back);
                route.reverse();
                return Some(route);
            }
            for (at, edge) in self.from(room).iter().enumerate() {
                if !came_by.contains_key(&edge.to) && !shut.contains(&(room, at)) {
                    // A guarded way that nobody has passed is the last resort.
                    let doubt = if edge.is_plain || edge.plan.is_some() { 0 } else { FAULTY };
                    frontier.push(Reverse((cost + edge.cost + doubt, edge.to, Some((room, at)))));
                }
            }
        }
        None
    }
}
