//! The one set of names that accounts and characters share.

use std::collections::{BTreeMap, BTreeSet};

use super::{Profile, UserId};

#[derive(Clone, Default, PartialEq)]
pub(super) struct Names {
    /// Every name that each account has had, in lower case.
    holders: BTreeSet<(String, UserId)>,
    /// The name that each account logs in with. It stays the same whatever becomes of the
    /// characters.
    logins: BTreeMap<UserId, String>,
}

impl Names {
    pub(super) fn add_characters(&mut self, user: UserId, profile: &Profile) {
        self.holders.extend(profile.names().map(|name| (name.to_lowercase(), user)));
    }

    pub(super) fn add_login(&mut self, user: UserId, name: &str) {
        self.holders.insert((name.to_lowercase(), user));
        self.logins.insert(user, name.to_owned());
    }

    pub(super) fn login(&self, user: UserId) -> Option<&str> {
        self.logins.get(&user).map(String::as_str)
    }

    /// The accounts that have ever had this name. The caller checks which still has it.
    pub(super) fn holders(&self, name: &str) -> impl Iterator<Item = UserId> + use<'_> {
        let entry = |user| (name.to_lowercase(), UserId(user));
        self.holders.range(entry(0)..=entry(u32::MAX)).map(|&(_, user)| user)
    }
}

pub(crate) fn is_same_name(name: &str, other: &str) -> bool {
    name.to_lowercase() == other.to_lowercase()
}

impl Profile {
    fn names(&self) -> impl Iterator<Item = &String> {
        self.alts.iter().chain([&self.name])
    }

    pub fn has_character(&self, name: &str) -> bool {
        self.names().any(|it| is_same_name(it, name))
    }
}
