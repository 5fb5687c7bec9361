//! What a seat can do.

use super::{Event, Game, Phase, Refusal, hero::Commitment};
use crate::defs::{Role, Tier};

/// A move. Cards, abilities, slots and aims are positions, from 0, in what the seat is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Commits a card face down, in place of any other, and declares the Hero ready.
    Commit {
        card: usize,
        is_quiet: bool,
    },
    /// Declares the Hero ready with no card.
    Pass,
    /// Takes back a commitment or a pass.
    Recall,
    Play {
        card: usize,
        aim: Option<usize>,
    },
    Use {
        ability: usize,
        aim: Option<usize>,
    },
    Discard(usize),
    Show(usize),
    Purge(usize),
    Flip(usize),
    Quarantine(usize),
    /// Declines whatever is left of the team's decision.
    Continue,
}

impl Move {
    /// Whether it is made on behalf of the whole team.
    pub(crate) fn is_for_team(self) -> bool {
        matches!(self, Self::Purge(_) | Self::Flip(_) | Self::Quarantine(_) | Self::Continue)
    }
}

impl Game {
    /// Makes a move, and plays on to the next decision. One that is refused changes nothing.
    pub fn play(&mut self, seat: usize, play: Move, log: &mut Vec<Event>) -> Result<(), Refusal> {
        self.check(seat, play)?;
        let hero = &mut self.heroes[seat];
        match play {
            Move::Commit { card, is_quiet } => self.commit(seat, card, is_quiet, log),
            Move::Pass => {
                hero.turn.is_ready = true;
                log.push(Event::Passed { seat });
            }
            Move::Recall => {
                hero.recall();
                log.push(Event::Recalled { seat });
            }
            Move::Play { card, aim } => self.play_card(seat, card, aim, log),
            Move::Use { ability, aim } => {
                let card = hero.abilities[ability].clone();
                hero.pay(card.cost.printed());
                hero.turn.abilities_used.push(ability);
                log.push(Event::Played { seat, card: card.clone() });
                self.run_card(seat, &card, aim, log);
            }
            Move::Discard(card) => {
                hero.discards.push(hero.hand.remove(card));
                hero.owes -= 1;
            }
            Move::Show(card) => {
                log.extend(hero.held(card).map(|card| Event::Shown { seat, card: card.clone() }));
            }
            Move::Purge(slot) => self.team_purge(slot, log),
            Move::Flip(slot) => {
                if let Phase::Resolution(aftermath) = &mut self.phase {
                    aftermath.may_flip = false;
                }
                self.turn_down(slot, true, log);
            }
            Move::Quarantine(slot) => self.buy_quarantine(slot, log),
            Move::Continue => {
                self.end_step(log);
                return Ok(());
            }
        }
        self.move_on(log);
        Ok(())
    }

    fn commit(&mut self, seat: usize, at: usize, is_quiet: bool, log: &mut Vec<Event>) {
        let card = self.heroes[seat].hand[at];
        let price = self.price(seat, &self.heroes[seat].cards[card]);
        let hero = &mut self.heroes[seat];
        let is_change = hero.turn.commitment.is_some();
        hero.hand.remove(at);
        hero.recall();
        hero.turn.commitment = Some(Commitment { card, paid: hero.pay(price), is_quiet });
        hero.turn.is_ready = true;
        let call = self.call(seat, &self.required()).filter(|_| !is_quiet);
        log.push(Event::Committed { seat, call, is_change });
    }

    fn play_card(&mut self, seat: usize, at: usize, aim: Option<usize>, log: &mut Vec<Event>) {
        let index = self.heroes[seat].hand[at];
        let card = self.heroes[seat].cards[index].clone();
        let price = self.price(seat, &card);
        let hero = &mut self.heroes[seat];
        hero.hand.remove(at);
        hero.pay(price);
        hero.turn.has_played = true;
        log.push(Event::Played { seat, card: card.clone() });
        if card.role() == Role::Gear {
            if let Some(replaced) = aim {
                hero.discard_gear(replaced);
                hero.turn.replacements += 1;
            }
            hero.gear.push(index);
        } else {
            hero.discards.push(index);
            self.run_card(seat, &card, aim, log);
        }
    }

    fn team_purge(&mut self, slot: usize, log: &mut Vec<Event>) {
        let keeps_boon = self.view(None).purge_keeps_boon(slot);
        if let Phase::Resolution(aftermath) = &mut self.phase {
            aftermath.may_purge = false;
            if aftermath.tier == Tier::Success {
                aftermath.may_flip = false;
                self.extra_notes += self.rules.strong_success_notes.get();
            } else if !keeps_boon {
                aftermath.boon.clear();
            }
        }
        self.purge(slot, true, log);
    }
}
