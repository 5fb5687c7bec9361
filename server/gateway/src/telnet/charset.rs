//! Agrees on UTF-8, or else on ASCII (RFC 2066).

use std::mem;

use super::{option, subnegotiation, ttype::TerminalType};

const REQUEST: u8 = 1;
const ACCEPTED: u8 = 2;
const REJECTED: u8 = 3;

#[derive(Default)]
pub(crate) struct Charset {
    asking: bool,
    /// Whether the agreed character set is UTF-8.
    agreed: Option<bool>,
    rejected: bool,
}

impl Charset {
    /// ASCII is not offered, since Mudlet would keep to it if it were.
    pub(crate) fn ask(&mut self) -> Vec<u8> {
        self.asking = true;
        subnegotiation(option::CHARSET, &[&[REQUEST], b";UTF-8"])
    }

    /// Takes the client's answer or request, and returns our answer to a request.
    pub(crate) fn handle(&mut self, body: &[u8]) -> Option<Vec<u8>> {
        match body.split_first()? {
            (&REQUEST, names) => return Some(self.choose(names)),
            // The name is not read, since older Mudlets put the separator before it.
            (&ACCEPTED, _) if mem::take(&mut self.asking) => self.agreed = Some(true),
            (&REJECTED, _) => (self.asking, self.rejected) = (false, true),
            _ => {}
        }
        None
    }

    /// Whether to send more than ASCII. A client that has said nothing is sent UTF-8.
    pub(crate) fn is_utf8(&self, kind: &TerminalType) -> bool {
        self.agreed.or(kind.utf8()).unwrap_or(!self.rejected && !kind.is_old())
    }

    fn choose(&mut self, request: &[u8]) -> Vec<u8> {
        // A version follows an offer to take a translation table, which we never send.
        let list = request.strip_prefix(b"[TTABLE]").and_then(|it| it.get(1..)).unwrap_or(request);
        let names = || list.split(|byte| Some(byte) == list.first());
        let choice = names().find(|name| is_utf8(name)).or(names().find(|name| is_ascii(name)));
        // When two requests cross, the server's stands.
        match choice.filter(|_| !self.asking) {
            Some(name) => {
                self.agreed = Some(is_utf8(name));
                subnegotiation(option::CHARSET, &[&[ACCEPTED], name])
            }
            None => {
                self.rejected |= choice.is_none();
                subnegotiation(option::CHARSET, &[&[REJECTED]])
            }
        }
    }
}

fn is_utf8(name: &[u8]) -> bool {
    name.eq_ignore_ascii_case(b"UTF-8") || name.eq_ignore_ascii_case(b"UTF8")
}

fn is_ascii(name: &[u8]) -> bool {
    name.eq_ignore_ascii_case(b"US-ASCII") || name.eq_ignore_ascii_case(b"ASCII")
}
