//! The config and the world that are in play, which the database keeps for the game's successor.
//!
//! A change to them is committed with what it did to the players, so the two always agree.

use chitter_content::WorldFiles;
use chitter_store::{Error, Reader, Write};

/// The config's place among the world's files, whose own paths never start with a slash.
const CONFIG: &str = "/config";

#[derive(Default)]
pub struct Accepted {
    /// The config file's bytes, if there is one.
    pub config: Option<Vec<u8>>,
    /// `None` for the built-in world.
    pub world: Option<WorldFiles>,
}

impl Accepted {
    pub fn read(reader: &Reader) -> Result<Self, Error> {
        let mut files = reader.files()?;
        let config = files.remove(CONFIG).and_then(Result::ok);
        Ok(Self { config, world: (!files.is_empty()).then(|| WorldFiles::from_entries(files)) })
    }

    /// The writes that put another config and world in the place of these.
    pub fn replace(self, config: Option<Vec<u8>>, world: Option<&WorldFiles>) -> Vec<Write> {
        let mut changes =
            world.unwrap_or(&WorldFiles::default()).changes_since(&self.world.unwrap_or_default());
        if config != self.config {
            changes.insert(CONFIG.to_owned(), config.map(Ok));
        }
        changes.into_iter().map(|(path, contents)| Write::File { path, contents }).collect()
    }
}
