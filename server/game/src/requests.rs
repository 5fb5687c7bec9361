//! What commands ask of the driver, because the game has no files, accounts or process of its own.

use chitter_content::{RoomFlag, RoomId};

use crate::{PlayerOrder, RoleChange};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Reload,
    Build(RoomEdit),
    Shutdown,
    Restart,
    ChangePassword,
    ChangeRole {
        name: String,
        change: RoleChange,
    },
    /// Show the rights of the account of this name, or else of all the staff.
    ShowRoles(Option<String>),
    Moderate(Moderation),
    Backup,
    Player(PlayerOrder),
}

/// What an admin wants done about accounts and addresses. Each string is plain text, as it was
/// typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Moderation {
    Kick {
        name: String,
        reason: String,
    },
    /// `target` is a name, an address or a network. A ban with no `seconds` is permanent.
    Ban {
        target: String,
        seconds: Option<u64>,
        reason: String,
    },
    Unban {
        target: String,
    },
    ListBans,
    ResetPassword {
        name: String,
    },
    ShowAudit {
        filter: String,
    },
}

/// A change to the world's files that a builder asks for from a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomEdit {
    pub room: RoomId,
    pub change: RoomChange,
}

/// One building command's change. Texts are as the builder typed them, and names are in lower case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoomChange {
    /// A new room behind `exit`, from which `back` returns.
    Dig {
        exit: String,
        back: String,
        title: Option<String>,
    },
    Title(String),
    Description(String),
    Noun {
        word: String,
        text: String,
    },
    RemoveNoun(String),
    Exit {
        name: String,
        to: RoomId,
    },
    RemoveExit(String),
    ExitDescription {
        exit: String,
        text: String,
    },
    /// Keys and values for the door on an exit, which is made if need be. The loader checks the values.
    Door {
        exit: String,
        keys: Vec<(&'static str, String)>,
    },
    RemoveDoor(String),
    Flag(RoomFlag, bool),
    /// The keys and values of a new `spawninfo` entry. The loader checks the values.
    Spawn(Vec<(&'static str, String)>),
    /// Closes or opens the room's whole zone.
    ZoneClosed(bool),
    /// Each `New` variant creates a file for an item, mob or spell of this name.
    NewItem(String),
    NewMob(String),
    NewSpell(String),
}
