//! What the search has learnt: each fact with the plans that bring it about.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use chitter_content::{ItemId, MobId, RoomId};

use crate::{
    atlas::Atlas,
    fact::{Fact, Key, MobKind, Site, TestId, Topic},
    plan::{Action, Move, Plan},
    world::ScriptId,
};

/// The most plans that are kept for one fact.
const MOST_WAYS: usize = 8;

/// How many values of one key are progress merely by being new.
const FREE_VALUES: usize = 10;

/// How many values of one key are progress by being the start of what a script looks for.
const MOST_VALUES: usize = 60;

/// How many combinations of stored values one script's moves may add.
const MOST_COMBINATIONS: usize = 300;

/// The highest count that is followed one by one.
const HIGHEST_COUNT: usize = 250;

#[derive(Default)]
pub(crate) struct Knowledge {
    /// The plans that bring each fact about, each by a different last move, the best first.
    ways: BTreeMap<Fact, Vec<Plan>>,
    by_topic: BTreeMap<Topic, Vec<Fact>>,
    /// The homes of each kind of mob that has been met.
    homes: BTreeMap<MobKind, BTreeSet<RoomId>>,
    /// How many values each key has had, and the highest count among them.
    values: BTreeMap<Key, (usize, usize)>,
    combinations: BTreeMap<ScriptId, usize>,
    /// The closest that each test's sides have come, and how often that has been bettered.
    nearest: BTreeMap<TestId, (u64, usize)>,
    /// What scripts compare the stored values of each topic with.
    pub(crate) targets: BTreeMap<Topic, BTreeSet<Arc<str>>>,
    /// A plan for each move that has brought gold, and how much that was.
    pub(crate) incomes: BTreeMap<Move, (Plan, u64)>,
    /// The merchant who pays most for each item, and how much.
    pub(crate) bids: BTreeMap<ItemId, (u64, MobKind)>,
    /// The moves that took a site's script a new way, and that a visit would not come upon again.
    pub(crate) knacks: BTreeMap<Site, BTreeSet<Move>>,
    pub(crate) atlas: Atlas,
}

impl Knowledge {
    pub(crate) fn new(atlas: Atlas) -> Self {
        Self { atlas, ..Self::default() }
    }

    pub(crate) fn ways(&self, fact: &Fact) -> &[Plan] {
        self.ways.get(fact).map_or(&[], |it| it)
    }

    pub(crate) fn has(&self, fact: &Fact) -> bool {
        self.ways.contains_key(fact)
    }

    pub(crate) fn facts(&self) -> impl Iterator<Item = &Fact> {
        self.ways.keys()
    }

    pub(crate) fn about(&self, topic: &Topic) -> &[Fact] {
        self.by_topic.get(topic).map_or(&[], |it| it)
    }

    pub(crate) fn topics(&self) -> impl Iterator<Item = &Topic> {
        self.by_topic.keys()
    }

    pub(crate) fn homes(&self, kind: &MobKind) -> impl Iterator<Item = RoomId> {
        self.homes.get(kind).into_iter().flatten().copied()
    }

    pub(crate) fn kinds_of(&self, mobs: &[MobId]) -> Vec<MobKind> {
        self.homes.keys().filter(|kind| mobs.contains(&kind.id)).cloned().collect()
    }

    /// How many different values have been stored under a key.
    pub(crate) fn values_of(&self, key: &Key) -> usize {
        self.values.get(key).map_or(0, |it| it.0)
    }

    pub(crate) fn has_gone(&self, test: TestId, way: u8) -> bool {
        let branches = Fact::Branch(test, way, 0)..=Fact::Branch(test, way, u8::MAX);
        self.ways.range(branches).next().is_some()
    }

    /// Whether there is no way left for a test to go.
    pub(crate) fn is_settled(&self, test: TestId) -> bool {
        self.has_gone(test, 0) == self.has_gone(test, 1)
    }

    /// Whether a script has a test that has only ever gone one way.
    pub(crate) fn is_unsolved(&self, script: ScriptId) -> bool {
        let first = |script| Fact::Branch(TestId { script, index: 0 }, 0, 0);
        let mut branches = self.ways.range(first(script)..first(script + 1));
        branches.any(|(fact, _)| matches!(fact, Fact::Branch(test, ..) if !self.is_settled(*test)))
    }

    pub(crate) fn has_measured(&self, test: TestId) -> bool {
        self.nearest.contains_key(&test)
    }

    /// Whether a fact is new, and of a kind whose new facts are still worth following.
    pub(crate) fn is_progress(&self, fact: &Fact) -> bool {
        !self.has(fact)
            && match fact {
                Fact::Stored(key, value) => {
                    self.values_of(key) < FREE_VALUES
                        || (self.values_of(key) < MOST_VALUES && self.starts_target(key, value))
                        || self.counts_towards_target(key, value)
                }
                Fact::Combination(script, _) => {
                    self.combinations.get(script).is_none_or(|&it| it < MOST_COMBINATIONS)
                }
                Fact::Near(test, distance) => {
                    let is_closer = |&(best, times): &_| *distance < best && times < HIGHEST_COUNT;
                    self.nearest.get(test).is_none_or(is_closer)
                        && !(self.has_gone(*test, 0) && self.has_gone(*test, 1))
                }
                Fact::Count(.., count) => *count as usize <= HIGHEST_COUNT,
                _ => true,
            }
    }

    fn targets_of(&self, key: &Key) -> impl Iterator<Item = &Arc<str>> {
        self.targets.get(&key.topic()).into_iter().flatten()
    }

    /// Whether a value is the start of one that a script looks for.
    pub(crate) fn starts_target(&self, key: &Key, value: &str) -> bool {
        self.targets_of(key).any(|target| target.starts_with(value))
    }

    /// Whether a value is the highest count yet, and no higher than one that a script looks for.
    fn counts_towards_target(&self, key: &Key, value: &str) -> bool {
        let count = |text: &str| text.parse::<usize>().ok().filter(|&it| it <= HIGHEST_COUNT);
        let own = count(value).filter(|&it| self.values.get(key).is_none_or(|known| it > known.1));
        own.is_some() && self.targets_of(key).any(|target| count(target) >= own)
    }

    /// Whether a plan is a better way to a known fact than those kept, or a different one.
    pub(crate) fn is_new_way(&self, fact: &Fact, plan: &Plan) -> bool {
        let ways = self.ways(fact);
        let keeps_several = fact.lasts() || matches!(fact, Fact::Buff(_));
        match ways.iter().find(|it| !keeps_several || is_same_way(it, plan)) {
            Some(same) if keeps_several => plan.cost() < same.cost(),
            Some(same) => plan.faulty.len() < same.faulty.len(),
            None => (1..MOST_WAYS).contains(&ways.len()),
        }
    }

    /// Keeps a plan if it is worth keeping, and returns whether the fact was progress.
    pub(crate) fn learn(&mut self, fact: &Fact, plan: &Plan) -> bool {
        if !self.is_progress(fact) {
            if self.is_new_way(fact, plan)
                && let Some(ways) = self.ways.get_mut(fact)
            {
                ways.retain(|it| !is_same_way(it, plan));
                ways.push(plan.clone());
                ways.sort_by_key(Plan::cost);
            }
            return false;
        }
        self.ways.insert(fact.clone(), vec![plan.clone()]);
        if let Some(topic) = fact.topic() {
            self.by_topic.entry(topic).or_default().push(fact.clone());
        }
        match fact {
            Fact::Met(kind, home) => _ = self.homes.entry(kind.clone()).or_default().insert(*home),
            Fact::Stored(key, value) => {
                let (values, highest) = self.values.entry(key.clone()).or_default();
                (*values, *highest) = (*values + 1, value.parse().unwrap_or(0).max(*highest));
            }
            Fact::Combination(script, _) => *self.combinations.entry(*script).or_default() += 1,
            Fact::Near(test, distance) => {
                let nearest = self.nearest.entry(*test).or_default();
                *nearest = (*distance, nearest.1 + 1);
            }
            _ => {}
        }
        true
    }
}

/// Whether two plans end alike. Two lines at one place are taken for the same thing in other words.
fn is_same_way(one: &Plan, other: &Plan) -> bool {
    let (one, other) = (&one.made, &other.made);
    let are_lines = matches!((&one.action, &other.action), (Action::Type(_), Action::Type(_)));
    one.place == other.place
        && one.holding == other.holding
        && (are_lines || one.action == other.action)
}
