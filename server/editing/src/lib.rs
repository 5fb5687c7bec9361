//! Brings edits to a world's files into play, and makes the edits that builders type.
//!
//! A [`WorldFolder`] does all the reading, loading and writing, and never touches the game, so it can
//! work on a thread of its own. It is given one [`Job`] at a time, which is why two builders cannot
//! lose each other's edits. Its driver swaps in the world of each [`Outcome`].
//!
//! A job costs what the edit touches. Saved files and typed edits alike become changes to a clone of
//! the loader, which is reviewed by its difference from the world in play, and then kept or dropped.

mod doors;
mod draft;
mod folder;
mod ids;
mod plan;
mod review;
mod save;
mod starter;
mod stored;
mod touched;
mod transaction;

use chitter_content::{Diagnostics, FileChanges, Loaded};
use chitter_game::RoomEdit;
pub use folder::WorldFolder;
pub use plan::editable_text;
pub use review::{listing, reload_from};
pub use stored::{HeldIds, Records, held_ids};
pub use touched::{Notice, Touched};
pub use transaction::{
    Edits, NewFile, Recovery, Transaction, Witness, is_changing, is_within, recover,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    /// Take up whatever has changed in the folder. Nobody is waiting for an answer.
    Look,
    /// The `reload` command.
    Reload,
    Build(RoomEdit),
    /// Find the warnings that an edit's exits bring, now that it is live. They are the answer, each
    /// after a line break.
    CheckGeography,
}

/// What came of a [`Job`].
#[derive(Default)]
pub struct Outcome {
    /// The world to play from now on.
    pub world: Option<Loaded>,
    /// What has been taken up from the folder since the last outcome.
    pub changes: FileChanges,
    /// The diagnostics of the last world that was accepted.
    pub diagnostics: Option<Diagnostics>,
    /// Whether a [`Job::CheckGeography`] should follow.
    pub has_unchecked_geography: bool,
    /// For the builder who asked.
    pub answer: String,
    /// For every other builder. A state of the files is news once.
    pub news: Option<String>,
    /// Why the files are not the world in play, for as long as that is so.
    pub trouble: Option<String>,
}

impl Outcome {
    /// An outcome that is only an answer.
    pub fn saying(answer: impl Into<String>) -> Self {
        Self { answer: answer.into(), ..Self::default() }
    }
}
