//! Turns a GoMud server's players and settings into ours. It reads, and leaves writing to its caller.
//!
//! A character is built as the JSON that the store holds, and is then read as the game would read
//! it, so nothing is stored that could not be logged in to.

mod character;
mod counterparts;
mod format;
mod holdings;
mod item;
mod modules;
mod password;
mod plan;
mod players;
mod report;
mod rooms;
mod roster;
mod settings;
mod source;
mod unread;
mod yaml;

pub use self::{
    plan::{Import, Options, PlayersError},
    report::Report,
    settings::Settings,
    source::{Source, SourceError},
};
