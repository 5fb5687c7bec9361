//! What an account owns outside its own record: in letters, at auction and with servants.

use serde::{Deserialize, Serialize};

use crate::{
    Change, Game, Market, Profile, UserId,
    state::{Durable, Item, Letter},
    systems::mail,
};

/// Some items and some gold.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Goods {
    pub(super) items: Vec<Item>,
    pub(super) gold: u64,
}

impl Goods {
    fn add<'a>(&mut self, items: impl IntoIterator<Item = &'a Item>, gold: u64) {
        self.items.extend(items.into_iter().cloned());
        self.gold = self.gold.saturating_add(gold);
    }

    /// Adds what a character or a mob has on it, on its pet and in the bank.
    pub(super) fn add_owned(&mut self, durable: &Durable) {
        let on_pet = durable.pet.iter().flat_map(|pet| &pet.items);
        self.add(durable.items().chain(on_pet), durable.gold.saturating_add(durable.bank));
    }
}

/// What an account owns outside its own record.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Deposits {
    /// What is in unread letters, at auction, or held as a bid.
    pub(super) in_transit: Goods,
    /// What the servants that are in the world have.
    pub(super) with_servants: Goods,
}

impl Deposits {
    /// An account's deposits, as its profile and a backup's other records have them.
    pub fn among(records: &[Change], user: UserId, profile: &Profile) -> Self {
        let mut deposits = Self::default();
        profile.inbox.iter().for_each(|letter| deposits.add_letter(letter));
        for record in records {
            match record {
                Change::LetterToAll(number, it)
                    if *number > profile.last_letter_to_all && user <= it.last_user =>
                {
                    deposits.add_letter(&it.letter);
                }
                Change::Market(market) => deposits.add_market(market, user),
                Change::Mob(_, Some(mob))
                    if mob.actor.durable.charm.as_ref().is_some_and(|it| it.master == user) =>
                {
                    deposits.with_servants.add_owned(&mob.actor.durable);
                }
                _ => {}
            }
        }
        deposits
    }

    pub(super) fn now(game: &Game, user: UserId) -> Self {
        let mut deposits = Self::default();
        mail::letters(game, user).for_each(|letter| deposits.add_letter(letter));
        deposits.add_market(game.state.market(), user);
        for &servant in game.state.charmed(user) {
            deposits.with_servants.add_owned(&game.state[servant].durable);
        }
        deposits
    }

    fn add_letter(&mut self, letter: &Letter) {
        self.in_transit.add(&letter.item, letter.gold);
    }

    fn add_market(&mut self, market: &Market, user: UserId) {
        let Some(lot) = &market.lot else { return };
        let bid = lot.bid.filter(|bid| bid.0 == user).map_or(0, |(_, gold)| gold);
        self.in_transit.add((lot.seller == user).then_some(&lot.item), bid);
    }
}
