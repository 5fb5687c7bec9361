//! A map of definitions that successive versions of a world share.

use std::{borrow::Borrow, fmt, ops::Index, sync::Arc};

use imbl::{OrdMap, ordmap::DiffItem};

/// The definitions of one kind, in order of id. A clone copies nothing, and a change to it copies
/// only a few nodes of a tree.
#[derive(PartialEq)]
pub struct Definitions<K: Ord, V>(pub(crate) OrdMap<K, Arc<V>>);

impl<K: Ord + Clone, V> Definitions<K, V> {
    pub fn get<Q: Ord + ?Sized>(&self, id: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        self.shared(id).map(|definition| &**definition)
    }

    /// Finds a definition for a caller that will keep it.
    pub fn shared<Q: Ord + ?Sized>(&self, id: &Q) -> Option<&Arc<V>>
    where
        K: Borrow<Q>,
    {
        self.0.get(id)
    }

    pub fn contains_key<Q: Ord + ?Sized>(&self, id: &Q) -> bool
    where
        K: Borrow<Q>,
    {
        self.0.contains_key(id)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&K, &V)> + Clone {
        self.0.iter().map(|(id, definition)| (id, &**definition))
    }

    pub fn keys(&self) -> impl DoubleEndedIterator<Item = &K> + Clone {
        self.iter().map(|(id, _)| id)
    }

    pub fn values(&self) -> impl DoubleEndedIterator<Item = &V> + Clone {
        self.iter().map(|(_, definition)| definition)
    }

    pub fn insert(&mut self, id: K, definition: impl Into<Arc<V>>) {
        self.0.insert(id, definition.into());
    }

    pub fn remove(&mut self, id: &K) {
        self.0.remove(id);
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&K, &V) -> bool) {
        for (id, _) in self.clone().iter().filter(|(id, definition)| !keep(id, definition)) {
            self.remove(id);
        }
    }

    /// The ids that were added, changed or removed. What the two maps share is not looked at.
    pub fn changed_since<'a>(&'a self, old: &'a Self) -> impl Iterator<Item = &'a K>
    where
        V: PartialEq,
    {
        changed_keys(&old.0, &self.0)
    }
}

/// The keys at which two maps differ, in order.
pub(crate) fn changed_keys<'a, K: Ord, V: PartialEq>(
    old: &'a OrdMap<K, V>,
    new: &'a OrdMap<K, V>,
) -> impl Iterator<Item = &'a K> {
    old.diff(new).map(|change| match change {
        DiffItem::Add(key, _)
        | DiffItem::Remove(key, _)
        | DiffItem::Update { new: (key, _), .. } => key,
    })
}

impl<K: Ord, V> Clone for Definitions<K, V> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<K: Ord, V> Default for Definitions<K, V> {
    fn default() -> Self {
        Self(OrdMap::new())
    }
}

impl<K: Ord + fmt::Debug, V: fmt::Debug> fmt::Debug for Definitions<K, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<K: Ord + Borrow<Q>, V, Q: Ord + ?Sized> Index<&Q> for Definitions<K, V> {
    type Output = V;

    fn index(&self, id: &Q) -> &V {
        &self.0[id]
    }
}

impl<K: Ord + Clone, V> FromIterator<(K, V)> for Definitions<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(definitions: I) -> Self {
        Self(definitions.into_iter().map(|(id, definition)| (id, Arc::new(definition))).collect())
    }
}
