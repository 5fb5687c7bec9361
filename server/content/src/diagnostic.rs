//! A problem in a world, as builders and their tools see it.

use std::{cmp::Ordering, fmt};

use chitter_text::printable;
use serde::Serialize;

use crate::{BuffId, ItemId, MobId, QuestId, RaceId, RoomId, report::Code};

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
    /// The definition that is missing or defined twice, for code that acts on that.
    #[serde(skip)]
    pub subject: Option<Subject>,
}

/// A definition that a diagnostic is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Subject {
    Room(RoomId),
    Mob(MobId),
    Item(ItemId),
    Buff(BuffId),
    Race(RaceId),
    Quest(QuestId),
}

impl Diagnostic {
    /// The definition whose absence this is about.
    pub fn missing(&self) -> Option<Subject> {
        self.subject.filter(|_| self.code != Code::DuplicateId.name())
    }

    /// The room whose absence this is about.
    pub fn missing_room(&self) -> Option<RoomId> {
        match self.missing()? {
            Subject::Room(room) => Some(room),
            _ => None,
        }
    }

    /// A bound for searches, which sorts before every diagnostic of a file.
    pub(crate) fn before(file: &str) -> Self {
        Self {
            severity: Severity::Error,
            code: "",
            file: file.to_owned(),
            line: 0,
            column: 0,
            length: 0,
            message: String::new(),
            help: String::new(),
            subject: None,
        }
    }

    fn sort_key(&self) -> impl Ord {
        let Self { severity, code, file, line, column, length, message, help, subject } = self;
        (file, line, column, message, severity, code, length, help, subject)
    }
}

/// Diagnostics are in order of file, line and column.
impl Ord for Diagnostic {
    fn cmp(&self, other: &Self) -> Ordering {
        self.sort_key().cmp(&other.sort_key())
    }
}

impl PartialOrd for Diagnostic {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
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
