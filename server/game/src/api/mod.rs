//! The functions that scripts call, under GoMud's names: a table for each kind of object.

#![expect(clippy::unit_arg, reason = "a function that returns nothing replies with `undefined`")]

mod actor;
mod company;
mod container;
mod fixtures;
mod global;
mod item;
mod party;
pub(super) mod pet;
mod progress;
mod room;
mod world;

use std::sync::LazyLock;

use chitter_content::{ItemId, RoomId};

use crate::{
    Game,
    script::{Function, Handle, Param, Receiver, ScriptHost, Value},
    state::{ActorId, Item},
};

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
    /// A method that looks up what its handle means for itself.
    Handle(Receiver, &'static Method<Handle>),
    Container(&'static Method<container::Placed>),

    /// An Actor's method, called on each member of a party.
    EachMember(&'static Method<ActorId>),
    Pet(&'static Method<ActorId>),
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let actors = || [actor::METHODS, progress::METHODS, company::METHODS].into_iter().flatten();
    let mut entries =
        Vec::from_iter(global::FUNCTIONS.iter().chain(world::FUNCTIONS).map(Entry::Global));
    entries.extend(actors().map(Entry::Actor));
    entries.extend(room::METHODS.iter().chain(fixtures::METHODS).map(Entry::Room));
    entries.extend(item::METHODS.iter().map(|it| Entry::Handle(Receiver::Item, it)));
    entries.extend(container::METHODS.iter().map(Entry::Container));
    entries.push(Entry::Handle(Receiver::Container, &container::EXISTS));
    entries.extend(party::METHODS.iter().map(|it| Entry::Handle(Receiver::Party, it)));
    entries.extend(actors().filter(|it| party::FOR_EACH.contains(&it.name)).map(Entry::EachMember));
    entries.extend(pet::METHODS.iter().map(Entry::Pet));
    entries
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
        Entry::Handle(receiver, method) => describe(method, Some(*receiver)),
        Entry::Container(method) => describe(method, Some(Receiver::Container)),

        Entry::EachMember(method) => describe(method, Some(Receiver::Party)),
        Entry::Pet(method) => describe(method, Some(Receiver::Pet)),
    });
    described.collect()
}

impl ScriptHost for Game {
    fn invoke(&mut self, index: usize, this: Option<Handle>, args: &[Value]) -> Reply {
        let (args, backlog) = (Args(args), self.state.agenda.backlog());
        let result = match (&ENTRIES[index], this) {
            (Entry::Global(method), _) => (method.run)(self, (), args),
            (Entry::Actor(method) | Entry::Pet(method), Some(this)) => {
                let actor =
                    self.actor_with_id(this.id).ok_or("that player or mob has left the world")?;
                (method.run)(self, actor, args)
            }
            (Entry::Room(method), Some(this)) => {
                let room = self.try_room(RoomId(this.id as i32)).ok_or("that room is gone")?.id;
                (method.run)(self, room, args)
            }
            (Entry::Container(method), Some(this)) => {
                let placed = container::of(self, this).ok_or("that container is gone")?;
                (method.run)(self, placed, args)
            }
            (Entry::Handle(_, method), Some(this)) => (method.run)(self, this, args),
            (Entry::EachMember(method), Some(this)) => party::for_each(self, this, method, args),
            (_, None) => Err("a method was called on nothing".to_owned()),
        };
        if !self.state.agenda.admit_since(backlog) {
            return Err("stopped: hooks and what they queue keep setting each other off".to_owned());
        }
        result
    }

    fn locate_call(&mut self, function: &str, line: &dyn Fn() -> Option<u32>) {
        if let Some(why) = self.scripts.skipping.take() {
            let message = format!("{function}: {why}; the hook went on without it");
            self.scripts.skipped.entry(line().unwrap_or(1)).or_insert(message);
        }
    }

    fn charge(&mut self, fuel: usize) {
        if self.state.agenda.is_settling() {
            self.scripts.charge(fuel);
        }
    }

    fn random(&mut self) -> f64 {
        self.state.chance.fraction()
    }

    fn now_ms(&self) -> u64 {
        self.state.now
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
        match self.value(at) {
            Value::Int(number) => *number,
            // The keys of an object, such as a map of rooms, are text.
            Value::Str(digits) => digits.trim().parse().unwrap_or(0),
            Value::Handle(handle) => handle.public_id(),
            _ => 0,
        }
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

    /// A name, as the engine compares it.
    fn word(self, at: usize) -> String {
        self.str(at).trim().to_lowercase()
    }

    fn actor(self, game: &Game, at: usize) -> Result<ActorId, String> {
        let actor = self.handle(at, Receiver::Actor).and_then(|it| game.actor_with_id(it.id));
        actor.ok_or_else(|| {
            format!("argument {} must be a player or mob who is in the world", at + 1)
        })
    }

    /// A copy of an Item, or a new item of an id. With no such item, the call is to be skipped.
    fn new_item(self, game: &mut Game, at: usize) -> Result<Option<Item>, String> {
        let item = match (self.handle(at, Receiver::Item), self.value(at)) {
            (Some(handle), _) => Some(game.scripts.items.get(handle).current.clone()),
            (None, Value::Int(_)) => Some(Item::new(ItemId(self.int(at)))),
            // It is what `CreateItem` gives for an item that the world lacks.
            (None, Value::Null) => None,
            (None, _) => return Err("it takes an Item or an item's id".to_owned()),
        };
        let why = match item {
            Some(item) if game.content.items.contains_key(&item.id) => return Ok(Some(item)),
            Some(item) => no_such("item", item.id.0),
            None => "the item is null".to_owned(),
        };
        skip(game, why, ()).map(|_| None)
    }

    /// Ids that are given one by one, or in lists.
    fn ids(values: &[Value]) -> impl Iterator<Item = i32> {
        let each = values.iter().flat_map(|it| match it {
            Value::List(ids) => &ids[..],
            id => std::slice::from_ref(id),
        });
        each.map(|id| Args(std::slice::from_ref(id)).int(0))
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

/// Does nothing about a call that names what the world lacks, but have it reported. A file that
/// fails to load then costs its own part in each hook, and not the whole hook.
fn skip(game: &mut Game, why: String, result: impl Into<Value>) -> Reply {
    game.scripts.skipping = Some(why);
    reply(result)
}

/// The engine has no audio, which is no reason to lose the rest of a hook.
fn no_audio<This>(game: &mut Game, _: This, _: Args<'_>) -> Reply {
    skip(game, "sound and music are not supported".to_owned(), ())
}

/// The error for an id that names nothing.
fn no_such(kind: &str, id: i32) -> String {
    format!("there is no {kind} {id}")
}
