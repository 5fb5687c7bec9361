//! What is wrong with a line of a scenario, and where that line is.

use chitter_content::{Diagnostic, Severity};
use chitter_text::closest;

/// The position of a line in a file, without the spaces around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    line: u32,
    column: u32,
    length: u32,
}

impl Place {
    pub(super) const FILE: Self = Self { line: 1, column: 1, length: 0 };

    pub(super) fn of(line: u32, text: &str) -> Self {
        let indent = text.chars().take_while(|c| c.is_whitespace()).count();
        Self { line, column: indent as u32 + 1, length: text.trim().chars().count() as u32 }
    }
}

#[derive(Debug)]
pub(super) struct Mistake {
    message: String,
    help: String,
}

impl Mistake {
    pub(super) fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { message: message.into(), help: help.into() }
    }

    /// A mistake about an unknown word. Its cure is the one of `choices` that the word resembles,
    /// or else `otherwise`.
    pub(super) fn unknown<'a>(
        message: String,
        word: &str,
        choices: impl IntoIterator<Item = &'a str>,
        otherwise: &str,
    ) -> Self {
        let meant = closest(word, choices).map(|it| format!("did you mean {}?", quote(it)));
        Self::new(message, meant.as_deref().unwrap_or(otherwise))
    }

    pub(super) fn at(self, code: &'static str, file: &str, place: Place) -> Diagnostic {
        let (Self { message, help }, Place { line, column, length }) = (self, place);
        let (severity, file) = (Severity::Error, file.to_owned());
        Diagnostic { severity, code, file, line, column, length, message, help, subject: None }
    }
}

/// Puts a builder's words in backticks, without any control characters.
pub(super) fn quote(words: &str) -> String {
    format!("`{}`", words.replace(char::is_control, " "))
}
