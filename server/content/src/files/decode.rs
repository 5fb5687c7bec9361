//! Turns a file's bytes into text.

use std::{borrow::Cow, fmt};

use encoding_rs::{Encoding, UTF_8};

use crate::report::{Code, Reporter, Span};

const NOT_UTF8: &str = "this is not UTF-8, so some characters are lost";
const SAVE_AS_UTF8: &str = "save the file as UTF-8";

/// The text of a file, with no byte order mark and with `\n` between lines.
#[derive(Debug)]
pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    /// This is set if `text` has U+FFFD in place of some bytes. Such text must never be saved.
    pub not_utf8: Option<NotUtf8>,
}

/// The place of the first bytes in a file that could not be decoded.
#[derive(Clone, Copy, Debug)]
pub struct NotUtf8(Span);

/// Why a file has no text.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("{message} ({help})")]
pub struct Unreadable {
    pub(crate) message: &'static str,
    pub(crate) help: &'static str,
}

/// Reads `bytes` as UTF-8, unless a byte order mark says that they are UTF-16.
pub fn decode(bytes: &[u8]) -> Result<Decoded<'_>, Unreadable> {
    let (text, encoding, is_lossy) = UTF_8.decode(bytes);
    if text.contains('\0') {
        return Err(Unreadable {
            message: "this file is not text, or is UTF-16 without a byte order mark",
            help: "save it as plain text, in UTF-8",
        });
    }
    let not_utf8 = is_lossy.then(|| {
        // The file may hold a real U+FFFD above the first one that stands for bad bytes.
        let before = if encoding == UTF_8 {
            UTF_8.decode(&bytes[..Encoding::utf8_valid_up_to(bytes)]).0
        } else {
            text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default().into()
        };
        NotUtf8::after(&with_unix_newlines(before))
    });
    Ok(Decoded { text: with_unix_newlines(text), not_utf8 })
}

fn with_unix_newlines(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

impl NotUtf8 {
    fn after(text: &str) -> Self {
        let last_line = text.rsplit('\n').next().unwrap_or_default();
        Self(Span::new(text.split('\n').count(), last_line.chars().count() + 1, 1))
    }

    pub(crate) fn report(self, report: Reporter) {
        report.warning(Code::NotUtf8, self.0, NOT_UTF8, SAVE_AS_UTF8);
    }
}

impl fmt::Display for NotUtf8 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {NOT_UTF8} ({SAVE_AS_UTF8})", self.0.line)
    }
}
