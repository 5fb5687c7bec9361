//! Shows the game every stored character, after a reload has given something a `max`.
//!
//! The characters are read a few at a time, between commands. Each is read as it is at that moment,
//! so nobody who logs in or out meanwhile is missed or counted twice.

use chitter_game::{Input, UserId};

use crate::Host;

/// This many characters are read quickly enough that nobody waits for them.
const LOT: usize = 100;

/// The time between two lots.
const PAUSE_MS: u64 = 5;

/// A count that is under way.
pub(crate) struct Counting {
    /// The accounts whose characters have yet to be counted.
    users: Vec<UserId>,
    /// When the next lot is read.
    pub(crate) due: u64,
}

impl Host {
    /// Starts the count afresh, if the game wants one.
    pub(crate) fn start_counting(&mut self) {
        if self.game.wants_characters() {
            self.counting = Some(Counting { users: self.accounts.users(), due: self.now });
            self.count_if_due();
        }
    }

    pub(crate) fn count_if_due(&mut self) {
        let Some(Counting { mut users, .. }) = self.counting.take_if(|it| it.due <= self.now)
        else {
            return;
        };
        let lot = users.split_off(users.len().saturating_sub(LOT));
        let away = lot.into_iter().filter(|&user| !self.game.is_playing(user));
        // A character whose record is damaged cannot be played, and so holds nothing.
        let characters =
            away.filter_map(|user| Some((user, self.saver.character(&self.reader, user).ok()?)));
        let (characters, is_last) = (characters.collect(), users.is_empty());
        self.game.apply(Input::Count { characters, is_last });
        self.counting = (!is_last).then_some(Counting { users, due: self.now + PAUSE_MS });
    }
}
