//! The config and the world that are in play, which the database keeps for the next game process.
//!
//! A change to them is committed together with its effects on the players, so the two always agree.

use chitter_content::WorldFiles;
use chitter_store::{Error, Reader, Write};

/// The path under which the config is stored among the world's files. No world file's path starts
/// with a slash.
const CONFIG: &str = "/config";

#[derive(Default)]
pub struct Accepted {
    /// The config file's bytes, if there is one.
    pub config: Option<Vec<u8>>,
    /// The world's files, or `None` for the built-in world.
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
