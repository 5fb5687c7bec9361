//! The real binary, killed at random or denied what it needs.

#![cfg(test)]
#![cfg(target_os = "linux")]

// These two are shared with the tests that use the rest of them.
#[allow(dead_code)]
#[path = "../program/client.rs"]
mod client;
#[allow(dead_code)]
#[path = "../program/harness.rs"]
mod harness;

mod bot;
mod collector;
mod database;
mod gamer;
mod kills;
mod packers;
mod quester;
mod resources;
mod successors;
mod traders;
mod vanishing;
