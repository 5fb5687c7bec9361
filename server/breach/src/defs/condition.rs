//! What a boss looks for in the Resonance tableau.

use chitter_minigame::Within;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Boss, Face, Resonance, Size, Tag};

/// A state of the Resonance tableau.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    /// Every slot is occupied.
    Full,
    /// At least half of the slots are occupied.
    HalfFull,
    /// There are this many such cards, or more.
    AtLeast(Count),
    /// There are fewer than this many such cards.
    FewerThan(Count),
    /// Each of these holds.
    All(Vec<Condition>),
    /// One or more of these holds.
    Any(Vec<Condition>),
}

/// A number of cards in the Resonance tableau.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Count {
    /// How many.
    pub cards: Within<1, 5>,
    /// Only those that count as this tag.
    pub tag: Option<Tag>,
    /// Only those that lie this way.
    pub state: Option<Face>,
}

impl Condition {
    /// Whether it holds with `occupied` of `slots` slots, where `tally` counts the cards of a sort.
    pub fn holds(&self, occupied: usize, slots: usize, tally: &impl Fn(&Count) -> usize) -> bool {
        match self {
            Self::Full => occupied >= slots,
            Self::HalfFull => occupied * 2 >= slots,
            Self::AtLeast(count) => tally(count) >= count.cards.size(),
            Self::FewerThan(count) => tally(count) < count.cards.size(),
            Self::All(parts) => parts.iter().all(|it| it.holds(occupied, slots, tally)),
            Self::Any(parts) => parts.iter().any(|it| it.holds(occupied, slots, tally)),
        }
    }

    /// Every count that it asks for.
    pub fn counts(&self) -> Vec<&Count> {
        match self {
            Self::Full | Self::HalfFull => Vec::new(),
            Self::AtLeast(count) | Self::FewerThan(count) => vec![count],
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::counts).collect(),
        }
    }
}

impl Count {
    /// Whether `boss` counts a card that lies this way. One that nobody has seen is `None`.
    pub(crate) fn includes(&self, card: Option<&Resonance>, face: Face, boss: &Boss) -> bool {
        let lies_so = self.state.is_none_or(|state| state == face);
        let Some(tag) = &self.tag else { return lies_so };
        let Some(card) = card.filter(|it| it.counts_for_trigger) else { return false };
        let latent = card.hooks().face_down_counts_as.as_ref().filter(|it| it.tag == *tag);
        match (face, latent) {
            (Face::FaceDown, Some(latent)) => lies_so || latent.always,
            (Face::FaceDown, None) if !boss.face_down_tags_count => false,
            _ => lies_so && card.tags.contains(tag),
        }
    }
}
