//! Makes clean lines of what is typed.

use std::mem;

use crate::session::queue::Typed;

const NUL: u8 = 0x00;
const BACKSPACE: u8 = 0x08;
const ESC: u8 = 0x1b;
const DEL: u8 = 0x7f;

/// What the previous bytes were, which decides the meaning of the next byte.
#[derive(Clone, Copy, Default)]
enum After {
    #[default]
    Text,
    Cr,
    Lf,
    Esc,
    /// `ESC [` or `ESC O`, and any parameters, which start at this place in the line: perhaps a
    /// cursor or function key.
    KeyPrefix(usize),
}

pub(super) struct Editor {
    /// These bytes are decoded only when the line ends, so a character may arrive in pieces.
    line: Vec<u8>,
    limit: usize,
    too_long: bool,
    after: After,
}

impl Editor {
    pub(super) fn new(limit: usize) -> Self {
        Self { line: Vec::new(), limit, too_long: false, after: After::Text }
    }

    /// The line that `byte` completes, if any.
    pub(super) fn push(&mut self, byte: u8) -> Option<Typed> {
        match (mem::take(&mut self.after), byte) {
            (After::Cr, b'\n' | NUL) | (After::Lf, b'\r') => {}
            (_, b'\r') => return Some(self.end_line(After::Cr)),
            (_, b'\n') => return Some(self.end_line(After::Lf)),
            (_, ESC) => self.after = After::Esc,
            (After::Esc, b'[' | b'O') => self.extend_prefix(self.line.len(), byte),
            (After::KeyPrefix(start), b'0'..=b'9' | b';') => self.extend_prefix(start, byte),
            // Any other sequence is no key but something pasted, and only loses its ESC.
            (After::KeyPrefix(start), b'A'..=b'F' | b'H' | b'P'..=b'S' | b'Z' | b'~') => {
                self.line.truncate(start);
            }
            (_, BACKSPACE | DEL) => self.erase_character(),
            (_, b'\t') => self.insert(b' '),
            _ if byte.is_ascii_control() => {}
            _ => self.insert(byte),
        }
        None
    }

    pub(super) fn erase_character(&mut self) {
        let tail = &self.line[self.line.len().saturating_sub(4)..];
        let Some(chunk) = tail.utf8_chunks().last() else { return };
        let bytes = match chunk.valid().chars().next_back() {
            Some(last) if chunk.invalid().is_empty() => last.len_utf8(),
            _ => 1,
        };
        self.line.truncate(self.line.len() - bytes);
    }

    pub(super) fn erase_line(&mut self) {
        *self = Self::new(self.limit);
    }

    fn extend_prefix(&mut self, start: usize, byte: u8) {
        self.insert(byte);
        self.after = After::KeyPrefix(start);
    }

    fn insert(&mut self, byte: u8) {
        if self.line.len() < self.limit {
            self.line.push(byte);
        } else {
            self.too_long = true;
        }
    }

    fn end_line(&mut self, after: After) -> Typed {
        let ended = mem::replace(self, Self { after, ..Self::new(self.limit) });
        if ended.too_long { Typed::TooLong } else { Typed::Line(decode(&ended.line)) }
    }
}

/// Reads UTF-8, and whatever isn't as Latin-1, which is what an older client most likely meant.
/// Both have control characters beyond ASCII's, which only show now.
fn decode(bytes: &[u8]) -> String {
    bytes
        .utf8_chunks()
        .flat_map(|chunk| chunk.valid().chars().chain(chunk.invalid().iter().map(|&b| b.into())))
        .filter(|c| !c.is_control())
        .collect()
}
