//! Gathers the diagnostics of one step of loading.

use std::{cell::RefCell, sync::Arc};

use chitter_text::printable;

use crate::{
    Diagnostic, Severity, Subject,
    loader::{Fact, World},
};

macro_rules! codes {
    ($($code:ident $name:literal,)*) => {
        /// A kind of mistake.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Code {
            $($code,)*
        }

        const NAMES: &[&str] = &[$($name,)*];
    };
}

codes! {
    Unreadable "unreadable-file",
    NotUtf8 "not-utf8",
    StrayFile "stray-file",
    MisplacedFile "misplaced-file",
    EmptyFile "empty-file",
    Syntax "syntax",
    Indentation "indentation",
    CutShort "cut-short",
    DuplicateKey "duplicate-key",
    UnknownKey "unknown-key",
    IgnoredKey "ignored-key",
    MissingKey "missing-key",
    ConflictingKeys "conflicting-keys",
    BadValue "bad-value",
    DoubtfulValue "doubtful-value",
    UnknownValue "unknown-value",
    Unsupported "unsupported",
    DuplicateId "duplicate-id",
    MissingRoom "missing-room",
    MissingMob "missing-mob",
    MissingItem "missing-item",
    MissingBuff "missing-buff",
    MissingRace "missing-race",
    MissingQuest "missing-quest",
    MissingStep "missing-step",
    MissingZone "missing-zone",
    MissingNoun "missing-noun",
    MissingScript "missing-script",
    NoRooms "no-rooms",
    DisabledSlot "disabled-slot",
    BagContents "bag-contents",
    QuestSteps "quest-steps",
    QuestCircle "quest-circle",
    Markup "markup",
    UnknownColor "unknown-color",
    OrphanScript "orphan-script",
    MisplacedScript "misplaced-script",
    DuplicateScript "duplicate-script",
    ExitName "exit-name",
    WayBack "way-back",
    DoorSides "door-sides",
    OpenLoop "open-loop",
    MapOverlap "map-overlap",
    Unreachable "unreachable-room",
    NoWayOut "no-way-out",
    LockedOut "locked-out",
    NoPath "no-path",
    StaffAlias "staff-alias",
    UnknownCommand "unknown-command",
    UnknownExit "unknown-exit",
    ScriptSyntax "script-syntax",
    UnknownHook "unknown-hook",
    StaffHook "staff-hook",
    DuplicateHook "duplicate-hook",
    AsyncScript "async-script",
    UnknownFunction "unknown-function",
    UnknownVariable "unknown-variable",
}

impl Code {
    pub(crate) fn name(self) -> &'static str {
        NAMES[self as usize]
    }
}

/// A run of characters on one line of a file. Lines and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub line: u32,
    pub column: u32,
    pub length: u32,
}

impl Span {
    /// For a fault of the whole file.
    pub(crate) const FILE: Self = Self { line: 1, column: 1, length: 0 };

    pub fn new(line: usize, column: usize, length: usize) -> Self {
        let [line, column, length] = [line, column, length].map(|n| n.try_into().unwrap_or(0));
        Self { line, column, length }
    }
}

/// Everything found so far.
#[derive(Default)]
pub(crate) struct Report {
    found: RefCell<Vec<Diagnostic>>,
    /// Each use of each feature that the engine lacks.
    unsupported: RefCell<Vec<Diagnostic>>,
}

impl Report {
    pub(crate) fn on<'a>(&'a self, file: &'a str) -> Reporter<'a> {
        Reporter { report: self, file, subject: None }
    }

    /// Takes out the ordinary diagnostics, and the uses of unsupported features.
    pub(crate) fn take(&self) -> (Vec<Diagnostic>, Vec<Diagnostic>) {
        (self.found.take(), self.unsupported.take())
    }

    /// The diagnostics in order of place.
    pub(crate) fn finish(self) -> Vec<Diagnostic> {
        let (mut all, unsupported) = self.take();
        all.extend(unsupported);
        all.sort();
        // A mistake under a YAML anchor is met again at each alias.
        all.dedup();
        all
    }
}

/// Whether a diagnostic means that a part of its file, or the whole, has been left out.
pub(crate) fn is_damage(diagnostic: &Diagnostic) -> bool {
    let skipped = [Code::UnknownKey, Code::Indentation, Code::StrayFile, Code::OrphanScript];
    diagnostic.severity == Severity::Error || skipped.map(Code::name).contains(&diagnostic.code)
}

/// Gives an unsupported feature one diagnostic, at its first use.
pub(crate) fn sum_up_unsupported(world: World, message: &Arc<str>) -> Option<()> {
    let mut first = Diagnostic::clone(world.unsupported_uses().first(message)?);
    if let Some(count) = world.unsupported_counts().get(message).filter(|&&count| count > 1) {
        first.message += &format!("; this is the first of {count} in the world");
    }
    world.state(Fact::Diagnostic(Arc::new(first)));
    Some(())
}

/// Reports problems in one file.
#[derive(Clone, Copy)]
pub(crate) struct Reporter<'a> {
    report: &'a Report,
    pub file: &'a str,
    subject: Option<Subject>,
}

impl Reporter<'_> {
    /// A reporter whose diagnostics have this subject.
    pub(crate) fn about(self, subject: Subject) -> Self {
        Self { subject: Some(subject), ..self }
    }

    pub(crate) fn error(self, code: Code, at: Span, message: &str, help: &str) {
        let diagnostic = self.diagnostic(Severity::Error, code, at, message, help);
        self.report.found.borrow_mut().push(diagnostic);
    }

    pub(crate) fn warning(self, code: Code, at: Span, message: &str, help: &str) {
        let diagnostic = self.diagnostic(Severity::Warning, code, at, message, help);
        self.report.found.borrow_mut().push(diagnostic);
    }

    /// Counts a use of something that GoMud acts on and this engine does not.
    pub(crate) fn unsupported(self, feature: &str, at: Span, outcome: &str) {
        let message = format!("{feature} is not supported yet");
        let diagnostic =
            self.diagnostic(Severity::Warning, Code::Unsupported, at, &message, outcome);
        self.report.unsupported.borrow_mut().push(diagnostic);
    }

    pub(crate) fn has_errors(self) -> bool {
        let is_error = |it: &Diagnostic| it.file == self.file && it.severity == Severity::Error;
        self.report.found.borrow().iter().any(is_error)
    }

    fn diagnostic(
        self,
        severity: Severity,
        code: Code,
        at: Span,
        message: &str,
        help: &str,
    ) -> Diagnostic {
        Diagnostic {
            severity,
            code: code.name(),
            file: self.file.to_owned(),
            line: at.line,
            column: at.column,
            length: at.length,
            message: printable(message),
            help: printable(help),
            subject: self.subject,
        }
    }
}

/// The outcome of most things that are [unsupported](Reporter::unsupported).
pub(crate) const NO_EFFECT: &str = "it has no effect, and the rest plays";

#[cfg(test)]
mod tests {
    #[test]
    fn every_code_is_documented() {
        let page = include_str!("../../../docs/check.md");
        for code in super::NAMES {
            assert!(page.contains(&format!("`{code}`")), "{code}");
        }
    }
}
