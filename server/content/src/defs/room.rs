//! Rooms, their exits and what spawns in them.

use std::collections::BTreeMap;

use chitter_text::Text;

use super::{BuffId, Direction, ItemId, MobId, Period, RoomId, Skill, ZoneName};

#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    pub id: RoomId,
    /// Relative to the world, with `/` between folders.
    pub file: String,
    pub zone: ZoneName,
    pub title: Text,
    /// With its nouns highlighted.
    pub description: Text,
    /// Compass exits in the order of [`Direction::ALL`], then the others by name.
    pub exits: Vec<Exit>,
    /// By lower-case noun, with aliases resolved.
    pub nouns: BTreeMap<String, Text>,
    /// Its own, or those of the room that it points to, or else its zone's.
    pub idle_messages: Vec<Text>,
    /// From `spawninfo`, `items`, `gold` and `stash`.
    pub spawns: Vec<Spawn>,
    /// The skills taught here, each with its lowest and highest level.
    pub training: BTreeMap<Skill, (i32, i32)>,
    /// No mob wanders, chases or answers a call into it.
    pub no_mobs: bool,
}

impl Room {
    pub fn exit(&self, name: &str) -> Option<&Exit> {
        self.exits.iter().find(|exit| exit.name == name)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Exit {
    /// In lower case.
    pub name: String,
    pub to: RoomId,
    /// From its `mapdirection` or its name. Failing both, it is up or down if the way back is the
    /// other of the two.
    pub direction: Option<Direction>,
    /// How many cells away its room is on a map: 1, or the number that ends its `mapdirection`.
    pub length: i32,
    /// A map draws no line for it: `-gap`, `-gap2` or `-gap3`.
    pub gap: bool,
    pub visibility: Visibility,
    /// Shown to whoever takes it.
    pub message: Option<Text>,
    /// Its `foundmessage`: shown to whoever finds it by searching.
    pub found_message: Option<Text>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    Open,
    /// Usable by anyone who knows its name, but not listed until found.
    Secret,
    /// Neither listed nor usable until found by a search against this difficulty.
    Searchable(i32),
}

/// Something that a room is stocked with.
#[derive(Clone, Debug, PartialEq)]
pub struct Spawn {
    pub what: Spawned,
    /// The fewest and most copies.
    pub count: (u32, u32),
    /// Percent, rolled for each copy.
    pub chance: u32,
    pub renewal: Renewal,
    /// Shown when a copy arrives.
    pub message: Option<Text>,
}

/// When a spawn entry is rolled again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Renewal {
    /// A room's `items` and `gold`.
    Never,
    /// Only when its zone resets: a `stash` entry, and every `spawninfo` entry of a zone with `reset`.
    AtReset,
    /// When its zone is reset, and this long after a copy is lost or a roll comes up empty.
    After(Period),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Spawned {
    Mob(MobSpawn),
    Item(ItemId),
    /// Hidden until found by someone with this level of the search skill.
    Stash {
        item: ItemId,
        difficulty: i32,
    },
    Gold(u32),
}

/// A mob, with what this entry changes about it.
#[derive(Clone, Debug, PartialEq)]
pub struct MobSpawn {
    pub id: MobId,
    pub level: Option<i32>,
    /// Added to an autoscaled level.
    pub level_mod: i32,
    pub force_hostile: bool,
    pub max_wander: Option<i32>,
    pub name: Option<String>,
    pub script_tag: Option<String>,
    pub idle_commands: Option<Vec<String>>,
    pub buffs: Option<Vec<BuffId>>,
}

impl MobSpawn {
    /// Whether it changes anything in the mob's definition but the level.
    pub fn amends_its_mob(&self) -> bool {
        let Self { force_hostile, max_wander, name, script_tag, idle_commands, buffs, .. } = self;
        *force_hostile
            || max_wander.is_some()
            || name.is_some()
            || script_tag.is_some()
            || idle_commands.is_some()
            || buffs.is_some()
    }
}
