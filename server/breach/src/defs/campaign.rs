//! Campaigns, and how each of their breaches is built.

use std::sync::Arc;

use chitter_minigame::{Between, Within};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Challenge, MOST_HEROES, Mix, Resonance, Size, Source};

/// Six to ten breaches of rising difficulty. The last is the capstone.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Campaign {
    /// What the simulator and stored tables call it.
    pub id: String,
    /// What players call it.
    pub name: String,
    /// Its breaches, in order.
    pub breaches: Vec<Stage>,
    /// The cards that any Hero may swap in once the team has bought access.
    #[serde(default)]
    pub advanced_cards: Vec<String>,
    /// The cards that a Silence token unlocks, one at a time.
    #[serde(default)]
    pub reward_cards: Vec<String>,
}

/// One breach of a campaign.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename = "Breach")]
pub struct Stage {
    /// What players call it.
    pub name: String,
    /// What is read out as it begins.
    #[serde(default)]
    pub flavour: String,
    /// The id of its boss.
    pub boss: String,
    /// The `set` of its theme cards.
    pub theme: Option<String>,
    /// The `set` of its point-of-interest cards.
    pub poi: Option<String>,
    /// How many Challenges are drawn from each source.
    pub challenges: Recipe,
    /// Only Challenges that list this many Required Tags, such as `2-3`.
    pub challenge_tags: Option<Between>,
    /// The same for a team of four, if that is to meet harder ones.
    pub challenge_tags_with_four: Option<Between>,
    /// How many Resonance cards are drawn from each source.
    pub resonance: Recipe,
    /// Resonance cards that are always added to those.
    #[serde(default)]
    pub extra_resonance: Vec<String>,
    /// The Drive that a Quarantine costs here, if not the usual.
    pub quarantine_cost: Option<Mix>,
}

/// How many cards of a deck are drawn, at random, from each source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Recipe {
    /// From the cards common to every breach.
    pub base: Within<0, 30>,
    /// From the breach's theme.
    pub theme: Within<0, 30>,
    /// From the breach's point of interest.
    pub poi: Within<0, 30>,
}

impl Recipe {
    pub fn parts(self) -> [(Source, usize); 3] {
        let Self { base, theme, poi } = self;
        [(Source::Base, base.size()), (Source::Theme, theme.size()), (Source::Poi, poi.size())]
    }
}

impl Stage {
    /// The `set` that this breach takes from a source.
    pub fn set(&self, source: Source) -> Option<&str> {
        match source {
            Source::Base => None,
            Source::Theme => self.theme.as_deref(),
            Source::Poi => self.poi.as_deref(),
        }
    }

    pub(crate) fn challenge_pool<'a>(
        &self,
        all: impl Iterator<Item = &'a Arc<Challenge>>,
        source: Source,
        heroes: usize,
    ) -> Vec<&'a Arc<Challenge>> {
        let with_four = self.challenge_tags_with_four.filter(|_| heroes == MOST_HEROES);
        let span = with_four.or(self.challenge_tags);
        let fits = |tags| span.is_none_or(|it| (it.low..=it.high).contains(&tags));
        all.filter(|it| it.source == source && it.set.as_deref() == self.set(source))
            .filter(|it| i32::try_from(it.required_tags.len()).is_ok_and(fits))
            .collect()
    }

    pub(crate) fn resonance_pool<'a>(
        &self,
        all: impl Iterator<Item = &'a Arc<Resonance>>,
        source: Source,
    ) -> Vec<&'a Arc<Resonance>> {
        all.filter(|it| it.source == source && it.set.as_deref() == self.set(source)).collect()
    }
}
