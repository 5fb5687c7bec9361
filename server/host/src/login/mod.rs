//! The login dialogue, from a new connection to a character in the world.

mod admission;
mod changing;
mod clients;
mod dialogue;
mod interrupted;
mod replacing;
mod sessions;
mod throttle;
mod turns;

use chitter_content::RaceId;
use chitter_game::{Game, UserId};
use chitter_text::{Text, text};
pub(crate) use sessions::Sessions;
pub(crate) use throttle::{Guess, Throttle};
pub(crate) use turns::Turns;

use crate::passwords::Password;

/// What a link's next line means.
#[derive(Clone)]
pub(crate) enum Stage {
    Name,
    Password(UserId),
    NewName,
    ConfirmName(String),
    NewPassword(String),
    RepeatPassword(String, Password),
    Race(String, Password),
    /// The link's password is being checked, and its next line waits for the verdict.
    Checking {
        user: UserId,
        was_asked: bool,
    },
    /// A new account's password is being hashed, and the next line waits for that.
    Registering(Application),
    /// The player gave a one-time password, and is not let in until they have chosen another.
    Replacing(replacing::Replacement),
    /// The next line is a password for a question that was lost in a restart.
    Interrupted,
    Playing(UserId),
    /// The player is in the game, but the next line waits for a staff command that another thread
    /// is running.
    Waiting(UserId),
    /// The player is in the game, but their lines answer the questions about a new password.
    Changing(UserId, changing::Step),
    Closing,
}

/// A new character that someone has asked for.
#[derive(Clone)]
pub(crate) struct Application {
    name: String,
    race: Option<RaceId>,
    /// Whether the player came through the questions, and so gets the tutorial.
    guided: bool,
}

impl Stage {
    pub(crate) fn user(&self) -> Option<UserId> {
        match self {
            Self::Playing(user) | Self::Waiting(user) | Self::Changing(user, _) => Some(*user),
            _ => None,
        }
    }

    /// The account whose password the link has given, if the link has not been let in yet.
    fn applicant(&self) -> Option<UserId> {
        match self {
            Self::Checking { user, .. } => Some(*user),
            Self::Replacing(replacement) => Some(replacement.user),
            _ => None,
        }
    }

    pub(crate) fn hides_input(&self) -> bool {
        matches!(
            self,
            Self::Password(_)
                | Self::NewPassword(_)
                | Self::RepeatPassword(..)
                | Self::Changing(..)
                | Self::Replacing(_)
                | Self::Interrupted
        )
    }

    pub(crate) fn prompt(&self, game: &Game) -> Option<Text> {
        Some(match self {
            Self::Name => text!["Name: "],
            Self::Password(_) => text!["Password: "],
            Self::NewName => text!["Choose a name: "],
            Self::ConfirmName(name) => text!["Make a new character called ", name, "? (yes/no) "],
            Self::NewPassword(_) => text!["Choose a password: "],
            Self::RepeatPassword(..) => text!["Repeat the password: "],
            Self::Race(..) => text!["Which will you be? (Enter for the first) "],
            Self::Interrupted => text![interrupted::PROMPT],
            Self::Playing(user) => game.prompt(*user),
            Self::Changing(_, step) => step.prompt()?,
            Self::Replacing(replacement) => replacement.step.prompt()?,
            Self::Checking { .. } | Self::Registering(_) | Self::Waiting(_) | Self::Closing => {
                return None;
            }
        })
    }
}
