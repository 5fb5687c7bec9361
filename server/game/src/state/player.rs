//! The stored data that players have and mobs do not. The field names are a released format.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{CharacterSnapshot, Durable, Item, SavedMob, StaffModes, UserId, Vitals, is_default};

/// The data that stays with an account, whichever of its characters is being played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct AccountData {
    pub(crate) storage: Vec<Item>,
    /// The characters that are not being played.
    pub(crate) alts: Vec<Alt>,
    /// `aliases`, `macros` and `options` hold their text as it was typed.
    pub(crate) aliases: BTreeMap<String, String>,
    pub(crate) macros: BTreeMap<String, String>,
    pub(crate) options: BTreeMap<String, String>,
    pub(crate) is_muted: bool,
    pub(crate) is_deafened: bool,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) ignored: BTreeSet<UserId>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) staff_modes: StaffModes,
    /// While the player is in a closed zone, their character as it was outside.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) snapshot: Option<Box<CharacterSnapshot>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Alt {
    #[serde(rename = "body")]
    pub(crate) vitals: Vitals,
    #[serde(rename = "estate")]
    pub(crate) durable: Durable,
    /// The character's permanent servants, which are out of the world while it is not being played.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) servants: Vec<SavedMob>,
}

/// How a character can open a lock again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Opener {
    Key,
    Picks,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Pet {
    pub(crate) kind: String,
    pub(crate) name: Option<String>,
    pub(crate) level: i32,
    pub(crate) food: i32,
    /// How many rounds the owner has played since the pet's food last went down.
    pub(crate) fasted: u64,
    /// How many more rounds the pet is away.
    pub(crate) missing: u64,
    pub(crate) items: Vec<Item>,
}

/// What the game knows of a player even while they are offline.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub(crate) name: String,
    /// The names of the player's other characters.
    pub(crate) alts: Vec<String>,
    /// `xp`, `gold` and `kills` are as they were at the player's last logout.
    pub(crate) xp: u64,
    pub(crate) gold: u64,
    pub(crate) kills: u64,
    pub(crate) inbox: Vec<Letter>,
    /// The number of the last letter to everyone that has been copied into `inbox`.
    #[serde(rename = "last_circular", skip_serializing_if = "is_default")]
    pub(crate) last_letter_to_all: u64,
    /// Whether an admin last muted or unmuted the player. It holds while they are offline, and is
    /// applied when they log in.
    #[serde(rename = "mute_on_entry", skip_serializing_if = "Option::is_none")]
    pub(crate) is_muted: Option<bool>,
    /// When the player last logged in, typed or left, in Unix milliseconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) last_seen: Option<u64>,
    /// Each change of a character's name, the oldest first. A restore follows these to find the
    /// character in a backup.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) renamings: Vec<Renaming>,
    /// The names that the account has logged in with before, by which a later import knows it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) former_logins: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Renaming {
    pub(crate) old: String,
    pub(crate) new: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Letter {
    pub(crate) from: String,
    /// The account of the admin who wrote the letter.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) author: Option<UserId>,
    /// The letter's text, as markup in which a player's words are escaped.
    pub(crate) words: String,
    /// The gold and the item are handed over when the letter is read.
    pub(crate) gold: u64,
    pub(crate) item: Option<Item>,
    pub(crate) is_read: bool,
}

/// A letter to everyone. It is stored once, and each account takes its copy when it looks for mail.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LetterToAll {
    pub(crate) letter: Letter,
    /// The newest account when the letter was sent. Later accounts get no copy.
    pub(crate) last_user: UserId,
}

/// The auction house. It holds the item and the highest bid until the auction ends.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Market {
    pub(crate) lot: Option<Lot>,
    /// The last few sales, in words.
    pub(crate) history: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lot {
    pub(crate) seller: UserId,
    pub(crate) item: Item,
    pub(crate) bid: Option<(UserId, u64)>,
    /// When the auction ends, in Unix milliseconds.
    pub(crate) ends: u64,
}
