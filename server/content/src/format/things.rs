//! Item, buff and quest files, and the palette.

use serde::Deserialize;

use super::values::*;
use crate::{
    BuffId, Dice, ItemId, Period, QuestId, QuestToken, RoomId, Slot,
    yaml::{Entries, Field, List},
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Item {
    pub itemid: Field<ItemId>,
    pub name: Field<String>,
    pub namesimple: Field<String>,
    pub description: Field<String>,
    pub r#type: Field<String>,
    pub subtype: Field<String>,
    pub wearslot: Field<Slot>,
    pub value: Field<Price>,
    pub uses: Field<Amount>,
    pub buffids: List<BuffId>,
    pub wornbuffids: List<BuffId>,
    pub damage: Field<DamageBlock>,
    pub hands: Field<Within<i32, 0, 10>>,
    pub damagereduction: Field<Modifier>,
    pub statmods: Entries<String, Modifier>,
    pub cursed: Field<bool>,
    pub questtoken: Field<Parsed<QuestToken>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct DamageBlock {
    pub diceroll: Field<Parsed<Dice>>,
    pub critbuffids: List<BuffId>,
    pub attacks: Field<Within<i32, 0, 100>>,
    pub dicecount: Field<Within<i32, 0, 1000>>,
    pub sidecount: Field<Within<i32, 0, 100_000>>,
    pub bonusdamage: Field<Modifier>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Buff {
    pub buffid: Field<BuffId>,
    pub name: Field<String>,
    pub description: Field<String>,
    pub triggerrate: Field<Parsed<Period>>,
    pub triggercount: Field<Amount>,
    pub triggernow: Field<bool>,
    pub secret: Field<bool>,
    pub statmods: Entries<String, Modifier>,
    pub flags: List<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Quest {
    pub questid: Field<QuestId>,
    pub name: Field<String>,
    pub description: Field<String>,
    pub secret: Field<bool>,
    pub steps: List<QuestStep>,
    pub rewards: Field<QuestReward>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct QuestStep {
    pub id: Field<String>,
    pub description: Field<String>,
    pub hint: Field<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct QuestReward {
    pub experience: Field<Experience>,
    pub gold: Field<Amount>,
    pub itemid: Field<ItemId>,
    pub buffid: Field<BuffId>,
    pub skillinfo: Field<Parsed<SkillGrant>>,
    pub playermessage: Field<String>,
    pub roommessage: Field<String>,
    pub questid: Field<Parsed<QuestToken>>,
    pub roomid: Field<RoomId>,
}

/// `ansi-aliases.yaml`. Older worlds say `color256` for `colors`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Palette {
    pub colors: Entries<String, String>,
    pub color256: Entries<String, String>,
}
