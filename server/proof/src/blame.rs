//! Follows something that cannot happen back to one cause.

use std::collections::VecDeque;

use chitter_content::RoomId;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    fact::Fact,
    logic::{Basis, Logic, Way},
};

/// How many teleports that lie within a sealed place are set aside before it is called unreachable.
const MOST_RETRIES: usize = 16;

/// A chain of facts that do not hold, each needed by the one before. A fact may have other ways to
/// hold than the one that is followed, but those fail too.
pub(crate) struct Trail<'a> {
    pub links: Vec<Link<'a>>,
    /// The place of the link that the last one needs in its turn, if the trail ends in a circle.
    /// The last link then has the same fact. Otherwise nothing was meant to bring the last about.
    pub circle: Option<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Link<'a> {
    pub fact: Fact<'a>,
    /// Where it is written that the link before needs this one.
    pub basis: Basis<'a>,
}

impl<'a> Trail<'a> {
    pub(crate) fn from(logic: &Logic<'a>, first: Link<'a>) -> Self {
        let mut banned = FxHashSet::default();
        loop {
            let mut trail = Self::follow(logic, first, &banned);
            let Some(start) = trail.circle else { return trail };
            let cycle = &trail.links[start..trail.links.len() - 1];
            let room = cycle.iter().position(|it| matches!(it.fact, Fact::Room(_)));
            match room.map(|it| start + it) {
                // A script that moves players about within a place is no way into it.
                Some(room) if cycle.iter().all(|it| is_scenery(it.fact)) => {
                    if banned.len() < MOST_RETRIES && banned.insert(trail.links[room + 1].fact) {
                        continue;
                    }
                    trail.cut(room);
                }
                // Functions that only call each other never run.
                None if cycle.iter().all(|it| matches!(it.fact, Fact::Node(_))) => trail.cut(start),
                _ => {}
            }
            return trail;
        }
    }

    fn follow(logic: &Logic<'a>, first: Link<'a>, banned: &FxHashSet<Fact<'a>>) -> Self {
        let (mut links, mut places) = (vec![first], FxHashMap::default());
        let mut last = first.fact;
        loop {
            if let Some(&earlier) = places.get(&last) {
                return Self { links, circle: Some(earlier) };
            }
            places.insert(last, links.len() - 1);
            let ways = match last {
                Fact::Room(room) => ways_in(logic, room, banned),
                _ => logic.ways(last).collect(),
            };
            // A way that leads on says more than one that has already been met, or that just ends.
            let best = ways.iter().min_by_key(|way| {
                let dead_ends = way.missing.iter().filter(|&&it| logic.ways(it).next().is_none());
                (places.contains_key(&way.missing[0]), dead_ends.count(), way.missing.len())
            });
            let Some(way) = best else { return Self { links, circle: None } };
            last = way.missing[0];
            links.push(Link { fact: last, basis: way.basis });
        }
    }

    fn cut(&mut self, last: usize) {
        self.links.truncate(last + 1);
        self.circle = None;
    }

    pub(crate) fn last(&self) -> Fact<'a> {
        self.links[self.links.len() - 1].fact
    }

    /// The link to blame: the last, or in a circle the first lock, or else where the circle closes.
    pub(crate) fn culprit(&self) -> Fact<'a> {
        let cycle = self.circle.into_iter().flat_map(|start| &self.links[start..]);
        let mut locks =
            cycle.map(|it| it.fact).filter(|it| matches!(it, Fact::Open(..) | Fact::Lid(_)));
        locks.next().unwrap_or(self.last())
    }
}

fn is_scenery(fact: Fact) -> bool {
    use Fact::{Floor, Met, Mutator, Near, Node, Room, Runs};
    matches!(fact, Room(_) | Floor(_) | Node(_) | Near(_) | Runs(_) | Met(_) | Mutator(_))
}

/// The nearest lock that keeps players from a room, or else every other way into the rooms that
/// lead to it.
fn ways_in<'a>(logic: &Logic<'a>, room: RoomId, banned: &FxHashSet<Fact<'a>>) -> Vec<Way<'a>> {
    let (mut seen, mut frontier) = (FxHashSet::from_iter([room]), VecDeque::from([room]));
    let mut others = Vec::new();
    while let Some(room) = frontier.pop_front() {
        for way in logic.ways(Fact::Room(room)) {
            match way.missing[0] {
                Fact::Room(before) => frontier.extend(seen.insert(before).then_some(before)),
                Fact::Open(..) => return vec![way],
                other if banned.contains(&other) => {}
                _ => others.push(way),
            }
        }
    }
    others
}
