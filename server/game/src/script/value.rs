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
