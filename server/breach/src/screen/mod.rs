//! What players read. A game reaches these functions only as a view and as public events.

pub(crate) mod board;
pub(crate) mod cards;
pub(crate) mod guide;
pub(crate) mod hand;
pub(crate) mod headquarters;
pub(crate) mod inspect;
mod spoken;
pub(crate) mod story;

use chitter_text::{Pen, Text, Tone, text};

/// Who sits where, as one reader sees it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Company {
    pub seats: Vec<Occupant>,
    pub leader: usize,
    /// The reader's seat; `None` for a watcher.
    pub me: Option<usize>,
    pub pen: Pen,
}

#[derive(Clone, Debug)]
pub(crate) struct Occupant {
    /// The player's name, or the Avatar's for a companion.
    pub name: String,
    pub is_player: bool,
    /// Whether a companion is standing in for the player.
    pub is_away: bool,
}

impl Company {
    pub(crate) fn name(&self, seat: usize) -> Text {
        let paint = |it: &Occupant| {
            if it.is_player { Tone::UserName } else { Tone::MobName }.paint(&it.name)
        };
        self.seats.get(seat).map(paint).unwrap_or_default()
    }

    /// The name, or "you".
    fn who(&self, seat: usize) -> Text {
        if self.me == Some(seat) { "you".into() } else { self.name(seat) }
    }

    /// "You commit", "Ash commits".
    pub(crate) fn does(&self, seat: usize, verb: &str) -> Text {
        match (self.me == Some(seat), verb.ends_with('s')) {
            (true, _) => text!["You ", verb],
            (false, hisses) => text![self.name(seat), " ", verb, if hisses { "es" } else { "s" }],
        }
    }

    pub(crate) fn leads(&self) -> bool {
        self.me == Some(self.leader)
    }
}
