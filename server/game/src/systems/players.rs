//! Who is playing, how a character is made and named, and how one leaves the world.

use chitter_content::{Race, RaceId, RoomId};
use chitter_text::text;
use serde::{Deserialize, Serialize};

use super::{charm, exits, mail, party};
use crate::{
    Game, Output, Role, SavedActor, UserId, minigames,
    output::To,
    script::hooks,
    state::{ActorId, Durable, Vitals},
};

/// Words that cannot be names, because commands or the first prompt give them a meaning.
const RESERVED_NAMES: [&str; 16] = [
    "someone",
    "pet",
    "all",
    "the",
    "self",
    "myself",
    "gold",
    "you",
    "new",
    "create",
    "connect",
    "claim",
    "quit",
    "help",
    "who",
    "screenreader",
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Newcomer {
    /// The character's name, as [`proper_name`] returns it.
    pub name: String,
    /// The character's race, or `None` for the world's default.
    pub race: Option<RaceId>,
    /// The character's first room, or `None` for the start room.
    pub room: Option<RoomId>,
    pub tutorial: bool,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("A name is 3 to 20 letters, A to Z, with no spaces or digits.")]
    Shape,
    #[error("That word means something else here, so it cannot be a name.")]
    Reserved,
}

/// Checks that `typed` can be a character's name, and returns it with only its first letter a
/// capital.
pub fn proper_name(typed: &str) -> Result<String, NameError> {
    let mut name = typed.trim().to_ascii_lowercase();
    if !(3..=20).contains(&name.len()) || !name.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return Err(NameError::Shape);
    }
    if RESERVED_NAMES.contains(&name.as_str()) || exits::direction(&name).is_some() {
        return Err(NameError::Reserved);
    }
    name[..1].make_ascii_uppercase();
    Ok(name)
}

impl Game {
    /// The races that a newcomer may choose from.
    pub fn selectable_races(&self) -> impl Iterator<Item = &Race> {
        self.content.races.values().filter(|race| race.selectable)
    }

    /// Whether this user's character is in the world, with or without a link.
    pub fn is_playing(&self, user: UserId) -> bool {
        self.state.user(user).is_some()
    }

    pub fn player_count(&self) -> usize {
        self.state.player_count()
    }

    /// The users who are playing and have at least this role.
    pub fn users_with(&self, role: Role) -> impl Iterator<Item = UserId> {
        let players = self.state.players().filter_map(|id| self.state[id].player());
        players.filter(move |player| player.role >= role).map(|player| player.user)
    }

    pub(crate) fn leave(&mut self, actor: ActorId) {
        if !self.is_unseen(actor) {
            self.user_hook(hooks::user::onLogout, actor);
        }
        mail::update_profile(self, actor);
        self.state.note_seen(actor);
        party::leave(self, actor);
        minigames::suspend(self, actor);
        self.send(To::Around(actor), text![self.the(actor), " has left the game."]);
        let servants = self.servants(actor);
        self.state.remove(actor);
        servants.into_iter().for_each(|mob| charm::release_if_timed(self, mob));
        if let Some(user) = self.state[actor].user() {
            self.state.clients.forget(user);
            self.output.push(Output::Left(user));
        }
    }

    pub(crate) fn new_character(&self, newcomer: &Newcomer) -> SavedActor {
        let race = newcomer.race.unwrap_or(self.rules.start_race);
        SavedActor {
            room: newcomer.room.unwrap_or(self.rules.start_room),
            vitals: Vitals::new(newcomer.name.clone(), race, self.race(race).alignment),
            durable: Durable {
                level: 1,
                gold: self.rules.start_gold.into(),
                bank: self.rules.start_bank.into(),
                ..Durable::default()
            },
        }
    }
}
