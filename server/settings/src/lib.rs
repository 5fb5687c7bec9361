//! The server's settings: defaults, then a file, then `--set` arguments.
//!
//! The rules of play are in `content`, because a world may set them too. A [`Config`] holds the
//! server's overrides of those rules beside the settings that are its alone.

mod readers;
mod table;

use std::{fmt, io, path::Path};

use chitter_content::{
    Diagnostic, RuleOverrides, Severity,
    config::{self, Settings},
    schema::{self, FileSchema},
};
use chitter_text::printable;

use self::table::SETTINGS;
pub use self::table::{
    BackupsConfig, Config, LimitsConfig, LogConfig, LogFormat, NetworkConfig, PasswordHash,
    SecurityConfig, StorageConfig, TlsConfig, Watch, WorldConfig,
};

/// The schema with which an editor checks `config.yaml`.
pub fn schema() -> FileSchema {
    schema::config(SETTINGS.iter().map(|setting| (setting.key, (setting.allowed)())))
}

impl Settings for Config {
    fn keys() -> impl Iterator<Item = &'static str> {
        SETTINGS.iter().map(|setting| setting.key).chain(RuleOverrides::keys())
    }

    fn set(&mut self, key: &str, text: &str) -> Option<Result<(), String>> {
        match SETTINGS.iter().find(|setting| setting.key == key) {
            Some(setting) => Some((setting.set)(self, text)),
            None => self.rules.set(key, text),
        }
    }
}

impl Config {
    /// The defaults, changed by `file` and then by `sets`, each of which is `KEY=VALUE`. A
    /// relative path in the file starts from the file's folder.
    pub fn load(file: Option<&Path>, sets: &[String]) -> Result<Self, ConfigError> {
        Self::parse(file.map(|path| (path, Self::read_bytes(path))), sets)
    }

    /// Reads as much of a config file as is needed to parse it.
    pub fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
        chitter_content::read_file(path)
    }

    /// Does what [`Self::load`] does, for a file that has been read already.
    pub fn parse(
        file: Option<(&Path, io::Result<Vec<u8>>)>,
        sets: &[String],
    ) -> Result<Self, ConfigError> {
        let mut config = Self::default();
        let in_file = file.map(|(path, bytes)| config.apply_file(path, bytes)).unwrap_or_default();
        let in_arguments = config::apply_arguments(&mut config, sets);
        if in_file.iter().chain(&in_arguments).any(|it| it.severity == Severity::Error) {
            return Err(ConfigError { in_file, in_arguments });
        }
        Ok(Self { warnings: in_file, ..config })
    }

    fn apply_file(&mut self, path: &Path, bytes: io::Result<Vec<u8>>) -> Vec<Diagnostic> {
        let (applied, diagnostics) = config::apply_file(self, &path.to_string_lossy(), bytes);
        let base = path.parent().unwrap_or(path);
        let Self { world, tls, backups, storage, .. } = self;
        if applied.iter().any(|key| key == "storage.dir") {
            storage.dir = base.join(&storage.dir);
        }
        for path in [&mut world.dir, &mut tls.certificate, &mut tls.key, &mut backups.dir] {
            *path = path.take().map(|path| base.join(path));
        }
        diagnostics
    }
}

/// Everything wrong with the settings. It is shown one problem to a line.
#[derive(Debug, thiserror::Error)]
pub struct ConfigError {
    in_file: Vec<Diagnostic>,
    in_arguments: Vec<Diagnostic>,
}

impl fmt::Display for ConfigError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let in_file = self.in_file.iter().map(|it| (format!("{}:{}", it.file, it.line), it));
        let in_arguments = self.in_arguments.iter().map(|it| (it.file.clone(), it));
        let lines: Vec<_> = in_file
            .chain(in_arguments)
            .map(|(place, it)| format!("{}: {} ({})", printable(&place), it.message, it.help))
            .collect();
        f.write_str(&lines.join("\n"))
    }
}
