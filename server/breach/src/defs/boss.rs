//! Bosses.

use chitter_minigame::Within;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Condition, Effect, MOST_HEROES, Modifier, Size, Tag, Tier};

/// The anchor of a breach: it shapes the Resonance tableau, and facing it ends the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Boss {
    /// What campaigns and the simulator call it.
    pub id: String,
    /// What players call it.
    pub name: String,
    /// A line of colour, with no rules in it.
    #[serde(default)]
    pub flavour: String,
    /// The slots of the Resonance tableau.
    pub resonance_max_slots: Within<3, 5>,
    /// What makes it spawn, checked at the end of Resolution.
    pub resonance_trigger_condition: Condition,
    /// Whether face-down cards keep their tags for its conditions.
    #[serde(default)]
    pub face_down_tags_count: bool,
    /// What happens, in order, when a card would enter a full tableau.
    #[serde(default = "Overflow::usual")]
    pub on_overflow: Vec<Overflow>,
    /// When it is Early, and what that gives.
    pub early_spawn_effects: Form,
    /// What it does when it is not Early.
    pub late_spawn_effects: Form,
    /// Further forms, which it takes whether it is Early or Late.
    #[serde(default)]
    pub modes: Vec<Mode>,
    /// Its Required Tags.
    pub required_tags: Vec<Tag>,
    /// How many of them must be covered for each tier.
    pub covered: Coverage,
    /// What each tier does to the campaign.
    pub outcomes: Outcomes,
}

/// A step of an overflow rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Overflow {
    /// Turn the oldest face-down card face up.
    FlipOldest,
    /// Turn every face-down card face up.
    FlipAll,
    /// Discard the oldest card, which makes room for the incoming one.
    DiscardOldest,
    /// Discard the incoming card, even if there is room by now.
    DiscardIncoming,
    /// Spawn the boss.
    SpawnBoss,
}

impl Overflow {
    fn usual() -> Vec<Self> {
        vec![Self::FlipOldest, Self::DiscardIncoming, Self::SpawnBoss]
    }
}

/// What a boss does if the tableau is in a certain state as it spawns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Form {
    /// The state of the tableau.
    pub when: Condition,
    /// What happens just before the boss is faced.
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// What holds while the boss is faced.
    #[serde(default)]
    pub ongoing: Vec<Modifier>,
    /// The cards that each Hero discards on a Low or High Fail, from the next breach's first hand.
    #[serde(default)]
    pub discard_on_fail: Within<0, 4>,
}

/// A named form, such as "Threat-heavy".
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Mode {
    /// What players call it.
    pub name: String,
    /// When it is taken, and what it does.
    pub form: Form,
}

/// How many Required Tags must be covered, for each size of team.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename = "CoverageTable")]
pub struct Coverage {
    /// With three Heroes.
    pub three_heroes: Needs,
    /// With four Heroes.
    pub four_heroes: Needs,
}

/// The fewest Required Tags that reach each tier. Fewer still is a High Fail.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename = "CoverageRow")]
pub struct Needs {
    /// For a Strong Success.
    pub strong_success: Within<1, 20>,
    /// For a Success.
    pub success: Within<1, 20>,
    /// For a Low Fail.
    pub low_fail: Within<1, 20>,
}

/// What each tier against a boss does to the campaign.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename = "OutcomeTable")]
pub struct Outcomes {
    /// After a Strong Success.
    pub strong_success: Outcome,
    /// After a Success.
    pub success: Outcome,
    /// After a Low Fail.
    pub low_fail: Outcome,
    /// After a High Fail.
    pub high_fail: Outcome,
}

/// What one tier against a boss does to the campaign.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Outcome {
    /// How the story ends, with no rules in it.
    #[serde(default)]
    pub flavour: String,
    /// The exchange rate: notes for each kept Challenge.
    pub notes_per_challenge: Within<0, 99>,
    /// Cashing out the tableau: notes for each occupied slot.
    #[serde(default)]
    pub notes_per_slot: Within<0, 99>,
    /// Notes that HQ loses.
    #[serde(default)]
    pub lose_notes: Within<0, 99>,
    /// The token that the team takes home.
    pub token: Option<Token>,
    /// A Threat card that joins the next breach's Resonance deck.
    pub seed_next: Option<String>,
    /// A Threat card that joins every later Resonance deck of the campaign.
    pub lasting_threat: Option<String>,
}

/// What a boss leaves in the HQ deckbox.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Token {
    /// Spent to heal a scar or unlock a reward card.
    Silence,
    /// Starts later breaches with a face-down card in the tableau.
    Breach,
}

impl Boss {
    pub fn outcome(&self, tier: Tier) -> &Outcome {
        match tier {
            Tier::StrongSuccess => &self.outcomes.strong_success,
            Tier::Success => &self.outcomes.success,
            Tier::LowFail => &self.outcomes.low_fail,
            Tier::HighFail => &self.outcomes.high_fail,
        }
    }

    /// The tags to cover for a Strong Success, a Success and a Low Fail, out of `required`. Each
    /// tag beyond those printed must be covered too, or a Threat would make the boss easier.
    pub fn needs(&self, heroes: usize, required: usize) -> [usize; 3] {
        let Coverage { three_heroes, four_heroes } = self.covered;
        let needs = if heroes < MOST_HEROES { three_heroes } else { four_heroes };
        let raised = |need: usize| (need + required).saturating_sub(self.required_tags.len());
        [raised(needs.strong_success.size()), raised(needs.success.size()), needs.low_fail.size()]
    }
}
