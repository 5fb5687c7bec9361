//! What players' lines have cost. The game only counts costs; the host makes players wait for them.

use std::mem;

use crate::{
    Game, UserId,
    output::To,
    state::{ActorId, Channel},
    systems::talk::Speech,
};

/// Each run of this many bytes in a message to other players counts as one more unit of talk.
const BYTES_A_UNIT: usize = 250;

/// A broadcast reaches everyone, so it counts as this many units.
const BROADCAST_UNITS: u64 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    /// The number of commands that ran. Each command of a macro counts.
    pub commands: u64,
    /// The size of the messages that the commands caused. A message counts once, however many heard
    /// it.
    pub bytes: u64,
    /// How much other players were made to read. A short remark is one unit.
    pub talk: u64,
}

#[derive(Clone, Default)]
pub(crate) struct Costs {
    owed: Vec<(UserId, Cost)>,
    /// The player whose line is running. Everything that the line sets off is charged to them.
    typist: Option<UserId>,
    /// The actor who has spoken in this command, so that a remark with several wordings counts
    /// once.
    speaker: Option<ActorId>,
}

impl Costs {
    fn of(&mut self, user: UserId) -> &mut Cost {
        let place = self.owed.iter().position(|it| it.0 == user).unwrap_or_else(|| {
            self.owed.push((user, Cost::default()));
            self.owed.len() - 1
        });
        &mut self.owed[place].1
    }

    /// Notes that a command is about to run. `typist` is the user who typed it, if anyone did.
    pub(crate) fn count_command(&mut self, typist: Option<UserId>) {
        self.speaker = None;
        if let Some(user) = typist {
            self.typist = typist;
            self.of(user).commands += 1;
        }
    }

    /// Charges a message to the typist. A long public message also counts as talk, whatever caused
    /// it, because it may quote the player.
    pub(crate) fn count_message(&mut self, bytes: usize, to: To<'_>, hearers: &[UserId]) {
        if let Some(user) = self.typist {
            let is_public = !matches!(to, To::One(_)) && hearers != [user];
            let cost = self.of(user);
            cost.bytes += bytes as u64;
            cost.talk += if is_public { (bytes / BYTES_A_UNIT) as u64 } else { 0 };
        }
    }
}

impl Game {
    /// Returns what each player's lines have cost since the last call.
    pub fn take_costs(&mut self) -> Vec<(UserId, Cost)> {
        mem::take(&mut self.costs).owed
    }

    /// Charges speech that another player hears to its speaker, or to the player whom they serve.
    pub(crate) fn count_talk(&mut self, speech: Speech<'_>, hearers: &[ActorId]) {
        let principal = self.master_or_self(speech.speaker);
        let Some(user) = self.state[principal].user() else { return };
        let is_heard =
            hearers.iter().any(|&it| it != principal && self.state[it].player().is_some());
        if is_heard && self.costs.speaker.replace(speech.speaker) != Some(speech.speaker) {
            let units = if speech.channel == Channel::Broadcast { BROADCAST_UNITS } else { 1 };
            self.costs.of(user).talk += units + (speech.words.len() / BYTES_A_UNIT) as u64;
        }
    }
}
