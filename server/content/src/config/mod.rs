//! The server's settings: defaults, then a file, then `--set` arguments.

mod gomud;
mod overrides;
mod reader;
mod rules;
mod table;
#[cfg(test)]
mod tests;

use std::{
    fmt, io,
    net::{Ipv4Addr, SocketAddr},
    path::{Path, PathBuf},
};

pub use self::rules::{RuleOverrides, Rules};
pub(crate) use self::{overrides::rule_settings, reader::Allowed, table::Places};
use chitter_text::{printable, quote};
use ipnet::IpNet;

use self::{
    reader::{Reader, address, choice, file, folder, listener, networks, number, one_of, origins},
    table::{Setting, Settings, flatten},
};
use crate::{
    Diagnostic, files,
    report::{Code, Report, Reporter, Span},
    yaml::{self, At, Node, Value},
};

/// Declares each section's type, its defaults and its rows in `SETTINGS`, from one list.
macro_rules! settings {
    ($($section:ident: $name:ident {
        $($(#[$doc:meta])* $field:ident: $kind:ty = $default:expr, $read:expr;)*
    })*) => {
        /// Every setting, named as in `config.yaml`.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Config {
            $(pub $section: $name,)*
            pub rules: RuleOverrides,
        }

        $(
            #[doc = concat!("The `", stringify!($section), "` section of the [`Config`].")]
            #[derive(Clone, Debug, PartialEq)]
            pub struct $name {
                $($(#[$doc])* pub $field: $kind,)*
            }

            impl Default for $name {
                fn default() -> Self {
                    Self { $($field: $default,)* }
                }
            }
        )*

        const SETTINGS: &[Setting<Config>] = &[$($(Setting {
            key: concat!(stringify!($section), ".", stringify!($field)),
            allowed: || Reader::<$kind>::allowed($read),
            set: |config, text| $read.read(text).map(|value| config.$section.$field = value),
        },)*)*];
    };
}

settings! {
    world: WorldConfig {
        /// `None` is the world built into the binary.
        dir: Option<PathBuf> = None, folder().map(Some);
        watch: Watch = Watch::On, watch();
    }
    network: NetworkConfig {
        telnet: SocketAddr = (Ipv4Addr::LOCALHOST, 33333).into(), address();
        /// The browser client and the admin page, over plain HTTP.
        web: Option<SocketAddr> = Some((Ipv4Addr::LOCALHOST, 8080).into()), listener();
        telnet_tls: Option<SocketAddr> = None, listener();
        https: Option<SocketAddr> = None, listener();
        metrics: Option<SocketAddr> = None, listener();
        /// Those who may say whose connection they pass on.
        trusted_proxies: Vec<IpNet> = Vec::new(), networks();
        /// Where else the pages are served from, such as `https://mud.example.org`.
        origins: Vec<String> = Vec::new(), origins();
    }
    tls: TlsConfig {
        certificate: Option<PathBuf> = None, file().map(Some);
        key: Option<PathBuf> = None, file().map(Some);
    }
    storage: StorageConfig {
        dir: PathBuf = "data".into(), folder();
    }
    backups: BackupsConfig {
        /// `None` is `backups` in the data folder.
        dir: Option<PathBuf> = None, folder().map(Some);
        /// 0 is never.
        every_minutes: u64 = 1440, number(0..=1_000_000);
        /// How many scheduled backups are kept.
        keep: usize = 7, number(1..=1_000_000);
    }
    limits: LimitsConfig {
        players: usize = 20_000, number(1..=1_000_000);
        /// 0 is no limit.
        connections_per_ip: u32 = 20, number(0..=1_000_000);
        /// 0 is no limit.
        new_accounts_per_ip_per_hour: u32 = 10, number(0..=1_000_000);
        /// For each player. 0 is no limit.
        commands_per_second: u32 = 20, number(0..=1_000_000);
        line_bytes: usize = 4096, number(16..=1_048_576);
        /// How long a link may sit at the login prompts.
        login_seconds: u64 = 300, number(1..=86_400);
        /// 0 is no limit.
        memory_mb: u64 = 2048, number(0..=1_000_000);
        /// 0 is no limit.
        stall_seconds: u64 = 2, number(0..=3600);
    }
    security: SecurityConfig {
        password_hash: PasswordHash = PasswordHash::Strong, password_hash();
        /// Wrong passwords before guesses are slowed.
        failed_logins: u32 = 5, number(1..=1_000_000);
    }
    log: LogConfig {
        /// `error`, `warn`, `info`, `debug` or `trace`.
        level: String = "info".to_owned(), log_level();
        format: LogFormat = LogFormat::Text, choice(&["text", "json"], &[LogFormat::Text, LogFormat::Json]);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogFormat {
    Text,
    /// One object to a line.
    Json,
}

/// How a server learns that the world's files have changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Watch {
    On,
    /// By reading them again and again, for a folder whose changes the system does not report.
    Poll,
    Off,
}

fn watch() -> Reader<Watch> {
    one_of(&["on", "poll", "off"]).map(|word| match word {
        "poll" => Watch::Poll,
        "off" => Watch::Off,
        _ => Watch::On,
    })
}

/// How costly a password is to hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PasswordHash {
    Strong,
    /// For load tests only.
    Fast,
}

fn password_hash() -> Reader<PasswordHash> {
    one_of(&["strong", "fast"]).map(|word| match word {
        "fast" => PasswordHash::Fast,
        _ => PasswordHash::Strong,
    })
}

fn log_level() -> Reader<String> {
    one_of(&["error", "warn", "info", "debug", "trace"]).map(str::to_owned)
}

/// Every key of `config.yaml` that is the server's alone, and what it takes.
pub(crate) fn server_settings() -> impl Iterator<Item = (&'static str, Allowed)> {
    SETTINGS.iter().map(|setting| (setting.key, (setting.allowed)()))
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

    /// As much of a config file as is needed to parse it.
    pub fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
        files::read_file(path)
    }

    /// As [`Self::load`], for a file that has been read already.
    pub fn parse(
        file: Option<(&Path, io::Result<Vec<u8>>)>,
        sets: &[String],
    ) -> Result<Self, ConfigError> {
        let mut config = Self::default();
        let (in_file, in_arguments) = (Report::default(), Report::default());
        if let Some((path, bytes)) = file {
            config.read_file(path, bytes, in_file.on(&path.to_string_lossy()));
        }
        for set in sets {
            config.read_argument(set, in_arguments.on("--set"));
        }
        let error = ConfigError { in_file: in_file.finish(), in_arguments: in_arguments.finish() };
        if error.in_file.is_empty() && error.in_arguments.is_empty() {
            Ok(config)
        } else {
            Err(error)
        }
    }

    fn read_file(&mut self, path: &Path, bytes: io::Result<Vec<u8>>, report: Reporter) {
        let unreadable =
            |message: &str, help| report.error(Code::Unreadable, Span::FILE, message, help);
        let root = match bytes.as_deref().map(files::text) {
            Ok(Ok(source)) => yaml::parse(&source, report),
            Ok(Err((message, help))) => return unreadable(message, help),
            Err(cause) => {
                let message = format!("the config cannot be read: {cause}");
                return unreadable(&message, "check the path and its permissions");
            }
        };
        let base = path.parent().unwrap_or(path);
        for (key, node) in flatten(&root, report) {
            if self.apply(&key, node, report) && key.value == "storage.dir" {
                self.storage.dir = base.join(&self.storage.dir);
            }
        }
        let Self { world, tls, backups, .. } = self;
        for path in [&mut world.dir, &mut tls.certificate, &mut tls.key, &mut backups.dir] {
            *path = path.take().map(|path| base.join(path));
        }
    }

    fn read_argument(&mut self, set: &str, report: Reporter) {
        let span = Span::FILE;
        let Some((key, text)) = set.split_once('=') else {
            let message = format!("{} has no value", quote(set));
            return report.error(Code::Syntax, span, &message, "write `KEY=VALUE`");
        };
        let key = At { span, value: key.trim().to_owned() };
        self.apply(&key, &Node { span, value: Value::Scalar(text.to_owned()) }, report);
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
