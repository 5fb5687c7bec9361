//! How to undo what the current step has done to the [`State`].

use std::{collections::BTreeSet, mem};

use chitter_content::{RoomId, ZoneName};

use super::{ActorId, State, UserId};

/// A part of the state that is copied whole for undoing, once, before its first change in a step.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Record {
    Vitals(ActorId),
    Durable(ActorId),
    Stance(ActorId),
    Room(RoomId),
    Amendments(RoomId),
    Zone(ZoneName),
    Profile(UserId),
    Market,
    Parties,
}

pub(super) type Reversal = Box<dyn FnOnce(&mut State)>;

#[derive(Default)]
pub(super) struct Undo {
    /// While undoing is off, nothing is copied and no step can be undone.
    pub(super) is_on: bool,
    /// The functions that undo the step's changes, the oldest first.
    reversals: Vec<Reversal>,
    copied: BTreeSet<Record>,
}

/// A state is cloned and compared only between steps, when there is nothing to undo.
impl Clone for Undo {
    fn clone(&self) -> Self {
        Self { is_on: self.is_on, ..Self::default() }
    }
}

impl PartialEq for Undo {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Undo {
    pub(super) fn push(&mut self, reversal: impl FnOnce(&mut State) + 'static) {
        if self.is_on {
            self.reversals.push(Box::new(reversal));
        }
    }

    /// Notes that a record is about to change, and returns whether it still needs copying.
    pub(super) fn wants(&mut self, record: Record) -> bool {
        self.is_on && self.copied.insert(record)
    }

    /// Copies a record that is about to change, unless this step has changed it before.
    pub(super) fn keep<T: Clone + 'static>(
        &mut self,
        record: Record,
        value: &T,
        put_back: impl FnOnce(&mut State, T) + 'static,
    ) {
        if self.wants(record) {
            let before = value.clone();
            self.push(|state| put_back(state, before));
        }
    }

    pub(super) fn clear(&mut self) {
        // This runs for every actor in every round, and clearing a tree takes time even when it is
        // empty.
        if !self.reversals.is_empty() {
            self.reversals.clear();
            self.copied.clear();
        }
    }

    pub(super) fn take(&mut self) -> (Vec<Reversal>, BTreeSet<Record>) {
        (mem::take(&mut self.reversals), mem::take(&mut self.copied))
    }
}
