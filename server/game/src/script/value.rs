//! What crosses between the game and a script: ids and plain values.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Receiver;

/// Names something live. A script sees an object with the methods of `kind`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handle {
    pub kind: Receiver,
    /// Meaningful only to the game.
    pub id: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Value {
    #[default]
    Null,
    Bool(bool),
    Int(i64),
    /// Finite, and not a whole number.
    Float(f64),
    Str(String),
    List(Vec<Value>),
    Map(BTreeMap<String, Value>),
    /// The result of a function that has none. Never an argument: a script's `undefined` is `Null`.
    #[serde(skip)]
    Undefined,
    #[serde(skip)]
    Handle(Handle),
}

impl Value {
    pub(super) fn map<const N: usize>(fields: [(&str, Value); N]) -> Self {
        Self::Map(fields.into_iter().map(|(key, value)| (key.to_owned(), value)).collect())
    }

    /// The value as a script's store keeps it. A handle would go stale there, so it becomes its id.
    pub(super) fn storable(&self) -> Self {
        match self {
            Self::Handle(handle) => Self::Int(handle.id.abs()),
            Self::Undefined => Self::Null,
            Self::List(list) => list.iter().map(Self::storable).collect(),
            Self::Map(map) => {
                Self::Map(map.iter().map(|(key, it)| (key.clone(), it.storable())).collect())
            }
            plain => plain.clone(),
        }
    }
}

macro_rules! from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Value {
            fn from(number: $integer) -> Self {
                Self::Int(number.try_into().unwrap_or(i64::MAX))
            }
        }
    )*};
}

from_integers!(i32, u32, u64, usize);

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        if number.fract() == 0.0 { Self::Int(number as i64) } else { Self::Float(number) }
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Bool(truth)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Str(text.to_owned())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Str(text)
    }
}

impl From<()> for Value {
    fn from((): ()) -> Self {
        Self::Undefined
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(option: Option<T>) -> Self {
        option.map_or(Self::Null, Into::into)
    }
}

impl FromIterator<(String, Value)> for Value {
    fn from_iter<I: IntoIterator<Item = (String, Value)>>(fields: I) -> Self {
        Self::Map(fields.into_iter().collect())
    }
}

impl<T: Into<Value>> FromIterator<T> for Value {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}
