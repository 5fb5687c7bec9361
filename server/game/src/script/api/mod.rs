//! The functions that scripts call, under GoMud's names: a table for each kind of object.

mod actor;
mod global;
mod item;
mod progress;
mod room;

use std::{collections::BTreeMap, sync::LazyLock};

use chitter_content::RoomId;

use super::{Function, Handle, Param, Receiver, ScriptHost, Value};
use crate::{Game, state::ActorId};

/// A function's result, or the message of the error that it throws.
type Reply = Result<Value, String>;

/// A function of the API. `This` is what it is a method of.
struct Method<This> {
    name: &'static str,
    params: &'static [Param],
    run: fn(&mut Game, This, Args<'_>) -> Reply,
}

const fn method<This>(
    name: &'static str,
    params: &'static [Param],
    run: fn(&mut Game, This, Args<'_>) -> Reply,
) -> Method<This> {
    Method { name, params, run }
}

fn reply(value: impl Into<Value>) -> Reply {
    Ok(value.into())
}

enum Entry {
    Global(&'static Method<()>),
    Actor(&'static Method<ActorId>),
    Room(&'static Method<RoomId>),
    Item(&'static Method<Handle>),
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let globals = global::FUNCTIONS.iter().map(Entry::Global);
    let actors = actor::METHODS.iter().chain(progress::METHODS).map(Entry::Actor);
    let others = room::METHODS.iter().map(Entry::Room).chain(item::METHODS.iter().map(Entry::Item));
    globals.chain(actors).chain(others).collect()
});

/// The whole API, in the order by which [`ScriptHost::invoke`] knows it.
pub fn functions() -> Vec<Function> {
    fn describe<This>(method: &Method<This>, receiver: Option<Receiver>) -> Function {
        Function { receiver, name: method.name, params: method.params }
    }
    let described = ENTRIES.iter().map(|entry| match entry {
        Entry::Global(method) => describe(method, None),
        Entry::Actor(method) => describe(method, Some(Receiver::Actor)),
        Entry::Room(method) => describe(method, Some(Receiver::Room)),
        Entry::Item(method) => describe(method, Some(Receiver::Item)),
    });
    described.collect()
}

impl ScriptHost for Game {
    fn invoke(&mut self, index: usize, this: Option<Handle>, args: &[Value]) -> Reply {
        let (args, backlog) = (Args(args), self.agenda.backlog());
        let result = match (&ENTRIES[index], this) {
            (Entry::Global(method), _) => (method.run)(self, (), args),
            (Entry::Actor(method), Some(this)) => {
                let actor =
                    self.actor_with_id(this.id).ok_or("that player or mob has left the world")?;
                (method.run)(self, actor, args)
            }
            (Entry::Room(method), Some(this)) => (method.run)(self, RoomId(this.id as i32), args),
            (Entry::Item(method), Some(this)) => (method.run)(self, this, args),
            (_, None) => Err("a method was called on nothing".to_owned()),
        };
        if !self.agenda.admit_since(backlog) {
            return Err("stopped: hooks and what they queue keep setting each other off".to_owned());
        }
        result
    }

    fn random(&mut self) -> f64 {
        self.chance.fraction()
    }

    fn now_ms(&self) -> u64 {
        self.now
    }
}

/// Arguments, which the engine has coerced to their parameters.
#[derive(Clone, Copy)]
struct Args<'a>(&'a [Value]);

impl<'a> Args<'a> {
    fn value(self, at: usize) -> &'a Value {
        self.0.get(at).unwrap_or(&Value::Null)
    }

    fn long(self, at: usize) -> i64 {
        if let Value::Int(number) = self.value(at) { *number } else { 0 }
    }

    fn int(self, at: usize) -> i32 {
        self.long(at).clamp((-i32::MAX).into(), i32::MAX.into()) as i32
    }

    /// A number that counts something, so that one below zero is zero.
    fn amount(self, at: usize) -> u64 {
        self.long(at).max(0).unsigned_abs()
    }

    /// A number of seconds, in milliseconds.
    fn millis(self, at: usize) -> u64 {
        match self.value(at) {
            Value::Float(seconds) => (seconds * 1000.0) as u64,
            _ => self.amount(at).saturating_mul(1000),
        }
    }

    fn str(self, at: usize) -> &'a str {
        if let Value::Str(text) = self.value(at) { text } else { "" }
    }

    fn bool(self, at: usize) -> bool {
        *self.value(at) == Value::Bool(true)
    }

    fn list(self, at: usize) -> &'a [Value] {
        if let Value::List(list) = self.value(at) { list } else { &[] }
    }

    fn handle(self, at: usize, kind: Receiver) -> Option<Handle> {
        if let Value::Handle(handle) = *self.value(at) {
            Some(handle).filter(|it| it.kind == kind)
        } else {
            None
        }
    }

    fn item(self, at: usize) -> Result<Handle, String> {
        self.handle(at, Receiver::Item)
            .ok_or_else(|| format!("argument {} must be an Item", at + 1))
    }
}

/// The most keys in one script store, which must not grow until it cannot be saved.
const MAX_KEYS: usize = 1000;

/// `Set...Data(key, value)`: storing `null` deletes the key.
fn store(data: &mut BTreeMap<String, Value>, args: Args<'_>) -> Reply {
    let key = args.str(0);
    match args.value(1).storable() {
        Value::Null => drop(data.remove(key)),
        _ if data.len() >= MAX_KEYS && !data.contains_key(key) => {
            return Err(format!("a store holds at most {MAX_KEYS} keys"));
        }
        value => drop(data.insert(key.to_owned(), value)),
    }
    reply(())
}

/// `Get...Data(key)`.
fn fetch(data: &BTreeMap<String, Value>, args: Args<'_>) -> Reply {
    reply(data.get(args.str(0)).cloned())
}

/// The error for an id that names nothing.
fn no_such(kind: &str, id: i32) -> String {
    format!("there is no {kind} {id}")
}
