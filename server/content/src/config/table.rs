//! Tables of settings, and how a file or an argument is applied to one.

use std::collections::BTreeMap;

use chitter_text::{closest, did_you_mean, quote};

use super::Allowed;
use crate::{
    report::{Code, Reporter, Span},
    yaml::{At, Node, Value},
};

/// One key, and how its text is read into a `T`. The error says what is allowed.
pub struct Setting<T> {
    pub key: &'static str,
    pub allowed: fn() -> Allowed,
    pub set: fn(&mut T, &str) -> Result<(), String>,
}

/// Something that settings are read into.
pub trait Settings {
    fn keys() -> impl Iterator<Item = &'static str>;

    /// Returns `None` if there is no such key.
    fn set(&mut self, key: &str, text: &str) -> Option<Result<(), String>>;
}

/// Applies one setting, or reports why it cannot be. Says whether it was.
pub(super) fn apply<T: Settings>(
    settings: &mut T,
    key: &At<String>,
    node: &Node,
    report: Reporter,
) -> bool {
    let name = key.value.as_str();
    let in_section = |known: &&str| known.split_once('.').is_some_and(|(it, _)| it == name);
    let outcome = match (&node.value, T::keys().find(in_section)) {
        (Value::Null, Some(_)) => return false,
        (Value::Null, _) if T::keys().any(|known| known == name) => return false,
        (_, Some(example)) => Some(Err(format!("it holds settings, such as `{example}`"))),
        _ => settings.set(name, node.scalar().unwrap_or_default().trim()),
    };
    match &outcome {
        Some(Ok(())) => return true,
        Some(Err(cure)) => {
            let message = format!("`{name}` cannot be {}", node.describe());
            report.error(Code::BadValue, node.span, &message, cure);
        }
        None => {
            let help = resembling::<T>(name).map_or_else(|| listing::<T>(name), did_you_mean);
            let message = format!("{} is not a setting", quote(name));
            report.error(Code::UnknownKey, key.span, &message, &help);
        }
    }
    false
}

/// The key that `name` is a slip for, or that it would be in the right section.
fn resembling<T: Settings>(name: &str) -> Option<&'static str> {
    fn last(key: &str) -> &str {
        key.rsplit('.').next().unwrap_or(key)
    }
    closest(name, T::keys()).or_else(|| {
        let meant = closest(last(name), T::keys().map(last))?;
        T::keys().find(|key| last(key) == meant)
    })
}

/// The keys in the same section as `name`, or failing that, all of them.
fn listing<T: Settings>(name: &str) -> String {
    let beside = |key: &&str| key.split('.').next() == name.split('.').next();
    let mut keys: Vec<_> = T::keys().filter(beside).collect();
    if keys.is_empty() {
        keys = T::keys().collect();
    }
    format!("choose from: {}", keys.join(", "))
}

/// Every value in a settings file under its dotted key, however it was nested.
pub(crate) fn flatten<'n>(root: &'n Node, report: Reporter) -> Vec<(At<String>, &'n Node)> {
    fn walk<'n>(prefix: &str, map: &'n Node, leaves: &mut Vec<(At<String>, &'n Node)>) {
        for (key, node) in map.entries() {
            let dotted = format!("{prefix}{}", key.value);
            match node.value {
                Value::Map { .. } => walk(&format!("{dotted}."), node, leaves),
                _ => leaves.push((At { span: key.span, value: dotted }, node)),
            }
        }
    }
    if matches!(root.value, Value::Scalar(_) | Value::List(_)) {
        let message = format!("this file cannot be {}", root.describe());
        report.error(Code::BadValue, root.span, &message, "write settings as `key: value`");
    }
    let mut leaves = Vec::new();
    walk("", root, &mut leaves);
    crate::yaml::without_repeats(leaves, report)
}

/// Where each setting that took effect was written.
pub(crate) type Places = BTreeMap<String, Span>;
