//! The Rust types that can be handed to a script, and the [`Type`] that a script sees for each.

use std::collections::BTreeMap;

use chitter_content::{BuffId, ItemId, MobId, RaceId, RoomId};

use super::{Handle, Meaning, Receiver, Type, Value};
use crate::{
    Game,
    state::{ActorId, Found, Item},
};

/// A Rust type that may stand in the signature of a function or a hook.
#[diagnostic::on_unimplemented(
    note = "`script/typed.rs` and `api/arguments.rs` have the types that scripts know"
)]
pub(crate) trait Typed {
    const TYPE: Type;
}

/// A Rust type that a function may return, or a hook be given.
pub(crate) trait ToScript: Typed {
    fn into_value(self, game: &mut Game) -> Value;
}

/// Gives each type its [`Type`], and the closure that makes a [`Value`] of it.
macro_rules! to_script {
    ($($rust:ty: $kind:expr, |$it:pat_param, $game:pat_param| $value:expr;)*) => {$(
        impl $crate::script::Typed for $rust {
            const TYPE: $crate::script::Type = $kind;
        }

        impl $crate::script::ToScript for $rust {
            fn into_value(self, $game: &mut $crate::Game) -> $crate::script::Value {
                let $it = self;
                $value
            }
        }
    )*};
}
pub(crate) use to_script;

to_script! {
    (): Type::Void, |(), _| Value::Undefined;
    bool: Type::Boolean, |it, _| it.into();
    i32: Type::Integer, |it, _| it.into();
    u32: Type::Integer, |it, _| it.into();
    u64: Type::Integer, |it, _| it.into();
    usize: Type::Integer, |it, _| it.into();
    f64: Type::Number, |it, _| it.into();
    &str: Type::Text, |it, _| it.into();
    String: Type::Text, |it, _| it.into();
    Value: Type::Any, |it, _| it;
    RoomId: Type::Id(Meaning::Room), |id, _| id.0.into();
    MobId: Type::Id(Meaning::Mob), |id, _| id.0.into();
    ItemId: Type::Id(Meaning::Item), |id, _| id.0.into();
    BuffId: Type::Id(Meaning::Buff), |id, _| id.0.into();
    RaceId: Type::Id(Meaning::Race), |id, _| id.0.into();
    ActorId: Type::Object(Receiver::Actor), |actor, game| game.actor_value(actor);
    MobObject: Type::Mob, |mob, game| game.actor_value(mob.0);
    Item: Type::Object(Receiver::Item), |item, game| game.item_value(item);
    Found: Type::Object(Receiver::Item), |Found { item, position }, game| {
        Value::Handle(game.scripts.items.add_at(item, Some(position)))
    };
    ItemObject: Type::Object(Receiver::Item), |item, _| Value::Handle(item.0);
    RoomObject: Type::Object(Receiver::Room), |RoomObject(id), _| {
        Value::Handle(Handle { kind: Receiver::Room, id: id.0.into() })
    };
    PetObject: Type::Object(Receiver::Pet), |pet, game| {
        Value::Handle(Handle { kind: Receiver::Pet, id: game.actor_number(pet.owner) })
    };
}

/// An actor that is known to be a mob.
#[derive(Clone, Copy)]
pub(crate) struct MobObject(pub(crate) ActorId);

/// A copy of an item that a script holds already. A [`Found`] is given to it as a new copy, and
/// so is a plain [`Item`], which stands for no item in the world.
#[derive(Clone, Copy)]
pub(crate) struct ItemObject(pub(crate) Handle);

/// A room with its methods. A plain [`RoomId`] is given to a script as a number.
#[derive(Clone, Copy)]
pub(crate) struct RoomObject(pub(crate) RoomId);

/// Whichever pet an actor has at the time of each call.
#[derive(Clone, Copy)]
pub(crate) struct PetObject {
    pub(crate) owner: ActorId,
}

impl<T: Typed> Typed for Option<T> {
    const TYPE: Type = Type::Nullable(&T::TYPE);
}

impl<T: ToScript> ToScript for Option<T> {
    fn into_value(self, game: &mut Game) -> Value {
        self.map_or(Value::Null, |it| it.into_value(game))
    }
}

impl<T: Typed> Typed for Vec<T> {
    const TYPE: Type = Type::List(&T::TYPE);
}

impl<T: ToScript> ToScript for Vec<T> {
    fn into_value(self, game: &mut Game) -> Value {
        Value::List(self.into_iter().map(|it| it.into_value(game)).collect())
    }
}

impl<T: Typed> Typed for BTreeMap<String, T> {
    const TYPE: Type = Type::Dictionary { key: &Type::Text, value: &T::TYPE };
}

impl<T: ToScript> ToScript for BTreeMap<String, T> {
    fn into_value(self, game: &mut Game) -> Value {
        Value::Map(self.into_iter().map(|(key, it)| (key, it.into_value(game))).collect())
    }
}

/// Defines a struct that a script sees as an object with the same fields. A field whose value is
/// `undefined` is left out.
macro_rules! record {
    (
        $(#[doc = $doc:literal])+
        $(#[derive($($derived:ident),+)])?
        $visibility:vis struct $name:ident {
            $($(#[doc = $field_doc:literal])* $field_visibility:vis $field:ident: $kind:ty,)+
        }
    ) => {
        $(#[doc = $doc])+
        $(#[derive($($derived),+)])?
        #[allow(non_snake_case, reason = "the fields are spelt as in scripts")]
        $visibility struct $name {
            $($(#[doc = $field_doc])* $field_visibility $field: $kind,)+
        }

        $crate::script::to_script! {
            $name: $crate::script::Type::Named {
                name: stringify!($name),
                doc: concat!($($doc),+),
                definition: &$crate::script::Type::Record(&[$($crate::script::Field {
                    name: stringify!($field),
                    doc: concat!($($field_doc),*),
                    kind: <$kind as $crate::script::Typed>::TYPE,
                }),+]),
            }, |record, game| $crate::script::Value::map([
                $((stringify!($field), $crate::script::ToScript::into_value(record.$field, game))),+
            ]);
        }
    };
}
pub(crate) use record;

/// Defines a wrapper for a word that is always one of a list, so that editors can offer the list.
macro_rules! choice {
    ($visibility:vis $name:ident, $words:expr) => {
        $visibility struct $name($visibility &'static str);

        $crate::script::to_script! {
            $name: $crate::script::Type::Choice(&$words), |$name(word), _| {
                debug_assert!($words.contains(&word), "add {word:?} to {}", stringify!($name));
                word.into()
            };
        }
    };
}
pub(crate) use choice;
