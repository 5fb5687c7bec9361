//! The shapes of table that hold what tasks have found. Each is persistent, so a clone copies
//! nothing. A task reads one through a [`View`], which records what was asked.

use std::{borrow::Borrow, cell::RefCell, hash::Hash, sync::Arc};

use imbl::OrdMap;

use super::reads::Questions;
use crate::{Definitions, defs::changed_keys};

/// What a question asks. The narrower it is, the fewer edits change its answer.
#[derive(Clone, Copy, Hash)]
enum Aspect {
    Presence,
    Value,
    FirstMember,
    Keys,
    Everything,
}

/// Whether a fact is being entered in the tables or taken out of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Edit {
    Add,
    Remove,
}

pub(crate) trait Tracked: Sized {
    /// What a task is given when it asks for this table.
    type Reading<'a>
    where
        Self: 'a;

    fn read(view: View<'_, Self>) -> Self::Reading<'_>;

    /// Lists the questions to which `old` had another answer. `id` tells this table from the others.
    fn changes_since(&self, old: &Self, id: u8, changed: &mut Questions);
}

pub(crate) struct View<'a, T> {
    pub(super) table: &'a T,
    pub(super) id: u8,
    pub(super) asked: &'a RefCell<Questions>,
}

impl<'a, T> View<'a, T> {
    fn ask(&self, aspect: Aspect, key: impl Hash) -> &'a T {
        self.asked.borrow_mut().add(self.id, (aspect, key));
        self.table
    }
}

/// One value for the whole world.
#[derive(Default)]
pub(crate) struct Single<T>(pub(super) Arc<T>);

impl<T> Clone for Single<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: Default> Single<T> {
    pub(super) fn edit(&mut self, edit: Edit, value: &Arc<T>) {
        self.0 = if edit == Edit::Add { value.clone() } else { Arc::default() };
    }
}

impl<T: PartialEq> Tracked for Single<T> {
    type Reading<'a>
        = &'a T
    where
        T: 'a;

    fn read(view: View<'_, Self>) -> &T {
        &view.ask(Aspect::Everything, ()).0
    }

    fn changes_since(&self, old: &Self, id: u8, changed: &mut Questions) {
        if !Arc::ptr_eq(&self.0, &old.0) && self.0 != old.0 {
            changed.add(id, (Aspect::Everything, ()));
        }
    }
}

/// A value for each key. Only one task at a time may state the value of a key.
#[derive(Clone)]
pub(crate) struct Table<K, V>(pub(super) OrdMap<K, V>);

/// How many facts mention each key.
pub(crate) type Counts<K> = Table<K, u32>;

impl<K, V> Default for Table<K, V> {
    fn default() -> Self {
        Self(OrdMap::new())
    }
}

impl<K: Ord + Clone, V: Clone> Table<K, V> {
    pub(super) fn edit(&mut self, edit: Edit, key: &K, value: &V) {
        match edit {
            Edit::Add => self.0.insert(key.clone(), value.clone()),
            Edit::Remove => self.0.remove(key),
        };
    }
}

impl<K: Ord + Clone, V> Table<K, Arc<V>> {
    pub(super) fn definitions(&self) -> Definitions<K, V> {
        Definitions(self.0.clone())
    }
}

impl<K: Ord + Clone> Counts<K> {
    /// Gives the new count.
    pub(super) fn tally<Q>(&mut self, edit: Edit, key: &Q) -> u32
    where
        Q: Ord + ToOwned<Owned = K> + ?Sized,
        K: Borrow<Q>,
    {
        match (edit, self.0.get_mut(key)) {
            (Edit::Add, Some(count)) => {
                *count += 1;
                *count
            }
            (Edit::Add, None) => {
                self.0.insert(key.to_owned(), 1);
                1
            }
            (Edit::Remove, Some(count)) if *count > 1 => {
                *count -= 1;
                *count
            }
            (Edit::Remove, _) => {
                self.0.remove(key);
                0
            }
        }
    }
}

impl<K: Ord + Hash, V: PartialEq> Tracked for Table<K, V> {
    type Reading<'a>
        = View<'a, Self>
    where
        Self: 'a;

    fn read(view: View<'_, Self>) -> View<'_, Self> {
        view
    }

    fn changes_since(&self, old: &Self, id: u8, changed: &mut Questions) {
        for key in changed_keys(&old.0, &self.0) {
            changed.add(id, (Aspect::Everything, ()));
            changed.add(id, (Aspect::Value, key));
            if old.0.contains_key(key) != self.0.contains_key(key) {
                changed.add(id, (Aspect::Keys, ()));
                changed.add(id, (Aspect::Presence, key));
            }
        }
    }
}

impl<'a, K: Ord, V> View<'a, Table<K, V>> {
    pub(crate) fn has<Q: Ord + Hash + ?Sized>(&self, key: &Q) -> bool
    where
        K: Borrow<Q>,
    {
        self.ask(Aspect::Presence, key).0.contains_key(key)
    }

    pub(crate) fn get<Q: Ord + Hash + ?Sized>(&self, key: &Q) -> Option<&'a V>
    where
        K: Borrow<Q>,
    {
        self.ask(Aspect::Value, key).0.get(key)
    }

    /// The task will run again whenever a key comes or goes.
    pub(crate) fn keys(&self) -> impl Iterator<Item = &'a K> + use<'a, K, V> {
        self.ask(Aspect::Keys, ()).0.keys()
    }

    /// The task will run again whenever anything in the table changes.
    pub(crate) fn all(&self) -> &'a OrdMap<K, V> {
        &self.ask(Aspect::Everything, ()).0
    }
}

/// A sorted set of members for each key, to which any number of tasks may add. All the sets are in
/// one map, since most have one member. `None` is only a bound for searches.
#[derive(Clone)]
pub(crate) struct Groups<K, M>(Counts<(K, Option<M>)>);

impl<K, M> Default for Groups<K, M> {
    fn default() -> Self {
        Self(Counts::default())
    }
}

impl<K: Ord + Clone, M: Ord + Clone> Groups<K, M> {
    pub(super) fn edit(&mut self, edit: Edit, key: K, member: M) {
        self.0.tally(edit, &(key, Some(member)));
    }

    pub(super) fn members(&self, key: K) -> impl Iterator<Item = &M> {
        let from = self.0.0.range((key.clone(), None)..).map(|(entry, _)| entry);
        from.take_while(move |entry| entry.0 == key).flat_map(|entry| &entry.1)
    }

    fn first(&self, key: &K) -> Option<&M> {
        let ((found, member), _) = self.0.0.get_next(&(key.clone(), None))?;
        member.as_ref().filter(|_| found == key)
    }
}

impl<K: Ord + Clone + Hash, M: Ord + Clone> Tracked for Groups<K, M> {
    type Reading<'a>
        = View<'a, Self>
    where
        Self: 'a;

    fn read(view: View<'_, Self>) -> View<'_, Self> {
        view
    }

    fn changes_since(&self, old: &Self, id: u8, changed: &mut Questions) {
        for (key, _) in changed_keys(&old.0.0, &self.0.0) {
            changed.add(id, (Aspect::Value, key));
            let (before, now) = (old.first(key), self.first(key));
            if before != now {
                changed.add(id, (Aspect::FirstMember, key));
            }
            if before.is_some() != now.is_some() {
                changed.add(id, (Aspect::Keys, ()));
                changed.add(id, (Aspect::Presence, key));
            }
        }
    }
}

impl<'a, K: Ord + Clone + Hash, M: Ord + Clone> View<'a, Groups<K, M>> {
    pub(crate) fn has(&self, key: &K) -> bool {
        self.ask(Aspect::Presence, key).first(key).is_some()
    }

    pub(crate) fn first(&self, key: &K) -> Option<&'a M> {
        self.ask(Aspect::FirstMember, key).first(key)
    }

    pub(crate) fn members(&self, key: K) -> impl Iterator<Item = &'a M> + use<'a, K, M> {
        self.ask(Aspect::Value, &key).members(key)
    }

    /// The lowest key with a member that is not below `key`.
    pub(crate) fn key_from(&self, key: K) -> Option<&'a K> {
        self.ask(Aspect::Keys, ()).0.0.get_next(&(key, None)).map(|((key, _), _)| key)
    }
}
