//! A slot map that implements `PartialEq`, so that two states can be compared.

use std::ops::{Deref, DerefMut};

use slotmap::{Key, SlotMap};

#[derive(Clone)]
pub(super) struct Slots<K: Key, V>(SlotMap<K, V>);

impl<K: Key, V> Default for Slots<K, V> {
    fn default() -> Self {
        Self(SlotMap::with_key())
    }
}

impl<K: Key, V: PartialEq> PartialEq for Slots<K, V> {
    fn eq(&self, other: &Self) -> bool {
        self.0.iter().eq(other.0.iter())
    }
}

impl<K: Key, V> Deref for Slots<K, V> {
    type Target = SlotMap<K, V>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<K: Key, V> DerefMut for Slots<K, V> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}
