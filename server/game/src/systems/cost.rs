//! What players' lines have cost. The game only counts, and a server makes them wait for it.

use std::mem;

use crate::{
    Game, UserId,
    output::To,
    state::{ActorId, Channel},
    systems::talk::Speech,
};

/// This much of a message to other players counts as one more unit of talk.
const BYTES_A_UNIT: usize = 250;

/// A broadcast reaches everyone, so it counts as this many units.
const BROADCAST_UNITS: u64 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    /// Each of a macro's commands is one.
    pub commands: u64,
    /// Of the messages that they caused, each counted once however many heard it.
    pub bytes: u64,
    /// How much other players were made to read. A short remark is one unit.
    pub talk: u64,
}

#[derive(Default)]
pub(crate) struct Costs {
    owed: Vec<(UserId, Cost)>,
    /// Whose line is running, with all that it sets off.
    typist: Option<UserId>,
    /// Who has spoken in this command. One remark may be worded for several audiences.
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

    /// Notes that a command is about to run, which this user typed, if anyone did.
    pub(crate) fn count_command(&mut self, typist: Option<UserId>) {
        self.speaker = None;
        if let Some(user) = typist {
            self.typist = typist;
            self.of(user).commands += 1;
        }
    }

    /// A long message to a room is talk, whatever caused it: it may well quote the player.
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
    /// What has been done for each player since the last call.
    pub fn take_costs(&mut self) -> Vec<(UserId, Cost)> {
        mem::take(&mut self.costs).owed
    }

    /// Charges speech that another player hears to its speaker, or to the player whom they serve.
    pub(crate) fn count_talk(&mut self, speech: Speech<'_>, hearers: &[ActorId]) {
        let principal = self.principal(speech.speaker);
        let Some(user) = self.state[principal].user() else { return };
        let is_heard =
            hearers.iter().any(|&it| it != principal && self.state[it].player().is_some());
        if is_heard && self.costs.speaker.replace(speech.speaker) != Some(speech.speaker) {
            let units = if speech.channel == Channel::Broadcast { BROADCAST_UNITS } else { 1 };
            self.costs.of(user).talk += units + (speech.words.len() / BYTES_A_UNIT) as u64;
        }
    }
}
