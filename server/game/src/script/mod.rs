//! How the rules call scripts: the seam that an engine plugs into, and the hooks.

pub(crate) mod data;
pub(crate) mod debugging;
mod engine;
pub(crate) mod handles;
pub(crate) mod hooks;
mod mentions;
mod real_items;
mod runner;
mod signature;
mod typed;
mod types;
mod waits;

pub use engine::{ScriptEngine, ScriptFault, ScriptHost};
pub(crate) use handles::{HalfMove, Holder};
pub(crate) use hooks::CatchAll;
pub(crate) use runner::Scripts;
pub(crate) use signature::signature;
pub use signature::{Coercion, Function, Parameter, Signature};
pub(crate) use typed::{
    ItemObject, MobObject, PetObject, RoomObject, ToScript, Typed, choice, record, to_script,
};
pub use types::{Field, Meaning, Type};
pub(crate) use waits::WaitOwner;

pub use crate::state::{Handle, KeptItem, Receiver, Value};
