//! Picks out, from all that a move brought about, what the search should hear of.

use std::collections::BTreeSet;

use chitter_content::RoomId;

use super::{Discovery, Outcome, Visit, wants};
use crate::{
    atlas::{Crossing, Edge},
    fact::{Fact, Topic},
    plan::{Action, Move, Place, Plan, Role},
    play::{Play, Snapshot},
};

/// How many moves back a gain may lie, for a later move to be the one that closes a loop.
pub(crate) const LONGEST_CYCLE: usize = 8;

impl<'a> Visit<'_, 'a> {
    /// Reports what came about on the way here that nobody had seen.
    pub(super) fn note_arrival(&mut self) {
        let mut facts = self.before.facts();
        facts.extend(
            self.base
                .plan
                .back()
                .flat_map(|it| &it.faults)
                .map(|it| Fact::Fault(it.file.clone(), it.line)),
        );
        facts.retain(|it| !self.base.known.has(it));
        self.report(&self.base.plan, facts, None, false);
        let plan = &self.base.plan;
        if plan.income > 0 && !self.base.known.incomes.contains_key(&plan.made) {
            self.outcome.incomes.push((plan.clone(), plan.income));
        }
    }

    /// Reports how scripts went in a move that failed, since that is so whatever became of the move.
    pub(super) fn note_failure(&mut self, play: &Play<'a>) {
        let mut facts = play.facts_from(&self.before, &self.before, &play.trace);
        facts.retain(|it| matches!(it, Fact::Branch(..) | Fact::Fault(..)));
        self.report(&play.plan, facts, None, false);
    }

    /// Reports what a play's last move brought about since `since`, or since the visit began, and
    /// returns whether any of that was progress.
    pub(super) fn note(&mut self, play: &Play<'a>, since: Option<&Snapshot>) -> bool {
        let Some(after) = Snapshot::of(play) else { return false };
        let before = since.unwrap_or(&self.before);
        let mut facts = play.facts_from(before, &after, &play.trace);
        let made = &play.plan.made;
        let gained = facts.iter().filter_map(|fact| match fact {
            Fact::Item(item) => play.world().content().items.get(item)?.quest_token.clone(),
            _ => None,
        });
        let starts = Vec::from_iter(gained.flat_map(|token| wants::start_of(play, &token)));
        if let (Action::Kill | Action::Hunt(_), Place::Mob(kind)) = (&made.action, &made.place) {
            // What a mob drops by chance has a move of its own, which does not count on luck.
            let drops = self.drops_of(kind);
            facts.retain(|it| !matches!(it, Fact::Appeared(_, item) if drops.contains(item)));
        }
        self.outcome.wants.extend(starts);
        self.outcome.note_gains(play, before, &after);

        let lucky = facts.iter().find(|it| it.topic().is_some() && self.base.known.is_progress(it));
        let plan = match lucky
            .filter(|_| play.trace.is_random && made.aim.is_none() && made.action != Action::Kill)
        {
            Some(aim) if play.plan.role == Role::Essential => play.plan.aimed_at(aim),
            _ => play.plan.clone(),
        };
        let is_change = |fact: &Fact| {
            fact.topic().is_some() || matches!(fact, Fact::Near(..) | Fact::Combination(..))
        };
        let is_news = |fact: &&Fact| self.base.known.is_progress(fact);
        let has_changed = play.trace.is_opaque || facts.iter().filter(is_news).any(is_change);
        let has_stirred = (has_changed && !play.trace.scripts.is_empty())
            || facts.iter().any(|it| matches!(it.topic(), Some(Topic::Quest(_))));
        let led_to = Some(after.room).filter(|&it| it != self.before.room);
        self.report(&plan, facts, led_to, has_stirred)
    }

    pub(super) fn report(
        &mut self,
        plan: &Plan,
        facts: BTreeSet<Fact>,
        led_to: Option<RoomId>,
        has_stirred: bool,
    ) -> bool {
        let (known, mut is_news, mut kept) = (self.base.known, false, Vec::new());
        for fact in facts {
            if known.is_progress(&fact) && self.reported.insert(fact.clone()) {
                is_news = true;
                self.outcome.has_news |= !matches!(fact, Fact::Combination(..));
                kept.push(fact);
            } else if known.is_new_way(&fact, plan) || (fact.lasts() && !known.has(&fact)) {
                kept.push(fact);
            }
        }
        if !kept.is_empty() {
            self.outcome.discoveries.push(Discovery {
                plan: plan.clone(),
                facts: kept,
                led_to,
                has_stirred,
            });
        }
        is_news
    }

    pub(super) fn note_crossing(&mut self, play: &Play<'a>, moves: Vec<Move>) {
        let (from, is_faulty) = (self.before.room, !play.plan.faults.is_empty());
        if let Some(to) = play.room().filter(|&to| to != from) {
            let is_known = |it: &Edge| it.to == to && (it.is_plain || it.plan.is_some());
            self.outcome.has_news |= !play.known.atlas.from(from).iter().any(is_known);
            let plan = play.plan.clone();
            self.outcome.crossings.push(Crossing::Passed { from, to, moves, plan, is_faulty });
        }
    }
}

impl Outcome {
    /// Notes a move that may be a way to earn gold, or the end of a loop.
    fn note_gains(&mut self, play: &Play<'_>, before: &Snapshot, after: &Snapshot) {
        let plan = &play.plan;
        let loose = |at: &Snapshot| at.scene.heaps.iter().map(|it| it.1).sum::<u64>();
        let dropped = if plan.made.action == Action::Kill {
            loose(after).saturating_sub(loose(before))
        } else {
            0
        };
        if plan.income + dropped > 0 && !play.known.incomes.contains_key(&plan.made) {
            self.incomes.push((plan.clone(), plan.income + dropped));
        }
        let mut lately = plan.back().take_while(|it| it.rounds == 0).take(LONGEST_CYCLE);
        let has_acted = plan.pays || !play.trace.writes.is_empty() || after.view != before.view;
        if has_acted && lately.any(|it| it.pays) {
            self.gains.push(plan.clone());
        }
    }
}
