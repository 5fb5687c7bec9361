//! The game, tested by playing it: lines in, text out.

#![allow(clippy::unwrap_used)]

mod default_world;
mod engine;
mod forks;
mod gomud_worlds;
mod harness;

/// The minigames of the shipped world.
const GAMES: &[chitter_content::Plugin] = &[
    chitter_content::Plugin::of::<chitter_delve::Delve>(),
    chitter_content::Plugin::of::<chitter_breach::Breach>(),
];
