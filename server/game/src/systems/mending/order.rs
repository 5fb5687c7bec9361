//! What `player` asks of the driver, what the driver then asks of the game, and the answer.
//!
//! The driver comes between because only it can read an offline character's record, or a backup.
//! Every string is plain text, as it was typed.

use chitter_content::{QuestId, RoomId};
use chitter_text::Text;
use serde::{Deserialize, Serialize};

use super::Deposits;
use crate::{Profile, Role, SavedActor, UserId};

/// What an admin wants done about the character called `name`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerOrder {
    pub name: String,
    pub action: PlayerAction,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayerAction {
    Show,
    Mend(Mend),
    ListBackups,
    /// Without a `code`, this asks only for the plan.
    Restore {
        file: String,
        code: Option<String>,
    },
}

/// One change to a character. An `item` is an id or a whole name. A number may be out of range.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mend {
    Move(RoomId),
    GiveItem {
        item: String,
        count: i128,
    },
    TakeItem {
        item: String,
        count: i128,
    },
    GiveGold(i128),
    TakeGold(i128),
    SetQuest(String),
    ClearQuest(QuestId),
    SetSkill {
        skill: String,
        level: i128,
    },
    /// Sets a stat, or another of the character's numbers.
    Set {
        what: String,
        value: i128,
    },
    Rename(String),
}

/// An order, with the records that the driver has read for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerJob {
    pub user: UserId,
    pub role: Role,
    /// One of the account's characters. Its login name, or `@` and its id, stands for the character
    /// that it plays.
    pub name: String,
    /// The account's latest record, unless it is in the world or cannot be read.
    pub stored: Option<SavedActor>,
    pub task: PlayerTask,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PlayerTask {
    Show,
    Mend(Mend),
    Restore(Box<Backup>),
}

/// What one backup holds of an account.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    pub file: String,
    pub record: SavedActor,
    pub profile: Profile,
    pub deposits: Deposits,
    /// The code of the plan that the admin has confirmed.
    pub code: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayerReport {
    pub answer: Text,
    /// Each value that changed, with what it was and what it is, for the audit log.
    pub changes: Vec<String>,
    /// The name that the account is to log in with from now on, if that has changed.
    pub new_login: Option<String>,
}

impl PlayerReport {
    /// The width of the labels in the answer to [`PlayerTask::Show`].
    pub const MARGIN: usize = 12;

    pub(super) fn saying(answer: Text) -> Self {
        Self { answer, ..Self::default() }
    }
}
