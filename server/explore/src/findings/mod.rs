//! What is wrong with a world, each thing with a scenario that shows it.

pub(crate) mod dead_ends;
mod doubt;
pub(crate) mod errors;
mod laps;
pub(crate) mod loops;
