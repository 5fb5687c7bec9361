//! What merchants have in stock, and what they pay.

use chitter_content::{ItemId, Period, Ware};

use super::caps;
use crate::{
    Game,
    state::{ActorId, Item, Stock, Thing},
};

/// A merchant stocks no more than this many kinds of ware, and pays nothing for an item of which it
/// has this many.
const FULL_STOCK: u32 = 20;

/// One ware in a shop, with its present price and stock.
#[derive(Clone)]
pub(crate) struct Offer {
    pub(crate) ware: Ware,
    pub(crate) price: u32,
    pub(crate) trade: Option<ItemId>,
    /// The stock, or `None` if the supply is unlimited.
    pub(crate) stock: Option<Stock>,
}

impl Offer {
    pub(crate) fn quantity(&self) -> Option<u32> {
        self.stock.as_ref().map(|stock| stock.quantity)
    }
}

/// Everything that a mob sells: the wares in its definition, and then what players have sold to it.
pub(crate) fn offers(game: &Game, merchant: ActorId) -> Vec<Offer> {
    let mut offers = listed(game, merchant);
    for stock in resold(game, merchant, &offers) {
        if let Ware::Item(id) = stock.ware
            && let Some(item) = game.content.items.get(&id)
            && offers.iter().all(|offer| offer.ware != stock.ware)
        {
            let ware = stock.ware.clone();
            offers.push(Offer { ware, price: item.value, trade: None, stock: Some(stock) });
        }
    }
    offers
}

/// The wares in a mob's definition.
fn listed(game: &Game, merchant: ActorId) -> Vec<Offer> {
    let Some(mob) = game.state[merchant].mob() else { return Vec::new() };
    let stored = &game.state[merchant].durable.stock;
    let own = mob.template.shop.iter().map(|line| {
        let (ware, since) = (&line.ware, game.state.now);
        let stock = line.limit.map(|limit| {
            let full = Stock { ware: ware.clone(), quantity: limit, since, is_second_hand: false };
            let stock = stored.iter().find(|stock| stock.ware == *ware && !stock.is_second_hand);
            stock.map_or(full, |stock| drift(game, stock, limit, line.restock))
        });
        Offer { ware: ware.clone(), price: line.price, trade: line.trade, stock }
    });
    own.collect()
}

/// What players have sold to a merchant, and it has not yet got rid of.
fn resold(game: &Game, merchant: ActorId, listed: &[Offer]) -> Vec<Stock> {
    let stored = &game.state[merchant].durable.stock;
    let left = stored.iter().filter_map(|stock| {
        let Ware::Item(id) = stock.ware else { return None };
        let line = listed.iter().find(|offer| offer.ware == stock.ware);
        let is_capped = game.content.items.get(&id)?.max.is_some();
        // Older records mark nothing as second-hand, and a line that has left the shop is sold off.
        // Such a line's stock was never in the world, so it must not be sold past a `max`.
        let is_leftover = line.is_none()
            && !is_capped
            && !stored.iter().any(|it| it.ware == stock.ware && it.is_second_hand);
        let now = drift(game, stock, 0, game.rules.period(game.rules.restock));
        let quantity = now.quantity.min(line.and_then(Offer::quantity).unwrap_or(u32::MAX));
        let now = Stock { quantity, is_second_hand: true, ..now };
        (quantity > 0 && (stock.is_second_hand || is_leftover)).then_some(now)
    });
    left.collect()
}

/// Whether a mob's definition has it sell this item. Any other that it has was sold to it, empty.
pub(crate) fn is_own_ware(game: &Game, merchant: ActorId, item: ItemId) -> bool {
    let mut lines = game.state[merchant].mob().into_iter().flat_map(|mob| &mob.template.shop);
    lines.any(|line| line.ware == Ware::Item(item))
}

/// How many copies of an item a merchant has that players sold to it. What its own `shop` lists is
/// not in the world until it is bought.
pub(crate) fn second_hand(game: &Game, merchant: ActorId, item: ItemId) -> u32 {
    let resold = resold(game, merchant, &listed(game, merchant));
    resold.iter().find(|stock| stock.ware == Ware::Item(item)).map_or(0, |stock| stock.quantity)
}

/// How many more of a ware the merchant may sell, if a `max` limits that.
pub(crate) fn room_left(game: &mut Game, merchant: ActorId, ware: &Ware) -> Option<usize> {
    match *ware {
        Ware::Item(id) => {
            Some(caps::room_left(game, Thing::Item(id))? + second_hand(game, merchant, id) as usize)
        }
        Ware::Mercenary(id) => caps::room_left(game, Thing::Mob(id)),
        Ware::Buff(_) | Ware::Pet(_) => None,
    }
}

/// Changes how many of a ware the merchant has. Whatever it gains is second-hand, and those copies
/// are the first to go.
pub(crate) fn adjust_stock(game: &mut Game, merchant: ActorId, ware: &Ware, change: i32) {
    let listed = listed(game, merchant);
    let mut resold = resold(game, merchant, &listed);
    if change > 0 && resold.iter().all(|stock| stock.ware != *ware) {
        let since = game.state.now;
        resold.push(Stock { ware: ware.clone(), quantity: 0, since, is_second_hand: true });
    }
    let mut stock = Vec::from_iter(listed.into_iter().filter_map(|it| it.stock).chain(resold));
    if stock.iter().any(|line| line.ware == *ware) {
        for line in stock.iter_mut().filter(|line| line.ware == *ware) {
            line.quantity = line.quantity.saturating_add_signed(change);
        }
        game.state.durable_mut(merchant).stock = stock;
    }
}

/// What the merchant would pay for an item, or why it will not buy.
pub(crate) fn bid(game: &Game, merchant: ActorId, item: &Item) -> Result<u64, &'static str> {
    let Some(definition) = game.content.items.get(&item.id) else { return Err("cannot make out") };
    if definition.quest_token.is_some() {
        return Err("thinks that you may yet need");
    }
    if item.changes.is_some() || item.writing.is_some() {
        return Err("does not care for what has been done to");
    }
    if !item.contents.is_empty() {
        return Err("asks you first to empty");
    }
    // The stock of a merchant's own ware is sold full, so an emptied one would bring new contents.
    let is_sold_full =
        definition.bag.as_ref().is_some_and(|bag| !bag.contents.is_empty() || !bag.loot.is_empty())
            && is_own_ware(game, merchant, item.id);
    // What is sold is bought back as new, so a merchant takes nothing that has been drawn on.
    if is_sold_full
        || game.uses_left(item) < definition.uses
        || game.fuel_left(item) < game.full_fuel(item)
        || game.level(item).is_some_and(|it| it.is_short_of_new())
    {
        return Err("will not buy what is left of");
    }
    let offers = offers(game, merchant);
    let (interest, value) = match offers.iter().find(|offer| offer.ware == Ware::Item(item.id)) {
        Some(offer) => {
            let glut = f64::from(offer.quantity().unwrap_or(0)) / f64::from(FULL_STOCK);
            (1.0 - glut, offer.price)
        }
        None if offers.len() >= FULL_STOCK as usize => return Err("has no room for"),
        None => {
            let stocked = offers.iter().filter_map(|offer| match offer.ware {
                Ware::Item(id) => game.content.items.get(&id),
                _ => None,
            });
            let same_kind = stocked.clone().any(|it| it.kind == definition.kind);
            let same_subtype = stocked.clone().any(|it| it.subtype == definition.subtype);
            (0.5 * f64::from(u8::from(same_kind) + u8::from(same_subtype)), definition.value)
        }
    };
    match (0.25 * interest * f64::from(value)).ceil() as u64 {
        0 => Err("has no use for"),
        price => Ok(price),
    }
}

/// Returns `stock` as it is now, having moved towards `target` by one piece each period.
fn drift(game: &Game, stock: &Stock, target: u32, period: Period) -> Stock {
    let period = period.millis(game.rules.round_ms).max(1);
    let periods = game.state.now.saturating_sub(stock.since) / period;
    match u32::try_from(periods).ok().filter(|&steps| steps < stock.quantity.abs_diff(target)) {
        None => Stock { quantity: target, since: game.state.now, ..stock.clone() },
        Some(steps) => Stock {
            quantity: if stock.quantity < target {
                stock.quantity + steps
            } else {
                stock.quantity - steps
            },
            since: stock.since + periods * period,
            ..stock.clone()
        },
    }
}
