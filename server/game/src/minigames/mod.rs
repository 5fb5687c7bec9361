//! The games within the game. Each has its rules in a crate of its own, and while a player is at
//! one, what they type goes to it. A world without a game's data does not have that game.

pub(crate) mod breach;
pub(crate) mod delve;

use chitter_text::Text;
use serde_json::Value;

use crate::{Game, state::ActorId};

#[derive(Clone, Copy)]
pub(crate) enum Minigame {
    Delve,
    Breach,
}

impl Minigame {
    /// The one that has a player's attention. A fight in the room comes first.
    pub(crate) fn of(game: &Game, actor: ActorId) -> Option<Self> {
        let minigame = if delve::is_open(game, actor) {
            Self::Delve
        } else {
            breach::is_seated(game, actor).then_some(Self::Breach)?
        };
        (game.state[actor].is_standing() && !game.is_fighting(actor)).then_some(minigame)
    }

    pub(crate) fn act(self, game: &mut Game, actor: ActorId, line: &str) {
        match self {
            Self::Delve => delve::act(game, actor, line),
            Self::Breach => breach::act(game, actor, line),
        }
    }

    pub(crate) fn prompt(self, game: &Game, actor: ActorId) -> Option<Text> {
        match self {
            Self::Delve => delve::prompt(game, actor),
            Self::Breach => breach::prompt(game, actor),
        }
    }

    /// What others see beside the player's name.
    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Delve => "delving",
            Self::Breach => "playing cards",
        }
    }
}

/// Puts a player who has logged in, or got their link back, where they were.
pub(crate) fn resume(game: &mut Game, actor: ActorId) {
    delve::resume(game, actor);
    breach::come_back(game, actor);
}

/// For an actor who is leaving their room, or the world. Nothing of theirs is forfeit.
pub(crate) fn suspend(game: &mut Game, actor: ActorId) {
    delve::leave(game, actor);
    breach::step_away(game, actor);
}

/// Each game's GMCP package, and its value while the player is at that game.
pub(crate) fn panels(game: &Game, actor: ActorId) -> [(&'static str, Option<Value>); 2] {
    [("Chitter.Delve", delve::panel(game, actor)), ("Chitter.Breach", breach::panel(game, actor))]
}
