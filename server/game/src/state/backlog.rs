//! What has lately been said, kept for `replay`.

use std::{collections::VecDeque, sync::Arc};

use chitter_text::Text;

use super::UserId;

/// How many lines are kept for each player, and how many broadcasts for all.
const KEPT: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Channel {
    Say,
    Emote,
    Shout,
    Tell,
    Party,
    Broadcast,
}

impl Channel {
    /// The channel's name in GMCP's `Comm.Channel`.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Say => "say",
            Self::Emote => "emote",
            Self::Shout => "shout",
            Self::Tell => "whisper",
            Self::Party => "party",
            Self::Broadcast => "broadcast",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Heard {
    /// When the line was said, in Unix milliseconds.
    pub(crate) at: u64,
    pub(crate) channel: Channel,
    /// The player responsible for the line. It is `None` for an admin, whom nobody can shut out.
    pub(crate) from: Option<UserId>,
    pub(crate) line: Arc<Text>,
}

/// The latest lines, the oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Backlog(VecDeque<Heard>);

impl Backlog {
    pub(crate) fn keep(&mut self, heard: Heard) {
        self.0.drain(..usize::from(self.0.len() >= KEPT));
        self.0.push_back(heard);
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Heard> {
        self.0.iter()
    }
}
