//! One call that may change a game, and what it asks of the server.

use std::fmt;

use chitter_text::Text;
use serde::{Deserialize, Serialize};

use crate::{Chance, Storage};

/// A player's account. It is the same whichever of their characters they play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub u32);

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The player whom a call concerns.
#[derive(Clone, Copy, Debug)]
pub struct Player<'a> {
    pub id: PlayerId,
    /// The name of the character that they are playing.
    pub name: &'a str,
    pub uses_screen_reader: bool,
    pub is_in_game: bool,
}

/// What a game may use and change in one call. The server takes up all of it or none of it.
pub struct Turn<'a> {
    pub storage: Storage,
    /// The time, in Unix milliseconds.
    pub now: u64,
    /// The world's dice. They are not stored, so a game whose rolls must survive a restart keeps a
    /// [`Chance`] of its own in a record, seeded from these.
    pub dice: &'a mut Chance,
    effects: Vec<Effect>,
}

/// Something that the server is to do once a turn is over. Each is made by the method of [`Turn`]
/// that has its name.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Tell(PlayerId, Text),
    TellRoom(Text),
    TellZoneOf(PlayerId, Text),
    Join(PlayerId),
    Leave(PlayerId),
    TickAt(u64),
}

impl<'a> Turn<'a> {
    /// Begins a turn, as the server or a game's own test does.
    pub fn new(storage: Storage, now: u64, dice: &'a mut Chance) -> Self {
        Self { storage, now, dice, effects: Vec::new() }
    }

    /// Ends the turn, and gives its effects in order.
    pub fn finish(self) -> (Storage, Vec<Effect>) {
        (self.storage, self.effects)
    }

    /// Shows a message to a player, if they are in the world.
    pub fn tell(&mut self, player: PlayerId, message: impl Into<Text>) {
        self.effects.push(Effect::Tell(player, message.into()));
    }

    /// Shows a message to those in the game's room who are not playing the game.
    pub fn tell_room(&mut self, message: impl Into<Text>) {
        self.effects.push(Effect::TellRoom(message.into()));
    }

    /// Tells everyone in a player's zone what that player has done. The deed follows their name.
    pub fn tell_zone_of(&mut self, player: PlayerId, deed: impl Into<Text>) {
        self.effects.push(Effect::TellZoneOf(player, deed.into()));
    }

    /// Puts a player in the game without their typing its name.
    pub fn join(&mut self, player: PlayerId) {
        self.effects.push(Effect::Join(player));
    }

    /// Takes a player out of the game, and shows them the room.
    pub fn leave(&mut self, player: PlayerId) {
        self.effects.push(Effect::Leave(player));
    }

    /// Asks for a [`tick`](crate::Minigame::tick) at a time in Unix milliseconds. A restart forgets
    /// the request.
    pub fn tick_at(&mut self, time: u64) {
        self.effects.push(Effect::TickAt(time));
    }
}
