//! The rules that a world may set, and the reading of settings from a file or from arguments.
//!
//! The `settings` crate reads the server's own config with the same [`Settings`] trait, so that both
//! kinds of file take the same spellings and get the same advice.

mod gomud;
mod overrides;
pub mod reader;
mod rules;
mod table;

use std::io;

use chitter_text::quote;

use self::table::apply;
pub(crate) use self::table::flatten;
pub(crate) use self::{overrides::rule_settings, reader::Allowed, table::Places};
pub use self::{
    rules::{RuleOverrides, Rules},
    table::{Setting, Settings},
};
use crate::{
    Diagnostic, files,
    report::{Code, Report, Span},
    yaml::{self, At, Node, Value},
};

/// Applies the config file called `name`. Returns the keys that took effect, and every problem.
pub fn apply_file(
    settings: &mut impl Settings,
    name: &str,
    bytes: io::Result<Vec<u8>>,
) -> (Vec<String>, Vec<Diagnostic>) {
    let found = Report::default();
    let report = found.on(name);
    let bytes = bytes.inspect_err(|cause| {
        let message = format!("the config cannot be read: {cause}");
        report.error(Code::Unreadable, Span::FILE, &message, "check the path and its permissions");
    });
    let mut applied = Vec::new();
    if let Some(source) = bytes.as_deref().ok().and_then(|bytes| files::open(bytes, report)) {
        for (key, node) in flatten(&yaml::parse(&source, report), report) {
            if apply(settings, &key, node, report) {
                applied.push(key.value);
            }
        }
    }
    (applied, found.finish())
}

/// Applies `--set` arguments, each of which is `KEY=VALUE`, and returns every problem.
pub fn apply_arguments(settings: &mut impl Settings, sets: &[String]) -> Vec<Diagnostic> {
    let found = Report::default();
    let (report, span) = (found.on("--set"), Span::FILE);
    for set in sets {
        let Some((key, text)) = set.split_once('=') else {
            let message = format!("{} has no value", quote(set));
            report.error(Code::Syntax, span, &message, "write `KEY=VALUE`");
            continue;
        };
        let key = At { span, value: key.trim().to_owned() };
        apply(settings, &key, &Node { span, value: Value::Scalar(text.to_owned()) }, report);
    }
    found.finish()
}
