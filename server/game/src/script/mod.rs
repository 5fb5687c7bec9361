//! How the rules call scripts: the seam that an engine plugs into, and the hooks.

mod command_hooks;
pub(crate) mod data;
mod engine;
pub(crate) mod handles;
mod hooks;
mod runner;
mod signature;

pub(crate) use command_hooks::CatchAll;
pub use engine::{ScriptEngine, ScriptFault, ScriptHost};
pub(crate) use runner::Scripts;
pub use signature::{Function, Param};

pub use crate::state::{Handle, KeptItem, Receiver, Value};
