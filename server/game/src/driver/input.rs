//! Everything that a driver can do to a game, as data.

use chitter_content::ZoneName;
use serde::{Deserialize, Serialize};

use super::{Adjustment, Arrival, PlayerRestartState};
use crate::{Client, Game, PlayerJob, Rights, Role, SavedActor, UserId};

/// One thing that happens to a game from outside. Two games with the same definitions, stored
/// records and seed play alike when they are given the same inputs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Input {
    /// A player typed a line. It is run with whatever it queues without a wait.
    Line(UserId, String),
    /// A staff command from outside the game, run with an admin's powers. Its answer goes to
    /// [`UserId::CONSOLE`], and players see `by` as the name of whoever ran it.
    Console { by: String, line: String },
    /// Time passes until this moment, in Unix milliseconds, with every round and timer on the way.
    Advance(u64),
    /// Like [`Self::Advance`], but it stops after a zone's reset or a part of a crowded round, so
    /// that commands can come between. [`Game::next_due`] tells whether work is left.
    AdvanceBriefly(u64),
    /// The clock jumps to this moment after a pause, and the rounds that were missed are not played.
    SkipTo(u64),
    /// An account exists with this login name, which no other account's character may take. The
    /// account of a new character needs no such input.
    Account(UserId, String),
    /// A character comes into the world. A character who is already in it is given to the new link.
    Enter { user: UserId, role: Role, arrival: Arrival, client: Client },
    /// A player who sat through a restart gets back their party and their fight.
    Restore(UserId, PlayerRestartState),
    /// A character who is in the world is given to a new link.
    Reconnect(UserId, Client),
    /// A player's client has reported more about itself.
    DescribeClient(UserId, Client),
    /// A player's link has gone, and their character stays in the world for a while.
    LoseLink(UserId),
    /// A character is taken out of the world, whatever they are doing.
    Expel(UserId),
    /// An account has these rights. A driver gives this for a limited builder before they enter.
    SetRights(UserId, Rights),
    /// The latest records of some characters who are not in the world, while
    /// [`Game::wants_characters`].
    Count { characters: Vec<(UserId, SavedActor)>, is_last: bool },
    /// An admin looks at a character or changes it, whether or not it is in the world. The answer is
    /// an [`Output::Mended`](crate::Output::Mended).
    Mend(Box<PlayerJob>),
    /// A playtest changes a character as no command would.
    Adjust(UserId, Adjustment),
    /// A playtest resets a zone.
    ResetZone(ZoneName),
}

impl Input {
    pub fn line(user: UserId, line: impl Into<String>) -> Self {
        Self::Line(user, line.into())
    }

    /// An [`Input::Enter`] for a client that has reported nothing about itself.
    pub fn enter(user: UserId, role: Role, arrival: Arrival) -> Self {
        Self::Enter { user, role, arrival, client: Client::default() }
    }
}

/// The result of an [`Input`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Applied {
    Done,
    /// A console's command was not carried out, and its answer says why.
    Refused,
    /// The input hit a bug, and was undone. This happens only after [`Game::survive_panics`].
    Undone,
}

impl Game {
    /// The one way in which a driver plays the game.
    pub fn apply(&mut self, input: Input) -> Applied {
        let mut applied = Applied::Done;
        let has_ended = self.attempt(|game| match input {
            Input::Line(user, line) => game.take_line(user, &line),
            Input::Console { by, line } => {
                if !game.console(&by, &line) {
                    applied = Applied::Refused;
                }
            }
            Input::Advance(now) => game.advance(now),
            Input::AdvanceBriefly(now) => _ = game.advance_briefly(now),
            Input::SkipTo(now) => game.state.now = game.state.now.max(now),
            Input::Account(user, name) => game.state.add_login(user, &name),
            Input::Enter { user, role, arrival, client } => game.enter(user, role, arrival, client),
            Input::Restore(user, state) => game.restore_after_restart(user, state),
            Input::Reconnect(user, client) => game.reconnect(user, client),
            Input::DescribeClient(user, client) => game.describe_client(user, client),
            Input::LoseLink(user) => game.lose_link(user),
            Input::Expel(user) => game.expel(user),
            Input::SetRights(user, rights) => game.set_rights(user, rights),
            Input::Count { characters, is_last } => game.count_characters(&characters, is_last),
            Input::Mend(job) => game.mend_player(*job),
            Input::Adjust(user, adjustment) => game.adjust(user, adjustment),
            Input::ResetZone(zone) => game.reset_zone(&zone),
        });
        if has_ended { applied } else { Applied::Undone }
    }
}
