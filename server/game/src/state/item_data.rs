//! What scripts keep with one copy of an item.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Value;

pub(crate) type Store = BTreeMap<String, Value>;

static EMPTY: Store = Store::new();

/// Few items have any, so it is boxed. Only the permanent data is stored.
#[derive(Clone, Debug, Default)]
pub(crate) struct ItemData(Option<Box<Parts>>);

#[derive(Clone, Debug, Default)]
struct Parts {
    permanent: Store,
    temporary: Store,
    serial: Option<u64>,
}

impl ItemData {
    pub(crate) fn permanent(&self) -> &Store {
        self.0.as_ref().map_or(&EMPTY, |parts| &parts.permanent)
    }

    pub(crate) fn permanent_mut(&mut self) -> &mut Store {
        &mut self.0.get_or_insert_default().permanent
    }

    pub(crate) fn temporary(&self) -> &Store {
        self.0.as_ref().map_or(&EMPTY, |parts| &parts.temporary)
    }

    pub(crate) fn temporary_mut(&mut self) -> &mut Store {
        &mut self.0.get_or_insert_default().temporary
    }

    /// The number that tells this item from equal ones until a restart. An item gets one only when
    /// a script must find it again.
    pub(crate) fn serial(&self) -> Option<u64> {
        self.0.as_ref()?.serial
    }

    pub(crate) fn set_serial(&mut self, serial: Option<u64>) {
        if self.serial() != serial {
            self.0.get_or_insert_default().serial = serial;
        }
    }

    /// Brings a copy's data up to date with the real item's. What the copy has changed since it was
    /// `base` is kept.
    pub(crate) fn rebase(&mut self, base: &Self, real: &Self) {
        self.set_serial(real.serial());
        if base != real {
            rebase(self.permanent_mut(), base.permanent(), real.permanent());
            rebase(self.temporary_mut(), base.temporary(), real.temporary());
        }
    }

    pub(super) fn has_nothing_to_store(&self) -> bool {
        self.permanent().is_empty()
    }
}

fn rebase(own: &mut Store, base: &Store, real: &Store) {
    let mut merged = real.clone();
    merged.retain(|key, _| own.contains_key(key) || !base.contains_key(key));
    merged.extend(own.extract_if(.., |key, value| base.get(key) != Some(&*value)));
    *own = merged;
}

/// Players cannot see a serial number, so it does not make items differ.
impl PartialEq for ItemData {
    fn eq(&self, other: &Self) -> bool {
        self.0.is_none() && other.0.is_none()
            || self.permanent() == other.permanent() && self.temporary() == other.temporary()
    }
}

impl Serialize for ItemData {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.permanent().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for ItemData {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let permanent = Store::deserialize(deserializer)?;
        Ok(Self(Some(Box::new(Parts { permanent, ..Parts::default() }))))
    }
}
