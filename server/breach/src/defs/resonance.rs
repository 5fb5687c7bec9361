//! Resonance cards.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Effect, Modifier, Source, Tag, Tier};

/// A card of the Resonance deck.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Resonance {
    /// What other files call it.
    pub id: String,
    /// What players call it.
    pub name: String,
    /// A line of colour, with no rules in it.
    #[serde(default)]
    pub flavour: String,
    /// Always `resonance`.
    pub card_type: CardType,
    /// Which breaches it can turn up in.
    pub source: Source,
    /// The theme or point of interest that it belongs to.
    pub set: Option<String>,
    /// How it enters the tableau.
    pub default_state: Face,
    /// Whether it is discarded after `on_reveal`, and never takes a slot.
    #[serde(default)]
    pub skips_tableau: bool,
    /// Whether a boss counts its tags. It fills a slot either way.
    pub counts_for_trigger: bool,
    /// Its tags, such as Threat or Horror.
    pub tags: Vec<Tag>,
    /// What it does in each phase.
    #[serde(default)]
    pub effects: Phases,
}

/// What sort of card this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum CardType {
    /// A Resonance card.
    Resonance,
}

/// Which way a card lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Face {
    /// Its text is in force and its tags count.
    FaceUp,
    /// It only fills a slot.
    FaceDown,
}

/// What a Resonance card does in each phase.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename = "PhaseList")]
pub struct Phases {
    /// What happens as it is drawn or turned up.
    pub resonance_phase: OnEntry,
    /// What it does to Challenges and cards while it is face up.
    pub challenge_phase: Vec<Modifier>,
    /// What it does once the tier is known.
    pub resolution_phase: OnResolution,
    /// What it does to hands and Drive while it is face up.
    pub refresh_phase: Vec<Modifier>,
}

/// What happens as a Resonance card is drawn or turned up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename = "ResonancePhase")]
pub struct OnEntry {
    /// What happens when it is drawn in the Resonance phase, before it is placed.
    pub on_reveal: Vec<Effect>,
    /// What happens whenever it is turned face up.
    pub on_flip_up: Vec<Effect>,
}

/// What a Resonance card does once the tier is known.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename = "ResolutionPhase")]
pub struct OnResolution {
    /// What it watches for while it is face up.
    pub triggers: Vec<Trigger>,
    /// With this among the Required Tags, purging it while it is face up keeps the boon.
    pub free_purge_with: Option<Tag>,
    /// Whether it may be purged after a Success, in place of the Flip, for Strong Success rewards.
    pub purge_on_success: bool,
    /// The tag that a boss still counts while it is face down.
    pub face_down_counts_as: Option<Latent>,
}

/// Something that happens after certain tiers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Trigger {
    /// The tiers that set it off.
    pub tiers: Vec<Tier>,
    /// Only when this was among the Required Tags.
    pub with: Option<Tag>,
    /// What happens.
    pub then: Vec<Effect>,
}

/// A tag that counts from a face-down card.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename = "LatentTag")]
pub struct Latent {
    /// The tag.
    pub tag: Tag,
    /// Whether it counts even for a boss that asks for face-up cards.
    #[serde(default)]
    pub always: bool,
}

impl Resonance {
    pub fn ongoing(&self) -> impl Iterator<Item = &Modifier> {
        self.effects.challenge_phase.iter().chain(&self.effects.refresh_phase)
    }

    pub(crate) fn hooks(&self) -> &OnResolution {
        &self.effects.resolution_phase
    }

    pub(crate) fn triggered(&self) -> impl Iterator<Item = &Effect> {
        self.hooks().triggers.iter().flat_map(|trigger| &trigger.then)
    }

    /// Whether it has text that a team might pay to turn off.
    pub fn bites(&self) -> bool {
        self.ongoing().any(Modifier::hurts) || self.triggered().any(Effect::hurts)
    }
}
