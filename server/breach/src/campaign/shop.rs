//! Spending notes and Silence tokens, and swapping cards.

use std::{collections::BTreeSet, sync::Arc};

use chitter_text::count;
use serde::{Deserialize, Serialize};

use super::Progress;
use crate::defs::{Breach, Card, Size};

/// Something that the whole team buys once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Unlock {
    /// More Drive in the first round.
    HeadStart,
    /// The first Resonance card is ignored.
    Ward,
    /// Advanced cards may be swapped in.
    Advanced,
}

/// Something that HQ offers. Heroes are given by seat, and cards by id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purchase {
    RefuseToken,
    Slot(usize),
    Ability(usize),
    Unlock(Unlock),
    RemoveToken,
    RemoveThreat(String),
    Reward(String),
}

/// Why HQ refuses a purchase or a swap, in words for the player who asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Denial {
    #[error("That is not on offer.")]
    NotOffered,
    #[error("That costs {}, and the team has {held}.", count(*price, "note"))]
    TooFewNotes { price: i32, held: i32 },
    #[error("That takes a Silence token, and the team has none.")]
    NoSilence,
    #[error("Cards are swapped between breaches, once the first has been played.")]
    TooSoon,
    #[error("That Hero has no swaps left until after the next breach.")]
    NoSwapsLeft,
    #[error("That card is not in the deck.")]
    NotInDeck,
    #[error("That swap would change nothing.")]
    SameCard,
    #[error("The deck has as many of that card as a swap allows.")]
    TooManyCopies,
}

impl Purchase {
    /// Its price in notes; `None` if it takes a Silence token.
    pub fn notes(&self, breach: &Breach) -> Option<i32> {
        let prices = &breach.rules.headquarters;
        match self {
            Self::RefuseToken => Some(prices.refusal_price.get()),
            Self::Slot(_) => Some(prices.slot_price.get()),
            Self::Ability(_) => Some(prices.ability_price.get()),
            Self::Unlock(_) => Some(prices.unlock_price.get()),
            Self::RemoveToken | Self::RemoveThreat(_) | Self::Reward(_) => None,
        }
    }
}

impl Progress {
    /// Everything that the team could buy, if it had the means.
    pub fn offers(&self, breach: &Breach) -> Vec<Purchase> {
        if self.stage(breach).is_none() {
            return Vec::new();
        }
        let campaign = self.campaign(breach);
        let mut offers = Vec::from_iter(self.may_refuse_token.then_some(Purchase::RefuseToken));
        for (seat, hero) in self.heroes.iter().enumerate() {
            let has_room =
                hero.gear_slots(breach) < breach.rules.headquarters.most_gear_slots.size();
            offers.extend(has_room.then_some(Purchase::Slot(seat)));
            offers.extend(hero.abilities(breach).1.first().map(|_| Purchase::Ability(seat)));
        }
        let advanced = campaign.advanced_cards.first().map(|_| Unlock::Advanced);
        let unlocks = [Unlock::HeadStart, Unlock::Ward].into_iter().chain(advanced);
        offers.extend(unlocks.filter(|it| !self.unlocks.contains(it)).map(Purchase::Unlock));
        offers.extend((self.breach_tokens > 0).then_some(Purchase::RemoveToken));
        offers.extend(self.lasting_threats.iter().cloned().map(Purchase::RemoveThreat));
        let rewards = campaign.reward_cards.iter();
        let locked =
            rewards.filter(|id| !self.rewards.contains(id) && breach.cards.get(id).is_some());
        offers.extend(locked.cloned().map(Purchase::Reward));
        offers
    }

    pub fn buy(&mut self, breach: &Breach, purchase: &Purchase) -> Result<(), Denial> {
        if !self.offers(breach).contains(purchase) {
            return Err(Denial::NotOffered);
        }
        match purchase.notes(breach) {
            Some(price) if price > self.notes => {
                return Err(Denial::TooFewNotes { price, held: self.notes });
            }
            Some(price) => self.notes -= price,
            None => {
                self.silence_tokens = self.silence_tokens.checked_sub(1).ok_or(Denial::NoSilence)?
            }
        }
        match purchase {
            Purchase::RefuseToken | Purchase::RemoveToken => {
                self.breach_tokens -= 1;
                // A Silence token takes an old token first, which notes could not.
                self.may_refuse_token &=
                    *purchase == Purchase::RemoveToken && self.breach_tokens > 0;
            }
            Purchase::Slot(seat) => self.heroes[*seat].slots_bought += 1,
            Purchase::Ability(seat) => self.heroes[*seat].abilities_bought += 1,
            Purchase::Unlock(unlock) => self.unlocks.extend([*unlock]),
            Purchase::RemoveThreat(id) => {
                if let Some(at) = self.lasting_threats.iter().position(|it| it == id) {
                    self.lasting_threats.remove(at);
                }
            }
            Purchase::Reward(id) => self.rewards.push(id.clone()),
        }
        Ok(())
    }

    /// The cards that a Hero may swap in: the unlocked ones, their reserve, and their first deck.
    pub(crate) fn spares<'a>(&self, breach: &'a Breach, seat: usize) -> Vec<&'a Arc<Card>> {
        let Some(avatar) = self.heroes.get(seat).map(|it| it.avatar(breach)) else {
            return Vec::new();
        };
        let advanced = self.campaign(breach).advanced_cards.iter();
        let advanced = advanced.filter(|_| self.unlocks.contains(&Unlock::Advanced));
        let ids =
            self.rewards.iter().chain(advanced).chain(&avatar.reserve).chain(avatar.deck.keys());
        let mut seen = BTreeSet::new();
        ids.filter(|id| seen.insert(*id)).filter_map(|id| breach.cards.get(id)).collect()
    }

    pub(crate) fn swaps_left(&self, breach: &Breach, seat: usize) -> usize {
        let made = self.heroes.get(seat).map_or(0, |hero| hero.recent_swaps);
        breach.rules.headquarters.swaps.size().saturating_sub(made)
    }

    /// Takes one card out of a Hero's deck and puts another in.
    pub fn swap(
        &mut self,
        breach: &Breach,
        seat: usize,
        out: &str,
        into: &str,
    ) -> Result<(), Denial> {
        let deck = self.heroes.get(seat).ok_or(Denial::NotOffered)?.deck(breach);
        let copies = |id: &str| deck.iter().filter(|card| card.id == id).count();
        let faults = [
            (self.results.is_empty(), Denial::TooSoon),
            (self.swaps_left(breach, seat) == 0, Denial::NoSwapsLeft),
            (copies(out) == 0, Denial::NotInDeck),
            (out == into, Denial::SameCard),
            (self.spares(breach, seat).iter().all(|card| card.id != into), Denial::NotOffered),
            (copies(into) >= breach.rules.headquarters.most_copies.size(), Denial::TooManyCopies),
        ];
        if let Some((_, denial)) = faults.into_iter().find(|(holds, _)| *holds) {
            return Err(denial);
        }
        let hero = &mut self.heroes[seat];
        hero.swaps.push((out.to_owned(), into.to_owned()));
        hero.recent_swaps += 1;
        Ok(())
    }
}
