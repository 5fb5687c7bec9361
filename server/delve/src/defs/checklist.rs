//! The balance targets that the simulation measures a dungeon against.

use std::collections::BTreeMap;

use chitter_minigame::{Between, Within};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Count, Stat};
use crate::exact::Decimal;

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Checklist {
    /// The id of the dungeon that it measures.
    pub dungeon: String,
    /// The minutes that a person is taken to spend on each room that holds something.
    pub minutes_per_room: Decimal,
    /// The characters that are measured, by name.
    pub heroes: BTreeMap<String, Build>,
    /// The kinds of run that are measured, by name.
    #[serde(default)]
    pub trials: BTreeMap<String, Trial>,
    /// The targets.
    pub targets: Vec<Target>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename = "Hero")]
pub(crate) struct Build {
    /// Its level.
    pub level: Count,
    /// The stats that its points go to, by turns. Without this they go to VIGOR and MIGHT.
    #[serde(default)]
    pub points: Vec<Stat>,
    /// The ids of the gear that it wears in place of a newcomer's.
    #[serde(default)]
    pub gear: Vec<String>,
    /// Whether the report has its single fights with every enemy.
    #[serde(default)]
    pub duels: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Trial {
    /// The name of the hero.
    pub hero: String,
    /// The floor on which the bot means to leave.
    pub floor: Count,
    /// How many runs one character makes in a row.
    pub runs: Within<1, 20>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Target {
    /// What the report calls it.
    pub name: String,
    /// The values that meet it.
    pub target: Between,
    /// A value under this is a red flag.
    pub red_under: Option<Decimal>,
    /// A value over this is a red flag.
    pub red_over: Option<Decimal>,
    /// What is measured.
    pub measure: Measure,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Measure {
    /// The mean turns of a single fight that is won.
    Turns(Duel),
    /// The mean percentage of HP left after a single fight that is won.
    HpLeft(Duel),
    /// The XP for a kill on the first floor, as a percentage of what a newcomer gets.
    XpShare(Duel),
    /// The percentage of attacks that are heavy, in the trial of this name.
    HeavyShare(String),
    /// The percentage of blocks and dodges that are blocks, in the trial of this name.
    BlockShare(String),
    /// The mean Dread on leaving as planned, in the trial of this name.
    Dread(String),
    /// The mean XP of a run that leaves as planned, in the trial of this name.
    Xp(String),
    /// The mean gold found by a run that leaves as planned, in the trial of this name.
    Gold(String),
    /// The levels gained in an hour, in the trial of this name.
    LevelsPerHour(String),
    /// The mean gold spent at the Merchant before a run, in the trial of this name.
    GoldSpent(String),
    /// The mean consumables bought before a run, in the trial of this name.
    ConsumablesBought(String),
    /// The accessories bought in a hundred runs, in the trial of this name.
    AccessoriesBought(String),
}

/// What has to be played for a measure.
pub(crate) enum Source<'a> {
    Duel(&'a Duel),
    Trial(&'a str),
}

impl Measure {
    pub(crate) fn source(&self) -> (&'static str, Source<'_>) {
        match self {
            Self::Turns(duel) => ("turns", Source::Duel(duel)),
            Self::HpLeft(duel) => ("hp_left", Source::Duel(duel)),
            Self::XpShare(duel) => ("xp_share", Source::Duel(duel)),
            Self::HeavyShare(trial) => ("heavy_share", Source::Trial(trial)),
            Self::BlockShare(trial) => ("block_share", Source::Trial(trial)),
            Self::Dread(trial) => ("dread", Source::Trial(trial)),
            Self::Xp(trial) => ("xp", Source::Trial(trial)),
            Self::Gold(trial) => ("gold", Source::Trial(trial)),
            Self::LevelsPerHour(trial) => ("levels_per_hour", Source::Trial(trial)),
            Self::GoldSpent(trial) => ("gold_spent", Source::Trial(trial)),
            Self::ConsumablesBought(trial) => ("consumables_bought", Source::Trial(trial)),
            Self::AccessoriesBought(trial) => ("accessories_bought", Source::Trial(trial)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
pub(crate) struct Duel {
    /// The enemy's id.
    pub enemy: String,
    /// The name of the hero.
    pub hero: String,
    /// How the hero fights.
    pub style: Style,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Style {
    /// Light attacks alone, blocking whatever is telegraphed.
    Light,
    /// Heavy attacks whenever stamina allows and else light ones, blocking whatever is telegraphed.
    Heavy,
}
