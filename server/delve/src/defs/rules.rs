//! `rules.yaml`: the numbers that hold in every dungeon.

use std::collections::BTreeMap;

use chitter_minigame::{Percent, Within};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Amount, Chests, Count, Dread, Few, Loot, Merchant, Rank, Watcher};
use crate::exact::Decimal;

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename = "Rulebook")]
pub(crate) struct Rules {
    /// The camp between runs.
    pub camp: Camp,
    /// What a newcomer has.
    pub start: Start,
    /// Health, levels and what the stats give.
    pub character: Character,
    /// Critical hits.
    pub crit: Crit,
    /// When Veteran Knowledge of a kind of enemy comes.
    pub knowledge: Knowledge,
    /// Stamina and what it buys.
    pub combat: Combat,
    /// What each rank of enemy is worth.
    pub ranks: Ranks,
    /// The statuses that last.
    pub statuses: Statuses,
    /// How much can be held.
    pub capacity: Capacity,
    /// How found items are drawn.
    pub loot: Loot,
    /// The ways to open a chest.
    pub chests: Chests,
    /// What CUNNING lets a player see.
    pub scouting: Scouting,
    /// The Merchant's stock and prices.
    pub merchant: Merchant,
    /// How Dread rises, and how the display then lies.
    pub dread: Dread,
    /// What comes at the greatest Dread.
    pub watcher: Watcher,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Camp {
    /// The room of the world in which the Delve is opened.
    #[schemars(extend("x-refers-to" = "room"))]
    pub room: i32,
    /// The heading of its screen.
    pub name: String,
    /// What is seen there.
    pub description: String,
    /// What is said to someone who has never gone down.
    pub welcome: String,
    /// What goes with the free potion.
    pub healer: String,
    /// The Chronicler's price for identifying an item.
    pub identify: Amount,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Start {
    /// The id of the first class.
    pub class: String,
    /// Gold in the bank.
    pub gold: Amount,
    /// The id of the first weapon, which also replaces one that is lost.
    pub weapon: String,
    /// The ids of the other gear that is worn.
    #[serde(default)]
    pub gear: Vec<String>,
    /// The id of the consumable that is given free for each run.
    pub potion: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Character {
    /// Maximum HP before VIGOR, levels and gear.
    pub base_hp: Within<1, 10_000>,
    /// Maximum HP for each point of VIGOR.
    pub hp_per_vigor: Few,
    /// Maximum HP for each level after the first.
    pub hp_per_level: Few,
    /// Leaving a level costs this much XP, times that level.
    pub xp_per_level: Within<1, 10_000>,
    /// The highest level.
    pub max_level: Count,
    /// Stat points for each level after the first.
    pub points_per_level: Few,
    /// The percentage of poison and bleeding that each point of VIGOR stops.
    pub resist_per_vigor: Percent,
    /// The most that VIGOR can stop, in percent.
    pub resist_cap: Percent,
    /// The most that armour can stop, in percent.
    pub armour_cap: Percent,
    /// The percentage of XP that an outgrown floor pays.
    pub outgrown_xp: Percent,
    /// The percentage of gold that an outgrown floor pays.
    pub outgrown_gold: Percent,
    /// Lesson Learned: the percentage of extra damage, for one run, to the kind that last killed.
    pub lesson: Percent,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Crit {
    /// The percentage chance with no CUNNING.
    pub base: Percent,
    /// What each point of CUNNING adds, up to `soft_cap`.
    pub per_cunning: Decimal,
    /// The last point of CUNNING that counts in full.
    pub soft_cap: Few,
    /// What each later point adds.
    pub past_soft_cap: Decimal,
    /// The highest chance from all sources, in percent.
    pub cap: Percent,
    /// What a critical hit multiplies damage by, for enemies too.
    pub multiplier: Decimal,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Knowledge {
    /// Its ranges of HP and damage.
    pub figures: Tier,
    /// Its speed, armour and specials.
    pub nature: Tier,
    /// Its exact HP and its lore.
    pub lore: Tier,
    /// How to answer the moves that it telegraphs.
    pub hints: Tier,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Tier {
    /// It is known after this many fights with the kind.
    pub fights: Amount,
    /// It is also known after this many deaths to the kind.
    pub deaths: Amount,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Combat {
    /// Stamina at the start of a fight, and the most that can be had.
    pub stamina: Count,
    /// Stamina regained each turn.
    pub regain: Count,
    /// The stamina that a light attack costs.
    pub light_cost: Few,
    /// The stamina that a heavy attack costs.
    pub heavy_cost: Few,
    /// The stamina that blocking costs.
    pub block_cost: Few,
    /// The stamina that dodging costs.
    pub dodge_cost: Few,
    /// What a heavy attack multiplies damage by.
    pub heavy: Decimal,
    /// What it multiplies damage by against a slow enemy.
    pub heavy_on_slow: Decimal,
    /// The percentage of an enemy's armour that a heavy attack ignores.
    pub pierce: Percent,
    /// The percentage chance that a heavy attack staggers.
    pub stagger: Percent,
    /// The percentage of every hit that blocking stops.
    pub block: Percent,
    /// A fast enemy's attacks before the first turn.
    pub fast_attacks: Within<0, 10>,
    /// An ambusher's attacks before the first turn.
    pub ambush_attacks: Within<0, 10>,
    /// The first turn on which fleeing can be tried.
    pub flee_from_turn: Count,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename = "RankTable")]
pub(crate) struct Ranks {
    /// The common run of enemies.
    pub basic: RankRule,
    /// The rare and strong.
    pub elite: RankRule,
    /// Those that have a lair.
    pub boss: RankRule,
}

impl Ranks {
    pub(crate) fn of(&self, rank: Rank) -> &RankRule {
        match rank {
            Rank::Basic => &self.basic,
            Rank::Elite => &self.elite,
            Rank::Boss => &self.boss,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct RankRule {
    /// The percentage chance to flee. Without it there is no escape, by any means.
    pub flee: Option<Percent>,
    /// The percentage chance that it drops an item.
    pub drop: Percent,
    /// The Dread gained by killing it.
    pub dread: Few,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename = "StatusTable")]
pub(crate) struct Statuses {
    /// `amount` is HP a turn, and it is counted in turns.
    pub poisoned: StatusRule,
    /// `amount` is HP a turn for each stack, and it is counted in stacks.
    pub bleeding: StatusRule,
    /// `amount` is the percentage of damage lost, and it is counted in turns.
    pub weakened: StatusRule,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct StatusRule {
    /// How strong it is.
    pub amount: Few,
    /// The turns or stacks that each application adds.
    pub adds: Count,
    /// The most turns or stacks.
    pub most: Count,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Capacity {
    /// Pieces of gear in the pack.
    pub pack: Count,
    /// Kinds of consumable on the belt.
    pub belt: Count,
    /// Consumables of one kind on the belt, unless the item has its own `stack`.
    pub stack: Count,
    /// Pieces of gear in the stash.
    pub stash: Count,
    /// Pieces that may be taken from the stash for one run.
    pub bring: Few,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Scouting {
    /// The CUNNING that sees one room further.
    pub further: Few,
    /// The CUNNING that looks into a chest before opening it.
    pub peek: Few,
    /// The CUNNING that tells a chest's rarity from the next room.
    pub rarity: Few,
    /// The percentage chance to pick a locked chest, from each CUNNING up.
    pub picking: BTreeMap<Few, Percent>,
}
