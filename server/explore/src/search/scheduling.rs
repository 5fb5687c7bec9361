//! Takes in what a visit found, and decides which visits follow from it.

use std::{collections::BTreeSet, sync::Arc};

use super::{
    Record, Searcher,
    agenda::{Entry, Priority},
};
use crate::{
    fact::{Fact, Site, Topic},
    need::{Need, Want},
    plan::Action,
    visit::{Context, Discovery, Errand, Job, Outcome},
};

/// The most plans that are tried as loops.
const MOST_GAINS: usize = 2000;

/// How many paths through its scripts make a site worth trying with all that it wants.
const MOST_PATHS: usize = 100;

/// So many values of one key are followed up at once, whatever they are.
const EARLY_VALUES: usize = 3;

impl Searcher<'_> {
    pub(super) fn absorb(&mut self, entry: &Entry, outcome: Outcome, steps: u64) {
        let Outcome {
            context,
            discoveries,
            wants,
            errands,
            crossings,
            incomes,
            bids,
            targets,
            gains,
            moments,
            knacks,
            paths,
            ..
        } = outcome;
        let site = &entry.job.site;
        for crossing in crossings {
            self.learnt += usize::from(self.known.atlas.learn(crossing));
        }
        for (topic, targets) in targets {
            self.aim_at(topic, targets);
        }
        for (plan, gold) in incomes {
            self.learnt +=
                usize::from(self.known.incomes.insert(plan.made.clone(), (plan, gold)).is_none());
        }
        for (item, gold, merchant) in bids {
            if self.known.bids.get(&item).is_none_or(|best| gold > best.0) {
                self.known.bids.insert(item, (gold, merchant));
            }
        }
        for plan in gains.into_iter().take(MOST_GAINS.saturating_sub(self.gains.len())) {
            let last_two = plan.moves().into_iter().rev().take(2).collect();
            self.gains.entry(last_two).or_insert(plan);
        }

        self.known.knacks.entry(site.clone()).or_default().extend(knacks);
        let is_substance = |fact: &Fact| {
            self.known.is_progress(fact)
                && !matches!(
                    fact,
                    Fact::Stored(..)
                        | Fact::Combination(..)
                        | Fact::Near(..)
                        | Fact::Branch(_, _, 2..)
                )
        };
        let is_fruitful = discoveries.iter().flat_map(|it| &it.facts).any(is_substance);
        for discovery in discoveries {
            self.absorb_discovery(site, &context, discovery);
        }
        for errand in errands {
            self.add_errand(Job { site: site.clone(), context: context.clone(), errand });
        }
        for moment in moments {
            let context = Context::of(
                &moment,
                context.needs.iter().cloned().chain([Need::Moment(moment.id)]),
            );
            self.agenda.add(
                Job { site: site.clone(), context, errand: Errand::Visit(None) },
                Priority::Usual,
                true,
            );
        }

        // What was wanted before is worth another try only where the site has answered differently.
        let record = self.sites.entry(site.clone()).or_insert_with(|| Record {
            first: context.clone(),
            wants: BTreeSet::new(),
            paths: BTreeSet::new(),
            fruitless: 0,
        });
        record.fruitless = if is_fruitful { 0 } else { record.fruitless + steps };
        let has_new_path = record.paths.len() < MOST_PATHS && !paths.is_subset(&record.paths);
        let has_new_want = !wants.is_subset(&record.wants);

        // A move that made progress with an item or with gold may make more with more.
        let has_spent = entry.job.context.plan.made.holding.is_some();
        let is_more = |want: &Want| match want {
            Want::Any(Topic::Item(_)) => entry.is_fresh && has_spent,
            Want::Exactly(Need::Gold(_)) => entry.is_fresh,
            _ => false,
        };
        record.paths.extend(paths);
        let is_due = |want: &Want| {
            record.wants.insert(want.clone()) || has_new_path || has_new_want || is_more(want)
        };
        let priority = if has_new_path {
            Priority::Usual
        } else {
            entry.priority.clamp(Priority::Usual, Priority::Last)
        };
        for want in Vec::from_iter(wants.into_iter().filter(is_due)) {
            self.wait(site, &context, want, priority);
        }
    }

    fn absorb_discovery(&mut self, site: &Site, context: &Context, discovery: Discovery) {
        let Discovery { plan, facts, led_to, has_stirred } = discovery;
        let (mut news, mut urgency) = (Vec::new(), None::<Priority>);
        for fact in facts {
            let is_first_measure =
                matches!(fact, Fact::Near(test, _) if !self.known.has_measured(test));
            let ways = self.known.ways(&fact).len();
            if self.known.learn(&fact, &plan) && !is_first_measure {
                let priority = self.priority_of(&fact);
                self.announce(&fact, &plan, site, priority);
                if !matches!(fact, Fact::Room(_) | Fact::Met(..) | Fact::Fault(..)) {
                    urgency = Some(urgency.map_or(priority, |it| it.min(priority)));
                }
                news.push(fact);
            } else if fact.lasts() && self.known.ways(&fact).len() > ways {
                self.learnt += 1;
            }
        }
        // A room that a script has sent the character to is visited for what it wants, like any other.
        let is_sent_away = led_to.is_some() && !matches!(plan.made.action, Action::Cross(_));
        if let Some(priority) = urgency.filter(|_| has_stirred && !is_sent_away) {
            let gained = news.iter().filter(|it| !matches!(it, Fact::Room(_) | Fact::Met(..)));
            let gained = Vec::from_iter(gained.cloned().map(Need::Fact));
            let kept = context
                .needs
                .iter()
                .filter(|old| !gained.iter().any(|new| old.is_replaced_by(new)));
            let context =
                Context::of(&plan, Vec::from_iter(kept.cloned().chain(gained.iter().cloned())));
            let site = match (site, led_to) {
                (Site::Room(_) | Site::Mob(_), Some(room)) => Site::Room(room),
                _ => site.clone(),
            };
            let is_gone =
                matches!(site, Site::Mob(_)) && matches!(plan.made.action, Action::Hunt(_));
            if !is_gone {
                let job = Job { site, context, errand: Errand::Visit(None) };
                for value in news.iter().filter(|it| matches!(it, Fact::Stored(..))) {
                    self.sequels.insert(value.clone(), job.clone());
                }
                self.agenda.add(job, priority, true);
            }
        }
    }

    /// Notes what stored values are compared with, and goes back to the longest known value that is
    /// the start of each.
    fn aim_at(&mut self, topic: Topic, targets: BTreeSet<Arc<str>>) {
        for target in targets {
            if self.known.targets.entry(topic.clone()).or_default().insert(target.clone()) {
                let starts = self.known.about(&topic).iter().filter_map(|fact| match fact {
                    Fact::Stored(_, value) if target.starts_with(&**value) => {
                        Some((value.len(), fact))
                    }
                    _ => None,
                });
                if let Some(job) = starts.max().and_then(|(_, fact)| self.sequels.remove(fact)) {
                    self.agenda.repeat(job, Priority::Usual);
                }
            }
        }
    }

    pub(super) fn priority_of(&self, fact: &Fact) -> Priority {
        match fact {
            Fact::Room(_) | Fact::Step(..) | Fact::Count(..) => Priority::First,
            Fact::Stored(key, value) => {
                let is_likely = self.known.values_of(key) <= EARLY_VALUES
                    || self.known.starts_target(key, value);
                if is_likely { Priority::Usual } else { Priority::Last }
            }

            Fact::Near(..) | Fact::Combination(..) | Fact::Branch(..) | Fact::Fault(..) => {
                Priority::Last
            }
            _ => Priority::Usual,
        }
    }

    fn add_errand(&mut self, job: Job) {
        if let Errand::Try(made) = &job.errand {
            self.sightings.entry(made.clone()).or_insert(job.quarry());
        }
        let priority = match (job.quarry(), &job.errand) {
            (Some(item), _) if !self.waiters.contains_key(&Topic::Item(item)) => {
                self.errands.entry(item).or_default().push(job.clone());
                Priority::Spare
            }
            (_, Errand::Vigil(_)) => {
                self.vigils.push(job.clone());
                Priority::Dear
            }
            _ => Priority::Last,
        };
        self.agenda.add(job, priority, false);
    }
}
