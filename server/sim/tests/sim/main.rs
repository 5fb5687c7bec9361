//! The simulator's bots and reports.

#![allow(clippy::unwrap_used)]

mod courses;
mod cunning;
mod difficulty;
mod fights;
mod kit;
mod loot;
mod luring;
mod resting;
#[allow(dead_code, reason = "the engine's tests use the rest")]
#[path = "../../../playtest/tests/play/engine/small_world.rs"]
mod small_world;
mod support;
mod survey;
mod ways;
mod zones;
