//! Rooms, their exits and what spawns in them.

use std::{collections::BTreeMap, num::NonZeroU16, sync::Arc};

use chitter_text::Text;

use super::{
    BuffId, Direction, Door, ItemCopy, ItemId, Mob, MobId, Period, QuestToken, RoomFlags, RoomId,
    Skill, Slot, ZoneName,
};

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
    pub flags: RoomFlags,
    /// No player walks in while this many are there.
    pub max_players: Option<NonZeroU16>,
    /// Its own, or else its zone's.
    pub biome: Option<String>,
    pub map_symbol: Option<String>,
    /// What a map's legend calls its symbol.
    pub map_legend: Option<String>,
    pub containers: Vec<Container>,
    pub mutators: Vec<String>,
    /// In lower case. The engine acts on those in [`room_tag`].
    pub tags: Vec<String>,
    pub signs: Vec<Text>,
}

/// The room tags that the engine acts on.
pub mod room_tag {
    pub const BANK: &str = "bank";
    pub const STORAGE: &str = "storage";
    pub const CHARACTER: &str = "character";
    pub const PVP: &str = "pvp";
}

#[derive(Clone, Debug, PartialEq)]
pub struct Container {
    /// In lower case.
    pub name: String,
    pub lock: Option<Lock>,
    /// What it makes, and from what.
    pub recipes: Vec<(ItemId, Vec<ItemId>)>,
}

/// A lock that takes a key, or lockpicks.
#[derive(Clone, Debug, PartialEq)]
pub struct Lock {
    pub difficulty: i32,
    /// How long it stays open.
    pub relock: Period,
    /// Given to whoever fumbles at it.
    pub traps: Vec<BuffId>,
}

impl Room {
    /// One that no file defines.
    pub fn blank(id: RoomId, zone: ZoneName) -> Self {
        Self {
            id,
            file: String::new(),
            zone,
            title: "An Empty Room".into(),
            description: "There is nothing here.".into(),
            exits: Vec::new(),
            nouns: BTreeMap::new(),
            idle_messages: Vec::new(),
            spawns: Vec::new(),
            training: BTreeMap::new(),
            no_mobs: false,
            flags: RoomFlags::default(),
            max_players: None,
            biome: None,
            map_symbol: None,
            map_legend: None,
            containers: Vec::new(),
            mutators: Vec::new(),
            tags: Vec::new(),
            signs: Vec::new(),
        }
    }

    pub fn exit(&self, name: &str) -> Option<&Exit> {
        self.exits.iter().find(|exit| exit.name == name)
    }

    pub fn container(&self, name: &str) -> Option<&Container> {
        self.containers.iter().find(|container| container.name == name)
    }

    /// The lock on the exit or container of this name.
    pub fn lock(&self, name: &str) -> Option<&Lock> {
        let on_exit = self.exit(name).and_then(|exit| exit.lock.as_ref());
        on_exit.or_else(|| self.container(name)?.lock.as_ref())
    }

    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|it| it == tag)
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
    pub found_message: Option<Box<Text>>,
    /// What is seen on looking this way.
    pub description: Option<Arc<Text>>,
    /// An exit has a lock or a door, and never both.
    pub lock: Option<Lock>,
    pub door: Option<Arc<Door>>,
}

impl Exit {
    /// One with nothing to it but a name and a room.
    pub fn plain(name: &str, to: RoomId) -> Self {
        Self {
            name: name.to_lowercase(),
            to,
            direction: Direction::from_name(name),
            length: 1,
            gap: false,
            visibility: Visibility::Open,
            message: None,
            found_message: None,
            description: None,
            lock: None,
            door: None,
        }
    }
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
    /// It spawns only while fewer than this many of its mob or item are in play.
    pub max: Option<u32>,
    pub renewal: Renewal,
    /// Shown when a copy arrives.
    pub message: Option<Text>,
    /// The container that it goes in, rather than on the floor.
    pub container: Option<String>,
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
    Item(ItemCopy),
    /// Hidden until found by someone with this level of the search skill.
    Stash {
        item: ItemId,
        difficulty: i32,
    },
    Gold(u32),
    /// One roll of each of these loot tables.
    Loot(Vec<String>),
}

impl Spawned {
    /// Whether both are gold, or both are the same item.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Item(one), Self::Item(other)) => one.id == other.id,
            _ => matches!((self, other), (Self::Gold(_), Self::Gold(_))),
        }
    }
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
    pub quest_flags: Option<Vec<QuestToken>>,
    pub gear: Option<Box<Gear>>,
}

/// What one spawn entry gives its mob.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gear {
    /// These are carried as well as the mob's own.
    pub items: Vec<ItemCopy>,
    /// Each of these replaces the mob's own in its slot.
    pub equipment: BTreeMap<Slot, ItemCopy>,
    /// The ids of loot tables that are rolled as well as the mob's own.
    pub loot: Vec<String>,
}

impl MobSpawn {
    /// Its mob's definition, with its changes but for the level.
    pub fn amend(&self, mob: &Mob) -> Mob {
        let mut own = mob.clone();
        own.hostile |= self.force_hostile;
        own.max_wander = self.max_wander.unwrap_or(own.max_wander);
        own.name = self.name.clone().unwrap_or(own.name);
        own.script_tag = self.script_tag.clone().or(own.script_tag);
        own.idle_commands = self.idle_commands.clone().unwrap_or(own.idle_commands);
        own.buffs = self.buffs.clone().unwrap_or(own.buffs);
        own.quest_flags = self.quest_flags.clone().unwrap_or(own.quest_flags);
        if let Some(gear) = self.gear.as_deref().cloned() {
            own.items.extend(gear.items);
            own.equipment.extend(gear.equipment);
            own.loot.extend(gear.loot);
        }
        own
    }

    /// Whether it changes anything in the mob's definition but the level.
    pub fn amends_its_mob(&self) -> bool {
        let Self { force_hostile, max_wander, name, script_tag, idle_commands, buffs, .. } = self;
        *force_hostile
            || max_wander.is_some()
            || name.is_some()
            || script_tag.is_some()
            || idle_commands.is_some()
            || buffs.is_some()
            || self.quest_flags.is_some()
            || self.gear.is_some()
    }
}
