//! Finding and ranking players, online or not, without reading every account.
//!
//! The indexes are updated when a change is taken for storing. Until then the journal lists the
//! accounts that the indexes may be wrong about, so undoing a step need not touch the indexes.

use std::collections::BTreeSet;

use super::State;
use crate::state::{
    ActorId, UserId,
    names::is_same_name,
    rankings::{Entry, Rankings},
};

impl State {
    pub(crate) fn add_login(&mut self, user: UserId, name: &str) {
        self.names.add_login(user, name);
    }

    pub(crate) fn login(&self, user: UserId) -> Option<&str> {
        self.names.login(user)
    }

    /// The account, playing or not, that has a character of this name.
    pub(crate) fn character_named(&self, name: &str) -> Option<UserId> {
        let has_it = |user: &_| self.profiles.get(user).is_some_and(|it| it.has_character(name));
        self.likely_holders(name).filter(has_it).min()
    }

    /// The account that logs in with this name.
    pub(crate) fn login_named(&self, name: &str) -> Option<UserId> {
        self.names
            .holders(name)
            .find(|&user| self.login(user).is_some_and(|it| is_same_name(it, name)))
    }

    /// The character of this name, if it is in the world.
    pub(crate) fn player_named(&self, name: &str) -> Option<ActorId> {
        let mut actors = self.likely_holders(name).filter_map(|user| self.user(user));
        actors.find(|&id| self.is_present(id) && is_same_name(&self[id].vitals.name, name))
    }

    fn likely_holders(&self, name: &str) -> impl Iterator<Item = UserId> + use<'_> {
        self.names.holders(name).chain(self.journal.profiles.iter().copied())
    }

    pub(crate) fn rankings(&mut self) -> &Rankings {
        self.update_indexes();
        &self.rankings
    }

    /// Updates the indexes for every account that the journal lists as changed.
    pub(super) fn update_indexes(&mut self) {
        let journal = &self.journal;
        let changed = journal.durables.iter().filter_map(|&id| self.actors.get(id)?.user());
        let noted = journal.profiles.iter().chain(&journal.visitors).copied();
        for user in changed.chain(noted).collect::<BTreeSet<_>>() {
            self.index(user);
        }
    }

    /// Indexes one account. A player in the world is ranked as they are now, and any other as they
    /// were at logout.
    pub(super) fn index(&mut self, user: UserId) {
        let Some(profile) = self.profiles.get(&user) else { return };
        let live = self.user(user).filter(|&id| self.is_present(id)).map(|id| &self.actors[id]);
        let entry = Entry {
            name: live.map_or(&profile.name, |it| &it.vitals.name).as_str().into(),
            scores: live
                .map_or([profile.xp, profile.gold, profile.kills], |it| it.durable.scores().into()),
            is_playing: live.is_some(),
        };
        self.names.add_characters(user, profile);
        self.rankings.set(user, entry);
    }
}
