//! The config and the world that a game starts on.
//!
//! The first game reads the files. A game that replaces another starts on what the earlier game had
//! accepted, which the database keeps, so that no edit gets into play without the review that a
//! reload gives it.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
    thread,
    time::Duration,
};

use anyhow::ensure;
use chitter_editing::{Job, WorldFolder};
use chitter_host::{Accepted, SETTLE_MS};
use chitter_settings::Config;
use chitter_store::{Reader, Store};
use chitter_supervisor::Launch;

use super::Args;
use crate::{Games, settings::Common, world};

/// The variable that says that a game replaces another, and names the data folder that one had.
const SUCCEEDS_IN: &str = "CHITTER_SUCCEEDS_IN";

/// This variable is set when the last game failed. Nobody has asked for any edit to be taken up.
const RECOVERY: &str = "CHITTER_RECOVERY";

/// Why a game that replaces another makes no database.
pub(super) const IN_USE: &str = "this server has been using it";

/// What a game takes over from the game before it. The first game takes over nothing.
pub(super) struct Predecessor {
    data: Option<PathBuf>,
    accepted: Accepted,
    is_recovery: bool,
}

impl Predecessor {
    /// Tells a game, before it is run, that it replaces another.
    pub(super) fn announce(game: &mut Command, launch: Launch, data: &Path) {
        game.env(SUCCEEDS_IN, data).envs((launch != Launch::Ordered).then_some((RECOVERY, "1")));
    }

    fn read() -> anyhow::Result<Self> {
        let is_recovery = env::var_os(RECOVERY).is_some();
        let Some(data) = env::var_os(SUCCEEDS_IN).map(PathBuf::from) else {
            return Ok(Self { data: None, accepted: Accepted::default(), is_recovery });
        };
        Store::require(&data, IN_USE)?;
        let accepted = Accepted::read(&Reader::open(&data)?)?;
        Ok(Self { data: Some(data), accepted, is_recovery })
    }
}

pub(super) struct Start {
    pub(super) config: Config,
    pub(super) config_file: Option<Vec<u8>>,
    pub(super) data: PathBuf,
    pub(super) folder: WorldFolder,
}

impl Start {
    /// Returns `None` if the world cannot be played, which has been explained.
    pub(super) fn read(args: &Args, common: Common, games: Games) -> anyhow::Result<Option<Self>> {
        let Predecessor { data, accepted, is_recovery } = Predecessor::read()?;
        // A database that was put there by hand may have accepted nothing.
        let bytes = match accepted.config {
            Some(bytes) if is_recovery => Some(Ok(bytes)),
            None if is_recovery && accepted.world.is_some() => None,
            earlier => common.read_file(earlier.is_some()),
        };
        let config_file = bytes.as_ref().and_then(|bytes| bytes.as_ref().ok().cloned());
        let config = common.apply_to(bytes)?;
        let opened = match accepted.world {
            None => world::open(&config, args.strict && !is_recovery, games)?,
            Some(files) => {
                ensure!(
                    config.world.dir.is_some(),
                    "the config names no world any more; to play the built-in one instead, stop \
                     the server and start it"
                );
                world::reopen(&config, files, games)
                    .map(|it| if is_recovery { it } else { reloaded(it) })
            }
        };
        let data = data.unwrap_or_else(|| args.data(&config));
        Ok(opened.map(|folder| Self { config, config_file, data, folder }))
    }
}

/// Takes up the world as its folder has it, if `reload` would.
fn reloaded(mut folder: WorldFolder) -> WorldFolder {
    let outcome = loop {
        match folder.run(&Job::Reload) {
            Some(outcome) => break outcome,
            None => thread::sleep(Duration::from_millis(SETTLE_MS)),
        }
    };
    if let Some(trouble) = outcome.trouble {
        tracing::warn!("starting on the last world that was accepted. {trouble}");
    }
    folder
}
