//! Option negotiation that cannot loop (RFC 1143).

use std::mem;

use super::{
    command::{DO, DONT, EOR, GA, IAC, WILL, WONT},
    option,
};

/// What we ask for and offer, all at once and with no wait for an answer. Suppress-go-ahead is left
/// out on purpose: with it, `telnet` would leave line mode.
const WANTED: [(u8, u8); 7] = [
    (DO, option::NAWS),
    (WILL, option::EOR),
    (DO, option::TTYPE),
    (WILL, option::CHARSET),
    (WILL, option::GMCP),
    (WILL, option::MSSP),
    (WILL, option::MCCP2),
];

/// The state of an option that we want. We ask once and never withdraw, so RFC 1143's `WANTNO` and
/// its queue cannot arise.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    WantYes,
    Yes,
    No,
}

impl State {
    /// Handles the client's message. Returns whether the client asked for a change, which must be
    /// acknowledged, rather than answering us or repeating itself, which must not.
    fn handle(&mut self, on: bool) -> bool {
        let before = mem::replace(self, if on { Self::Yes } else { Self::No });
        before != Self::WantYes && before != *self
    }
}

/// A set of option codes.
#[derive(Default)]
struct OptionSet([u64; 4]);

impl OptionSet {
    /// Returns whether the option is new to the set.
    fn insert(&mut self, option: u8) -> bool {
        let word = &mut self.0[usize::from(option / 64)];
        let before = *word;
        *word |= 1 << (option % 64);
        *word != before
    }
}

/// What has been agreed with one client.
#[derive(Default)]
pub(crate) struct Options {
    wanted: [State; WANTED.len()],
    /// The options for which a `DO` has had its answer.
    answered_do: OptionSet,
    /// The options for which a `WILL` has had its answer.
    answered_will: OptionSet,
}

impl Options {
    /// What to send first.
    pub(crate) fn opening() -> Vec<u8> {
        WANTED.iter().flat_map(|&(verb, option)| [IAC, verb, option]).collect()
    }

    pub(crate) fn is_on(&self, option: u8) -> bool {
        WANTED.iter().zip(self.wanted).any(|(it, state)| it.1 == option && state == State::Yes)
    }

    /// Takes a negotiation from the client, and returns the answer if one is owed.
    pub(crate) fn handle(&mut self, verb: u8, option: u8) -> Option<[u8; 3]> {
        let (yes, no) = if matches!(verb, DO | DONT) { (WILL, WONT) } else { (DO, DONT) };
        let on = matches!(verb, DO | WILL);
        let answer = match (WANTED.iter().position(|&it| it == (yes, option)), verb, option) {
            (Some(at), ..) => self.wanted[at].handle(on).then_some(if on { yes } else { no }),
            // After each Ctrl-C, `telnet` discards all output until this is answered. A refusal
            // serves as the mark (RFC 860), and invites no reply.
            (_, DO, option::TM) => Some(WONT),
            // Either side may ask for a character set.
            (_, WILL, option::CHARSET) => self.answered_will.insert(option).then_some(DO),
            (_, DO, _) => self.answered_do.insert(option).then_some(WONT),
            (_, WILL, _) => self.answered_will.insert(option).then_some(DONT),
            _ => None,
        };
        answer.map(|verb| [IAC, verb, option])
    }

    /// Claims the job of echoing, which we then don't do, or hands it back.
    ///
    /// This departs from RFC 1143, which would wait for each answer: a raw client gives none, and
    /// would never be sent the next change. So the client's answers are ignored instead, and
    /// however late they come there is no state for them to upset.
    pub(crate) fn hide_input(&mut self, hidden: bool) -> [u8; 3] {
        self.answered_do.insert(option::ECHO);
        [IAC, if hidden { WILL } else { WONT }, option::ECHO]
    }

    /// The command that ends a prompt.
    pub(crate) fn prompt_mark(&self) -> u8 {
        if self.is_on(option::EOR) { EOR } else { GA }
    }
}
