//! The options that every subcommand takes, and the config and logging that follow from them.

use std::{
    io,
    path::{Path, PathBuf},
};

use chitter_settings::Config;

use crate::log;

/// The config that is read from the current folder unless another is named.
pub(crate) const CONFIG_FILE: &str = "config.yaml";

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "World and settings")]
pub(crate) struct Common {
    /// The world's folder [default: the config's, else the built-in world]
    #[arg(long, value_name = "DIR")]
    world: Option<PathBuf>,
    /// The settings file [default: config.yaml, if there is one here]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Change one setting; may be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
}

impl Common {
    /// Joins these options to those that came after the subcommand, which win.
    pub(crate) fn followed_by(self, later: Self) -> Self {
        Self {
            world: later.world.or(self.world),
            config: later.config.or(self.config),
            set: [self.set, later.set].concat(),
        }
    }

    /// Whether `--set` names this key.
    pub(crate) fn sets(&self, key: &str) -> bool {
        self.set.iter().any(|set| set.split_once('=').is_some_and(|it| it.0.trim() == key))
    }

    /// Reads the config, and starts logging as it says.
    pub(crate) fn apply(self) -> anyhow::Result<Config> {
        let bytes = self.read_file(false);
        self.apply_to(bytes)
    }

    /// Returns `None` if there is no config file, and none is named or `is_required`.
    pub(crate) fn read_file(&self, is_required: bool) -> Option<io::Result<Vec<u8>>> {
        let is_meant = is_required || self.config.is_some() || self.file().exists();
        is_meant.then(|| Config::read_bytes(self.file()))
    }

    fn file(&self) -> &Path {
        self.config.as_deref().unwrap_or(Path::new(CONFIG_FILE))
    }

    /// Does what [`Self::apply`] does, with these as the config file's bytes.
    pub(crate) fn apply_to(self, bytes: Option<io::Result<Vec<u8>>>) -> anyhow::Result<Config> {
        let mut config = Config::parse(bytes.map(|bytes| (self.file(), bytes)), &self.set)?;
        config.world.dir = self.world.or(config.world.dir);
        log::start(&config)?;
        config.warnings.iter().for_each(|warning| tracing::warn!("{warning}"));
        Ok(config)
    }
}
