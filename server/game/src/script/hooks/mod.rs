//! The hooks: the functions that the game calls, if a script defines them.
//!
//! `table.rs` lists them. Each row becomes a constant, such as `hooks::room::onEnter`, which the
//! rules call with arguments of the row's types. A row that nothing calls is reported as dead code.

mod calls;
mod commands;
mod events;
mod items;
mod reactions;
mod table;
mod vetoes;

use std::marker::PhantomData;

pub(crate) use commands::CatchAll;
pub(crate) use events::{LevelEvent, MobEvent, PathStatus};
pub(super) use reactions::Fights;
pub(crate) use table::{buff, item, mob, pet, room, spell, user};

use super::{Signature, ToScript, Value};
use crate::Game;

/// The start of the name of a hook for one command. The command's word follows.
const COMMAND_HOOK: &str = room::onCommand_.name;

/// The same for a command that names an item on the floor.
const FLOOR_COMMAND_HOOK: &str = item::onFloorCommand_.name;

/// The hooks that are called in every round, but not while their last call is waiting.
pub(super) const EVERY_ROUND: [&str; 4] =
    [room::onIdle.name, mob::onFight.name, item::onRound.name, pet::PetAct.name];

/// Whether a hook of this name is offered a command, which it may claim.
pub fn is_for_commands(name: &str) -> bool {
    [room::onCommand.name, item::onFloorCommand.name, item::onNearbyCommand.name].contains(&name)
        || word_hook_start(name).is_some()
}

/// The start of the name of a hook for one command, if `name` is such a name.
pub fn word_hook_start(name: &str) -> Option<&'static str> {
    [COMMAND_HOOK, FLOOR_COMMAND_HOOK].into_iter().find(|start| name.starts_with(start))
}

/// The hooks of one kind of script.
pub struct HookTable {
    /// The doc comment on the whole table.
    pub doc: &'static str,
    /// Among them, a name that ends in `_` stands for every name that starts with it.
    pub hooks: &'static [Signature],
}

/// A hook whose parameters are the tuple `Args`.
#[derive(Clone, Copy)]
pub(crate) struct Hook<'a, Args> {
    pub(crate) name: &'a str,
    args: PhantomData<Args>,
}

impl<'a, Args> Hook<'a, Args> {
    const fn new(name: &'a str) -> Self {
        Self { name, args: PhantomData }
    }

    /// The same hook under the name that it has for one command.
    fn named(self, name: &str) -> Hook<'_, Args> {
        Hook::new(name)
    }
}

/// A tuple of a hook's arguments.
pub(crate) trait HookArgs {
    fn into_values(self, game: &mut Game) -> Vec<Value>;
}

macro_rules! hook_args {
    ($(($($place:tt: $kind:ident),+))+) => {$(
        impl<$($kind: ToScript),+> HookArgs for ($($kind,)+) {
            fn into_values(self, game: &mut Game) -> Vec<Value> {
                vec![$(self.$place.into_value(game)),+]
            }
        }
    )+};
}

hook_args! {
    (0: A)
    (0: A, 1: B)
    (0: A, 1: B, 2: C)
    (0: A, 1: B, 2: C, 3: D)
    (0: A, 1: B, 2: C, 3: D, 4: E)
}

/// Makes a module for each kind of script, with a [`Hook`] for each row and a [`HookTable`] of all.
macro_rules! hooks {
    ($(
        $(#[doc = $table_doc:literal])+
        mod $owner:ident {$(
            $(#[doc = $doc:literal])*
            fn $name:ident($($param:ident: $kind:ty),* $(,)?) $(-> $result:ty)?;
        )+}
    )+) => {$(
        #[allow(non_upper_case_globals, reason = "the hooks are spelt as in scripts")]
        pub(crate) mod $owner {
            use super::*;

            $(
                $(#[doc = $doc])*
                pub(crate) const $name: Hook<($($kind,)*)> = Hook::new(stringify!($name));
            )+

            pub(crate) const TABLE: HookTable = HookTable {
                doc: concat!($($table_doc),+),
                hooks: &[$($crate::script::signature!(
                    stringify!($name), [$($doc)*], ($($param: $kind),*) $(-> $result)?
                )),+],
            };
        }
    )+};
}
use hooks;
