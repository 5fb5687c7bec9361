//! Carrying out effects, and everything that moves a Resonance card.

use std::sync::Arc;

use super::{Cause, Event, Game, Phase, Spawn, hero::Glimpse};
use crate::{
    defs::{Card, Effect, End, Face, Overflow, Resonance, Size, Target},
    wording::{self, Voice},
};

/// Where an effect comes from.
#[derive(Clone, Copy, Default)]
pub(super) struct Origin {
    /// The one Hero that it happens to; `None` for each of them.
    hero: Option<usize>,
    /// The slot or Required Tag that a Hero chose.
    aim: Option<usize>,
    /// The arrival of the Resonance card whose text it is.
    arrival: Option<u32>,
}

impl Game {
    /// Announces and carries out the text of a Challenge, a boss or a card that is in no slot.
    pub(super) fn run(&mut self, source: &str, effects: &[Effect], log: &mut Vec<Event>) {
        self.run_from(source, effects, Origin::default(), log);
    }

    /// Announces and carries out the text of the card in a slot.
    pub(super) fn run_slot(&mut self, slot: usize, effects: &[Effect], log: &mut Vec<Event>) {
        if let Some(placed) = self.tableau.get(slot) {
            let origin = Origin { arrival: Some(placed.arrival), ..Origin::default() };
            self.run_from(&placed.card.name.clone(), effects, origin, log);
        }
    }

    fn run_from(&mut self, source: &str, effects: &[Effect], origin: Origin, log: &mut Vec<Event>) {
        if !effects.is_empty() {
            let voice = if self.is_resolving() { Voice::Resolution } else { Voice::Table };
            log.push(Event::Text { source: source.to_owned(), effects: effects.to_vec(), voice });
            effects.iter().for_each(|effect| self.apply(effect, origin, log));
        }
    }

    /// Carries out a utility card or an ability.
    pub(super) fn run_card(
        &mut self,
        seat: usize,
        card: &Card,
        aim: Option<usize>,
        log: &mut Vec<Event>,
    ) {
        let origin =
            Origin { hero: (card.target == Target::You).then_some(seat), aim, arrival: None };
        card.effects.iter().for_each(|effect| self.apply(effect, origin, log));
    }

    fn is_resolving(&self) -> bool {
        matches!(self.phase, Phase::Resolution(_))
    }

    pub(super) fn apply(&mut self, effect: &Effect, origin: Origin, log: &mut Vec<Event>) {
        if effect.waits_for_refresh() && self.is_resolving() {
            return self.held_back.push(effect.clone());
        }
        let aimed = origin.aim.or_else(|| self.tableau.oldest(effect));
        let own = self.tableau.placed().find(|(_, it)| Some(it.arrival) == origin.arrival);
        match (effect, aimed, own.map(|(slot, _)| slot)) {
            (Effect::FlipUp, Some(slot), _) => self.turn_up(slot, log),
            (Effect::FlipDown, Some(slot), _) | (Effect::FlipSelf, _, Some(slot)) => {
                self.turn_down(slot, false, log);
            }
            (Effect::Purge, Some(slot), _) | (Effect::DiscardSelf, _, Some(slot)) => {
                self.purge(slot, false, log);
            }
            (Effect::Quarantine, Some(slot), _) => self.quarantine(slot, false, log),
            (Effect::AddResonance(end), ..) => self.add_face_down(*end, log),
            (Effect::Bury, ..) => {
                if let Some(card) = self.tableau.draw(&mut self.dice) {
                    self.tableau.deck.insert(0, card);
                }
            }
            (Effect::ChangeTag(to), ..) => {
                if let Some(from) = origin.aim.and_then(|at| self.required().get(at).cloned()) {
                    self.changed_tags.push((from.clone(), to.clone()));
                    log.push(Event::TagChanged { from, to: to.clone() });
                }
            }
            (Effect::Notes(notes), ..) => self.extra_notes += notes.get(),
            _ => {
                let seats = origin.hero.map_or(0..self.seats(), |seat| seat..seat + 1);
                seats.for_each(|seat| self.apply_to_hero(effect, seat));
            }
        }
    }

    fn apply_to_hero(&mut self, effect: &Effect, seat: usize) {
        let open = if *effect == Effect::Seek { self.view(Some(seat)).open() } else { Vec::new() };
        let hero = &mut self.heroes[seat];
        match effect {
            Effect::Draw(cards) => hero.draw(cards.size()),
            Effect::Discard(cards) => hero.owe(cards.size()),
            Effect::Filter(cards) => {
                let drawn = cards.size().min(hero.deck.len());
                hero.draw(drawn);
                hero.owe(drawn);
            }
            Effect::Seek => hero.seek(&open),
            Effect::GainDrive(mix) => hero.drive = hero.drive + mix.drive(),
            Effect::LoseDrive(points) => hero.lose_drive(points.get()),
            Effect::LoseGear => hero.discard_gear(0),
            Effect::AddTag(tag) => hero.turn.added_tags.push(tag.clone()),
            Effect::LookAhead => {
                let (challenges_left, resonance_drawn) =
                    (self.challenges.len(), self.tableau.drawn);
                hero.glimpse = Some(Glimpse { challenges_left, resonance_drawn });
            }
            // What is left is an effect on the tableau that found no card.
            _ => {}
        }
    }

    fn turn_up(&mut self, slot: usize, log: &mut Vec<Event>) {
        if let Some(placed) = self.tableau.get_mut(slot).filter(|it| it.face == Face::FaceDown) {
            (placed.face, placed.is_known) = (Face::FaceUp, true);
            let card = placed.card.clone();
            log.push(Event::TurnedUp(card.clone()));
            self.run_slot(slot, &card.effects.resonance_phase.on_flip_up, log);
        }
    }

    pub(super) fn turn_down(&mut self, slot: usize, by_team: bool, log: &mut Vec<Event>) {
        if let Some(placed) = self.tableau.get_mut(slot).filter(|it| it.face == Face::FaceUp) {
            placed.face = Face::FaceDown;
            log.push(Event::TurnedDown { card: placed.card.clone(), by_team });
        }
    }

    pub(super) fn purge(&mut self, slot: usize, by_team: bool, log: &mut Vec<Event>) {
        if let Some(placed) = self.tableau.slots.get_mut(slot).and_then(Option::take) {
            log.push(Event::Purged { card: placed.known().cloned(), by_team });
            self.tableau.discards.push(placed.card);
        }
    }

    pub(super) fn quarantine(&mut self, slot: usize, by_team: bool, log: &mut Vec<Event>) {
        if let Some(placed) = self.tableau.get_mut(slot).filter(|it| it.is_in_force()) {
            placed.is_quarantined = true;
            log.push(Event::Quarantined { card: placed.card.clone(), by_team });
        }
    }

    /// Adds the top card of the deck, whose on-reveal text does not run.
    pub(super) fn add_face_down(&mut self, end: End, log: &mut Vec<Event>) {
        let Some(card) = self.tableau.draw(&mut self.dice) else { return };
        // The team must be able to count whatever the boss counts.
        let is_known = self.boss.face_down_tags_count || card.hooks().face_down_counts_as.is_some();
        let shown = is_known.then(|| card.clone());
        if let Some(slot) = self.place(card, Face::FaceDown, is_known, end, log) {
            log.push(Event::AddedFaceDown { slot, card: shown });
        }
    }

    /// Puts a card in the tableau, by way of the overflow rule if that is full.
    pub(super) fn place(
        &mut self,
        card: Arc<Resonance>,
        face: Face,
        is_known: bool,
        end: End,
        log: &mut Vec<Event>,
    ) -> Option<usize> {
        let overflows = self.tableau.empty_slot(end).is_none() && self.spawn.is_none();
        let boss = self.boss.clone();
        let steps = if overflows { &boss.on_overflow[..] } else { &[] };
        log.extend(overflows.then_some(Event::Overflowed));
        for step in steps {
            match step {
                Overflow::FlipOldest => self.apply(&Effect::FlipUp, Origin::default(), log),
                Overflow::FlipAll => {
                    (0..self.tableau.slots.len()).for_each(|slot| self.turn_up(slot, log));
                }
                Overflow::DiscardOldest => self.apply(&Effect::Purge, Origin::default(), log),
                Overflow::SpawnBoss => self.spawn_boss(Cause::Overflow, log),
                Overflow::DiscardIncoming => {}
            }
        }
        let is_refused = steps.contains(&Overflow::DiscardIncoming);
        let slot = self.tableau.empty_slot(end).filter(|_| !is_refused);
        match slot {
            Some(slot) => self.tableau.put(slot, card, face, is_known),
            None => {
                log.push(Event::TurnedAway(is_known.then(|| card.clone())));
                self.tableau.discards.push(card);
            }
        }
        slot
    }

    /// Locks in the boss's forms from the tableau as it stands. A boss spawns once.
    pub(super) fn spawn_boss(&mut self, cause: Cause, log: &mut Vec<Event>) {
        if self.spawn.is_some() {
            return;
        }
        let (boss, reading) = (&self.boss, self.tableau.read(&self.boss));
        let is_early = reading.is_early();
        let form = if is_early { &boss.early_spawn_effects } else { &boss.late_spawn_effects };
        let timing = (wording::timing(is_early), form);
        let modes = boss.modes.iter().map(|mode| (mode.name.as_str(), &mode.form));
        let held = [timing].into_iter().chain(modes).filter(|(_, form)| reading.meets(&form.when));
        let forms = held.map(|(name, form)| (name.to_owned(), form.clone())).collect();
        log.push(Event::Spawned { boss: boss.name.clone(), cause, is_early });
        self.spawn = Some(Spawn { is_early, forms });
    }
}
