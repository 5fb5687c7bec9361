//! Repeats a move whose script rolls dice, to see what else can come of it.

use std::collections::BTreeSet;

use super::Visit;
use crate::{
    fact::{Fact, TestId},
    plan::{Action, Move},
    play::{Play, Snapshot},
};

/// How often a command is repeated, and a move that takes time.
const QUICK_TRIES: usize = 300;
const SLOW_TRIES: usize = 80;

impl<'a> Visit<'_, 'a> {
    pub(super) fn try_luck(&mut self, first: &Play<'a>, made: &Move) -> Option<()> {
        let is_slow = matches!(made.action, Action::Kill | Action::Wait(_));
        let mut tests = BTreeSet::new();
        let mut play = first.fork();
        for _ in 0..if is_slow { SLOW_TRIES } else { QUICK_TRIES } {
            tests.extend(play.trace.branches.keys().map(|&(test, _)| test));
            // A roll may pick from a list, with no test to show that there is more to see.
            let picks = play
                .trace
                .comparisons
                .iter()
                .any(|it| it.kind == chitter_script::probe::Test::Search);
            if tests.iter().all(|&test| self.is_settled(test)) && (is_slow || !picks) {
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
