//! Buying and selling at camp.

use chitter_minigame::Chance;
use chitter_text::{Tone, text};

use crate::{
    Delver,
    action::{Narration, Refusal, ShopSlot},
    defs::{Delve, Slot, Sold, step},
    exact::Exact,
    state::{Piece, Ware},
    words::name_of,
};

/// The Merchant's random streams start here, far from the runs' streams, which start at 0.
const STOCK_STREAMS: u64 = 1 << 63;

/// What the Merchant pays for an item, unless its definition is gone.
pub(crate) fn sale_price(delve: &Delve, piece: &Piece) -> Option<i32> {
    let (item, merchant) = (delve.items.get(&piece.id)?, &delve.rules.merchant);
    let (worth, percent) = match item.slot {
        _ if piece.issued => (0, 0),
        Slot::Belt => (item.price(), merchant.consumables.get()),
        _ => {
            let percent = if piece.unidentified { merchant.unidentified.get() } else { 100 };
            (merchant.pays.get(&item.rarity)?.get(), percent)
        }
    };
    Some(Exact::of(worth).percent(percent).floor())
}

impl Delver {
    /// Rolls new stock from the number of extractions, the level and the floor that the run ended
    /// on.
    pub(crate) fn restock(&mut self, delve: &Delve, depth: usize) {
        let (merchant, level) = (&delve.rules.merchant, self.hero.level);
        let stream =
            u64::from(self.hero.record.extractions) << 24 | (level as u64) << 16 | depth as u64;
        let dice = &mut Chance::stream(self.seed, STOCK_STREAMS | stream);

        let mut rotating: Vec<_> =
            delve.consumables().filter(|it| it.sold == Some(Sold::Rotating)).collect();
        dice.shuffle(&mut rotating);
        rotating.truncate(merchant.rotating.roll(dice) as usize);
        let mut stock: Vec<_> = rotating
            .iter()
            .map(|it| Ware { piece: Piece::new(&it.id), price: it.price() })
            .collect();

        if let Some(shelf) = step(&merchant.accessories, level) {
            let items = delve.items.iter().filter(|it| it.slot == Slot::Accessory);
            let mut accessories: Vec<_> =
                items.filter(|it| shelf.rarities.contains(&it.rarity)).collect();
            dice.shuffle(&mut accessories);
            let chosen = accessories.iter().cycle().take(shelf.slots.roll(dice) as usize);
            stock.extend(chosen.filter_map(|item| {
                let piece = Piece { brought: true, ..Piece::new(&item.id) };
                Some(Ware { piece, price: merchant.asks.get(&item.rarity)?.roll(dice) })
            }));
        }
        self.camp.stock = stock;
    }

    /// Everything on sale.
    pub(crate) fn wares(&self, delve: &Delve) -> Vec<(ShopSlot, Ware)> {
        let staples = delve.consumables().filter(|it| it.sold == Some(Sold::Always));
        let staples = staples.map(|it| {
            (ShopSlot::Staple(it.id.clone()), Ware { piece: Piece::new(&it.id), price: it.price() })
        });
        let stock = (0..).map(ShopSlot::Stock).zip(self.camp.stock.iter().cloned());
        let buyback = (0..).map(ShopSlot::Buyback).zip(self.camp.buyback.iter().cloned());
        staples
            .chain(stock)
            .chain(buyback)
            .filter(|(_, it)| it.piece.slot(delve).is_some())
            .collect()
    }

    /// Why a ware cannot be bought, at camp or below, if it cannot.
    pub(crate) fn cannot_buy(&self, delve: &Delve, ware: &Ware) -> Option<String> {
        self.cannot_pay(ware.price).or_else(|| match ware.piece.slot(delve) {
            Some(Slot::Belt) => self.hero.kit.lacks_room(delve, &ware.piece.id),
            _ => self.stash_is_full(delve),
        })
    }

    pub(crate) fn cannot_pay(&self, price: i32) -> Option<String> {
        (price > self.purse()).then(|| "you cannot afford it".to_owned())
    }

    /// The gold at hand: what is carried on a run, and the bank at camp.
    pub(crate) fn purse(&self) -> i32 {
        self.run.as_ref().map_or(self.camp.bank, |it| it.gold)
    }

    pub(super) fn stash_is_full(&self, delve: &Delve) -> Option<String> {
        let is_full = self.camp.stash.len() >= delve.rules.capacity.stash.get() as usize;
        is_full.then(|| "your stash is full".to_owned())
    }

    pub(crate) fn buy(&mut self, delve: &Delve, shelf: &ShopSlot, told: &mut Narration) {
        let Some((_, Ware { piece, price })) =
            self.wares(delve).into_iter().find(|(it, _)| it == shelf)
        else {
            return;
        };
        match *shelf {
            ShopSlot::Staple(_) => {}
            ShopSlot::Stock(index) => drop(self.camp.stock.remove(index)),
            ShopSlot::Buyback(index) => drop(self.camp.buyback.remove(index)),
        }
        self.camp.bank -= price;
        let is_consumable = piece.slot(delve) == Some(Slot::Belt);
        let place = if is_consumable { "on your belt" } else { "into your stash" };
        let (name, price) =
            (name_of(delve, &piece, self.reader.pen), Tone::Gold.paint(text![price, " gold"]));
        told.say(text!["You pay ", price, ", and the ", name, " goes ", place, "."]);
        if is_consumable { self.hero.kit.add(delve, piece) } else { self.camp.stash.push(piece) }
    }

    pub(super) fn sell(
        &mut self,
        delve: &Delve,
        piece: Piece,
        told: &mut Narration,
    ) -> Result<(), Refusal> {
        let merchant = &delve.rules.merchant;
        let paid = sale_price(delve, &piece).filter(|&it| it > 0);
        let why = if piece.issued { ", as it was issued free" } else { "" };
        let paid = paid.ok_or_else(|| {
            Refusal::because(text!["the Merchant will give nothing for that", why])
        })?;
        self.camp.bank = self.camp.bank.saturating_add(paid);
        told.say(text![
            "You sell the ",
            name_of(delve, &piece, self.reader.pen),
            " for ",
            Tone::Gold.paint(text![paid, " gold"]),
            "."
        ]);
        let price = Exact::of(paid).percent(100 + merchant.buyback_markup.get()).round();
        self.offer_back(delve, Ware { piece, price });
        Ok(())
    }

    pub(super) fn offer_back(&mut self, delve: &Delve, ware: Ware) {
        let buyback = &mut self.camp.buyback;
        buyback.push(ware);
        buyback.drain(..buyback.len().saturating_sub(delve.rules.merchant.buyback.get() as usize));
    }
}
