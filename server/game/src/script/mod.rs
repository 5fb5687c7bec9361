//! The game's side of scripting: the seam that an engine plugs into, the hooks and the API.

mod engine;
mod value;

pub use engine::{Function, Param, Receiver, ScriptEngine, ScriptFault, ScriptHost};
pub use value::{Handle, Value};
