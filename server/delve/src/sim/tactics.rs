//! How the bot fights.

use crate::{
    action::{Action, Tactic},
    defs::{Deed, Style},
    view::{About, BAR, FoeView, Held, ItemView, Offer, View},
};

/// Below this percentage of HP, the bot heals or flees in a fight.
const DESPERATE: i32 = 35;
/// At this percentage of an enemy's health, the bot goes for the kill at any cost.
const REELING: i32 = 20;

/// The key of the first open offer that is wanted.
pub(super) fn key(view: &View, wanted: impl Fn(&Offer) -> bool) -> Option<String> {
    view.offers.iter().find(|it| it.barred.is_none() && wanted(it)).map(|it| it.key.clone())
}

/// The percentage of the player's HP that is left.
pub(super) fn health(view: &View) -> i32 {
    view.vitals.hp * 100 / view.vitals.max_hp
}

pub(super) fn heals(item: &ItemView) -> bool {
    item.deeds.iter().any(|it| matches!(it, Deed::Heal(_) | Deed::HealPercent(_)))
}

pub(super) fn remedy<'v>(view: &'v View) -> Option<&'v Held<'v>> {
    view.items.iter().find(|it| heals(&it.item))
}

fn first_of(view: &View, tactics: &[Tactic]) -> Option<String> {
    tactics
        .iter()
        .chain([&Tactic::Pass])
        .find_map(|&tactic| key(view, |it| it.action == Action::Fight(tactic)))
}

/// Blocks telegraphed moves, strikes heavily when it can, and dodges while stamina comes back.
pub(super) fn sensible(view: &View, foe: &FoeView, may_flee: bool) -> Option<String> {
    // The bot assumes half health when the enemy's health is hidden.
    let left = foe.health.map_or(50, |it| (it.low + it.high) * 50 / BAR);
    if foe.stunned_by.is_some() {
        return first_of(view, &[Tactic::Heavy, Tactic::Block]);
    }
    if foe.telegraph.is_some() {
        return first_of(view, &[Tactic::Block]);
    }
    if left <= REELING {
        return first_of(view, &[Tactic::Heavy, Tactic::Light]);
    }
    let heal = || key(view, |it| matches!(&it.about, About::Item(item) if heals(item)));
    let flee = || {
        key(view, |it| it.action == Action::Fight(Tactic::Flee)).filter(|_| may_flee && left > 60)
    };
    let rescue = (health(view) < DESPERATE).then(|| heal().or_else(flee)).flatten();
    rescue.or_else(|| first_of(view, &[Tactic::Heavy, Tactic::Dodge]))
}

/// Keeps to one style, with no items and no flight.
pub(super) fn fixed_style(view: &View, foe: &FoeView, style: Style) -> Option<String> {
    match style {
        _ if foe.telegraph.is_some() => first_of(view, &[Tactic::Block]),
        Style::Light => first_of(view, &[Tactic::Light]),
        Style::Heavy => first_of(view, &[Tactic::Heavy, Tactic::Light]),
    }
}
