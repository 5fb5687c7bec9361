//! Repeats a move whose script rolls dice, to see what else can come of it.

use std::collections::{BTreeMap, BTreeSet};

use chitter_game::script::Value;

use super::Visit;
use crate::{
    fact::{Fact, TestId},
    plan::{Action, Move},
    play::{Play, Snapshot},
    trace::Trace,
};

/// How often a move is repeated to see which tests depend on the dice, and how often at most, for a
/// command and for a move that takes time.
const FIRST_TRIES: usize = 16;
const QUICK_TRIES: usize = 300;
const SLOW_TRIES: usize = 80;

/// The tests whose sides have differed from try to try.
#[derive(Default)]
struct Rolls {
    first: BTreeMap<TestId, (Value, Value)>,
    tests: BTreeSet<TestId>,
}

impl Rolls {
    fn note(&mut self, trace: &Trace) {
        for it in &trace.comparisons {
            let Some(test) = it.test else { continue };
            let (left, right) =
                self.first.entry(test).or_insert_with(|| (it.left.clone(), it.right.clone()));
            if (&*left, &*right) != (&it.left, &it.right) {
                self.tests.insert(test);
            }
        }
    }
}

impl<'a> Visit<'_, 'a> {
    pub(super) fn try_luck(&mut self, first: &Play<'a>, made: &Move) -> Option<()> {
        let is_slow = matches!(made.action, Action::Kill | Action::Wait(_));
        let mut rolls = Rolls::default();
        let mut play = first.fork();
        for tries in 0..if is_slow { SLOW_TRIES } else { QUICK_TRIES } {
            rolls.note(&play.trace);
            if tries >= FIRST_TRIES && rolls.tests.iter().all(|&test| self.is_settled(test)) {
                break;
            }
            let before = Snapshot::of(&play)?;
            play = play.attempt(made).filter(|it| it.trace.is_random || is_slow)?;
            let facts = play.facts_from(&before, &Snapshot::of(&play)?, &play.trace);
            let is_news = |fact: &&Fact| {
                !matches!(fact, Fact::Near(..) | Fact::Combination(..) | Fact::Stored(..))
                    && self.base.known.is_progress(fact)
                    && !self.reported.contains(fact)
            };
            if let Some(aim) = facts.iter().find(is_news) {
                self.try_move(made.clone().until(aim.clone()));
                self.reported.insert(aim.clone());
            }
        }
        Some(())
    }

    fn is_settled(&self, test: TestId) -> bool {
        let is_seen = |way| {
            let ways = Fact::Branch(test, way, 0)..=Fact::Branch(test, way, u8::MAX);
            self.base.known.has_gone(test, way) || self.reported.range(ways).next().is_some()
        };
        is_seen(0) == is_seen(1)
    }
}
