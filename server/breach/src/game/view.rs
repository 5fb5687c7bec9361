//! What one seat, or a watcher, may see. Screens and companions are given this and nothing else.

use std::cmp::Reverse;

use super::{Game, Move, Phase, Reading, Seen, Spawn};
use crate::defs::{Aim, Boss, Card, Challenge, Drive, Face, Price, Resonance, Role, Tag};

#[derive(Clone, Debug)]
pub struct View<'a> {
    pub title: &'a str,
    pub round: u32,
    pub phase: &'a Phase,
    pub boss: &'a Boss,
    pub spawn: Option<&'a Spawn>,
    pub tableau: Reading<'a>,
    pub threat_tag: &'a Tag,
    pub quarantine_cost: Drive,
    /// What is being faced, unless that is the boss.
    pub challenge: Option<&'a Challenge>,
    pub required: Vec<Tag>,
    pub kept: usize,
    pub challenges_left: usize,
    pub heroes: Vec<HeroView<'a>>,
    /// `None` for a watcher.
    pub own: Option<Own<'a>>,
}

/// What everyone can see of a Hero.
#[derive(Clone, Debug)]
pub struct HeroView<'a> {
    pub avatar: &'a str,
    pub drive: Drive,
    pub hand: usize,
    pub deck: usize,
    pub gear: Vec<&'a Card>,
    pub gear_slots: usize,
    pub abilities: Vec<&'a Card>,
    pub is_awaited: bool,
    pub has_committed: bool,
    pub call: Option<TagCall>,
}

/// What a Hero says that their face-down card will cover.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TagCall {
    pub tags: Vec<Tag>,
    /// Whether it is a Perfect Counter to this Challenge.
    pub counters: bool,
}

/// What only the seat itself can see.
#[derive(Clone, Debug)]
pub struct Own<'a> {
    pub seat: usize,
    pub hand: Vec<Held<'a>>,
    pub abilities: Vec<Held<'a>>,
    pub committed: Option<Held<'a>>,
    /// The cards that must be discarded.
    pub owes: usize,
    pub next_challenge: Option<&'a Challenge>,
    pub next_resonance: Option<&'a Resonance>,
    pub moves: Vec<Move>,
}

impl<'a> Own<'a> {
    /// The names and tags of the coming cards that have been glimpsed.
    pub(crate) fn ahead(&self) -> impl Iterator<Item = (&'a str, &'a [Tag])> + use<'a> {
        let challenge = self.next_challenge.map(|it| (&*it.name, &*it.required_tags));
        challenge.into_iter().chain(self.next_resonance.map(|it| (&*it.name, &*it.tags)))
    }
}

/// A card as it stands for its Hero now.
#[derive(Clone, Debug)]
pub struct Held<'a> {
    pub card: &'a Card,
    pub price: Price,
    /// Its tags, with those that it has been granted.
    pub tags: Vec<Tag>,
    pub aim: Option<Aim>,
}

impl Game {
    /// What a seat sees. `None`, or a seat that is not in the game, sees only what is public.
    pub fn view(&self, seat: Option<usize>) -> View<'_> {
        let required = self.required();
        let heroes = self.heroes.iter().enumerate().map(|(at, hero)| {
            let is_heard = hero.turn.commitment.is_some_and(|it| !it.is_quiet || seat == Some(at));
            HeroView {
                avatar: &hero.avatar,
                drive: hero.drive,
                hand: hero.hand.len(),
                deck: hero.deck.len(),
                gear: hero.gear.iter().map(|&card| &*hero.cards[card]).collect(),
                gear_slots: hero.gear_slots,
                abilities: hero.abilities.iter().map(|card| &**card).collect(),
                is_awaited: self.awaits(at),
                has_committed: hero.turn.commitment.is_some(),
                call: is_heard.then(|| self.call(at, &required)).flatten(),
            }
        });
        View {
            title: &self.title,
            round: self.round,
            phase: &self.phase,
            boss: &self.boss,
            spawn: self.spawn.as_ref(),
            tableau: self.tableau.read(&self.boss),
            threat_tag: &self.rules.threat_tag,
            quarantine_cost: self.quarantine_cost,
            challenge: self.challenge.as_deref(),
            kept: self.kept.len(),
            challenges_left: self.challenges.len(),
            heroes: heroes.collect(),
            own: seat.filter(|&seat| seat < self.seats()).map(|seat| self.own(seat)),
            required,
        }
    }

    fn own<'a>(&'a self, seat: usize) -> Own<'a> {
        let (hero, modifiers) = (&self.heroes[seat], self.modifiers_for(seat));
        let held = |card: &'a Card| Held {
            card,
            price: hero.price(card, &modifiers, self.rules.replace_cost.get()),
            tags: hero.tags_of(card, &modifiers),
            aim: self.aims(seat, card).map(|(aim, _)| aim),
        };
        let ability = |card: &'a Card| Held { price: card.cost.printed(), ..held(card) };
        let sees_challenge =
            hero.glimpse.is_some_and(|it| it.challenges_left == self.challenges.len());
        let sees_resonance =
            hero.glimpse.is_some_and(|it| it.resonance_drawn == self.tableau.drawn);
        Own {
            seat,
            hand: hero.hand.iter().map(|&card| held(&hero.cards[card])).collect(),
            abilities: hero.abilities.iter().map(|card| ability(card)).collect(),
            committed: hero.committed().map(|card| held(card)),
            owes: hero.owes,
            next_challenge: self.challenges.last().filter(|_| sees_challenge).map(|it| &**it),
            next_resonance: self.tableau.deck.last().filter(|_| sees_resonance).map(|it| &**it),
            moves: self.moves(seat),
        }
    }

    /// What a Hero's committed card covers.
    pub(super) fn call(&self, seat: usize, required: &[Tag]) -> Option<TagCall> {
        let hero = &self.heroes[seat];
        let card = hero.committed()?;
        let tags = hero.tags_of(card, &self.modifiers_for(seat));
        Some(TagCall {
            tags: required.iter().filter(|tag| tags.contains(tag)).cloned().collect(),
            counters: counters(card, self.challenge.as_deref()),
        })
    }
}

fn counters(card: &Card, challenge: Option<&Challenge>) -> bool {
    challenge.is_some_and(|it| card.perfect_counter.as_ref() == Some(&it.kind))
}

impl View<'_> {
    pub fn faces_boss(&self) -> bool {
        matches!(self.phase, Phase::Challenge) && self.challenge.is_none()
    }

    /// Whether a card is a Perfect Counter to what is being faced.
    pub(crate) fn is_countered_by(&self, card: &Card) -> bool {
        counters(card, self.challenge)
    }

    /// The Required Tags that nobody has called.
    pub fn open(&self) -> Vec<Tag> {
        self.open_without(None)
    }

    /// The first seat whose call covers a Required Tag.
    pub(crate) fn caller(&self, tag: &Tag) -> Option<usize> {
        let covers = |call: &TagCall| call.counters || call.tags.contains(tag);
        self.heroes.iter().position(|hero| hero.call.as_ref().is_some_and(covers))
    }

    /// The tags of one of the seat's cards that are required, and that nobody else has called.
    pub(crate) fn would_cover(&self, held: &Held) -> Vec<Tag> {
        let open = self.open_without(self.own.as_ref().map(|own| own.seat));
        let is_action = held.card.role() == Role::Action;
        held.tags.iter().filter(|tag| is_action && open.contains(tag)).cloned().collect()
    }

    /// The tags by which the boss counts the card in a slot.
    pub(crate) fn tags_showing<'s>(&self, seen: Seen<'s>) -> &'s [Tag] {
        let Some(card) = seen.card else { return &[] };
        match &card.hooks().face_down_counts_as {
            _ if seen.face == Face::FaceUp => &card.tags,
            _ if self.boss.face_down_tags_count && card.counts_for_trigger => &card.tags,
            Some(latent) => std::slice::from_ref(&latent.tag),
            None => &[],
        }
    }

    /// The Required Tags that would be open if a seat took back its card.
    pub(crate) fn open_without(&self, seat: Option<usize>) -> Vec<Tag> {
        let others = self.heroes.iter().enumerate().filter(|(at, _)| Some(*at) != seat);
        let calls = others.filter_map(|(_, hero)| hero.call.as_ref());
        let is_open = |tag: &&Tag| !calls.clone().any(|it| it.counters || it.tags.contains(tag));
        self.required.iter().filter(is_open).cloned().collect()
    }

    /// Each Hero's Drive once the team has paid. Each point comes from whoever has most of its type.
    pub(crate) fn drive_after_quarantine(&self) -> Vec<Drive> {
        let mut purses: Vec<_> = self.heroes.iter().map(|hero| hero.drive).collect();
        for (kind, points) in self.quarantine_cost.0.into_iter().enumerate() {
            for _ in 0..points {
                if let Some(purse) = purses.iter_mut().min_by_key(|it| Reverse(it.0[kind])) {
                    purse.0[kind] -= 1;
                }
            }
        }
        purses
    }

    /// Whether the card in a slot has a hook by which purging it now costs no boon.
    pub(crate) fn purge_keeps_boon(&self, slot: usize) -> bool {
        let Phase::Resolution(aftermath) = self.phase else { return false };
        let seen = self.tableau.slots.get(slot).copied().flatten();
        let card =
            seen.filter(|it| it.face == Face::FaceUp && !it.is_quarantined).and_then(|it| it.card);
        let hook = card.and_then(|it| it.hooks().free_purge_with.as_ref());
        hook.is_some_and(|tag| aftermath.required.contains(tag))
    }
}
