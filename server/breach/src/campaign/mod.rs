//! What a team carries from one breach to the next.
//!
//! It is kept as ids and as differences from the definitions, and looked up afresh each time. So a
//! definition that is gone for a while costs nothing: something stands in until it returns.

mod deal;
mod shop;

use std::{collections::BTreeSet, sync::Arc};

use chitter_minigame::Chance;
use serde::{Deserialize, Serialize};

pub use self::shop::{Denial, Purchase, Unlock};
use crate::{
    defs::{Avatar, Breach, Campaign, Card, Size, Stage, Tier, Token},
    game::Verdict,
};

/// A campaign in progress, and its HQ deckbox.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub campaign: String,
    pub heroes: Vec<Recruit>,
    /// The tier of each breach so far.
    pub results: Vec<Tier>,
    pub notes: i32,
    pub silence_tokens: usize,
    pub breach_tokens: usize,
    /// Whether the newest Breach token can still be kept out with notes.
    pub may_refuse_token: bool,
    /// The Threat card for the next breach only.
    pub seeded_threat: Option<String>,
    pub lasting_threats: Vec<String>,
    pub cards_short: usize,
    pub unlocks: BTreeSet<Unlock>,
    pub rewards: Vec<String>,
}

/// A Hero between breaches.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Recruit {
    pub avatar: String,
    pub slots_bought: usize,
    pub abilities_bought: usize,
    /// Each card taken out of the Avatar's deck and the one put in, in order.
    pub swaps: Vec<(String, String)>,
    /// How many of the swaps were made since the last breach.
    pub recent_swaps: usize,
}

impl Progress {
    /// The start of a campaign, with no Heroes yet.
    pub fn new(campaign: &Campaign) -> Self {
        Self { campaign: campaign.id.clone(), ..Self::default() }
    }

    /// Adds a Hero with this Avatar, or else with one at random that the team lacks.
    pub fn recruit(&mut self, breach: &Breach, avatar: Option<&Avatar>, dice: &mut Chance) {
        let is_free = |it: &&Arc<Avatar>| self.heroes.iter().all(|hero| hero.avatar != it.id);
        let free: Vec<_> = breach.avatars.iter().filter(is_free).map(|it| &**it).collect();
        let avatar =
            avatar.or_else(|| dice.pick(&free).copied()).unwrap_or(&breach.defaults.avatar);
        self.heroes.push(Recruit::new(avatar));
    }

    pub fn campaign<'a>(&self, breach: &'a Breach) -> &'a Campaign {
        breach.campaigns.get(&self.campaign).unwrap_or(&breach.defaults.campaign)
    }

    /// The next breach; `None` once the capstone has been played.
    pub fn stage<'a>(&self, breach: &'a Breach) -> Option<&'a Stage> {
        self.campaign(breach).breaches.get(self.results.len())
    }

    /// Takes home what a breach earned. Won or lost, the campaign moves on.
    pub fn settle(&mut self, verdict: &Verdict) {
        let outcome = &verdict.outcome;
        self.results.push(verdict.tier);
        self.notes = (self.notes + verdict.notes() - outcome.lose_notes.get()).max(0);
        self.may_refuse_token = outcome.token == Some(Token::Breach);
        self.breach_tokens += usize::from(self.may_refuse_token);
        self.silence_tokens += usize::from(outcome.token == Some(Token::Silence));
        self.seeded_threat.clone_from(&outcome.seed_next);
        self.lasting_threats.extend(outcome.lasting_threat.clone());
        self.cards_short = verdict.cards_short;
        self.heroes.iter_mut().for_each(|hero| hero.recent_swaps = 0);
    }
}

impl Recruit {
    pub fn new(avatar: &Avatar) -> Self {
        Self { avatar: avatar.id.clone(), ..Self::default() }
    }

    pub fn avatar<'a>(&self, breach: &'a Breach) -> &'a Avatar {
        breach.avatars.get(&self.avatar).unwrap_or(&breach.defaults.avatar)
    }

    /// The Avatar's deck, with each swap that can still be made.
    pub fn deck<'a>(&self, breach: &'a Breach) -> Vec<&'a Arc<Card>> {
        let listed = self.avatar(breach).deck.iter();
        let copies = listed.flat_map(|(id, copies)| std::iter::repeat_n(id, copies.size()));
        let mut deck: Vec<_> = copies.filter_map(|id| breach.cards.get(id)).collect();
        for (out, into) in &self.swaps {
            if let Some(card) = breach.cards.get(into)
                && let Some(place) = deck.iter_mut().find(|it| it.id == *out)
            {
                *place = card;
            }
        }
        deck
    }

    /// The abilities that the Hero has, and those still to be bought.
    pub fn abilities<'a>(&self, breach: &'a Breach) -> (Vec<&'a Arc<Card>>, Vec<&'a Arc<Card>>) {
        let ids = self.avatar(breach).abilities.iter();
        let mut owned: Vec<_> = ids.filter_map(|id| breach.cards.get(id)).collect();
        let for_sale = owned.split_off((1 + self.abilities_bought).min(owned.len()));
        (owned, for_sale)
    }

    pub fn gear_slots(&self, breach: &Breach) -> usize {
        let most = breach.rules.headquarters.most_gear_slots.size();
        (breach.rules.gear_slots.size() + self.slots_bought).min(most)
    }
}
