//! A problem in a world, as builders and their tools see it.

use std::fmt;

use chitter_text::printable;
use serde::Serialize;

/// One mistake: where it is, what is wrong and how to mend it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Diagnostic {
    pub severity: Severity,
    /// The kind of mistake, such as `missing-room`. `docs/check.md` lists them.
    pub code: &'static str,
    /// Relative to the world, with `/` between folders.
    pub file: String,
    /// From 1, which also stands for the whole file.
    pub line: u32,
    /// In characters, from 1.
    pub column: u32,
    /// How many characters to underline; 0 if the fault has no extent.
    #[serde(skip)]
    pub length: u32,
    pub message: String,
    pub help: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// It cannot work as its author meant.
    Error,
    Warning,
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { severity, file, line, column, message, help, .. } = self;
        write!(f, "{}:{line}:{column}: {severity}: {message} ({help})", printable(file))
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
        })
    }
}
