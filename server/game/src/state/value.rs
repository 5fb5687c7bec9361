//! What crosses between the game and a script: ids and plain values.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Item;

/// The kinds of object that have methods.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Receiver {
    Actor,
    Room,
    Item,
    Container,
    Party,
    Pet,
}

impl Receiver {
    pub const ALL: [Self; 6] =
        [Self::Actor, Self::Room, Self::Item, Self::Container, Self::Party, Self::Pet];
}

/// An item in a script's temporary data. It is kept whole because a handle would not outlast the
/// step.
#[derive(Clone, Debug, PartialEq)]
pub struct KeptItem(pub(crate) Box<Item>);

/// Names something live. A script sees an object with the methods of `kind`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handle {
    pub kind: Receiver,
    /// An id that only the game can interpret.
    pub id: i64,
}

impl Handle {
    /// The number that a script gets when it uses the object as a number.
    pub fn public_id(self) -> i64 {
        match self.kind {
            Receiver::Room => self.id,
            Receiver::Item => (self.id as i32).into(),
            _ => self.id.abs(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Value {
    #[default]
    Null,
    Bool(bool),
    Int(i64),
    /// Any number that is not an `Int`. Only a finite number can be saved.
    Float(f64),
    Str(String),
    List(Vec<Value>),
    Map(BTreeMap<String, Value>),
    /// The result of a function that returns nothing. A script's `undefined` argument arrives as
    /// `Null`.
    #[serde(skip)]
    Undefined,
    #[serde(skip)]
    Handle(Handle),
    /// A date, in Unix milliseconds.
    #[serde(skip)]
    Date(f64),
    /// The name of a kind of thing that cannot be copied, such as a `Map`.
    #[serde(skip)]
    Opaque(String),
    /// An item, which occurs only within temporary data. A script gets a handle for it.
    #[serde(skip)]
    Item(KeptItem),
    /// A wait, by its number. A script gets a promise for it.
    #[serde(skip)]
    Wait(u64),
}

impl Value {
    /// An object with those of the fields that are not `Undefined`.
    pub(crate) fn map<const N: usize>(fields: [(&str, Value); N]) -> Self {
        let given = fields.into_iter().filter(|(_, value)| !matches!(value, Self::Undefined));
        Self::Map(given.map(|(key, value)| (key.to_owned(), value)).collect())
    }

    /// Copies the value, applying `change` to everything in it that is not a list or a map.
    pub(crate) fn try_map<E>(
        &self,
        change: &mut impl FnMut(&Self) -> Result<Self, E>,
    ) -> Result<Self, E> {
        match self {
            Self::List(list) => {
                list.iter().map(|it| it.try_map(change)).collect::<Result<_, _>>().map(Self::List)
            }
            Self::Map(map) => {
                let changed = map.iter().map(|(key, it)| Ok((key.clone(), it.try_map(change)?)));
                changed.collect::<Result<_, _>>().map(Self::Map)
            }
            leaf => change(leaf),
        }
    }

    /// The value as JSON, for the log. Anything that JSON cannot express is described in a string.
    pub(crate) fn to_json(&self) -> String {
        let plain = self.try_map(&mut |leaf| {
            Ok(match leaf {
                Self::Handle(it) => format!("{:?} {}", it.kind, it.public_id()).into(),
                Self::Date(millis) => format!("Date {millis}").into(),
                Self::Opaque(what) => what.as_str().into(),
                Self::Float(number) if !number.is_finite() => number.to_string().into(),
                other => other.clone(),
            })
        });
        plain.and_then(|it| serde_json::to_string(&it)).unwrap_or_default()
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
        let is_int = number.fract() == 0.0 && number.abs() < i64::MAX as f64;
        if is_int { Self::Int(number as i64) } else { Self::Float(number) }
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
