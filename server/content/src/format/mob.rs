//! Mob files and race files.

use serde::{Deserialize, de::IgnoredAny};

use super::{DamageBlock, ItemEntry, values::*};
use crate::{
    BuffId, ItemId, MobId, Period, RaceId, Skill, Slot, Stat,
    yaml::{Entries, Field, List},
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Mob {
    pub mobid: Field<MobId>,
    pub zone: Field<String>,
    pub hostile: Field<bool>,
    pub activitylevel: Field<Percent>,
    pub itemdropchance: Field<Percent>,
    pub maxwander: Field<Wander>,
    pub groups: List<String>,
    pub hates: List<String>,
    pub idlecommands: List<String>,
    pub combatcommands: List<String>,
    pub topics: Entries<String, String>,
    pub giftrefusal: Field<String>,
    pub scripttag: Field<String>,
    pub buffids: List<BuffId>,
    pub experiencereward: Field<Experience>,
    pub character: Field<Character>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Character {
    pub name: Field<String>,
    pub description: Field<String>,
    pub raceid: Field<RaceId>,
    pub level: Field<Level>,
    pub alignment: Field<Alignment>,
    pub gold: Field<Amount>,
    pub items: List<ItemEntry>,
    pub equipment: Entries<Slot, ItemEntry>,
    pub stats: Entries<Stat, MobStat>,
    pub skills: Entries<Skill, SkillLevel>,
    pub shop: List<ShopEntry>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct MobStat {
    pub training: Field<Modifier>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct ShopEntry {
    pub itemid: Field<ItemId>,
    pub buffid: Field<BuffId>,
    pub price: Field<Price>,
    pub quantitymax: Field<Amount>,
    pub restockrate: Field<Parsed<Period>>,
    pub mobid: Field<IgnoredAny>,
    pub pettype: Field<IgnoredAny>,
    pub tradeitemid: Field<IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Race {
    pub raceid: Field<RaceId>,
    pub name: Field<String>,
    pub description: Field<String>,
    pub size: Field<Size>,
    pub stats: Entries<Stat, RaceStat>,
    pub damage: Field<DamageBlock>,
    pub unarmedname: Field<String>,
    pub tnlscale: Field<Parsed<Scale>>,
    pub defaultalignment: Field<Alignment>,
    pub disabledslots: List<Slot>,
    pub buffids: List<BuffId>,
    pub selectable: Field<bool>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Size {
    Small,
    Medium,
    Large,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct RaceStat {
    pub base: Field<Within<i32, -1000, 1000>>,
}
