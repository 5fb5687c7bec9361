//! Reads changes to the rules: a world's own, or the server's.

use super::{
    RuleOverrides,
    reader::Allowed,
    rules::RULES,
    table::{Places, Settings, apply, flatten},
};
use crate::{
    report::{Code, Reporter},
    yaml::Node,
};

/// A builder who writes one of these is sent to the server's config, and not told of a misspelling.
/// A test in the `settings` crate fails if one of its keys is missing here.
#[rustfmt::skip]
const SERVER_KEYS: &[&str] = &[
    "world.dir", "world.watch",
    "network.telnet", "network.web", "network.telnet_tls", "network.https", "network.metrics",
    "network.trusted_proxies", "network.origins",
    "tls.certificate", "tls.key",
    "storage.dir",
    "backups.dir", "backups.every_minutes", "backups.keep",
    "limits.players", "limits.connections_per_ip", "limits.new_accounts_per_ip_per_hour",
    "limits.commands_per_second", "limits.line_bytes", "limits.login_seconds", "limits.memory_mb",
    "limits.stall_seconds",
    "security.password_hash", "security.failed_logins",
    "log.level", "log.format",
];

/// Every rule's key, and what it takes.
pub(crate) fn rule_settings() -> impl Iterator<Item = (&'static str, Allowed)> {
    RULES.iter().map(|rule| (rule.key, (rule.allowed)()))
}

impl Settings for RuleOverrides {
    fn keys() -> impl Iterator<Item = &'static str> {
        RULES.iter().map(|rule| rule.key)
    }

    fn set(&mut self, key: &str, text: &str) -> Option<Result<(), String>> {
        RULES.iter().find(|rule| rule.key == key).map(|rule| (rule.set)(self, text))
    }
}

impl RuleOverrides {
    /// Reads a world's own settings. A world may come from anyone, so it gets no say over the
    /// server's addresses, folders or limits.
    pub(crate) fn of_world(root: &Node, report: Reporter) -> (Self, Places) {
        let (mut overrides, mut places) = (Self::default(), Places::new());
        for (key, node) in flatten(root, report) {
            let name = key.value.as_str();
            if SERVER_KEYS.contains(&name) {
                let message = format!("a world may not set `{name}`");
                report.error(Code::UnknownKey, key.span, &message, "set it in the server's config");
            } else if name.starts_with(char::is_uppercase)
                && !Self::keys().any(|it| it.eq_ignore_ascii_case(name))
            {
                let outcome = "it has no effect; `chitter import gomud` carries such settings over";
                report.unsupported("a setting with GoMud's capitalised name", key.span, outcome);
            } else if apply(&mut overrides, &key, node, report) {
                places.insert(key.value, node.span);
            }
        }
        (overrides, places)
    }
}
