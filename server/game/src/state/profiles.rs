//! Every account's profile, with a count of how often profiles are read.

use std::{cell::Cell, collections::BTreeMap};

use super::{Profile, UserId};

/// There may be a great many profiles, so nothing that a player or a timer sets off may read them
/// all. Tests check that for every command by means of `reads`.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Profiles {
    all: BTreeMap<UserId, Profile>,
    reads: Cell<u64>,
}

impl Profiles {
    pub(super) fn new(all: BTreeMap<UserId, Profile>) -> Self {
        Self { all, reads: Cell::new(0) }
    }

    pub(crate) fn get(&self, user: &UserId) -> Option<&Profile> {
        self.count_read();
        self.all.get(user)
    }

    pub(super) fn get_or_add(&mut self, user: UserId) -> &mut Profile {
        self.count_read();
        self.all.entry(user).or_default()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&UserId, &Profile)> {
        self.all.iter().inspect(|_| self.count_read())
    }

    pub(crate) fn count(&self) -> usize {
        self.all.len()
    }

    /// The newest account.
    pub(crate) fn last_user(&self) -> Option<UserId> {
        self.all.last_key_value().map(|(&user, _)| user)
    }

    pub(crate) fn reads(&self) -> u64 {
        self.reads.get()
    }

    fn count_read(&self) {
        self.reads.set(self.reads.get() + 1);
    }
}
