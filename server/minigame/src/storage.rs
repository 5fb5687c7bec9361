//! All that changes in one game.

use std::{
    any::Any,
    cell::Cell,
    fmt::{self, Display},
    mem,
    ops::Bound,
    rc::Rc,
};

use imbl::OrdMap;

use crate::{Record, Storable};

/// A game's records, by keys of its own choosing, and one value that is not stored.
///
/// A clone costs the same however much is stored. The server gives each turn a clone, and that is
/// how a turn is undone.
///
/// ```
/// use chitter_minigame::{PlayerId, Storage};
///
/// #[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
/// struct Purse {
///     coins: u32,
/// }
///
/// let (mut storage, ann) = (Storage::default(), PlayerId(1));
/// storage.update(ann, |purse: &mut Purse| purse.coins += 3);
/// assert_eq!(storage.get::<Purse>(ann).map(|purse| purse.coins), Some(3));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Storage {
    records: OrdMap<String, Record>,
    transient: Option<Rc<dyn Transient>>,
    changed_keys: Vec<String>,
    has_met_damage: Cell<bool>,
}

impl Storage {
    /// The record under a key.
    ///
    /// One that is not a `T` is damaged. It is logged and gives `None`, and the server discards the
    /// turn that asked for it, so that a game cannot start the record afresh by mistake. Give new
    /// fields `#[serde(default)]`, and older records stay readable.
    pub fn get<T: Storable>(&self, key: impl Display) -> Option<&T> {
        if self.records.is_empty() {
            return None;
        }
        let key = key.to_string();
        let value = self.records.get(&key)?.value(&key);
        self.has_met_damage.set(self.has_met_damage.get() || value.is_none());
        value
    }

    /// Stores a record. A value that equals the stored one is not a change, so the turn does not
    /// wait for the disk.
    ///
    /// # Panics
    ///
    /// If JSON cannot hold the value, as with a map whose keys are structs.
    pub fn set<T: Storable>(&mut self, key: impl Display, value: T) {
        let key = key.to_string();
        let record = Record::encode(value)
            .unwrap_or_else(|why| panic!("the record {key:?} cannot be stored: {why}"));
        if self.records.get(&key) != Some(&record) {
            self.records.insert(key.clone(), record);
            self.changed_keys.push(key);
        }
    }

    /// Changes a record, which starts as its type's default, and returns what `change` returns.
    pub fn update<T: Storable + Clone + Default, R>(
        &mut self,
        key: impl Display,
        change: impl FnOnce(&mut T) -> R,
    ) -> R {
        let mut value = self.get::<T>(&key).cloned().unwrap_or_default();
        let result = change(&mut value);
        self.set(key, value);
        result
    }

    pub fn remove(&mut self, key: impl Display) {
        let key = key.to_string();
        if self.records.remove(&key).is_some() {
            self.changed_keys.push(key);
        }
    }

    /// Decodes each record whose key starts with `prefix`, and gives it with the rest of its key.
    /// A damaged record is logged and left out.
    pub fn scan<T: Storable>(&self, prefix: &str) -> impl Iterator<Item = (&str, T)> {
        let from_prefix = self.records.range::<_, str>((Bound::Included(prefix), Bound::Unbounded));
        from_prefix
            .map_while(move |(key, record)| Some((key, key.strip_prefix(prefix)?, record)))
            .filter_map(|(key, rest, record)| Some((rest, record.decode(key)?)))
    }

    /// The value that is not stored, such as an index or a list of who is present. It is lost with
    /// a restart, and when a reload takes the game away.
    pub fn transient<T: 'static>(&self) -> Option<&T> {
        (self.transient.as_deref()? as &dyn Any).downcast_ref()
    }

    /// The value that is not stored, which `build` makes if there is none. Each turn that calls
    /// this clones the value, so a large one should be made of persistent collections.
    pub fn transient_mut<T: Clone + PartialEq + 'static>(
        &mut self,
        build: impl FnOnce(&Self) -> T,
    ) -> &mut T {
        let value = self.transient::<T>().cloned().unwrap_or_else(|| build(self));
        let value = Rc::get_mut(self.transient.insert(Rc::new(value)));
        value
            .and_then(|value| (value as &mut dyn Any).downcast_mut())
            .expect("a new `Rc` is unshared, and holds the type that it was given")
    }
}

/// What the server does with a game's storage.
impl Storage {
    /// Puts back a stored record, or its absence if `record` is `None`. The key is not marked as
    /// changed.
    pub fn restore(&mut self, key: String, record: Option<Record>) {
        match record {
            Some(record) => self.records.insert(key, record),
            None => self.records.remove(&key),
        };
    }

    pub fn record(&self, key: &str) -> Option<&Record> {
        self.records.get(key)
    }

    pub fn records(&self) -> impl Iterator<Item = (&str, &Record)> {
        self.records.iter().map(|(key, record)| (key.as_str(), record))
    }

    /// The keys that have been set or removed since the last call.
    pub fn take_changed_keys(&mut self) -> Vec<String> {
        mem::take(&mut self.changed_keys)
    }

    /// Whether [`Self::get`] has met a damaged record since the last call.
    pub fn take_damage(&mut self) -> bool {
        self.has_met_damage.take()
    }

    pub fn clear_transient(&mut self) {
        self.transient = None;
    }
}

impl PartialEq for Storage {
    fn eq(&self, other: &Self) -> bool {
        self.records == other.records
            && match (&self.transient, &other.transient) {
                (Some(one), Some(other)) => Rc::ptr_eq(one, other) || one.equals(&**other),
                (one, other) => one.is_none() && other.is_none(),
            }
    }
}

impl fmt::Debug for dyn Transient {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}

/// A value of any type that can still be compared.
trait Transient: Any {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + PartialEq> Transient for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_record_that_differs_is_a_change() {
        let mut storage = Storage::default();
        storage.restore("a".into(), Some(Record::from_json("1".into())));
        storage.set("a", 1);
        storage.remove("b");
        assert_eq!(storage.take_changed_keys(), [""; 0]);
        storage.update("b", |count: &mut u8| *count += 2);
        storage.remove("a");
        assert_eq!(storage.take_changed_keys(), ["b", "a"]);
        assert_eq!((storage.get::<u8>("a"), storage.get::<u8>("b")), (None, Some(&2)));
    }

    #[test]
    fn a_clone_is_equal_until_either_part_of_it_changes() {
        let mut first = Storage::default();
        first.transient_mut(|_| vec![1]);
        let mut second = first.clone();
        second.transient_mut(|_| Vec::<i32>::new());
        assert!(first == second);
        second.transient_mut(|_| Vec::new()).push(2);
        assert!(first != second && first.transient() == Some(&vec![1]));
        second = first.clone();
        second.set("a", 1);
        assert!(first != second && first.record("a").is_none());
    }

    #[test]
    fn a_scan_keeps_to_its_prefix_and_only_asking_for_a_damaged_record_counts() {
        let mut storage = Storage::default();
        for (key, json) in [("a/1", "1"), ("b/1", "2"), ("b/2", "{"), ("b/3", "3"), ("c", "4")] {
            storage.restore(key.into(), Some(Record::from_json(json.into())));
        }
        assert_eq!(Vec::from_iter(storage.scan::<u8>("b/")), [("1", 2), ("3", 3)]);
        assert!(storage.get::<u8>("missing").is_none() && !storage.take_damage());
        assert!(storage.get::<u8>("b/2").is_none() && storage.take_damage());
    }
}
