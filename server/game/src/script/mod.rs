//! The game's side of scripting: the seam that an engine plugs into, the hooks and the API.

mod api;
mod command_hooks;
mod data;
mod engine;
mod handles;
mod hooks;
mod runner;
mod value;

pub use api::functions;
pub(crate) use command_hooks::CatchAll;
pub use data::KeptItem;
pub use engine::{Function, Param, Receiver, ScriptEngine, ScriptFault, ScriptHost};
pub(crate) use runner::Scripts;
pub use value::{Handle, Value};
