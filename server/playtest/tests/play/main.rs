//! The game, tested by playing it: lines in, text out.

#![allow(clippy::unwrap_used)]

mod default_world;
mod engine;
mod gomud_worlds;
mod harness;
