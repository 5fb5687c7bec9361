//! What a pure rules crate is made from: dice that can be stored, and definitions that are read
//! from a folder of the world with every mistake reported at its place.
//!
//! A rules crate describes its files as plain `serde` types and reads them through a [`Folder`].
//! It never sees YAML, and the loader never sees its rules.

mod catalog;
mod chance;
mod folder;
mod game;
mod interval;
mod numbers;
mod schema;

pub use catalog::Catalog;
pub use chance::Chance;
pub use folder::{Entry, Fault, Folder, Place, Step};
pub use game::{About, Minigame, WebFile};
pub use interval::wilson_interval;
pub use numbers::{Between, Percent, Within, whole};
pub use schema::SectionSchema;
