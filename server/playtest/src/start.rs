//! The choices that a run starts from.

use chitter_content::RoomId;
use chitter_game::{Adjustment, Arrival, Game, Input, Newcomer, Role, UserId};

/// How a run, and each character in it, begins.
#[derive(Clone, Debug)]
pub struct Start {
    pub seed: u64,
    pub name: String,
    /// The first room, or `None` for the world's start room.
    pub room: Option<RoomId>,
    pub level: i32,
    pub role: Role,
}

impl Start {
    /// Brings a new character into a game, past any tutorial.
    pub fn admit(&self, game: &mut Game, user: UserId, name: String) {
        let newcomer = Newcomer { name, race: None, room: self.room, tutorial: false };
        game.apply(Input::enter(user, self.role, Arrival::New(newcomer)));
        game.apply(Input::Adjust(user, Adjustment::Level(self.level)));
    }
}

impl Default for Start {
    fn default() -> Self {
        Self { seed: 0, name: "Ash".to_owned(), room: None, level: 1, role: Role::Player }
    }
}
