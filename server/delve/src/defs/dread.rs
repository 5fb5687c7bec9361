//! The parts of `rules.yaml` that concern Dread.

use std::collections::BTreeMap;

use chitter_minigame::{Between, Percent, Within};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Amount, Count, Few};

/// The Dread at which the Watcher comes.
pub(crate) const MAX_DREAD: i32 = 100;

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename = "DreadTable")]
pub(crate) struct Dread {
    /// What the camp takes off between runs.
    pub rest: Few,
    /// The least with which any run but the first starts.
    pub least: Within<0, 99>,
    /// How many rooms are entered for each gain of `wandering`.
    pub rooms: Count,
    /// The gain for entering that many rooms.
    pub wandering: Few,
    /// The gain for going down a floor.
    pub descent: Few,
    /// The gain for fleeing.
    pub fled: Few,
    /// The gain for failing to flee.
    pub cornered: Few,
    /// The gain for leaving with nothing to pay.
    pub desperation: Few,
    /// The state of mind from each Dread up.
    pub moods: BTreeMap<Few, Mood>,
    /// What is heard that is not there.
    pub whispers: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Mood {
    /// What it is called.
    pub name: String,
    /// What is said on reaching it.
    pub onset: Option<String>,
    /// The percentage chance that a figure is a lie, and that a turn has a whisper.
    #[serde(default)]
    pub lie_rate: Percent,
    /// Figures are shown as a range of this percentage either way.
    #[serde(default)]
    pub blur: Percent,
    /// A lie is off by up to this percentage. Without it, a lie is `???` or a false name.
    pub skew: Option<Percent>,
    /// The percentage chance that an exit shows the wrong kind of room.
    #[serde(default)]
    pub wrong_exits: Percent,
    /// The percentage chance that an exit shows nothing.
    #[serde(default)]
    pub hidden_exits: Percent,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Watcher {
    /// The id of the enemy that it is. It ignores dodging and statuses, and cannot be fled.
    pub enemy: String,
    /// What is said on reaching each Dread.
    pub warnings: BTreeMap<Few, String>,
    /// The damage, in one hit, that stuns it.
    pub stun_damage: Amount,
    /// For how many moves a stun holds it, and opens extraction and retreat.
    pub stun_moves: Few,
    /// How often it can be stunned. After the last time it is enraged.
    pub stuns: Count,
    /// Its damage when enraged.
    pub enraged_damage: Between,
    /// Its attacks before the first turn when enraged.
    pub enraged_attacks: Within<0, 10>,
}
