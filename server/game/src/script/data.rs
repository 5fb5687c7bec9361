//! What scripts keep with actors, rooms and items: for the time being, or for good.

use std::collections::BTreeMap;

use super::{KeptItem, Receiver, Value};
use crate::{Game, state::Item};

/// The most keys in one script store, which must not grow until it cannot be saved.
pub(crate) const MAX_KEYS: usize = 1000;

/// Puts a value under a key. `null` deletes the key.
pub(crate) fn store(
    data: &mut BTreeMap<String, Value>,
    key: &str,
    value: Value,
) -> Result<(), String> {
    if value == Value::Null {
        data.remove(key);
    } else if data.len() >= MAX_KEYS && !data.contains_key(key) {
        return Err(format!("a store holds at most {MAX_KEYS} keys"));
    } else {
        data.insert(key.to_owned(), value);
    }
    Ok(())
}

/// The value as the database keeps it, or what to save in its place.
pub(crate) fn savable(value: &Value) -> Result<Value, String> {
    value.try_map(&mut |leaf| {
        let (what, cure) = match leaf {
            Value::Handle(handle) => match handle.kind {
                Receiver::Actor => ("an Actor", "its UserId(), or a mob's MobTypeId()"),
                Receiver::Room => ("a Room", "its RoomId()"),
                Receiver::Item => ("an Item", "its ItemId()"),
                Receiver::Container => ("a Container", "its Name()"),
                Receiver::Party => ("a Party", "the UserId() of each member"),
                Receiver::Pet => ("a Pet", "its owner's UserId()"),
            },
            Value::Date(_) => ("a Date", "its getTime()"),
            Value::Float(number) if !number.is_finite() => ("NaN or Infinity", "a finite number"),
            other => return copyable(other),
        };
        Err(format!("{what} cannot be saved; store {cure}"))
    })
}

fn copyable(leaf: &Value) -> Result<Value, String> {
    match leaf {
        Value::Opaque(what) => Err(format!("a {what} cannot be kept; store an object or an array")),
        plain => Ok(plain.clone()),
    }
}

impl Game {
    /// The value as temporary data keeps it.
    pub(crate) fn keepable(&mut self, value: &Value) -> Result<Value, String> {
        value.try_map(&mut |leaf| match *leaf {
            Value::Handle(handle) if handle.kind == Receiver::Item => {
                let item = self.scripts.items.get(handle).as_new_item();
                // Items within items could double in size with each call.
                if item.data.temporary().values().any(holds_item) {
                    return Err("an Item that keeps Items cannot be kept itself".to_owned());
                }
                Ok(Value::Item(KeptItem(Box::new(item))))
            }
            _ => copyable(leaf),
        })
    }

    /// What temporary data has kept, as a script gets it back.
    pub(crate) fn revived(&mut self, kept: Option<Value>) -> Result<Value, String> {
        kept.unwrap_or_default().try_map(&mut |leaf| match leaf {
            Value::Item(KeptItem(item)) => Ok(self.item_value(Item::clone(item))),
            other => Ok(other.clone()),
        })
    }
}

fn holds_item(value: &Value) -> bool {
    match value {
        Value::List(list) => list.iter().any(holds_item),
        Value::Map(map) => map.values().any(holds_item),
        leaf => matches!(leaf, Value::Item(_)),
    }
}
