//! A row of the API, and the macros that make rows of Rust functions.
//!
//! A function in `methods!` takes the game, then the object that it is a method of, then what the
//! script passes. One in `globals!` has no object. It is named as scripts spell it, and its doc
//! comment is written for their authors. Its parameters may be of the types in `arguments.rs`, and
//! its result of those in `script/typed.rs`, or a [`Fallible`] of one if it can throw.
//!
//! After a change, `UPDATE_SCHEMAS=1 cargo test --workspace --test declarations` writes the
//! declarations and the manual again.
//!
//! | Attribute | Stands | Means |
//! |---|---|---|
//! | `#[optional]` | Before a parameter | Editors let a script leave it out. It is then 0, `""` or `false` |
//! | `#[tags(Party, Moves)]` | After the doc comment | The function has each [`Tag`] |
//! | `#[within("console")]` | After a global's doc comment | It is a member of that global object |

use chitter_content::RoomId;

use super::Fallible;
use crate::{
    Game,
    script::{Coercion, Function, Handle, Receiver, Signature, ToScript, Type, Typed, Value},
    state::ActorId,
};

/// One function of the API.
#[derive(Clone, Copy)]
pub struct Row {
    /// What it is a method of; `None` for a global.
    pub receiver: Option<Receiver>,
    pub signature: Signature,
    pub tags: &'static [Tag],
    /// It takes the game as `&mut Game`.
    pub(super) can_change: bool,
    pub(super) coercions: &'static [Coercion],
    pub(super) run: fn(&mut Game, Option<Handle>, &[Value]) -> Fallible<Value>,
}

/// A fact about a function that its types do not tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    /// A Party has this Actor's method too, and calls it on each member.
    Party,
    /// It can take someone to a room that no exit in a file leads to.
    Moves,
    /// It gives a room an exit that no file has.
    AddsExit,
    /// It advances a quest, whose reward may be a teleport.
    AdvancesQuest,
    /// It leaves nothing with a player, so a hook in a closed zone may call it on one outside.
    LeavesNothing,
    /// It exists only so that a GoMud script's call is skipped and does not end its hook.
    Unsupported,
}

impl Row {
    /// Whether it is a Party's form of an Actor's method.
    pub fn calls_each_member(&self) -> bool {
        self.receiver == Some(Receiver::Party) && self.tags.contains(&Tag::Party)
    }

    /// Runs the function, unless that would let a change to a player out of a closed zone.
    pub(super) fn call(
        &self,
        game: &mut Game,
        this: Option<Handle>,
        args: &[Value],
    ) -> Fallible<Value> {
        if self.can_change
            && this.is_some_and(|it| game.is_out_of_reach(it))
            && !self.tags.contains(&Tag::LeavesNothing)
        {
            let why = "a hook in a closed zone cannot change a player who is outside it";
            super::skip(game, why.to_owned());
            return Ok(Value::Undefined);
        }
        (self.run)(game, this, args)
    }

    pub(super) fn function(&self) -> Function {
        Function { receiver: self.receiver, name: self.signature.name, params: self.coercions }
    }

    /// A Party's form of this method, if it has one.
    pub(super) fn for_party(&self) -> Option<Self> {
        let signature = Signature { result: Type::Void, ..self.signature };
        let row = Self { receiver: Some(Receiver::Party), signature, ..*self };
        self.tags.contains(&Tag::Party).then_some(row)
    }
}

/// The ways in which a function can take the game.
pub(super) trait GameRef {
    const IS_MUTABLE: bool;
}

impl GameRef for &Game {
    const IS_MUTABLE: bool = false;
}

impl GameRef for &mut Game {
    const IS_MUTABLE: bool = true;
}

/// What a method can be called on.
pub(super) trait This: Sized {
    const RECEIVER: Receiver;

    /// Looks up what a handle stands for. The call throws if that is gone.
    fn find(game: &Game, handle: Handle) -> Fallible<Self>;
}

impl This for ActorId {
    const RECEIVER: Receiver = Receiver::Actor;

    fn find(game: &Game, handle: Handle) -> Fallible<Self> {
        game.actor_with_id(handle.id).ok_or_else(|| {
            let cure = if game.has_waited() { "; after a wait, ask IsPresent() first" } else { "" };
            format!("that player or mob has left the world{cure}")
        })
    }
}

/// An actor who may have left the world, and is then `None`.
impl This for Option<ActorId> {
    const RECEIVER: Receiver = Receiver::Actor;

    fn find(game: &Game, handle: Handle) -> Fallible<Self> {
        Ok(game.actor_with_id(handle.id).filter(|&actor| game.state.is_present(actor)))
    }
}

impl This for RoomId {
    const RECEIVER: Receiver = Receiver::Room;

    fn find(game: &Game, handle: Handle) -> Fallible<Self> {
        Ok(game.try_room(RoomId(handle.id as i32)).ok_or("that room is gone")?.id)
    }
}

pub(super) fn find_this<T: This>(game: &Game, handle: Option<Handle>) -> Fallible<T> {
    T::find(game, handle.ok_or("a method was called on nothing")?)
}

/// What a function may return: a value, or a value that can be an error instead.
pub(super) trait Outcome {
    fn into_reply(self, game: &mut Game) -> Fallible<Value>;
}

impl<T: ToScript> Outcome for T {
    fn into_reply(self, game: &mut Game) -> Fallible<Value> {
        Ok(self.into_value(game))
    }
}

impl<T: ToScript> Outcome for Fallible<T> {
    fn into_reply(self, game: &mut Game) -> Fallible<Value> {
        Ok(self?.into_value(game))
    }
}

impl<T: Typed> Typed for Fallible<T> {
    const TYPE: Type = T::TYPE;
}

/// Defines a file's methods, and its `ROWS`.
macro_rules! methods {
    ($(
        $(#[doc = $doc:literal])*
        $(#[tags($($tag:ident),+)])?
        fn $name:ident(
            $game:tt: $game_type:ty, $this:tt: $this_type:ty
            $(, $(#[$mark:ident])? $param:ident: $kind:ty)* $(,)?
        ) $(-> $result:ty)? $body:block
    )+) => {
        $crate::api::row::table! {$(
            $name ($game: $game_type) [this $this: $this_type] ($($(#[$mark])? $param: $kind),*)
            [$($result)?] $body
            stringify!($name), Some(<$this_type as $crate::api::row::This>::RECEIVER),
            [$($($tag)+)?] [$($doc)*]
        )+}
    };
}
pub(super) use methods;

/// Defines a file's global functions, and its `ROWS`.
macro_rules! globals {
    ($(
        $(#[doc = $doc:literal])*
        $(#[within($namespace:literal)])?
        $(#[tags($($tag:ident),+)])?
        fn $name:ident(
            $game:tt: $game_type:ty $(, $(#[$mark:ident])? $param:ident: $kind:ty)* $(,)?
        ) $(-> $result:ty)? $body:block
    )+) => {
        $crate::api::row::table! {$(
            $name ($game: $game_type) [] ($($(#[$mark])? $param: $kind),*)
            [$($result)?] $body
            concat!($($namespace, ".",)? stringify!($name)), None,
            [$($($tag)+)?] [$($doc)*]
        )+}
    };
}
pub(super) use globals;

/// What `methods!` and `globals!` both come to.
macro_rules! table {
    ($(
        $name:ident ($game:tt: $game_type:ty) [$($found:ident $this:tt: $this_type:ty)?]
        ($($(#[$mark:ident])? $param:ident: $kind:ty),*) [$($result:ty)?] $body:block
        $full_name:expr, $receiver:expr, [$($tag:ident)*] [$($doc:literal)*]
    )+) => {
        /// Holds the functions, so that a name such as `RoomId` does not clash with a type's.
        pub(super) struct Api;

        #[allow(non_snake_case, clippy::too_many_arguments, reason = "scripts call them so")]
        impl Api {$(
            $(#[doc = $doc])*
            pub(super) fn $name(
                $game: $game_type, $($this: $this_type,)? $($param: $kind),*
            ) $(-> $result)? $body
        )+}

        pub(super) const ROWS: &[$crate::api::Row] = &[$($crate::api::Row {
            receiver: $receiver,
            signature: $crate::script::signature!(
                $full_name, [$($doc)*], ($($(#[$mark])? $param: $kind),*) $(-> $result)?
            ),
            tags: &[$($crate::api::Tag::$tag),*],
            can_change: <$game_type as $crate::api::row::GameRef>::IS_MUTABLE,
            coercions: &[$(<$kind as $crate::script::Typed>::TYPE.coercion()),*],
            run: |game, _this, args| {
                $(let $found = $crate::api::row::find_this(game, _this)?;)?
                let mut _args = $crate::api::arguments::Arguments::new(args);
                $(let $param = _args.read(game)?;)*
                let outcome = Api::$name(game, $($found,)? $($param),*);
                $crate::api::row::Outcome::into_reply(outcome, game)
            },
        }),+];
    };
}
pub(super) use table;
