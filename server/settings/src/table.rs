//! Every setting that is the server's alone, with its default and its reader.

use std::{
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
};

use chitter_content::{
    Diagnostic, RuleOverrides,
    config::{
        Setting,
        reader::{Reader, choice, number, one_of},
    },
};
use ipnet::IpNet;

use crate::readers::{address, file, folder, listener, networks, origins};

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
            /// Problems with the file that did not keep it from being read.
            pub warnings: Vec<Diagnostic>,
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

        pub(crate) const SETTINGS: &[Setting<Config>] = &[$($(Setting {
            key: concat!(stringify!($section), ".", stringify!($field)),
            allowed: || Reader::<$kind>::allowed($read),
            set: |config, text| $read.read(text).map(|value| config.$section.$field = value),
        },)*)*];
    };
}

settings! {
    world: WorldConfig {
        /// The world's folder. `None` means the world built into the binary.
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
        /// The proxies that may say whose connection they pass on.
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
        /// The folder for backups. `None` means `backups` in the data folder.
        dir: Option<PathBuf> = None, folder().map(Some);
        /// The time between scheduled backups. 0 turns them off.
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
        /// This limit applies to each player. 0 is no limit.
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
        /// How many wrong passwords are allowed before guesses are slowed.
        failed_logins: u32 = 5, number(1..=1_000_000);
    }
    log: LogConfig {
        /// The level is `error`, `warn`, `info`, `debug` or `trace`.
        level: String = "info".to_owned(), log_level();
        format: LogFormat = LogFormat::Text, choice(&["text", "json"], &[LogFormat::Text, LogFormat::Json]);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogFormat {
    Text,
    /// Each line is one JSON object.
    Json,
}

/// How a server learns that the world's files have changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Watch {
    On,
    /// The files are read again and again, for a folder whose changes the system does not report.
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
    /// A weak hash, for load tests only.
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
