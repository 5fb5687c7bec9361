//! Room files and zone settings.

use serde::{Deserialize, de::IgnoredAny};

use super::values::*;
use crate::{
    BuffId, ItemId, MobId, Period, RoomId, Skill,
    yaml::{Entries, Field, List},
};

/// `zone-config.yaml`, or the `zoneconfig` block that older worlds keep in one of a zone's rooms.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Zone {
    pub name: Field<String>,
    pub roomid: Field<RoomId>,
    pub reset: Field<Parsed<Period>>,
    pub resetmessage: Field<String>,
    pub callforhelp: Field<CallForHelp>,
    pub autoscale: Field<LevelRange>,
    pub idlemessages: List<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum CallForHelp {
    Range,
    Count,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct LevelRange {
    pub minimum: Field<Level>,
    pub maximum: Field<Level>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Room {
    pub roomid: Field<RoomId>,
    pub zone: Field<String>,
    pub title: Field<String>,
    pub description: Field<String>,
    pub exits: Entries<String, Exit>,
    pub nouns: Entries<String, String>,
    pub idlemessages: List<String>,
    pub spawninfo: List<SpawnEntry>,
    pub items: List<ItemEntry>,
    pub gold: Field<Amount>,
    pub stash: List<StashEntry>,
    pub skilltraining: Entries<Skill, TrainingRange>,
    pub nomobs: Field<bool>,
    pub zoneconfig: Field<Zone>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Exit {
    pub roomid: Field<RoomId>,
    pub secret: Field<bool>,
    pub mapdirection: Field<Parsed<MapDirection>>,
    pub exitmessage: Field<String>,
    pub foundmessage: Field<String>,
    pub lock: Field<Lock>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Lock {
    pub difficulty: Field<Difficulty>,
    pub sequence: Field<Sequence>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Sequence {
    Search,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct SpawnEntry {
    pub mobid: Field<MobId>,
    pub itemid: Field<ItemId>,
    pub gold: Field<Amount>,
    pub count: Field<Parsed<Count>>,
    pub chance: Field<Percent>,
    pub respawnrate: Field<Parsed<Period>>,
    pub message: Field<String>,
    pub level: Field<Level>,
    pub levelmod: Field<Within<i32, -1000, 1000>>,
    pub forcehostile: Field<bool>,
    pub maxwander: Field<Wander>,
    pub name: Field<String>,
    pub scripttag: Field<String>,
    pub idlecommands: List<String>,
    pub buffids: List<BuffId>,
    pub container: Field<IgnoredAny>,
}

/// One copy of an item, on a floor or on a mob.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct ItemEntry {
    pub itemid: Field<ItemId>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct StashEntry {
    pub itemid: Field<ItemId>,
    pub difficulty: Field<Difficulty>,
    pub chance: Field<Percent>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct TrainingRange {
    pub min: Field<SkillLevel>,
    pub max: Field<SkillLevel>,
}
