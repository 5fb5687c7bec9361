//! The four phases of a round.

use std::mem;

use super::{Aftermath, Cause, Event, Game, Move, Phase, Reveal, Verdict, effects::Origin};
use crate::defs::{Drive, End, Modifier, Size, Tag, Tier};

impl Game {
    /// The Resonance phase.
    pub(super) fn begin_round(&mut self, ignores_card: bool, log: &mut Vec<Event>) {
        self.round += 1;
        self.phase = Phase::Resonance;
        match self.tableau.draw(&mut self.dice) {
            Some(card) if ignores_card => {
                log.push(Event::Ignored(card.clone()));
                self.tableau.discards.push(card);
            }
            Some(card) => {
                log.push(Event::Drawn(card.clone()));
                self.run(&card.name, &card.effects.resonance_phase.on_reveal, log);
                if card.skips_tableau {
                    self.tableau.discards.push(card);
                } else {
                    let face = card.default_state;
                    self.place(card, face, true, End::Leftmost, log);
                }
            }
            None => {}
        }
        self.move_on(log);
    }

    /// Goes past a step in which nobody has anything left to decide.
    pub(super) fn move_on(&mut self, log: &mut Vec<Event>) {
        let can = |make: fn(usize) -> Move, slot| self.check(0, make(slot)).is_ok();
        let is_done = match self.phase {
            Phase::Resonance => self.heroes.iter().all(|hero| hero.owes == 0),
            Phase::Resolution(_) => !self
                .tableau
                .placed()
                .any(|(slot, _)| can(Move::Purge, slot) || can(Move::Flip, slot)),
            Phase::Refresh => !self
                .tableau
                .in_force()
                .any(|(slot, card)| card.bites() && can(Move::Quarantine, slot)),
            Phase::Challenge | Phase::Over(_) => false,
        };
        if is_done {
            self.end_step(log);
        }
    }

    pub(super) fn end_step(&mut self, log: &mut Vec<Event>) {
        match &mut self.phase {
            Phase::Resonance => self.reveal_challenge(log),
            Phase::Resolution(aftermath) => {
                let boon = mem::take(&mut aftermath.boon);
                self.run("Boon", &boon, log);
                if self.tableau.read(&self.boss).triggers_boss() {
                    self.spawn_boss(Cause::Trigger, log);
                } else if self.challenges.is_empty() {
                    self.spawn_boss(Cause::NoChallenges, log);
                }
                self.refresh(log);
            }
            Phase::Refresh => self.begin_round(false, log),
            Phase::Challenge | Phase::Over(_) => {}
        }
    }

    fn reveal_challenge(&mut self, log: &mut Vec<Event>) {
        self.phase = Phase::Challenge;
        self.challenge = if self.spawn.is_none() { self.challenges.pop() } else { None };
        if self.challenge.is_none() {
            self.spawn_boss(Cause::NoChallenges, log);
            for (name, form) in self.spawn.clone().into_iter().flat_map(|it| it.forms) {
                self.run(&name, &form.effects, log);
            }
        }
    }

    /// Turns over the committed cards, if every Hero is ready, and says whether it did. It is not
    /// automatic, so that those who committed first can still answer the last call.
    pub fn reveal(&mut self, log: &mut Vec<Event>) -> bool {
        if self.phase != Phase::Challenge || (0..self.seats()).any(|seat| self.awaits(seat)) {
            return false;
        }
        let (reveal, required) = (self.judge(), self.required());
        let tier = reveal.tier;
        log.push(Event::Revealed(reveal));
        for hero in &mut self.heroes {
            hero.spent.extend(mem::take(&mut hero.turn).commitment.map(|it| it.card));
        }
        self.changed_tags.clear();
        let Some(challenge) = self.challenge.take() else {
            self.phase = Phase::Over(self.verdict(tier));
            return true;
        };
        let is_strong = tier == Tier::StrongSuccess;
        // The boon waits for the team's decision, since a Purge forgoes it.
        let text = challenge.effects(tier);
        let (boon, text) = if is_strong { (text.to_vec(), &[][..]) } else { (Vec::new(), text) };
        let (may_purge, may_flip) = (is_strong, tier.is_success());
        let aftermath = Aftermath { tier, required: required.clone(), may_purge, may_flip, boon };
        self.phase = Phase::Resolution(aftermath);
        if is_strong {
            self.extra_notes += self.rules.strong_success_notes.get();
        }
        self.run(&challenge.name, text, log);
        if tier.is_success() { &mut self.kept } else { &mut self.cleared }.push(challenge);
        self.fire_triggers(tier, &required, log);
        self.move_on(log);
        true
    }

    fn judge(&self) -> Reveal {
        let seats = 0..self.seats();
        let calls: Vec<_> =
            seats.clone().filter_map(|seat| self.call(seat, &self.required())).collect();
        let is_covered = |tag: &Tag| calls.iter().any(|call| call.tags.contains(tag));
        let (covered, missed): (Vec<_>, Vec<_>) = self.required().into_iter().partition(is_covered);
        let is_countered = calls.iter().any(|call| call.counters);
        let required = covered.len() + missed.len();
        let needs = match self.challenge {
            Some(_) => [if is_countered { 0 } else { required }, 2, 1],
            None => self.boss.needs(self.seats(), required),
        };
        let reached = Tier::ALL.into_iter().zip(needs).find(|(_, need)| covered.len() >= *need);
        Reveal {
            challenge: self.challenge.clone(),
            cards: seats
                .filter_map(|it| Some((it, self.heroes[it].committed()?.clone())))
                .collect(),
            tier: reached.map_or(Tier::HighFail, |(tier, _)| tier),
            covered,
            missed,
            is_countered,
        }
    }

    fn fire_triggers(&mut self, tier: Tier, required: &[Tag], log: &mut Vec<Event>) {
        let watching: Vec<_> =
            self.tableau.in_force().map(|(slot, it)| (slot, it.clone())).collect();
        for (slot, card) in watching {
            for trigger in &card.hooks().triggers {
                // An earlier trigger may have turned this card down, or replaced it.
                let is_on = self.tableau.in_force().any(|(at, it)| at == slot && *it == card);
                let fits = trigger.with.as_ref().is_none_or(|tag| required.contains(tag));
                if is_on && fits && trigger.tiers.contains(&tier) {
                    self.run_slot(slot, &trigger.then, log);
                }
            }
        }
    }

    fn verdict(&self, tier: Tier) -> Verdict {
        let outcome = self.boss.outcome(tier).clone();
        let times = |rate: i32, things: usize| rate * i32::try_from(things).unwrap_or(0);
        let discards = self.forms().map(|form| form.discard_on_fail.size()).sum();
        Verdict {
            boss: self.boss.name.clone(),
            tier,
            is_early: self.spawn.as_ref().is_some_and(|it| it.is_early),
            rounds: self.round,
            kept: self.kept.len(),
            exchanged: times(outcome.notes_per_challenge.get(), self.kept.len()),
            cashed_out: times(outcome.notes_per_slot.get(), self.tableau.placed().count()),
            extra: if tier.is_success() { self.extra_notes } else { 0 },
            cards_short: if tier.is_success() { 0 } else { discards },
            outcome,
        }
    }

    fn refresh(&mut self, log: &mut Vec<Event>) {
        self.phase = Phase::Refresh;
        self.tableau.slots.iter_mut().flatten().for_each(|it| it.is_quarantined = false);
        for seat in 0..self.seats() {
            let (made, size) = (self.drive_made(seat), self.hand_size(seat));
            let hero = &mut self.heroes[seat];
            hero.drive = if self.rules.keep_unspent_drive { hero.drive + made } else { made };
            hero.refill(size, &mut self.dice);
        }
        for effect in mem::take(&mut self.held_back) {
            self.apply(&effect, Origin::default(), log);
        }
        self.move_on(log);
    }

    /// The team's Quarantine.
    pub(super) fn buy_quarantine(&mut self, slot: usize, log: &mut Vec<Event>) {
        let left = self.view(None).drive_after_quarantine();
        self.heroes.iter_mut().zip(left).for_each(|(hero, left)| hero.drive = left);
        let before: Vec<_> = (0..self.seats()).map(|seat| self.hand_size(seat)).collect();
        self.quarantine(slot, true, log);
        // Hands were drawn a moment ago, so a card that shrinks them could not otherwise be quieted.
        for (seat, before) in before.into_iter().enumerate() {
            let size = self.hand_size(seat);
            if size > before {
                self.heroes[seat].refill(size, &mut self.dice);
            }
        }
    }

    pub(super) fn pooled_drive(&self) -> Drive {
        self.heroes.iter().fold(Drive::default(), |pool, hero| pool + hero.drive)
    }

    pub(super) fn hand_size(&self, seat: usize) -> usize {
        let size =
            self.modifiers_for(seat).iter().fold(self.rules.hand_size.get(), |size, it| match it {
                Modifier::HandSize(by) => size + by.get(),
                _ => size,
            });
        usize::try_from(size).unwrap_or(0).max(1)
    }

    pub(super) fn drive_made(&self, seat: usize) -> Drive {
        self.modifiers_for(seat).iter().fold(self.heroes[seat].makes, |made, it| match it {
            Modifier::MoreDrive(mix) => made + mix.drive(),
            _ => made,
        })
    }
}
