//! A value whose changes can be taken back without a `_mut` method to note them.

use std::ops::{Deref, DerefMut};

/// It is copied whole before its first change in a step, so it suits what is seldom changed.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Undoable<T> {
    value: T,
    before: Option<T>,
}

impl<T> Undoable<T> {
    pub(crate) fn checkpoint(&mut self) {
        self.before = None;
    }

    pub(crate) fn roll_back(&mut self) {
        if let Some(before) = self.before.take() {
            self.value = before;
        }
    }
}

impl<T> Deref for Undoable<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Clone> DerefMut for Undoable<T> {
    fn deref_mut(&mut self) -> &mut T {
        self.before.get_or_insert_with(|| self.value.clone());
        &mut self.value
    }
}
