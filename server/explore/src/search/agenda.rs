//! The jobs that are still to do, the most promising first.

use std::collections::{BTreeMap, VecDeque};

use chitter_content::{ItemId, Ware};
use rustc_hash::FxHashSet;

use crate::{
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
    /// A value that is merely new, or a test that has come closer.
    Later,
    /// An errand, or a combination of values.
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
    /// Its context is itself progress, so each of its wants is worth trying there.
    pub(super) is_fresh: bool,
    pub(super) failures: u8,
    /// The most steps that it may take.
    pub(super) limit: u64,
}

/// The steps that a job is given at first, and by how much that grows each time that it runs out.
/// So cheap ways to a fact are found before dear ones are paid for.
const FIRST_LIMIT: u64 = 12_000;
const GROWTH: u64 = 8;
const LAST_LIMIT: u64 = FIRST_LIMIT * GROWTH * GROWTH;

impl Priority {
    fn limit(self) -> u64 {
        match self {
            Self::First | Self::Usual | Self::Later => FIRST_LIMIT,
            Self::Last | Self::Spare => FIRST_LIMIT * GROWTH,
            Self::Dear => LAST_LIMIT,
        }
    }
}

impl Entry {
    /// The same job with more steps, for later, unless it has had the most.
    pub(super) fn prolonged(&self) -> Option<Self> {
        let limit = Some(self.limit * GROWTH).filter(|&it| it <= LAST_LIMIT)?;
        let priority =
            self.priority.max(if limit == LAST_LIMIT { Priority::Dear } else { Priority::Last });
        Some(Self { limit, priority, ..self.clone() })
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
            Errand::Visit(None) => {
                hash_of((&self.site, self.context.plan.id, self.context.plan.trimmed().id))
            }
            Errand::Visit(Some(need)) => {
                let mut needs = Vec::from_iter(
                    self.context.needs.iter().filter(|it| !it.is_replaced_by(need)).chain([need]),
                );
                needs.sort();
                hash_of((&self.site, needs))
            }
            Errand::Try(made) if matches!(made.action, Action::Pay(_)) => {
                hash_of((made, &self.context.needs))
            }
            errand @ Errand::Guess(_) => hash_of((&self.site, errand, &self.context.needs)),
            errand => hash_of((&self.site, errand)),
        }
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

    /// The next jobs that are worth doing, down to a priority.
    pub(super) fn batch(
        &mut self,
        lowest: Priority,
        is_worth: impl Fn(&Entry) -> bool,
    ) -> Vec<Entry> {
        let mut batch = Vec::new();
        for (&priority, queue) in self.queues.range_mut(..=lowest) {
            let size = match priority {
                Priority::Last | Priority::Dear | Priority::Spare if !batch.is_empty() => break,
                Priority::Last => BATCH / 2,
                Priority::Dear | Priority::Spare => LEAST_BATCH,
                _ if batch.is_empty() => BATCH,
                _ => LEAST_BATCH,
            };
            while batch.len() < size
                && let Some(entry) = queue.pop_front()
            {
                if is_worth(&entry) && self.begun.insert(entry.job.id()) {
                    batch.push(entry);
                }
            }
        }
        batch
    }
}
