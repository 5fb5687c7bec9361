//! The trait that a game implements.

use std::{any::Any, fmt::Debug};

use crate::{Folder, SectionSchema};

/// What the server knows of a game even in a world that lacks its folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct About {
    /// A lower-case word, such as `dice`. It names the game's schemas.
    pub name: &'static str,
    /// The game's folder in a world, in lower case and with its slash: `dice/`.
    pub folder: &'static str,
    /// The files that draw the game's own panel in a browser.
    pub web_files: &'static [WebFile],
}

/// A file that the browser client is served as `/games/NAME/FILE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WebFile {
    pub name: &'static str,
    pub contents: &'static [u8],
}

/// A game within the game. The implementing type holds the definitions that a world gives it.
pub trait Minigame: Any + Debug + Send + Sync {
    fn about() -> &'static About
    where
        Self: Sized;

    /// Reads and checks the game's folder. `None` means that the game cannot be played.
    fn load(folder: &impl Folder) -> Option<Self>
    where
        Self: Sized;

    /// An editor's schema for each section of the folder.
    fn schemas() -> Vec<SectionSchema>
    where
        Self: Sized;
}
