//! The engine as the game uses it, against a mock host.

#![allow(clippy::unwrap_used)]

mod calls;
mod faults;
mod forks;
mod limits;
mod lint;
mod mob_commands;
mod nesting;
mod reloads;
mod scope;
mod syntax;
mod waits;
mod world;
