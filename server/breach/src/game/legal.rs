//! Which moves are legal, and why the others are not.

use super::{Game, Move, Phase, tableau::Placed};
use crate::defs::{Aim, Card, Drive, Effect, Face, Price, Role, Tier};

/// Why a move cannot be made, in words for the player who tried it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("That seat is not in this game.")]
    NoSuchSeat,
    #[error("Cards are played while a Challenge is on the table.")]
    NoChallenge,
    #[error("You must discard first.")]
    MustDiscard,
    #[error("Nothing makes you discard now.")]
    NothingOwed,
    #[error("You hold no such card.")]
    NoSuchCard,
    #[error("You have no such ability.")]
    NoSuchAbility,
    #[error("That card has no tags to commit: play it instead.")]
    NotAnAction,
    #[error("That card does nothing but cover tags: commit it instead.")]
    OnlyAnAction,
    #[error("That ability is always on.")]
    Passive,
    #[error("You have used that ability this round.")]
    AbilityUsed,
    #[error("That costs {price}, and you have {purse}.")]
    TooDear { price: Price, purse: Drive },
    #[error("You are ready already. To change your mind, recall.")]
    AlreadyReady,
    #[error("You have nothing to take back.")]
    NothingToRecall,
    #[error("That card takes no target.")]
    Unaimed,
    #[error("{}", match .0 {
        Aim::Slot => "Add the number of a Resonance slot that it can work on.",
        Aim::Tag => "Add the Required Tag that it should change.",
        Aim::Gear => "Your gear slots are full. Add the name of the gear to replace.",
    })]
    BadAim(Aim),
    #[error("There is nothing for that to work on just now.")]
    NoTarget,
    #[error("The tag that it would change to is required already.")]
    AlreadyRequired,
    #[error("There is no card in that slot.")]
    EmptySlot,
    #[error("That card is face down already.")]
    FaceDown,
    #[error("That card is quarantined already.")]
    Quarantined,
    #[error("The team may purge one card, right after a Strong Success.")]
    NoPurge,
    #[error("The team may flip one card, right after a Success or a Strong Success.")]
    NoFlip,
    #[error("The team may quarantine during Refresh, before the next Resonance card.")]
    NoQuarantine,
    #[error("A Quarantine costs {}, and the team has {pool}.", cost.in_words())]
    PoolTooSmall { cost: Drive, pool: Drive },
    #[error("The team has nothing to decide just now.")]
    NothingToDecide,
}

fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Game {
    /// Whether a seat may make a move. Who speaks for the team is not the game's concern.
    pub fn check(&self, seat: usize, play: Move) -> Result<(), Refusal> {
        let hero = self.heroes.get(seat).ok_or(Refusal::NoSuchSeat)?;
        let held = |card| hero.held(card).ok_or(Refusal::NoSuchCard);
        let may_act = || {
            require(hero.owes == 0 || self.awaits_team(), Refusal::MustDiscard)?;
            require(matches!(self.phase, Phase::Challenge), Refusal::NoChallenge)
        };
        let affords = |price: Price, purse| {
            require(price.is_within(purse), Refusal::TooDear { price, purse })
        };
        match play {
            Move::Commit { card, .. } => {
                let card = may_act().and(held(card))?;
                require(card.role() == Role::Action, Refusal::NotAnAction)?;
                affords(self.price(seat, card), hero.purse_for(card))
            }
            Move::Play { card, aim } => {
                let card = may_act().and(held(card))?;
                require(card.role() != Role::Action, Refusal::OnlyAnAction)?;
                affords(self.price(seat, card), hero.drive)?;
                self.check_aim(seat, card, aim)
            }
            Move::Use { ability, aim } => {
                let card =
                    may_act().and(hero.abilities.get(ability).ok_or(Refusal::NoSuchAbility))?;
                require(card.role() == Role::Utility, Refusal::Passive)?;
                require(!hero.turn.abilities_used.contains(&ability), Refusal::AbilityUsed)?;
                affords(card.cost.printed(), hero.drive)?;
                self.check_aim(seat, card, aim)
            }
            Move::Pass => may_act().and(require(!hero.turn.is_ready, Refusal::AlreadyReady)),
            Move::Recall => may_act().and(require(hero.turn.is_ready, Refusal::NothingToRecall)),
            Move::Discard(card) => {
                require(hero.owes > 0 && self.awaits(seat), Refusal::NothingOwed)?;
                held(card).map(drop)
            }
            Move::Show(card) => held(card).map(drop),
            Move::Purge(slot) => self.check_purge(slot),
            Move::Flip(slot) => {
                require(
                    matches!(&self.phase, Phase::Resolution(it) if it.may_flip),
                    Refusal::NoFlip,
                )?;
                self.face_up(slot).map(drop)
            }
            Move::Quarantine(slot) => {
                require(matches!(self.phase, Phase::Refresh), Refusal::NoQuarantine)?;
                require(!self.face_up(slot)?.is_quarantined, Refusal::Quarantined)?;
                let (cost, pool) = (self.quarantine_cost, self.pooled_drive());
                require(pool.covers(cost), Refusal::PoolTooSmall { cost, pool })
            }
            Move::Continue => require(self.awaits_team(), Refusal::NothingToDecide),
        }
    }

    fn face_up(&self, slot: usize) -> Result<&Placed, Refusal> {
        let placed = self.tableau.get(slot).ok_or(Refusal::EmptySlot)?;
        require(placed.face == Face::FaceUp, Refusal::FaceDown).map(|()| placed)
    }

    fn check_purge(&self, slot: usize) -> Result<(), Refusal> {
        let Phase::Resolution(aftermath) = &self.phase else { return Err(Refusal::NoPurge) };
        let placed = self.tableau.get(slot).ok_or(Refusal::EmptySlot)?;
        let invites_it = placed.known().is_some_and(|card| card.hooks().purge_on_success);
        let replaces_flip = invites_it && aftermath.tier == Tier::Success && aftermath.may_flip;
        require(aftermath.may_purge || replaces_flip, Refusal::NoPurge)
    }

    fn check_aim(&self, seat: usize, card: &Card, aim: Option<usize>) -> Result<(), Refusal> {
        let Some((kind, choices)) = self.aims(seat, card) else {
            return require(aim.is_none(), Refusal::Unaimed);
        };
        let none = if kind == Aim::Tag { Refusal::AlreadyRequired } else { Refusal::NoTarget };
        require(!choices.is_empty(), none)?;
        require(aim.is_some_and(|it| choices.contains(&it)), Refusal::BadAim(kind))
    }

    /// What playing a card asks its Hero to choose, and the choices.
    pub(super) fn aims(&self, seat: usize, card: &Card) -> Option<(Aim, Vec<usize>)> {
        let hero = &self.heroes[seat];
        if card.role() == Role::Gear {
            return hero.is_gear_full().then(|| (Aim::Gear, (0..hero.gear.len()).collect()));
        }
        Some(match card.effects.iter().find(|it| it.aim().is_some())? {
            Effect::ChangeTag(to) => {
                let required = self.required();
                (Aim::Tag, (0..required.len()).filter(|_| !required.contains(to)).collect())
            }
            effect => {
                let suited = self.tableau.placed().filter(|(_, it)| it.suits(effect));
                (Aim::Slot, suited.map(|(slot, _)| slot).collect())
            }
        })
    }

    pub(super) fn price(&self, seat: usize, card: &Card) -> Price {
        self.heroes[seat].price(card, &self.modifiers_for(seat), self.rules.replace_cost.get())
    }

    /// Every legal move but showing a card and committing one quietly.
    pub(super) fn moves(&self, seat: usize) -> Vec<Move> {
        let hero = &self.heroes[seat];
        let mut moves = Vec::new();
        if self.awaits_team() {
            for make in [Move::Purge, Move::Flip, Move::Quarantine] {
                moves.extend(self.tableau.placed().map(|(slot, _)| make(slot)));
            }
            moves.push(Move::Continue);
        } else if hero.owes > 0 {
            moves.extend((0..hero.hand.len()).map(Move::Discard));
        } else {
            let aims = |card| match self.aims(seat, card) {
                Some((_, choices)) => choices.into_iter().map(Some).collect(),
                None => vec![None],
            };
            for (card, held) in hero.hand.iter().map(|&it| &hero.cards[it]).enumerate() {
                match held.role() {
                    Role::Action => moves.push(Move::Commit { card, is_quiet: false }),
                    _ => moves.extend(aims(held).into_iter().map(|aim| Move::Play { card, aim })),
                }
            }
            for (ability, card) in hero.abilities.iter().enumerate() {
                moves.extend(aims(card).into_iter().map(|aim| Move::Use { ability, aim }));
            }
            moves.extend([Move::Pass, Move::Recall]);
        }
        moves.retain(|&play| self.check(seat, play).is_ok());
        moves
    }
}
