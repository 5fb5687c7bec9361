//! Places rooms one from another, and sorts what doesn't fit into separate mistakes.

use std::collections::{HashMap, HashSet, VecDeque};

use super::{
    Cell, Conflict, ConflictKind, Layout,
    links::{Link, Links, Trust},
};
use crate::RoomId;

struct Node<'a> {
    room: RoomId,
    cell: Cell,
    depth: usize,
    /// The node that it was placed from, and by which link. The first has none.
    parent: Option<(usize, &'a Link)>,
}

#[derive(Default)]
struct Tree<'a> {
    /// In the order placed.
    nodes: Vec<Node<'a>>,
    index: HashMap<RoomId, usize>,
    /// Links from placed rooms that are yet to be followed, by trust.
    waiting: [VecDeque<(usize, &'a Link)>; 4],
    /// Nodes whose link to their parent may be the cause of a conflict already found, and the
    /// amount by which it would be out; `None` stands for any amount.
    suspects: HashSet<(usize, Option<Cell>)>,
}

pub(super) fn grow(links: &Links, start: RoomId) -> Layout {
    let mut tree = Tree::default();
    tree.place(links, Node { room: start, cell: Cell::default(), depth: 0, parent: None });
    while let Some((from, link)) = tree.waiting.iter_mut().find_map(VecDeque::pop_front) {
        let parent = &tree.nodes[from];
        let (room, cell) = match link.from == parent.room {
            true => (link.to, parent.cell + link.offset),
            false => (link.from, parent.cell - link.offset),
        };
        if !tree.index.contains_key(&room) {
            let depth = parent.depth + 1;
            tree.place(links, Node { room, cell, depth, parent: Some((from, link)) });
        }
    }
    let mut conflicts = tree.misfits(links);
    conflicts.extend(tree.overlaps());
    Layout { cells: tree.nodes.iter().map(|node| (node.room, node.cell)).collect(), conflicts }
}

impl<'a> Tree<'a> {
    fn place(&mut self, links: &'a Links, node: Node<'a>) {
        for link in links.at(node.room) {
            let queue = match link.trust {
                Trust::Confirmed => 0,
                Trust::Alone => 1,
                Trust::Loose => 2,
                Trust::Disputed(_) => 3,
            };
            self.waiting[queue].push_back((self.nodes.len(), link));
        }
        self.index.insert(node.room, self.nodes.len());
        self.nodes.push(node);
    }

    /// The exits that don't lead where they point.
    fn misfits(&mut self, links: &Links) -> Vec<Conflict> {
        let mut conflicts = Vec::new();
        let mut disputes = HashSet::new();
        for from in 0..self.nodes.len() {
            let room = self.nodes[from].room;
            for link in links.at(room).filter(|link| link.from == room) {
                let to = self.index[&link.to];
                let actual = self.nodes[to].cell - self.nodes[from].cell;
                let drift = actual - link.offset;
                if drift == Cell::default() || link.trust == Trust::Loose {
                    continue;
                }
                // The two exits of a pair are out by the same amount, in opposite ways.
                let is_new = self.suspect(from, to, Some(drift.max(-drift)));
                let kind = match link.trust {
                    Trust::Disputed(exit) if disputes.insert((from.min(to), from.max(to))) => {
                        ConflictKind::WayBack { exit }
                    }
                    Trust::Confirmed | Trust::Alone if is_new => ConflictKind::OpenLoop { actual },
                    _ => continue,
                };
                conflicts.push(Conflict { room, exit: link.exit, kind });
            }
        }
        conflicts
    }

    fn overlaps(&mut self) -> Vec<Conflict> {
        let mut conflicts = Vec::new();
        let mut holders = HashMap::with_capacity(self.nodes.len());
        for late in 0..self.nodes.len() {
            let Node { room: placed, cell, parent, .. } = self.nodes[late];
            let first = *holders.entry(cell).or_insert(late);
            if let Some((_, link)) = parent.filter(|_| first != late)
                && self.suspect(first, late, None)
            {
                let kind = ConflictKind::Overlap { placed, other: self.nodes[first].room };
                conflicts.push(Conflict { room: link.from, exit: link.exit, kind });
            }
        }
        conflicts
    }

    /// Suspects each link on the way between two nodes of being out by `drift`. False if one
    /// already was, since mending that may mend this too. Stopping there keeps the work linear.
    fn suspect(&mut self, mut one: usize, mut other: usize, drift: Option<Cell>) -> bool {
        while one != other {
            if self.nodes[one].depth < self.nodes[other].depth {
                (one, other) = (other, one);
            }
            if !self.suspects.insert((one, drift)) {
                return false;
            }
            self.suspects.insert((one, None));
            one = self.nodes[one].parent.map_or(other, |(parent, _)| parent);
        }
        true
    }
}
