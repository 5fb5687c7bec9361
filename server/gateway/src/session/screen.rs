//! The bytes waiting for a client, and where they will leave its cursor.

use chitter_text::{Colors, Layout, Text};
use libtelnet_rs::events::{TelnetIAC, TelnetNegotiation};

use crate::limits::{MIN_WIDTH, OUTPUT_BYTES};

const NEWLINE: &str = "\r\n";

pub(super) struct Screen {
    unsent: Vec<u8>,
    /// Once one message is left out, so is every later one: a client never sees a gap.
    overflowed: bool,
    layout: Layout,
    mid_line: bool,
}

impl Screen {
    pub(super) fn new() -> Self {
        let layout = Layout { width: Some(80), colors: Colors::Ansi256, newline: NEWLINE };
        Self { unsent: Vec::new(), overflowed: false, layout, mid_line: false }
    }

    /// Takes the width of the client's window, where 0 means that it doesn't know (RFC 1073).
    pub(super) fn resize(&mut self, width: u16) {
        if width > 0 {
            self.layout.width = Some(usize::from(width).max(MIN_WIDTH));
        }
    }

    /// Notes that the client has moved its own cursor, by echoing the end of a line.
    pub(super) fn echoed_newline(&mut self) {
        self.mid_line = false;
    }

    pub(super) fn message(&mut self, text: &Text) {
        self.on_fresh_line(text, NEWLINE.as_bytes());
        self.mid_line = false;
    }

    pub(super) fn prompt(&mut self, text: &Text, mark: u8) {
        self.on_fresh_line(text, &TelnetIAC::new(mark).into_bytes());
        self.mid_line = text.spans().last().is_some_and(|span| !span.text.ends_with('\n'));
    }

    pub(super) fn negotiate(&mut self, negotiation: TelnetNegotiation) {
        self.append_whole(&[&negotiation.into_bytes()]);
    }

    pub(super) fn unsent(&self) -> &[u8] {
        &self.unsent
    }

    pub(super) fn consume(&mut self, bytes: usize) {
        self.unsent.drain(..bytes);
        if self.unsent.is_empty() {
            // Most links are idle most of the time, and should hold no buffer.
            self.unsent.shrink_to_fit();
        }
    }

    pub(super) fn overflowed(&self) -> bool {
        self.overflowed
    }

    fn on_fresh_line(&mut self, text: &Text, ending: &[u8]) {
        let lead = if self.mid_line { NEWLINE } else { "" };
        // UTF-8 never holds the byte that is `IAC`, so there is nothing to escape.
        self.append_whole(&[lead.as_bytes(), text.render(self.layout).as_bytes(), ending]);
    }

    fn append_whole(&mut self, parts: &[&[u8]]) {
        let bytes: usize = parts.iter().map(|part| part.len()).sum();
        self.overflowed |= self.unsent.len() + bytes > OUTPUT_BYTES;
        if !self.overflowed {
            self.unsent.reserve(bytes);
            parts.iter().for_each(|part| self.unsent.extend_from_slice(part));
        }
    }
}
