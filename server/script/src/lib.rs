//! JavaScript for world scripts, on boa.
//!
//! All of a world's scripts share one frozen realm, each wrapped in a function that holds its
//! variables. The crate knows no API function by name: it binds the table that the game gives it.
//!
//! The limits are counts, so that a run can be replayed, with processor time as a backstop for the
//! loops that counting underrates. They are there to contain a builder's mistakes, and would not
//! hold a builder who means harm: a single operation (a backtracking regex, BigInt arithmetic)
//! cannot be interrupted, and is left to [`oversight`].

mod api;
mod compiled;
mod convert;
mod ending;
mod engine;
mod failure;
mod fork;
mod handle;
mod host;
mod instance;
mod jobs;
mod limits;
mod lint;
mod meter;
pub mod oversight;
pub mod probe;
mod realm;
mod references;
mod runtime;
mod setup;
mod source;
mod stopwatch;
pub mod syntax;
mod waits;
mod world;

pub use api::EngineError;
pub use engine::Engine;
pub use limits::STACK_BYTES;
pub use references::{ScriptReference, named_in_commands, references};
pub use setup::{forkable_setup, setup};
pub use world::{load_world, loader};
