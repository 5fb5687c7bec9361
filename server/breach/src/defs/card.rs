//! Heroes' cards, their Avatars, and the Challenges that they face.

use std::{collections::BTreeMap, fmt};

use chitter_minigame::Within;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Cost, Effect, Mix, Modifier, Tag};

/// A Hero's card or ability. It has exactly one of `tags`, `effects` and `ongoing`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Card {
    /// What other files call it.
    pub id: String,
    /// What players call it.
    pub name: String,
    /// A line of colour, with no rules in it.
    #[serde(default)]
    pub flavour: String,
    /// The Drive that it costs.
    #[serde(default)]
    pub cost: Cost,
    /// The tags that it covers when it is committed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<Tag>,
    /// The kind of Challenge against which committing it is a Strong Success.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub perfect_counter: Option<Tag>,
    /// What it does as a utility play.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub effects: Vec<Effect>,
    /// Who draws, discards, gains or loses by its `effects`.
    #[serde(default)]
    pub target: Target,
    /// What it does for its Hero from their personal tableau.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ongoing: Vec<Modifier>,
}

/// Whom an effect happens to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    /// The Hero who plays the card.
    #[default]
    You,
    /// The whole team.
    EachHero,
}

/// How a card is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Committed for its tags.
    Action,
    /// Played for its effects, then discarded.
    Utility,
    /// Put in the personal tableau.
    Gear,
}

impl Card {
    pub fn role(&self) -> Role {
        match (self.tags.is_empty(), self.ongoing.is_empty()) {
            (false, _) => Role::Action,
            (true, true) => Role::Utility,
            (true, false) => Role::Gear,
        }
    }
}

/// A kind of Hero.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Avatar {
    /// What the simulator and stored campaigns call it.
    pub id: String,
    /// What players call it.
    pub name: String,
    /// How it plays, in a line.
    pub style: String,
    /// The Drive that it makes at each Refresh.
    pub drive: Mix,
    /// The cards that are its abilities of tier 1, 2 and 3. It starts with the first.
    pub abilities: Vec<String>,
    /// How many of each card it starts with: 30 in all.
    pub deck: BTreeMap<String, Within<1, 30>>,
    /// Further cards that it may swap in between breaches.
    #[serde(default)]
    pub reserve: Vec<String>,
}

/// An obstacle on the way to the boss.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Challenge {
    /// A word that no other Challenge has.
    pub id: String,
    /// What players call it.
    pub name: String,
    /// A line of colour, with no rules in it.
    #[serde(default)]
    pub flavour: String,
    /// Which breaches it can turn up in.
    pub source: Source,
    /// The theme or point of interest that it belongs to.
    pub set: Option<String>,
    /// What a Perfect Counter must name.
    pub kind: Tag,
    /// Its one to four Required Tags.
    pub required_tags: Vec<Tag>,
    /// The boon for a Strong Success, which a Purge forgoes.
    #[serde(default)]
    pub strong_success: Vec<Effect>,
    /// What follows a Success.
    #[serde(default)]
    pub success: Vec<Effect>,
    /// What follows a Low Fail.
    #[serde(default)]
    pub low_fail: Vec<Effect>,
    /// What follows a High Fail.
    #[serde(default)]
    pub high_fail: Vec<Effect>,
}

impl Challenge {
    pub fn effects(&self, tier: Tier) -> &[Effect] {
        match tier {
            Tier::StrongSuccess => &self.strong_success,
            Tier::Success => &self.success,
            Tier::LowFail => &self.low_fail,
            Tier::HighFail => &self.high_fail,
        }
    }
}

/// Which breaches a card can turn up in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// Any breach.
    Base,
    /// Those whose `theme` is the card's `set`.
    Theme,
    /// Those whose `poi` is the card's `set`.
    Poi,
}

/// How well a Challenge or a boss was met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Tier {
    /// Every Required Tag was covered.
    StrongSuccess,
    /// Two or more were, but not all.
    Success,
    /// Exactly one was.
    LowFail,
    /// None was.
    HighFail,
}

impl Tier {
    pub const ALL: [Self; 4] = [Self::StrongSuccess, Self::Success, Self::LowFail, Self::HighFail];

    pub(crate) fn is_success(self) -> bool {
        matches!(self, Self::StrongSuccess | Self::Success)
    }

    /// What it is called in files.
    pub fn key(self) -> &'static str {
        ["strong_success", "success", "low_fail", "high_fail"][self as usize]
    }
}

impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["Strong Success", "Success", "Low Fail", "High Fail"][*self as usize])
    }
}
