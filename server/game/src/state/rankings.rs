//! Rankings of players, kept in order as players change, so that listing the first few needs no
//! sorting.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use super::UserId;

/// Everything that an account is ranked by.
#[derive(Clone, PartialEq)]
pub(super) struct Entry {
    /// The name of the character that the account plays.
    pub(super) name: Rc<str>,
    /// Experience, gold and kills.
    pub(super) scores: [u64; 3],
    pub(super) is_playing: bool,
}

/// Sorts the highest score first, and equal ones by name.
type Rank = (Reverse<u64>, Rc<str>, UserId);

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Rankings {
    entries: BTreeMap<UserId, Entry>,
    /// One ranking for each of the scores in an [`Entry`].
    leaders: [BTreeSet<Rank>; 3],
    playing: BTreeSet<(Rc<str>, UserId)>,
}

impl Rankings {
    /// For each score, the players' names and scores from the highest down.
    pub(crate) fn leaders(&self) -> [impl Iterator<Item = (&str, u64)>; 3] {
        self.leaders.each_ref().map(|all| all.iter().map(|(score, name, _)| (&**name, score.0)))
    }

    /// The players who are in the world, in the order of their names.
    pub(crate) fn playing(&self) -> impl ExactSizeIterator<Item = UserId> {
        self.playing.iter().map(|&(_, user)| user)
    }

    pub(super) fn set(&mut self, user: UserId, new: Entry) {
        if self.entries.get(&user) == Some(&new) {
            return;
        }
        if let Some(old) = self.entries.remove(&user) {
            for (leaders, score) in self.leaders.iter_mut().zip(old.scores) {
                leaders.remove(&(Reverse(score), old.name.clone(), user));
            }
            self.playing.remove(&(old.name, user));
        }
        for (leaders, score) in self.leaders.iter_mut().zip(new.scores) {
            leaders.insert((Reverse(score), new.name.clone(), user));
        }
        self.playing.extend(new.is_playing.then(|| (new.name.clone(), user)));
        self.entries.insert(user, new);
    }
}
