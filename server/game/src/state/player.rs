//! What is stored about a player beyond what mobs have too. The field names are a released format.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Durable, Item, SavedMob, UserId, Vitals, is_default};

/// What stays with an account whichever of its characters is played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Holdings {
    pub(crate) storage: Vec<Item>,
    /// The characters that are not being played.
    pub(crate) alts: Vec<Alt>,
    /// This, and the next two, hold lines as they were typed.
    pub(crate) aliases: BTreeMap<String, String>,
    pub(crate) macros: BTreeMap<String, String>,
    pub(crate) options: BTreeMap<String, String>,
    pub(crate) is_muted: bool,
    pub(crate) is_deafened: bool,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) ignored: BTreeSet<UserId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Alt {
    #[serde(rename = "body")]
    pub(crate) vitals: Vitals,
    #[serde(rename = "estate")]
    pub(crate) durable: Durable,
    /// Those who serve it for good, and are out of the world for as long as it is.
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
    /// How many rounds its owner has played since it last went hungry.
    pub(crate) fasted: u64,
    /// How many more rounds it is away.
    pub(crate) missing: u64,
    pub(crate) items: Vec<Item>,
}

/// What the world knows of a player even while they are offline.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub(crate) name: String,
    /// The names of their other characters.
    pub(crate) alts: Vec<String>,
    /// This, and the next two, are as of their last logout.
    pub(crate) xp: u64,
    pub(crate) gold: u64,
    pub(crate) kills: u64,
    pub(crate) inbox: Vec<Letter>,
    /// The number of the last circular that has been put in that inbox.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) last_circular: u64,
    /// What an admin last decided, which holds while they are away and when they come back.
    #[serde(rename = "mute_on_entry", skip_serializing_if = "Option::is_none")]
    pub(crate) is_muted: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Letter {
    pub(crate) from: String,
    /// Markup, in which a player's words are shielded.
    pub(crate) words: String,
    /// This and the item are handed over when it is read.
    pub(crate) gold: u64,
    pub(crate) item: Option<Item>,
    pub(crate) is_read: bool,
}

/// A letter to everyone. It is stored once, and each account takes its copy when it looks for mail.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Circular {
    pub(crate) letter: Letter,
    /// The newest account when it was sent. Later ones get no copy.
    pub(crate) last_user: UserId,
}

/// The auction house. It holds the item and the highest bid until the hammer falls.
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
    /// In Unix milliseconds.
    pub(crate) ends: u64,
}
