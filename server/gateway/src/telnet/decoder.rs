//! Tells commands from data. It takes a byte at a time, so where a read ends cannot matter.

use std::mem;

use super::command::{DO, DONT, IAC, SB, SE, WILL, WONT};
use crate::limits::SUBNEGOTIATION_BYTES;

/// One unit of a telnet stream, with escapes undone.
#[derive(PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub(crate) enum Token {
    Data(u8),
    Command(u8),
    /// `verb` is one of `WILL`, `WONT`, `DO` and `DONT`.
    Negotiation {
        verb: u8,
        option: u8,
    },
    /// The option's code, then its parameters.
    Subnegotiation(Vec<u8>),
}

#[derive(Default)]
pub(crate) enum Decoder {
    #[default]
    Data,
    AfterIac,
    AfterVerb(u8),
    /// The body is `None` once it has outgrown the limit. The rest must still be skipped, or it
    /// would be taken for typing.
    Sub(Option<Vec<u8>>),
    SubAfterIac(Option<Vec<u8>>),
}

impl Decoder {
    /// The token that `byte` completes, if any.
    pub(crate) fn push(&mut self, byte: u8) -> Option<Token> {
        let (next, token) = match (mem::take(self), byte) {
            (Self::Data, IAC) => (Self::AfterIac, None),
            (Self::Data, _) | (Self::AfterIac, IAC) => (Self::Data, Some(Token::Data(byte))),
            (Self::AfterVerb(verb), option) => {
                (Self::Data, Some(Token::Negotiation { verb, option }))
            }
            (Self::Sub(body), IAC) => (Self::SubAfterIac(body), None),
            (Self::Sub(body), _) | (Self::SubAfterIac(body), IAC) => {
                let mut body = body.filter(|body| body.len() < SUBNEGOTIATION_BYTES);
                if let Some(body) = &mut body {
                    body.push(byte);
                }
                (Self::Sub(body), None)
            }
            (Self::SubAfterIac(body), SE) => (Self::Data, body.map(Token::Subnegotiation)),
            // Any other command abandons a subnegotiation, so a lost `SE` is not the end of a link.
            (Self::AfterIac | Self::SubAfterIac(_), _) => match byte {
                WILL | WONT | DO | DONT => (Self::AfterVerb(byte), None),
                SB => (Self::Sub(Some(Vec::new())), None),
                _ => (Self::Data, Some(Token::Command(byte))),
            },
        };
        *self = next;
        token
    }
}

#[cfg(test)]
mod tests {
    use super::{Token::*, *};

    fn tokens(bytes: &[u8]) -> Vec<Token> {
        let mut decoder = Decoder::default();
        bytes.iter().filter_map(|&byte| decoder.push(byte)).collect()
    }

    #[test]
    fn commands_and_escapes_leave_their_neighbours() {
        assert_eq!(
            tokens(b"a\xff\xffb\xff\xf6c"),
            [Data(b'a'), Data(0xff), Data(b'b'), Command(0xf6), Data(b'c')]
        );
    }

    #[test]
    fn only_iac_se_ends_a_subnegotiation() {
        assert_eq!(
            tokens(b"\xff\xfa\xc9\xf0\x9f\x98\x80\xff\xff\xf0\xff\xf0"),
            [Subnegotiation(b"\xc9\xf0\x9f\x98\x80\xff\xf0".to_vec())]
        );
    }

    #[test]
    fn a_command_abandons_an_unfinished_subnegotiation() {
        assert_eq!(
            tokens(b"\xff\xfa\x1f\x00\xff\xfd\x19a"),
            [Negotiation { verb: DO, option: 0x19 }, Data(b'a')]
        );
    }

    #[test]
    fn an_endless_subnegotiation_is_not_kept() {
        let mut decoder = Decoder::default();
        for byte in [IAC, SB, 0xc9].into_iter().chain(std::iter::repeat_n(b'\n', 1 << 20)) {
            assert_eq!(decoder.push(byte), None);
        }
        assert!(matches!(decoder, Decoder::Sub(None)));
        assert_eq!([IAC, SE, b'a'].map(|byte| decoder.push(byte)), [None, None, Some(Data(b'a'))]);
    }
}
