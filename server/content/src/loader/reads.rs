//! Remembers which tasks asked which questions, so that a changed answer runs them again.

use std::{
    hash::{Hash, Hasher},
    sync::Arc,
};

use imbl::OrdSet;
use rustc_hash::FxHasher;

use super::Task;

/// The hash of a question, such as "is there a room 7?". Two questions with one hash only make a
/// task run again for nothing.
type Question = u32;

/// The questions that one task has asked, or those whose answers one stage has changed.
#[derive(Default)]
pub(crate) struct Questions {
    hashes: Vec<Question>,
    /// One bit for each table that any of the questions is about.
    pub(super) tables: u128,
}

impl Questions {
    pub(super) fn add(&mut self, table: u8, question: impl Hash) {
        let mut hasher = FxHasher::default();
        (table, question).hash(&mut hasher);
        let hash = hasher.finish() as Question;
        if self.hashes.last() != Some(&hash) {
            self.hashes.push(hash);
        }
        self.tables |= 1 << table;
    }

    /// Takes out the questions, each once.
    fn drain(&mut self) -> impl Iterator<Item = Question> {
        self.hashes.sort_unstable();
        self.hashes.dedup();
        self.hashes.drain(..)
    }
}

/// What some tasks asked, in eight bytes for each question.
#[derive(Default)]
pub(super) struct ReadLog {
    /// The tasks in the order in which they ran.
    tasks: Vec<Task>,
    /// Each question, with the position in `tasks` of a task that asked it.
    reads: Vec<(Question, u32)>,
}

impl ReadLog {
    pub(super) fn record(&mut self, task: &Task, asked: &mut Questions) {
        let position = self.tasks.len() as u32;
        self.tasks.push(task.clone());
        self.reads.extend(asked.drain().map(|question| (question, position)));
    }

    /// The log must be sorted.
    fn contains(&self, question: Question, task: &Task) -> bool {
        let position = self.tasks.binary_search(task);
        position
            .is_ok_and(|position| self.reads.binary_search(&(question, position as u32)).is_ok())
    }
}

/// Every task that has ever asked each question. Nothing is forgotten, because a task that no longer
/// asks a question only runs again for nothing.
#[derive(Clone, Default)]
pub(super) struct Readers {
    /// The first load asks nearly all the questions, so its log is kept in the compact form.
    first: Arc<ReadLog>,
    /// The questions that are new since then. `None` is only a bound for searches.
    later: OrdSet<(Question, Option<Task>)>,
}

impl Readers {
    pub(super) fn is_empty(&self) -> bool {
        self.first.tasks.is_empty()
    }

    pub(super) fn add(&mut self, mut log: ReadLog) {
        if self.is_empty() {
            debug_assert!(log.tasks.is_sorted(), "a fact has asked for a task of an earlier stage");
            log.reads.sort_unstable();
            log.reads.shrink_to_fit();
            log.tasks.shrink_to_fit();
            self.first = Arc::new(log);
            return;
        }
        for (question, position) in log.reads {
            let task = &log.tasks[position as usize];
            if !self.first.contains(question, task) {
                self.later.insert((question, Some(task.clone())));
            }
        }
    }

    /// The tasks that have asked any of these questions.
    pub(super) fn of(&self, changed: &mut Questions) -> impl Iterator<Item = Task> {
        let ReadLog { tasks, reads } = &*self.first;
        changed.drain().flat_map(move |question| {
            let start = reads.partition_point(|read| read.0 < question);
            let first = reads[start..].iter().take_while(move |read| read.0 == question);
            let later =
                self.later.range((question, None)..).take_while(move |read| read.0 == question);
            first
                .map(move |read| &tasks[read.1 as usize])
                .chain(later.flat_map(|read| &read.1))
                .cloned()
        })
    }
}
