//! A value that forks of a game share until one of them changes it.

use std::{
    ops::{Deref, DerefMut},
    rc::Rc,
};

/// A clone costs a pointer, and the value is copied at its first mutable use while it is shared. So
/// it must hold no cell, through which it could change without that copy.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Shared<T>(Rc<T>);

impl<T> From<T> for Shared<T> {
    fn from(value: T) -> Self {
        Self(Rc::new(value))
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: Clone> DerefMut for Shared<T> {
    fn deref_mut(&mut self) -> &mut T {
        Rc::make_mut(&mut self.0)
    }
}
