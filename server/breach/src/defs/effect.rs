//! The vocabulary from which every card's rules are built.

use chitter_minigame::Within;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Mix, Tag};

/// Something that happens once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// Draw this many cards.
    Draw(Within<1, 5>),
    /// Choose and discard this many cards.
    Discard(Within<1, 5>),
    /// Draw this many cards, then discard as many.
    Filter(Within<1, 5>),
    /// Take the topmost card of the deck that has a Required Tag which nobody has called.
    Seek,
    /// Gain this Drive.
    GainDrive(Mix),
    /// Lose this much Drive of any type.
    LoseDrive(Within<1, 9>),
    /// Discard the oldest card of the personal tableau.
    LoseGear,
    /// The card committed this round also has this tag.
    AddTag(Tag),
    /// See the next Challenge and the next Resonance card.
    LookAhead,
    /// One Required Tag, of the Hero's choice, becomes this one.
    ChangeTag(Tag),
    /// Put the top Resonance card at the bottom of its deck.
    Bury,
    /// Add the top Resonance card face down, in the empty slot nearest this end.
    AddResonance(End),
    /// Turn a Resonance card face up. A Hero chooses which; anything else takes the oldest.
    FlipUp,
    /// Turn a Resonance card face down. A Hero chooses which; anything else takes the oldest.
    FlipDown,
    /// Discard a Resonance card. A Hero chooses which; anything else takes the oldest.
    Purge,
    /// Quarantine a Resonance card. A Hero chooses which; anything else takes the oldest.
    Quarantine,
    /// Turn this Resonance card face down.
    FlipSelf,
    /// Discard this Resonance card.
    DiscardSelf,
    /// Earn this many extra notes if the boss is silenced.
    Notes(Within<1, 9>),
}

/// One end of the Resonance tableau.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum End {
    /// The first empty slot.
    Leftmost,
    /// The last empty slot.
    Rightmost,
}

/// Something that holds for as long as its card is in force.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Modifier {
    /// Challenges and the boss have one more Required Tag.
    RequireTag {
        /// The tag that is added.
        tag: Tag,
        /// Only those that list this tag.
        with: Option<Tag>,
    },
    /// Committed cards have one more tag.
    GrantTag {
        /// The tag that is added.
        tag: Tag,
        /// Only those that have this tag printed.
        with: Option<Tag>,
    },
    /// Cards cost more Drive, of any type.
    Dearer {
        /// How much more.
        by: Within<1, 9>,
        /// Only those that have this tag printed.
        with: Option<Tag>,
    },
    /// Cards cost less Drive.
    Cheaper {
        /// How much less.
        by: Within<1, 9>,
        /// Only those that have this tag printed.
        with: Option<Tag>,
    },
    /// The first card of each Challenge costs this much less Drive.
    FirstCardCheaper(Within<1, 9>),
    /// Hands are larger by this much, or smaller if it is negative.
    HandSize(Within<-4, 4>),
    /// Each Refresh makes this much more Drive.
    MoreDrive(Mix),
}

/// What a Hero must choose when playing a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// A slot of the Resonance tableau.
    Slot,
    /// One of the Required Tags.
    Tag,
    /// The card to replace in a full personal tableau.
    Gear,
}

impl Effect {
    /// Whether it happens to a Hero, and not to the table.
    pub(crate) fn is_personal(&self) -> bool {
        self.waits_for_refresh()
            || matches!(self, Self::Seek | Self::LoseGear | Self::AddTag(_) | Self::LookAhead)
    }

    /// Whether Refresh would undo it, so that in Resolution it is held back until then.
    pub(crate) fn waits_for_refresh(&self) -> bool {
        matches!(
            self,
            Self::Draw(_)
                | Self::Discard(_)
                | Self::Filter(_)
                | Self::GainDrive(_)
                | Self::LoseDrive(_)
        )
    }

    /// Whether a team would rather it did not happen.
    pub fn hurts(&self) -> bool {
        matches!(
            self,
            Self::Discard(_)
                | Self::LoseDrive(_)
                | Self::LoseGear
                | Self::AddResonance(_)
                | Self::FlipUp
        )
    }

    pub fn aim(&self) -> Option<Aim> {
        match self {
            Self::FlipUp | Self::FlipDown | Self::Purge | Self::Quarantine => Some(Aim::Slot),
            Self::ChangeTag(_) => Some(Aim::Tag),
            _ => None,
        }
    }
}

impl Modifier {
    /// Whether it matters at Refresh, and not in the Challenge phase.
    pub(crate) fn is_for_refresh(&self) -> bool {
        matches!(self, Self::HandSize(_) | Self::MoreDrive(_))
    }

    /// Whether a team would rather be without it.
    pub fn hurts(&self) -> bool {
        match self {
            Self::HandSize(by) => by.get() < 0,
            _ => matches!(self, Self::RequireTag { .. } | Self::Dearer { .. }),
        }
    }

    /// Whether it touches a card or a Challenge on which these tags are printed.
    pub(crate) fn touches(&self, printed: &[Tag]) -> bool {
        self.only_with().is_none_or(|tag| printed.contains(tag))
    }

    pub(crate) fn only_with(&self) -> Option<&Tag> {
        match self {
            Self::RequireTag { with, .. }
            | Self::GrantTag { with, .. }
            | Self::Dearer { with, .. }
            | Self::Cheaper { with, .. } => with.as_ref(),
            Self::FirstCardCheaper(_) | Self::HandSize(_) | Self::MoreDrive(_) => None,
        }
    }
}
