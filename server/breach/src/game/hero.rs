//! One Hero's cards and Drive.

use std::sync::Arc;

use chitter_minigame::Chance;
use serde::{Deserialize, Serialize};

use super::HeroSetup;
use crate::defs::{Card, Drive, Modifier, Price, Role, Tag};

/// One Hero in a game. Each pile holds positions in `cards`, so that a definition is stored once.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Hero {
    pub avatar: String,
    pub makes: Drive,
    pub abilities: Vec<Arc<Card>>,
    pub gear_slots: usize,
    pub cards: Vec<Arc<Card>>,
    pub deck: Vec<usize>,
    pub hand: Vec<usize>,
    pub gear: Vec<usize>,
    pub discards: Vec<usize>,
    pub spent: Vec<usize>,
    pub drive: Drive,
    /// Cards to discard before doing anything else. Never more than the hand holds.
    pub owes: usize,
    pub glimpse: Option<Glimpse>,
    pub turn: Turn,
}

/// What a Hero has done in this Challenge phase.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Turn {
    pub commitment: Option<Commitment>,
    pub is_ready: bool,
    /// Whether a utility card or gear has been paid for.
    pub has_played: bool,
    pub replacements: i32,
    pub abilities_used: Vec<usize>,
    pub added_tags: Vec<Tag>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Commitment {
    pub card: usize,
    pub paid: Drive,
    /// Whether the Hero keeps to themselves which Required Tags it covers.
    pub is_quiet: bool,
}

/// How the decks stood when a Hero looked ahead. Once a top card has moved, its look is void.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Glimpse {
    pub challenges_left: usize,
    pub resonance_drawn: u32,
}

impl Hero {
    pub(super) fn new(setup: HeroSetup) -> Self {
        let HeroSetup { avatar, drive: makes, deck, abilities, gear_slots } = setup;
        let mut hero = Self { avatar, makes, abilities, gear_slots, ..Self::default() };
        for card in deck.into_iter().rev() {
            let known = hero.cards.iter().position(|it| Arc::ptr_eq(it, &card));
            hero.deck.push(known.unwrap_or(hero.cards.len()));
            hero.cards.extend(known.is_none().then_some(card));
        }
        hero
    }

    pub(super) fn held(&self, at: usize) -> Option<&Arc<Card>> {
        self.hand.get(at).map(|&card| &self.cards[card])
    }

    pub(super) fn committed(&self) -> Option<&Arc<Card>> {
        self.turn.commitment.map(|it| &self.cards[it.card])
    }

    /// What the Hero's gear and passive abilities do.
    pub(super) fn modifiers(&self) -> impl Iterator<Item = &Modifier> {
        let gear = self.gear.iter().map(|&card| &self.cards[card]);
        gear.chain(&self.abilities).flat_map(|card| &card.ongoing)
    }

    /// The tags that `card` has if this Hero commits it.
    pub(super) fn tags_of(&self, card: &Card, modifiers: &[&Modifier]) -> Vec<Tag> {
        let mut tags = card.tags.clone();
        if card.role() == Role::Action {
            let granted = modifiers.iter().filter_map(|modifier| match modifier {
                Modifier::GrantTag { tag, .. } if modifier.touches(&card.tags) => Some(tag),
                _ => None,
            });
            for tag in granted.chain(&self.turn.added_tags) {
                if !tags.contains(tag) {
                    tags.push(tag.clone());
                }
            }
        }
        tags
    }

    /// The Drive that can pay for `card`. Committing another card refunds the first.
    pub(super) fn purse_for(&self, card: &Card) -> Drive {
        match self.turn.commitment {
            Some(it) if card.role() == Role::Action => self.drive + it.paid,
            _ => self.drive,
        }
    }

    pub(super) fn is_gear_full(&self) -> bool {
        self.gear.len() >= self.gear_slots
    }

    /// What a card in the hand costs now.
    pub(super) fn price(&self, card: &Card, modifiers: &[&Modifier], replace_cost: i32) -> Price {
        let follows_commitment = self.turn.commitment.is_some() && card.role() != Role::Action;
        let is_first = !self.turn.has_played && !follows_commitment;
        let mut change = 0;
        for modifier in modifiers {
            change += match modifier {
                Modifier::Dearer { by, .. } if modifier.touches(&card.tags) => by.get(),
                Modifier::Cheaper { by, .. } if modifier.touches(&card.tags) => -by.get(),
                Modifier::FirstCardCheaper(by) if is_first => -by.get(),
                _ => 0,
            };
        }
        if card.role() == Role::Gear && self.is_gear_full() {
            change += replace_cost * (self.turn.replacements + 1);
        }
        card.cost.printed().changed(change, self.purse_for(card))
    }

    /// Pays a price that is within reach, and returns the Drive that it took.
    pub(super) fn pay(&mut self, price: Price) -> Drive {
        let before = self.drive;
        self.drive = self.drive - price.typed;
        self.lose_drive(price.any);
        before - self.drive
    }

    /// Gives up the Drive that the cards in hand have least use for.
    pub(super) fn lose_drive(&mut self, points: i32) {
        let hand = self.hand.iter().map(|&card| &self.cards[card]);
        let actions = hand.filter(|card| card.role() == Role::Action);
        let wanted = actions.fold(Drive::default(), |most, it| most.most(it.cost.printed().typed));
        self.drive = self.drive.less_any(points, wanted);
    }

    /// Takes back the committed card and what was paid for it.
    pub(super) fn recall(&mut self) {
        if let Some(Commitment { card, paid, .. }) = self.turn.commitment.take() {
            self.hand.push(card);
            self.drive = self.drive + paid;
        }
        self.turn.is_ready = false;
    }

    pub(super) fn draw(&mut self, cards: usize) {
        let from = self.deck.len().saturating_sub(cards);
        self.hand.extend(self.deck.drain(from..).rev());
    }

    /// Draws up to `size`. Only here do discards come back, so no round can go on for ever.
    pub(super) fn refill(&mut self, size: usize, dice: &mut Chance) {
        self.draw(size.saturating_sub(self.hand.len()));
        if self.deck.is_empty() {
            self.deck.append(&mut self.discards);
            dice.shuffle(&mut self.deck);
            self.draw(size.saturating_sub(self.hand.len()));
        }
    }

    pub(super) fn owe(&mut self, cards: usize) {
        self.owes = (self.owes + cards).min(self.hand.len());
    }

    /// Takes the topmost card that has one of these tags.
    pub(super) fn seek(&mut self, tags: &[Tag]) {
        let fits = |&card: &usize| self.cards[card].tags.iter().any(|tag| tags.contains(tag));
        if let Some(at) = self.deck.iter().rposition(fits) {
            self.hand.push(self.deck.remove(at));
        }
    }

    pub(super) fn discard_gear(&mut self, at: usize) {
        if at < self.gear.len() {
            self.discards.push(self.gear.remove(at));
        }
    }
}
