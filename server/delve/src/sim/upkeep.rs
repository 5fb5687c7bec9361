//! What the bot buys, wears and uses between fights.

use super::tactics::{heals, health, remedy};
use crate::{
    action::{Action, ShopSlot},
    defs::{Deed, Slot, Stat},
    state::Spot,
    view::{About, Held, ItemView, Offer, View},
};

/// Below this percentage of HP, the bot heals at once between fights.
const HURT: i32 = 55;

/// A kind of consumable, and how many of it the bot likes to carry.
type Supply = (fn(&ItemView) -> bool, usize);

const REMEDIES: Supply = (heals, 2);
const SUPPLIES: [Supply; 3] = [REMEDIES, (|it| mending(it) > 0, 2), (calms, 1)];

/// The HP that an item restores by degrees.
fn mending(item: &ItemView) -> i32 {
    let total = |deed: &Deed| match deed {
        Deed::Mend { hp, turns } => Some(hp.get() * turns.get()),
        _ => None,
    };
    item.deeds.iter().find_map(total).unwrap_or(0)
}

fn calms(item: &ItemView) -> bool {
    item.deeds.iter().any(|it| matches!(it, Deed::Dread(amount) if amount.get() < 0))
}

/// Spends stat points, wears rarer gear, and at camp identifies and sells items.
pub(super) fn chores(view: &View) -> Option<String> {
    let [vigor, might, _] = view.vitals.stats;
    if view.vitals.points > 0 {
        return Some(format!(
            "train {}",
            if vigor <= might { Stat::Vigor } else { Stat::Might }.word()
        ));
    }
    let line = |verb: &str, held: &Held| format!("{verb} {}", held.number);
    let mut spare =
        view.items.iter().filter(|it| matches!(it.spot, Spot::Pack(_) | Spot::Stash(_)));
    if let Some(better) = spare.clone().find(|it| it.item.curse.is_none() && is_upgrade(view, it)) {
        return Some(line("wear", better));
    }
    let sale = spare
        .find(|it| it.worth.is_some())
        .map(|it| line(if it.worth > Some(0) { "sell" } else { "drop" }, it));
    let unknown = view.items.iter().find(|it| it.item.is_unidentified && it.worth.is_some());
    sale.or(unknown.map(|it| line("identify", it)))
}

fn is_upgrade(view: &View, held: &Held) -> bool {
    let Some(slot) = held.item.slot else { return false };
    worn(view, slot).is_none_or(|it| !it.is_stuck && it.item.rarity < held.item.rarity)
}

fn worn<'v>(view: &'v View, slot: Slot) -> Option<&'v Held<'v>> {
    view.items.iter().find(|it| it.spot == Spot::Worn(slot))
}

fn is_short_of(view: &View, item: &ItemView, (is_kind, enough): Supply) -> bool {
    let carried = view.items.iter().filter(|it| is_kind(&it.item)).map(|it| it.count);
    is_kind(item) && carried.sum::<usize>() < enough
}

/// Whether a ware is worth banked gold, which has no other use: a supply, or rarer gear.
pub(super) fn is_wanted(view: &View, offer: &Offer) -> bool {
    let About::Item(item) = &offer.about else { return false };
    match item.slot {
        Some(Slot::Belt) => SUPPLIES.into_iter().any(|it| is_short_of(view, item, it)),
        _ if !matches!(offer.action, Action::Buy(ShopSlot::Stock(_))) => false,
        slot => !view.items.iter().any(|it| it.item.slot == slot && it.item.rarity >= item.rarity),
    }
}

/// Whether a ware is worth a part of the haul.
pub(super) fn is_needed(view: &View, offer: &Offer) -> bool {
    matches!(&offer.about, About::Item(item) if is_short_of(view, item, REMEDIES))
}

/// Heals when badly hurt, uses slow healing when none of it is wasted, and lowers Dread once the
/// display starts to lie.
pub(super) fn recover(view: &View) -> Option<String> {
    let vitals = &view.vitals;
    let is_due = |it: &&Held| {
        let mends = (1..=vitals.max_hp - vitals.hp).contains(&mending(&it.item));
        mends && !vitals.is_mending || calms(&it.item) && vitals.mood.is_some()
    };
    let cure = remedy(view).filter(|_| health(view) < HURT);
    cure.or_else(|| view.items.iter().find(is_due)).map(|it| format!("use {}", it.number))
}
