//! What an item can hold a supply of: light, liquid and spells.

use chitter_text::Text;

use super::{Effects, Period};

/// An item that lights the room while it is worn or lies in the open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Light {
    /// How long it burns, or `None` if it never goes out.
    pub fuel: Option<Period>,
}

/// A flask or a fountain.
#[derive(Clone, Debug, PartialEq)]
pub struct Vessel {
    /// How many sips it holds, or `None` if it never runs dry.
    pub capacity: Option<u32>,
    /// What a new one holds.
    pub liquid: Option<Liquid>,
    /// How many sips a new one holds.
    pub sips: u32,
    /// How long after it was last used it is as new again.
    pub refill: Option<Period>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Liquid {
    pub name: String,
    /// What each sip does.
    pub effects: Effects,
    /// Shown to whoever takes a sip.
    pub message: Option<Text>,
}

impl Liquid {
    pub fn mixes_with(&self, other: &Self) -> bool {
        self.name.eq_ignore_ascii_case(&other.name) && self.effects == other.effects
    }
}

/// The spells that each use of an item casts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ItemSpells {
    /// At least one.
    pub ids: Vec<String>,
    /// The level that they are cast at, or `None` for that of whoever uses the item.
    pub level: Option<i32>,
    pub aim: Aim,
}

/// Whom an item's spells are cast on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    User,
    /// Whoever each spell's own type and the user's words pick.
    Chosen,
    /// Everyone in the room, or for a harmful spell everyone who may be harmed.
    Room,
}
