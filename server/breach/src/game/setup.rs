//! Laying out a game.

use std::sync::Arc;

use chitter_minigame::Chance;

use super::{Event, Game, Hero, Phase, Tableau};
use crate::defs::{Boss, Card, Challenge, Drive, End, Resonance, Rules, Size};

/// Everything that a game starts from. Each deck is already shuffled, with its top card first.
#[derive(Clone, Debug)]
pub struct Setup {
    pub title: String,
    pub rules: Arc<Rules>,
    pub boss: Arc<Boss>,
    pub heroes: Vec<HeroSetup>,
    pub challenges: Vec<Arc<Challenge>>,
    pub resonance: Vec<Arc<Resonance>>,
    pub quarantine_cost: Drive,
    pub breach_tokens: usize,
    /// The cards by which each first hand is short.
    pub cards_short: usize,
    /// Extra Drive for each Hero in the first round.
    pub head_start: Drive,
    pub ignores_first_resonance: bool,
}

#[derive(Clone, Debug)]
pub struct HeroSetup {
    /// The name of the Avatar.
    pub avatar: String,
    pub drive: Drive,
    pub deck: Vec<Arc<Card>>,
    pub abilities: Vec<Arc<Card>>,
    pub gear_slots: usize,
}

impl Game {
    /// Deals, and plays on to the first decision.
    pub fn new(setup: Setup, seed: u64, log: &mut Vec<Event>) -> Self {
        let slots = setup.boss.resonance_max_slots.size();
        let mut game = Self {
            title: setup.title,
            rules: setup.rules,
            boss: setup.boss,
            quarantine_cost: setup.quarantine_cost,
            heroes: setup.heroes.into_iter().map(Hero::new).collect(),
            tableau: Tableau::new(slots, setup.resonance),
            challenges: setup.challenges.into_iter().rev().collect(),
            challenge: None,
            kept: Vec::new(),
            cleared: Vec::new(),
            changed_tags: Vec::new(),
            held_back: Vec::new(),
            extra_notes: 0,
            spawn: None,
            round: 0,
            phase: Phase::Resonance,
            dice: Chance::new(seed),
        };
        for seat in 0..game.seats() {
            let cards = game.hand_size(seat).saturating_sub(setup.cards_short);
            game.heroes[seat].draw(cards);
            game.heroes[seat].drive = game.drive_made(seat) + setup.head_start;
        }
        let room = slots.saturating_sub(game.rules.headquarters.slots_kept_clear.size());
        for _ in 0..setup.breach_tokens.min(room) {
            game.add_face_down(End::Leftmost, log);
        }
        game.begin_round(setup.ignores_first_resonance, log);
        game
    }
}
