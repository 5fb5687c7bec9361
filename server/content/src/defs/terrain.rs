//! What a room is like, and what changes it for a while.

use chitter_text::Text;

use super::{BuffId, Exit, Period};

#[derive(Clone, Debug, PartialEq)]
pub struct Biome {
    pub name: String,
    /// For maps.
    pub symbol: String,
    pub description: Text,
    pub lighting: Lighting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lighting {
    Dark,
    /// By the sun alone.
    Natural,
    Lit,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mutator {
    pub id: String,
    pub title: Option<Rewording>,
    pub description: Option<Rewording>,
    pub alert: Option<Text>,
    pub player_buffs: Vec<BuffId>,
    pub mob_buffs: Vec<BuffId>,
    /// For the mobs whose home the room is.
    pub native_buffs: Vec<BuffId>,
    pub decay: Option<When>,
    pub decays_into: Option<String>,
    pub respawn: Option<When>,
    pub exits: Vec<Exit>,
    pub light: i32,
    pub pvp: Option<bool>,
    /// In lower case.
    pub tags: Vec<String>,
}

/// A change to a room's title or description.
#[derive(Clone, Debug, PartialEq)]
pub enum Rewording {
    Prepend(Text),
    Append(Text),
    Replace(Text),
    /// The same words, in these colours.
    Recolor(Vec<u8>),
}

/// A moment to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    After(Period),
    /// The next time that the game's clock strikes this hour.
    AtHour(u64),
}

/// The game's days.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calendar {
    pub rounds_per_day: u64,
    /// Half before midnight, and half after.
    pub night_hours: u64,
    pub days_per_week: u64,
    pub days_per_year: u64,
    /// With none, there are twelve, known by their numbers.
    pub months: Vec<String>,
}

impl Default for Calendar {
    fn default() -> Self {
        Self {
            rounds_per_day: 900,
            night_hours: 8,
            days_per_week: 7,
            days_per_year: 365,
            months: Vec::new(),
        }
    }
}
