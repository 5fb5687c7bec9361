//! The passwords that wait their turn to be checked, while someone is guessing.

use std::{collections::BTreeMap, time::Duration};

use chitter_protocol::{LinkId, Reply};
use chitter_text::{Text, text};

use super::{Guess, throttle::COMMON_WAIT};
use crate::{Effect, Host, PasswordJob};

/// When this many guesses are waiting, another may join only from an address that its account has
/// logged in from.
const MOST_WAITING: usize = 512;

const NOTICE: &str = "One moment, please. Someone has been guessing, so logins are taking turns.";

#[derive(Default)]
pub(crate) struct Turns {
    /// The waiting guesses, ordered by their arrival time plus their setback.
    waiting: BTreeMap<(u64, LinkId), Waiting>,
    /// When a waiting guess may next be checked.
    due: Option<u64>,
}

struct Waiting {
    guess: Guess,
    may_be_owners: bool,
    job: PasswordJob,
}

impl Turns {
    pub(crate) fn len(&self) -> usize {
        self.waiting.len()
    }

    pub(crate) fn next_due(&self) -> Option<u64> {
        self.due
    }

    /// Drops the waiting guess of a link that has closed, and returns whether it had one.
    pub(crate) fn withdraw(&mut self, link: LinkId) -> bool {
        self.waiting.extract_if(.., |key, _| key.1 == link).count() > 0
    }

    fn look_at(&mut self, time: u64) {
        self.due = Some(self.due.map_or(time, |due| due.min(time)));
    }
}

fn refusal(seconds: u64) -> Text {
    text!["Too many wrong passwords. Try again in ", seconds, " s."]
}

impl Host {
    /// Sends a password to be checked, now or in its turn. An error says when to try again.
    pub(crate) fn submit_guess(&mut self, guess: Guess, job: PasswordJob) -> Result<(), Text> {
        let (now, may_be_owners) = (self.now, self.throttle.may_be_owners(guess));
        let (turn, setback) =
            (self.throttle.turn_at(guess, may_be_owners), self.throttle.setback(guess));
        if turn > now && self.turns.len() >= MOST_WAITING && !self.throttle.is_familiar(guess) {
            return Err(refusal(COMMON_WAIT));
        } else if !may_be_owners {
            self.throttle.take_strangers(guess, now).map_err(refusal)?;
        }
        if turn <= now {
            self.throttle.take_turn(guess, may_be_owners, now);
            self.effects.push(Effect::Hash(job));
            return Ok(());
        }
        let waiting = Waiting { guess, may_be_owners, job };
        self.turns.waiting.insert((now + setback, guess.link), waiting);
        self.turns.look_at(turn);
        if self.links.get(guess.link).is_some() {
            self.links.say(guess.link, NOTICE);
            self.links.reply(guess.link, Reply::Delay(Duration::from_millis(turn - now)));
        }
        Ok(())
    }

    /// Sends the passwords whose turn has come to be checked.
    pub(crate) fn take_turns(&mut self) {
        if self.turns.due.take_if(|due| *due <= self.now).is_none() {
            return;
        }
        for (place, waiting) in std::mem::take(&mut self.turns.waiting) {
            let turn = self.throttle.turn_at(waiting.guess, waiting.may_be_owners);
            if turn <= self.now {
                self.throttle.take_turn(waiting.guess, waiting.may_be_owners, self.now);
                self.effects.push(Effect::Hash(waiting.job));
            } else {
                self.turns.waiting.insert(place, waiting);
                self.turns.look_at(turn);
            }
        }
    }

    /// Notes a right password, which lifts the waits that it caused for others.
    pub(crate) fn guessed_right(&mut self, guess: Guess) {
        self.throttle.guessed_right(guess);
        if self.turns.len() > 0 {
            self.turns.look_at(self.now);
        }
    }
}
