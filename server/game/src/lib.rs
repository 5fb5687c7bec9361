//! The game: a deterministic function with no I/O.

pub mod script;
