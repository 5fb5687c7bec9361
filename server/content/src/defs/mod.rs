//! A loaded world: what builders wrote, checked and linked. Every id in it names something that
//! exists, and every default is filled in.

mod bag;
mod buff;
mod definitions;
mod door;
mod ids;
mod item;
mod loot;
mod minigames;
mod mob;
mod open_enum;
mod pet;
mod quest;
mod race;
mod room;
mod room_flags;
mod rules;
mod script;
mod skill;
mod slot;
mod spell;
mod supplies;
mod terrain;
mod units;
mod wording;
mod zone;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use chitter_text::{Palette, Text};

pub(crate) use self::definitions::changed_keys;
pub use self::{
    bag::*, buff::*, definitions::Definitions, door::*, ids::*, item::*, loot::*, minigames::*,
    mob::*, pet::*, quest::*, race::*, room::*, room_flags::*, rules::*, script::*, skill::*,
    slot::*, spell::*, supplies::*, terrain::*, units::*, wording::*, zone::*,
};

/// Every definition in a world. A clone shares them all with its original.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Content {
    pub zones: Definitions<ZoneName, Zone>,
    pub rooms: Definitions<RoomId, Room>,
    pub mobs: Definitions<MobId, Mob>,
    pub items: Definitions<ItemId, Item>,
    pub buffs: Definitions<BuffId, Buff>,
    pub races: Definitions<RaceId, Race>,
    pub quests: Definitions<QuestId, Quest>,
    pub scripts: Definitions<ScriptOwner, Script>,
    pub palette: Arc<Palette>,
    /// This, and the next three, are by lower-case id.
    pub biomes: Arc<BTreeMap<String, Biome>>,
    pub mutators: Arc<BTreeMap<String, Mutator>>,
    pub spells: Arc<BTreeMap<String, Spell>>,
    pub pets: Arc<BTreeMap<String, Pet>>,
    /// The loot tables, by lower-case id.
    pub loot: Arc<BTreeMap<String, LootTable>>,
    /// The world's own skills, and those of the engine's that it has a file for.
    pub skill_files: Arc<BTreeMap<Skill, SkillFile>>,
    pub slots: Arc<Slots>,
    /// The items that give light, so that a world without any need not look for them.
    pub lights: BTreeSet<ItemId>,
    /// The skills that some room teaches.
    pub taught: BTreeSet<Skill>,
    pub calendar: Arc<Calendar>,
    pub wording: Arc<Wording>,
    /// Every registered minigame, in the order of registration.
    pub games: Vec<InstalledGame>,
}

/// A zone's name that names none.
#[derive(Debug, thiserror::Error)]
#[error("there is no zone \"{name}\"; {advice}")]
pub struct NoSuchZone {
    name: String,
    advice: String,
}

impl Content {
    /// Whether any item or mob has a `max`.
    pub fn has_caps(&self) -> bool {
        self.items.values().any(|it| it.max.is_some())
            || self.mobs.values().any(|it| it.max.is_some())
    }

    /// As [`Self::zone_named`], with advice for whoever got the name wrong.
    pub fn find_zone(&self, name: &str) -> Result<&Zone, NoSuchZone> {
        self.zone_named(name).ok_or_else(|| {
            let names = || self.zones.keys().map(|name| &**name);
            let advice = match chitter_text::closest(name, names()) {
                Some(close) => format!("did you mean {close}?"),
                None => format!("the zones are {}", names().collect::<Vec<_>>().join(", ")),
            };
            NoSuchZone { name: Text::from(name).to_string(), advice }
        })
    }

    /// The zone that a person means by `name`: case is ignored, and `_` may stand for a space.
    pub fn zone_named(&self, name: &str) -> Option<&Zone> {
        let wanted = zone_key(name);
        self.zones.values().find(|zone| zone_key(&zone.name) == wanted)
    }
}
