//! Mobs and their shops.

use std::collections::BTreeMap;

use chitter_text::Text;

use super::{
    BuffId, Dice, ItemCopy, ItemId, MobId, Period, QuestId, QuestToken, RaceId, Skill, Slot, Stats,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Mob {
    pub id: MobId,
    pub name: String,
    /// May be empty.
    pub description: Text,
    /// The one id that may name nothing: a world with no races plays with [`super::Race::plain`].
    pub race: RaceId,
    pub level: i32,
    pub alignment: i32,
    pub hostile: bool,
    /// Percent a round to use a listed command, from 1 to 100.
    pub activity: u32,
    /// Percent for each worn item to drop.
    pub drop_chance: u32,
    /// Steps from home before it heads back: 0 stays, and below 0 is unlimited.
    pub max_wander: i32,
    /// In lower case.
    pub groups: Vec<String>,
    /// Groups and race names, in lower case; `*` is every other mob.
    pub hates: Vec<String>,
    pub idle_commands: Vec<String>,
    pub combat_commands: Vec<String>,
    /// What it answers when asked about each lower-case word, in the order written.
    pub topics: Vec<(String, Text)>,
    /// The command that it runs before handing back a gift that its script did not take.
    pub gift_refusal: Option<String>,
    pub script_tag: Option<String>,
    /// Permanent.
    pub buffs: Vec<BuffId>,
    /// Replaces the XP threshold that kill XP is worked out from.
    pub experience_reward: Option<u64>,
    pub gold: u32,
    pub items: Vec<ItemCopy>,
    pub equipment: BTreeMap<Slot, ItemCopy>,
    pub training: Stats,
    pub skills: BTreeMap<Skill, i32>,
    pub shop: Vec<ShopLine>,
    /// Its own, or else its race's: one runs when it goes after a shooter.
    pub angry_commands: Vec<String>,
    /// It is marked for a player who is at one of these steps, or could start there.
    pub quest_flags: Vec<QuestToken>,
    /// The quests in which players talk to it, or hand it things.
    pub quests: Vec<QuestId>,
    /// Percent.
    pub elite_chance: u32,
    pub adjectives: Vec<String>,
    /// The spells that it knows, each with how often it has cast it.
    pub spells: BTreeMap<String, i32>,
    /// The most of it in the world at once.
    pub max: Option<u32>,
    /// The ids of the loot tables that are rolled for what it carries.
    pub loot: Vec<String>,
    /// It is `None` if no number is stated.
    pub stated: Option<Box<Stated>>,
}

/// The numbers that a mob's file states outright, in place of those that the formulas would give.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stated {
    pub health: Option<Dice>,
    pub mana: Option<i32>,
    pub damage: Option<Dice>,
    /// Percent.
    pub hit_chance: Option<i32>,
    pub defense: Option<i32>,
    pub xp: Option<u64>,
}

/// One thing that a merchant sells.
#[derive(Clone, Debug, PartialEq)]
pub struct ShopLine {
    pub ware: Ware,
    /// With the default filled in; 0 is free.
    pub price: u32,
    /// Handed over as well as the price.
    pub trade: Option<ItemId>,
    /// The most in stock, or `None` for no limit.
    pub limit: Option<u32>,
    /// One more comes into stock this often.
    pub restock: Period,
}

#[derive(
    Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Ware {
    Item(ItemId),
    Buff(BuffId),
    Mercenary(MobId),
    Pet(String),
}
