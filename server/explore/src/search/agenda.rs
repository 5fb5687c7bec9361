//! The jobs that are still to do, the most promising first.

use std::collections::{BTreeMap, VecDeque};

use chitter_content::{ItemId, Ware};
use rustc_hash::FxHashSet;

use crate::{
    fact::{Fact, Site},
    need::Need,
    plan::{Action, hash_of},
    visit::{Errand, Job},
};

/// How many jobs are done at once. It does not depend on the threads, so neither does the result.
const BATCH: usize = 64;

/// A batch is filled to this size from lower priorities, so that no core is idle.
const LEAST_BATCH: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Priority {
    /// A new room, or a quest's new step.
    First,
    Usual,
    /// An errand, a value that is merely new, or a test that has come closer.
    Last,
    /// A long wait, or a job that has twice run out of steps.
    Dear,
    /// It can only add to the lists of what was reached.
    Spare,
}

#[derive(Clone)]
pub(super) struct Entry {
    pub(super) job: Job,
    pub(super) priority: Priority,
    /// Its context is itself progress, so what was spent on that is worth having again.
    pub(super) is_fresh: bool,
    pub(super) failures: u8,
    /// The most steps that it may take.
    pub(super) limit: u64,
}

/// The steps that a job is given at first, and by how much that grows each time that it runs out.
/// So cheap ways to a fact are found before dear ones are paid for.
const FIRST_LIMIT: u64 = 12_000;
const GROWTH: u64 = 8;

impl Priority {
    fn limit(self) -> u64 {
        match self {
            Self::First | Self::Usual => FIRST_LIMIT,
            Self::Spare => 2 * FIRST_LIMIT,
            Self::Last => FIRST_LIMIT * GROWTH,
            Self::Dear => FIRST_LIMIT * GROWTH * GROWTH,
        }
    }
}

impl Entry {
    /// The same job with more steps, for later, unless it has had all that it is worth.
    pub(super) fn prolonged(&self) -> Option<Self> {
        let longer =
            [Priority::Last, Priority::Dear].into_iter().find(|it| it.limit() > self.limit);
        let longer = longer.filter(|_| self.priority != Priority::Spare)?;
        Some(Self { priority: longer.max(self.priority), limit: longer.limit(), ..self.clone() })
    }

    pub(super) fn is_longest(&self) -> bool {
        self.limit == Priority::Dear.limit()
    }
}

#[derive(Default)]
pub(super) struct Agenda {
    queues: BTreeMap<Priority, VecDeque<Entry>>,
    /// The best priority with which each job has been added.
    added: BTreeMap<u64, Priority>,
    begun: FxHashSet<u64>,
}

impl Job {
    fn id(&self) -> u64 {
        match &self.errand {
            Errand::Visit(None) => hash_of((&self.site, self.context.plan.id)),
            Errand::Visit(Some(need)) => {
                let mut needs = Vec::from_iter(
                    self.context.needs.iter().filter(|it| !it.is_replaced_by(need)).chain([need]),
                );
                needs.sort();
                hash_of((&self.site, needs))
            }
            Errand::Try(made) if matches!(made.action, Action::Pay(_)) => {
                let is_step = |it: &&Need| matches!(it, Need::Fact(Fact::Step(..)));
                hash_of((made, Vec::from_iter(self.context.needs.iter().filter(is_step))))
            }
            errand @ Errand::Guess(_) => hash_of((&self.site, errand, &self.context.needs)),
            errand => hash_of((&self.site, errand)),
        }
    }

    pub(super) fn is_for_the_way(&self) -> bool {
        matches!((&self.site, &self.errand), (Site::Room(_) | Site::Player, Errand::Visit(_)))
    }

    pub(super) fn brings_something_lasting(&self) -> bool {
        matches!(&self.errand, Errand::Visit(Some(Need::Fact(fact))) if fact.lasts())
    }

    /// The item that the job is only there to get.
    pub(super) fn quarry(&self) -> Option<ItemId> {
        let Errand::Try(made) = &self.errand else { return None };
        match made.action {
            Action::Hunt(item) | Action::Take(item) | Action::Buy(Ware::Item(item)) => Some(item),
            _ => None,
        }
    }
}

impl Agenda {
    /// Adds a job, unless it has already been added as urgently.
    pub(super) fn add(&mut self, job: Job, priority: Priority, is_fresh: bool) {
        let id = job.id();
        if self.added.get(&id).is_none_or(|&it| priority < it) {
            self.added.insert(id, priority);
            self.queues.entry(priority).or_default().push_back(Entry {
                job,
                priority,
                is_fresh,
                failures: 0,
                limit: priority.limit(),
            });
        }
    }

    /// Adds a job even if it has been done before.
    pub(super) fn repeat(&mut self, job: Job, priority: Priority) {
        self.retry(Entry { job, priority, is_fresh: false, failures: 0, limit: priority.limit() });
    }

    pub(super) fn retry(&mut self, entry: Entry) {
        self.begun.remove(&entry.job.id());
        self.queues.entry(entry.priority).or_default().push_back(entry);
    }

    pub(super) fn most_urgent(&self) -> Option<Priority> {
        self.queues.iter().find(|(_, queue)| !queue.is_empty()).map(|(&priority, _)| priority)
    }

    /// The next jobs, down to a priority. `rank` gives the priority that a job deserves by now, or
    /// `None` if it is no longer worth doing.
    pub(super) fn batch(
        &mut self,
        lowest: Priority,
        rank: impl Fn(&Entry) -> Option<Priority>,
    ) -> Vec<Entry> {
        let (mut batch, mut size) = (Vec::new(), BATCH);
        while let Some(priority) = self.most_urgent().filter(|&it| it <= lowest) {
            size = match (batch.first(), priority) {
                (Some(Entry { priority: first, .. }), _) if *first == priority => size,
                (Some(_), Priority::First | Priority::Usual) => LEAST_BATCH,
                (Some(_), _) => break,
                (None, Priority::First | Priority::Usual) => BATCH,
                (None, _) => BATCH / 4,
            };
            let next = self.queues.get_mut(&priority).filter(|_| batch.len() < size);
            let Some(entry) = next.and_then(VecDeque::pop_front) else { break };
            match rank(&entry) {
                Some(lower) if lower > priority => self
                    .queues
                    .entry(lower)
                    .or_default()
                    .push_back(Entry { priority: lower, ..entry }),
                Some(_) if self.begun.insert(entry.job.id()) => batch.push(entry),
                _ => {}
            }
        }
        batch
    }
}
