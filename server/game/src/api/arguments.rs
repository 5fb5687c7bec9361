//! The Rust types that a function's parameters may have.
//!
//! A type says how its argument is coerced, how it is declared, and what the lint checks it
//! against. Besides the types that are defined here, there are `bool`, `i32`, `i64`, `u64` (for
//! which a number below zero is zero), `&str`, `&Value`, `ActorId`, `ItemObject`, and the ids of
//! rooms, mobs, items and buffs.

use std::ops::Deref;

use chitter_content::{BuffId, ItemId, MobId, RaceId, RoomId};

use super::{Fallible, global, no_such, skip};
use crate::{
    Game,
    script::{Handle, ItemObject, Meaning, Receiver, Type, Typed, Value},
    state::{ActorId, Item},
    systems::{caps, loot},
};

/// A Rust type that a function's parameter may have.
#[diagnostic::on_unimplemented(note = "`api/arguments.rs` has the types that parameters may have")]
pub(super) trait Argument<'a>: Typed + Sized {
    /// Reads a value that the engine has coerced. `place` counts from 1, for error messages.
    fn read(game: &mut Game, value: &'a Value, place: usize) -> Fallible<Self>;
}

/// Reads a call's arguments, or the entries of a list, in order.
pub(super) struct Arguments<'a> {
    values: &'a [Value],
    place: usize,
}

impl<'a> Arguments<'a> {
    pub(super) fn new(values: &'a [Value]) -> Self {
        Self { values, place: 0 }
    }

    pub(super) fn read<T: Argument<'a>>(&mut self, game: &mut Game) -> Fallible<T> {
        let value = self.values.get(self.place).unwrap_or(&Value::Null);
        self.place += 1;
        T::read(game, value, self.place)
    }
}

fn integer(value: &Value) -> i64 {
    match value {
        Value::Int(number) => *number,
        // The keys of an object, such as a map of rooms, are text.
        Value::Str(digits) => digits.trim().parse().unwrap_or(0),
        Value::Handle(handle) => handle.public_id(),
        _ => 0,
    }
}

/// The bounds are symmetrical, so that a function can negate the number.
fn small_integer(value: &Value) -> i32 {
    integer(value).clamp((-i32::MAX).into(), i32::MAX.into()) as i32
}

fn amount(value: &Value) -> u64 {
    integer(value).max(0).unsigned_abs()
}

fn text(value: &Value) -> &str {
    if let Value::Str(text) = value { text } else { "" }
}

fn list(value: &Value) -> &[Value] {
    if let Value::List(list) = value { list } else { &[] }
}

fn handle(value: &Value, kind: Receiver) -> Option<Handle> {
    if let Value::Handle(handle) = *value {
        Some(handle).filter(|it| it.kind == kind)
    } else {
        None
    }
}

/// Implements [`Argument`] for types whose reading cannot fail. A [`Type`] follows those that have
/// none yet.
macro_rules! readers {
    (
        $life:lifetime;
        $($rust:ty $(: $kind:expr)?, |$game:pat_param, $value:ident| $read:expr;)*
    ) => {$(
        readers!(@typed $life $rust $(: $kind)?);

        impl<$life> Argument<$life> for $rust {
            fn read($game: &mut Game, $value: &$life Value, _: usize) -> Fallible<Self> {
                Ok($read)
            }
        }
    )*};
    (@typed $life:lifetime $rust:ty) => {};
    (@typed $life:lifetime $rust:ty: $kind:expr) => {
        impl<$life> Typed for $rust {
            const TYPE: Type = $kind;
        }
    };
}

readers! {
    'a;
    bool, |_, value| *value == Value::Bool(true);
    i32, |_, value| small_integer(value);
    u64, |_, value| amount(value);
    i64: Type::Integer, |_, value| integer(value);
    Option<i64>, |_, value| (*value != Value::Null).then(|| integer(value));
    &'a str, |_, value| text(value);
    &'a Value: Type::Any, |_, value| value;
    RoomId, |_, value| RoomId(small_integer(value));
    MobId, |_, value| MobId(small_integer(value));
    ItemId, |_, value| ItemId(small_integer(value));
    BuffId, |_, value| BuffId(small_integer(value));
    RaceId, |_, value| RaceId(small_integer(value));
    Option<ActorId>, |game, value| {
        handle(value, Receiver::Actor).and_then(|actor| game.actor_with_id(actor.id))
    };
    Word: Type::Text, |_, value| Word::new(text(value));
    Seconds: Type::Number, |_, value| match value {
        Value::Float(seconds) => Seconds { millis: (seconds * 1000.0) as u64 },
        whole => Seconds { millis: amount(whole).saturating_mul(1000) },
    };
    Names: Type::List(&Type::Text), |_, value| {
        Names(Vec::from_iter(list(value).iter().filter_map(|entry| match entry {
            Value::Str(name) => Some(name.clone()),
            Value::Int(number) => Some(number.to_string()),
            _ => None,
        })))
    };
    Users: Type::Rest(&Type::Either(&[Type::Integer, ActorId::TYPE])), |game, value| {
        let id = |value: &Value| match value {
            Value::Int(id) => Some(*id),
            Value::Handle(actor) => Some(actor.id),
            Value::Str(digits) => digits.parse().ok(),
            _ => None,
        };
        Users(list(value).iter().filter_map(|value| global::user(game, id(value)?)).collect())
    };
}

/// Defines types that are read as a `&str` is, and differ from it only in their [`Type`].
macro_rules! texts {
    ($($(#[doc = $doc:literal])* $name:ident: $kind:expr;)*) => {$(
        $(#[doc = $doc])*
        #[derive(Clone, Copy)]
        pub(super) struct $name<'a>(&'a str);

        impl Deref for $name<'_> {
            type Target = str;

            fn deref(&self) -> &str {
                self.0
            }
        }

        readers! { 'a; $name<'a>: $kind, |_, value| $name(text(value)); }
    )*};
}

texts! {
    /// Text that is shown to players.
    Markup: Type::Named {
        name: "Markup",
        doc: "Text that may hold `<ansi>` tags.",
        definition: &Type::Text,
    };
    /// A player's name, or their id as a number or in digits.
    NameOrId: Type::Either(&[Type::Text, Type::Integer]);
    BuffFlag: Type::Phrase(Meaning::BuffFlag);
    CommandLine: Type::Phrase(Meaning::Command);
    /// A length of time, such as `5 real minutes`.
    Duration: Type::Phrase(Meaning::Period);
    LootId: Type::Phrase(Meaning::Loot);
    Modifier: Type::Phrase(Meaning::Modifier);
    /// A quest token whose step is ignored.
    QuestName: Type::Phrase(Meaning::Quest);
    /// A quest token, such as `4-start`.
    QuestStep: Type::Phrase(Meaning::QuestToken);
    SkillName: Type::Phrase(Meaning::Skill);
    StatName: Type::Phrase(Meaning::Stat);
    /// A number of seconds, a duration, or a time of day.
    WaitTime: Type::Either(&[Type::Phrase(Meaning::Delay), Type::Number]);
    ZoneName: Type::Phrase(Meaning::Zone);
}

/// A name as the game compares it: trimmed, and in lower case.
pub(super) struct Word(pub(super) String);

impl Word {
    pub(super) fn new(text: &str) -> Self {
        Self(text.trim().to_lowercase())
    }
}

impl Deref for Word {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

/// A number of seconds, which may have a fraction.
#[derive(Clone, Copy)]
pub(super) struct Seconds {
    pub(super) millis: u64,
}

/// A list of texts. A whole number in it counts as its digits, and anything else is left out.
pub(super) struct Names(pub(super) Vec<String>);

/// The players whom the remaining arguments name, each by an id or as an Actor.
pub(super) struct Users(pub(super) Vec<ActorId>);

impl Argument<'_> for ActorId {
    fn read(game: &mut Game, value: &Value, place: usize) -> Fallible<Self> {
        Option::read(game, value, place)?
            .ok_or_else(|| format!("argument {place} must be a player or mob who is in the world"))
    }
}

impl Argument<'_> for ItemObject {
    fn read(_: &mut Game, value: &Value, place: usize) -> Fallible<Self> {
        let item = handle(value, Receiver::Item).map(Self);
        item.ok_or_else(|| format!("argument {place} must be an Item"))
    }
}

/// A copy of an Item, or a new item of an id. If the world has no such item it is `None`, and the
/// call is reported as skipped. A new item is also `None` while its `max` is reached.
pub(super) struct NewItem {
    /// A copy of a bag is empty, because the original's contents exist only once.
    pub(super) item: Option<Item>,
    /// The script's Item, unless it gave an id.
    pub(super) source: Option<ItemObject>,
}

impl Typed for NewItem {
    const TYPE: Type = Type::Either(&[Item::TYPE, ItemId::TYPE]);
}

impl Argument<'_> for NewItem {
    fn read(game: &mut Game, value: &Value, _: usize) -> Fallible<Self> {
        let source = handle(value, Receiver::Item).map(ItemObject);
        let item = match (source, value) {
            (Some(source), _) => {
                let copy = game.scripts.items.get(source.0);
                let mut item = copy.as_new_item();
                if copy.has_live_contents() {
                    item.contents.clear();
                }
                Some(item)
            }
            (None, Value::Int(_)) => Some(loot::new_item(game, ItemId(small_integer(value)))),
            // `CreateItem` gives `null` for an item that the world lacks.
            (None, Value::Null) => None,
            (None, _) => return Err("it takes an Item or an item's id".to_owned()),
        };
        let is_new = source.is_none_or(|it| game.scripts.items.get(it.0).is_new);
        match item {
            // A copy of an item that is in the world may be half of a move, which must not fail.
            Some(item) if is_new && !caps::has_room_for(game, &item) => {}
            Some(item) if game.content.items.contains_key(&item.id) => {
                return Ok(Self { item: Some(item), source });
            }
            Some(item) => skip(game, no_such("item", item.id.0)),
            None => skip(game, "the item is null".to_owned()),
        }
        Ok(Self { item: None, source })
    }
}

impl<'a, T: Argument<'a>> Argument<'a> for Vec<T> {
    fn read(game: &mut Game, value: &'a Value, _: usize) -> Fallible<Self> {
        let mut entries = Arguments::new(list(value));
        list(value).iter().map(|_| entries.read(game)).collect()
    }
}

/// All the remaining arguments.
pub(super) struct Rest<T>(pub(super) Vec<T>);

impl<T: Typed> Typed for Rest<T> {
    const TYPE: Type = Type::Rest(&T::TYPE);
}

impl<'a, T: Argument<'a>> Argument<'a> for Rest<T> {
    fn read(game: &mut Game, value: &'a Value, place: usize) -> Fallible<Self> {
        Vec::read(game, value, place).map(Self)
    }
}

/// All the remaining arguments, which are ids, given one by one or in lists.
pub(super) struct Ids<T>(pub(super) Vec<T>);

impl<T: Typed> Typed for Ids<T> {
    const TYPE: Type = Type::Rest(&Type::Either(&[T::TYPE, Vec::<T>::TYPE]));
}

impl<'a, T: Argument<'a>> Argument<'a> for Ids<T> {
    fn read(game: &mut Game, value: &'a Value, place: usize) -> Fallible<Self> {
        let ids = list(value).iter().flat_map(|it| match it {
            Value::List(ids) => &ids[..],
            id => std::slice::from_ref(id),
        });
        ids.map(|id| T::read(game, id, place)).collect::<Fallible<_>>().map(Self)
    }
}
