//! What everyone at the table sees happen.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::TagCall;
use crate::{
    defs::{Card, Challenge, Effect, Outcome, Resonance, Tag, Tier},
    wording::Voice,
};

/// Something public. A Resonance card that nobody has seen is `None`.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Drawn(Arc<Resonance>),
    /// The team's unlock discarded the first Resonance card.
    Ignored(Arc<Resonance>),
    AddedFaceDown {
        slot: usize,
        card: Option<Arc<Resonance>>,
    },
    Overflowed,
    /// An incoming card found no room.
    TurnedAway(Option<Arc<Resonance>>),
    TurnedUp(Arc<Resonance>),
    TurnedDown {
        card: Arc<Resonance>,
        by_team: bool,
    },
    Purged {
        card: Option<Arc<Resonance>>,
        by_team: bool,
    },
    Quarantined {
        card: Arc<Resonance>,
        by_team: bool,
    },
    /// A card's text is carried out.
    Text {
        source: String,
        effects: Vec<Effect>,
        voice: Voice,
    },
    Spawned {
        boss: String,
        cause: Cause,
        is_early: bool,
    },
    Played {
        seat: usize,
        card: Arc<Card>,
    },
    TagChanged {
        from: Tag,
        to: Tag,
    },
    Committed {
        seat: usize,
        call: Option<TagCall>,
        is_change: bool,
    },
    Recalled {
        seat: usize,
    },
    Passed {
        seat: usize,
    },
    Shown {
        seat: usize,
        card: Arc<Card>,
    },
    Revealed(Reveal),
}

/// Why the boss spawned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Trigger,
    Overflow,
    NoChallenges,
}

/// The committed cards, turned over together.
#[derive(Clone, Debug, PartialEq)]
pub struct Reveal {
    /// `None` for the boss.
    pub challenge: Option<Arc<Challenge>>,
    pub cards: Vec<(usize, Arc<Card>)>,
    pub covered: Vec<Tag>,
    pub missed: Vec<Tag>,
    pub is_countered: bool,
    pub tier: Tier,
}

/// How a breach ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub boss: String,
    pub tier: Tier,
    pub outcome: Outcome,
    pub is_early: bool,
    pub rounds: u32,
    pub kept: usize,
    /// Notes for the kept Challenges.
    pub exchanged: i32,
    /// Notes for the occupied slots.
    pub cashed_out: i32,
    /// Notes for Strong Successes and boons.
    pub extra: i32,
    /// The cards by which each Hero's next first hand is short.
    pub cards_short: usize,
}

impl Verdict {
    pub fn notes(&self) -> i32 {
        self.exchanged + self.cashed_out + self.extra
    }
}
