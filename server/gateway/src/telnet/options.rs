//! Option negotiation that cannot loop (RFC 1143).

use std::mem;

use libtelnet_rs::events::TelnetNegotiation;

use super::{
    command::{DO, DONT, EOR, GA, WILL, WONT},
    option,
};

/// Where an option that we want stands. We ask once and never withdraw, so RFC 1143's `WANTNO`
/// and its queue cannot arise.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    WantYes,
    Yes,
    No,
}

impl State {
    /// Takes the client's word. Returns whether it asked for a change, which must be acknowledged,
    /// rather than answering us or repeating itself, which must not.
    fn hear(&mut self, on: bool) -> bool {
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
    eor: State,
    naws: State,
    /// The options for which a `DO` has had its answer.
    answered_do: OptionSet,
    /// The options for which a `WILL` has had its answer.
    answered_will: OptionSet,
}

impl Options {
    /// What to send first. Suppress-go-ahead is left out on purpose: with it, `telnet` would leave
    /// line mode.
    pub(crate) const OPENING: [TelnetNegotiation; 2] = [
        TelnetNegotiation { command: DO, option: option::NAWS },
        TelnetNegotiation { command: WILL, option: option::EOR },
    ];

    /// Takes a negotiation from the client, and returns the answer if one is owed.
    pub(crate) fn hear(&mut self, verb: u8, option: u8) -> Option<TelnetNegotiation> {
        let answer = match (verb, option) {
            (DO, option::EOR) => self.eor.hear(true).then_some(WILL),
            (DONT, option::EOR) => self.eor.hear(false).then_some(WONT),
            (WILL, option::NAWS) => self.naws.hear(true).then_some(DO),
            (WONT, option::NAWS) => self.naws.hear(false).then_some(DONT),
            // After each Ctrl-C, `telnet` discards all output until this is answered. A refusal
            // serves as the mark (RFC 860), and invites no reply.
            (DO, option::TM) => Some(WONT),
            (DO, _) => self.answered_do.insert(option).then_some(WONT),
            (WILL, _) => self.answered_will.insert(option).then_some(DONT),
            _ => None,
        };
        answer.map(|verb| TelnetNegotiation::new(verb, option))
    }

    /// Claims the job of echoing, which we then don't do, or hands it back.
    ///
    /// This departs from RFC 1143, which would wait for each answer: a raw client gives none, and
    /// would never be sent the next change. So the client's answers are ignored instead, and
    /// however late they come there is no state for them to upset.
    pub(crate) fn hide_input(&mut self, hidden: bool) -> TelnetNegotiation {
        self.answered_do.insert(option::ECHO);
        TelnetNegotiation::new(if hidden { WILL } else { WONT }, option::ECHO)
    }

    /// The command that ends a prompt.
    pub(crate) fn prompt_mark(&self) -> u8 {
        if self.eor == State::Yes { EOR } else { GA }
    }
}
