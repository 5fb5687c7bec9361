//! What kind of terminal a client is (RFC 1091), and the MUD Terminal Type Standard.
//!
//! Asked three times, an MTTS client gives its name, its terminal and `MTTS` with a sum of flags.

use chitter_text::Colors;

use super::{
    client_name,
    command::{IS, SEND},
    option, subnegotiation,
};

const ANSI: u32 = 1;
const UTF_8: u32 = 4;
const COLORS_256: u32 = 8;
const SCREEN_READER: u32 = 64;
const TRUE_COLOR: u32 = 256;

#[derive(Default)]
pub(crate) struct TerminalType {
    answers: u8,
    name: Option<Box<str>>,
    /// The terminal's name, which is the client's second answer.
    terminal: Option<Box<str>>,
    flags: Option<u32>,
}

impl TerminalType {
    /// Asks the first question, starting the cycle again.
    pub(crate) fn ask(&mut self) -> Vec<u8> {
        self.answers = 0;
        question()
    }

    /// Takes an answer, and returns the next question if there is one.
    pub(crate) fn handle(&mut self, body: &[u8]) -> Option<Vec<u8>> {
        let answer = client_name(body.strip_prefix(&[IS])?)?;
        self.answers = self.answers.saturating_add(1);
        if let Some(flags) = answer.strip_prefix("MTTS ") {
            self.flags = flags.trim().parse().ok().or(self.flags);
            return None;
        }
        let is_last = match self.answers {
            // Windows' telnet starts with this, and becomes a worse terminal each time it is asked.
            1 => &**self.name.insert(answer) == "ANSI",
            2 => self.name.as_ref() == Some(self.terminal.insert(answer)),
            _ => true,
        };
        (!is_last).then(question)
    }

    pub(crate) fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    pub(crate) fn screen_reader(&self) -> bool {
        self.flags.is_some_and(|flags| flags & SCREEN_READER != 0)
    }

    pub(crate) fn colors(&self) -> Colors {
        match self.flags {
            Some(flags) if flags & (COLORS_256 | TRUE_COLOR) != 0 => Colors::Ansi256,
            Some(flags) if flags & ANSI != 0 => Colors::Ansi16,
            Some(_) => Colors::None,
            None => match self.terminal() {
                "DUMB" => Colors::None,
                name if self.is_old() || name == "LINUX" || name.ends_with("-16COLOR") => {
                    Colors::Ansi16
                }
                _ => Colors::Ansi256,
            },
        }
    }

    /// Whether the client shows UTF-8, if it has said.
    pub(crate) fn utf8(&self) -> Option<bool> {
        self.flags.map(|flags| flags & UTF_8 != 0)
    }

    /// Whether the client goes by the name of a terminal from before UTF-8.
    pub(crate) fn is_old(&self) -> bool {
        matches!(self.terminal(), "DUMB" | "ANSI" | "VT52" | "VT100" | "VT102" | "VT220")
    }

    fn terminal(&self) -> &str {
        // A terminal may list lesser ones that it can also be.
        let best = self.name().filter(|name| name.contains("COLOR"));
        best.or(self.terminal.as_deref()).or(self.name()).unwrap_or_default()
    }
}

fn question() -> Vec<u8> {
    subnegotiation(option::TTYPE, &[&[SEND]])
}
