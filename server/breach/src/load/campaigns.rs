//! Checks that each breach of a campaign can be built.

use std::sync::Arc;

use chitter_minigame::{Between, Catalog, Fault, Folder, Place};
use chitter_text::{choose_from, quote};

use super::{Checker, bosses::can_hold};
use crate::defs::{
    Boss, Campaign, Card, Challenge, FEWEST_HEROES, MOST_HEROES, Recipe, Resonance, Source, Stage,
};

const BREACHES: Between = Between { low: 6, high: 10 };

/// What breaches are built from.
pub(super) struct Pools<'a> {
    pub cards: &'a Catalog<Arc<Card>>,
    pub challenges: &'a Catalog<Arc<Challenge>>,
    pub resonance: &'a Catalog<Arc<Resonance>>,
    pub bosses: &'a Catalog<Arc<Boss>>,
}

impl<F: Folder> Checker<'_, F> {
    pub(super) fn campaign(&self, at: &Place, campaign: &Campaign, pools: &Pools) {
        self.name(at, &campaign.name);
        self.size(&at.key("breaches"), "the number of breaches", campaign.breaches.len(), BREACHES);
        self.spare_cards(&at.key("advanced_cards"), &campaign.advanced_cards, pools.cards);
        self.spare_cards(&at.key("reward_cards"), &campaign.reward_cards, pools.cards);
        for (index, stage) in campaign.breaches.iter().enumerate() {
            self.stage(&at.key("breaches").index(index), stage, pools);
        }
    }

    fn stage(&self, at: &Place, stage: &Stage, pools: &Pools) {
        self.name(at, &stage.name);
        let boss = self.find(pools.bosses, &stage.boss, &at.key("boss"));
        let extra = stage.extra_resonance.iter().enumerate().filter_map(|(index, id)| {
            pools.resonance.check(id, &at.key("extra_resonance").index(index), self.folder)
        });
        let extra: Vec<_> = extra.collect();
        let total = |recipe: Recipe| recipe.parts().iter().map(|(_, cards)| cards).sum::<usize>();
        let (challenges_at, resonance_at) = (at.key("challenges"), at.key("resonance"));
        let (size, allowed) = (total(stage.challenges), self.rules.challenge_deck);
        self.size(&challenges_at, "the size of a Challenge deck", size, allowed);
        let size = total(stage.resonance) + stage.extra_resonance.len();
        self.size(&resonance_at, "the size of a Resonance deck", size, self.rules.resonance_deck);

        // A shortage may only be the result of a broken card that has already been reported.
        if !pools.challenges.is_whole() || !pools.resonance.is_whole() {
            return;
        }
        self.sets(at, stage, pools);
        let challenges = |source| {
            let pool = |heroes| stage.challenge_pool(pools.challenges.iter(), source, heroes).len();
            pool(FEWEST_HEROES).min(pool(MOST_HEROES))
        };
        let resonance = |source| stage.resonance_pool(pools.resonance.iter(), source);
        if self.is_clean() {
            self.supply(&challenges_at, stage.challenges, challenges);
            self.supply(&resonance_at, stage.resonance, |source| resonance(source).len());
        }
        let drawn = stage.resonance.parts().into_iter().filter(|(_, cards)| *cards > 0);
        let cards = drawn.flat_map(|(source, _)| resonance(source)).chain(extra).map(|it| &**it);
        if let Some(boss) = boss
            && self.is_clean()
            && !can_hold(&boss.resonance_trigger_condition, None, boss, cards)
        {
            let message = "this breach's Resonance cards can never trigger its boss";
            let help =
                "change its `theme`, or add the cards that the boss counts to `extra_resonance`";
            self.folder.report(Fault::Doubtful, &at.key("boss"), message, help);
        }
    }

    /// Checks that the theme and the point of interest are named if needed, and have cards.
    fn sets(&self, at: &Place, stage: &Stage, pools: &Pools) {
        let challenges = pools.challenges.iter().map(|it| (it.source, it.set.as_deref()));
        let all = challenges.chain(pools.resonance.iter().map(|it| (it.source, it.set.as_deref())));
        for (source, key) in [(Source::Theme, "theme"), (Source::Poi, "poi")] {
            let mut sets: Vec<_> =
                all.clone().filter(|(it, _)| *it == source).filter_map(|(_, set)| set).collect();
            sets.sort_unstable();
            sets.dedup();
            let mut parts = stage.challenges.parts().into_iter().chain(stage.resonance.parts());
            match stage.set(source) {
                Some(set) if !sets.contains(&set) => {
                    let message = format!("no {key} card has the `set` {}", quote(set));
                    self.fail(
                        Fault::UnknownValue,
                        &at.key(key),
                        &message,
                        &choose_from(set, &sets),
                    );
                }
                None if parts.any(|(it, cards)| it == source && cards > 0) => {
                    let help = format!("add `{key}:` with the `set` to draw its {key} cards from");
                    self.fail(Fault::MissingKey, at, &format!("`{key}` is missing"), &help);
                }
                _ => {}
            }
        }
    }

    /// Warns of each card whose set no breach draws from, which is most often a slip in its name.
    pub(super) fn check_unused_cards(&self, pools: &Pools, campaigns: &Catalog<Arc<Campaign>>) {
        let stages = campaigns.iter().flat_map(|campaign| &campaign.breaches);
        let challenges = pools.challenges.placed().map(|(at, it)| (at, it.source, &it.set));
        let resonance = pools.resonance.placed().map(|(at, it)| (at, it.source, &it.set));
        for (at, source, set) in challenges.chain(resonance) {
            let mut sets: Vec<_> = stages.clone().filter_map(|stage| stage.set(source)).collect();
            if let Some(set) = set.as_deref().filter(|set| !sets.is_empty() && !sets.contains(set))
            {
                sets.sort_unstable();
                sets.dedup();
                let message = format!("no breach draws from the set {}", quote(set));
                self.folder.report(
                    Fault::Doubtful,
                    &at.key("set"),
                    &message,
                    &choose_from(set, &sets),
                );
            }
        }
    }

    fn supply(&self, at: &Place, recipe: Recipe, supply: impl Fn(Source) -> usize) {
        for ((source, wanted), key) in recipe.parts().into_iter().zip(["base", "theme", "poi"]) {
            let there = supply(source);
            if there < wanted {
                let message =
                    format!("this asks for {wanted} {key} cards, out of {there} that fit");
                self.bad(&at.key(key), &message, "ask for fewer, or define more");
            }
        }
    }
}
