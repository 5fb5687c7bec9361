//! One breach, from set-up to the boss. It knows seats by number, and nothing of players.
//!
//! There are two ways to learn what is going on. An [`Event`] is public. A [`View`] is what one
//! seat may see. Nothing else leaves a game, which is how hidden cards stay hidden.

mod effects;
mod event;
mod hero;
mod legal;
mod moves;
mod round;
mod setup;
mod tableau;
mod view;

use std::sync::Arc;

use chitter_minigame::Chance;
use serde::{Deserialize, Serialize};

pub use self::{
    event::{Cause, Event, Reveal, Verdict},
    legal::Refusal,
    moves::Move,
    setup::{HeroSetup, Setup},
    tableau::{Reading, Seen},
    view::{Held, HeroView, Own, TagCall, View},
};
use self::{hero::Hero, tableau::Tableau};
use crate::defs::{Boss, Challenge, Drive, Effect, Form, Modifier, Rules, Tag, Tier};

/// A game in progress. It holds every definition that it uses, so a reload cannot touch it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    title: String,
    rules: Arc<Rules>,
    boss: Arc<Boss>,
    quarantine_cost: Drive,
    heroes: Vec<Hero>,
    tableau: Tableau,
    /// The top card is the last, here and in every other deck.
    challenges: Vec<Arc<Challenge>>,
    /// What is being faced, unless that is the boss.
    challenge: Option<Arc<Challenge>>,
    kept: Vec<Arc<Challenge>>,
    cleared: Vec<Arc<Challenge>>,
    /// The Required Tags that were changed this round, from and to.
    changed_tags: Vec<(Tag, Tag)>,
    /// What Resolution has held back for Refresh.
    held_back: Vec<Effect>,
    /// Notes on top of the exchange rate, paid if the boss is silenced.
    extra_notes: i32,
    spawn: Option<Spawn>,
    round: u32,
    phase: Phase,
    dice: Chance,
}

/// What the game is waiting for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    /// Discards that are owed before the Challenge is revealed.
    Resonance,
    /// Each Hero's plays and commitment.
    Challenge,
    /// The team's Purge or Flip.
    Resolution(Aftermath),
    /// The team's Quarantine.
    Refresh,
    Over(Verdict),
}

/// What the team may still do about the Challenge that it has just met.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Aftermath {
    pub tier: Tier,
    pub required: Vec<Tag>,
    pub may_purge: bool,
    pub may_flip: bool,
    /// What the team gets unless it purges.
    pub boon: Vec<Effect>,
}

/// The forms that the boss locked in as it spawned.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spawn {
    pub is_early: bool,
    /// Each form whose condition held, by name.
    pub forms: Vec<(String, Form)>,
}

impl Game {
    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// Identifies the decision that the game is waiting for. Each wait has a different value.
    pub fn step(&self) -> (u32, u8) {
        let phase = match self.phase {
            Phase::Resonance => 0,
            Phase::Challenge => 1,
            Phase::Resolution(_) => 2,
            Phase::Refresh => 3,
            Phase::Over(_) => 4,
        };
        (self.round, phase)
    }

    pub fn seats(&self) -> usize {
        self.heroes.len()
    }

    /// Whether the game is waiting for this Hero's own move.
    pub fn awaits(&self, seat: usize) -> bool {
        self.heroes.get(seat).is_some_and(|hero| match self.phase {
            Phase::Resonance => hero.owes > 0,
            Phase::Challenge => hero.owes > 0 || !hero.turn.is_ready,
            _ => false,
        })
    }

    /// Whether the game is waiting for a decision of the whole team.
    pub fn awaits_team(&self) -> bool {
        matches!(self.phase, Phase::Resolution(_) | Phase::Refresh)
    }

    fn faces_boss(&self) -> bool {
        self.phase == Phase::Challenge && self.challenge.is_none()
    }

    /// The forms of the boss that are in force.
    fn forms(&self) -> impl Iterator<Item = &Form> {
        let spawn = self.spawn.as_ref().filter(|_| self.faces_boss());
        spawn.into_iter().flat_map(|it| &it.forms).map(|(_, form)| form)
    }

    /// The modifiers that apply to every Hero.
    fn modifiers(&self) -> impl Iterator<Item = &Modifier> {
        let cards = self.tableau.in_force().flat_map(|(_, card)| card.ongoing());
        cards.chain(self.forms().flat_map(|form| &form.ongoing))
    }

    /// The modifiers that apply to one Hero.
    fn modifiers_for(&self, seat: usize) -> Vec<&Modifier> {
        self.modifiers().chain(self.heroes[seat].modifiers()).collect()
    }

    /// The Required Tags as they stand. There are none outside the Challenge phase.
    fn required(&self) -> Vec<Tag> {
        if self.phase != Phase::Challenge {
            return Vec::new();
        }
        let printed =
            self.challenge.as_ref().map_or(&self.boss.required_tags, |it| &it.required_tags);
        let mut required = printed.clone();
        for modifier in self.modifiers() {
            if let Modifier::RequireTag { tag, .. } = modifier
                && modifier.touches(printed)
                && !required.contains(tag)
            {
                required.push(tag.clone());
            }
        }
        for (from, to) in &self.changed_tags {
            if !required.contains(to)
                && let Some(tag) = required.iter_mut().find(|it| *it == from)
            {
                *tag = to.clone();
            }
        }
        required
    }
}
