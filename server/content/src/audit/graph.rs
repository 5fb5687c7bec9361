//! Rooms and the exits between them, as a directed graph. Nothing here recurses, since a corridor
//! may be as long as the world.

use crate::{Content, RoomId};

/// A node is a room's place in order of id.
pub(super) struct Graph {
    pub rooms: Vec<RoomId>,
    pub forward: Vec<Vec<usize>>,
    pub backward: Vec<Vec<usize>>,
}

impl Graph {
    pub(super) fn of(content: &Content) -> Self {
        let rooms: Vec<_> = content.rooms.keys().copied().collect();
        let none = vec![Vec::new(); rooms.len()];
        let mut graph = Self { rooms, forward: none.clone(), backward: none };
        for (from, room) in content.rooms.values().enumerate() {
            for exit in &room.exits {
                if let Some(to) = graph.node(exit.to) {
                    graph.forward[from].push(to);
                    graph.backward[to].push(from);
                }
            }
        }
        graph
    }

    pub(super) fn node(&self, room: RoomId) -> Option<usize> {
        self.rooms.binary_search(&room).ok()
    }

    /// The largest sets of rooms within which each leads to every other, each with its lowest
    /// first. No set comes before one that leads to it. This is Kosaraju's method.
    pub(super) fn districts(&self) -> Vec<Vec<usize>> {
        let mut seen = vec![false; self.rooms.len()];
        let firsts = self.finishing_order().into_iter().rev();
        let districts = firsts.map(|first| flood(&[&self.backward], [first], &mut seen));
        let mut districts: Vec<_> = districts.filter(|rooms| !rooms.is_empty()).collect();
        districts.iter_mut().for_each(|rooms| rooms.sort_unstable());
        districts
    }

    /// The order in which a depth-first walk is done with each node.
    fn finishing_order(&self) -> Vec<usize> {
        let mut seen = vec![false; self.rooms.len()];
        let mut order = Vec::with_capacity(self.rooms.len());
        let mut path = Vec::new();
        for root in 0..self.rooms.len() {
            if !std::mem::replace(&mut seen[root], true) {
                path.push((root, self.forward[root].iter()));
            }
            while let Some((node, ways)) = path.last_mut() {
                if let Some(&next) = ways.find(|&&next| !seen[next]) {
                    seen[next] = true;
                    path.push((next, self.forward[next].iter()));
                } else {
                    order.push(*node);
                    path.pop();
                }
            }
        }
        order
    }
}

/// Marks as `seen`, and gives, the unseen nodes that `starts` are or lead to by any of `edges`.
pub(super) fn flood(
    edges: &[&[Vec<usize>]],
    starts: impl IntoIterator<Item = usize>,
    seen: &mut [bool],
) -> Vec<usize> {
    let mut pending: Vec<_> = starts.into_iter().collect();
    let mut found = Vec::new();
    while let Some(node) = pending.pop() {
        if !std::mem::replace(&mut seen[node], true) {
            found.push(node);
            pending.extend(edges.iter().flat_map(|edges| &edges[node]));
        }
    }
    found
}
