//! What a game within the game is written against. This crate knows nothing of the engine.
//!
//! A game is a type that implements [`Minigame`]. It describes its files as plain `serde` types and
//! reads them through a [`Folder`], so it never sees YAML. It answers players in a [`Turn`], and
//! keeps plain `serde` types in its [`Storage`], so it never sees a socket or the database.

mod about;
mod catalog;
mod chance;
mod folder;
mod game;
mod interval;
mod numbers;
mod panel;
mod record;
mod schema;
mod sim;
mod storage;
mod turn;

pub use about::{About, WebFile};
pub use catalog::Catalog;
pub use chance::Chance;
pub use clap;
pub use folder::{Entry, Fault, Folder, Place, Step};
pub use game::{Minigame, Presence};
pub use interval::wilson_interval;
pub use numbers::{Between, Percent, Within, whole};
pub use panel::{Button, Panel, PlainPanel};
pub use record::{Record, Storable};
pub use schema::SectionSchema;
pub use sim::{Knob, Runs, SimError, SimOutput};
pub use storage::Storage;
pub use turn::{Effect, Player, PlayerId, Turn};
