//! How a companion judges the Resonance tableau.

use super::Style;
use crate::{
    defs::{Effect, Face, Modifier, Resonance},
    game::{Move, Phase, Seen, View},
};

/// The harm that makes a card worth the Drive of a Quarantine.
const WORTH_QUARANTINE: i32 = 4;

/// How much a companion wants the team to make a move; `None` if it does not.
pub(super) fn worth(view: &View, play: Move, style: Style) -> Option<i32> {
    let worth = match play {
        Move::Continue => return Some(0),
        _ if style == Style::Heedless => return None,
        Move::Purge(slot) => {
            let price = if view.purge_keeps_boon(slot) { 0 } else { boon(view) };
            relief(view, slot, None) - price
        }
        Move::Flip(slot) => relief(view, slot, Some(Face::FaceDown)),
        Move::Quarantine(slot) => {
            let has_paid = view.tableau.slots.iter().flatten().any(|it| it.is_quarantined);
            let harm = view.tableau.slots[slot].map_or(0, |it| harm(view, it));
            if has_paid { 0 } else { harm + 1 - WORTH_QUARANTINE }
        }
        _ => 0,
    };
    (worth > 0).then_some(worth)
}

/// What the team would give up by purging.
fn boon(view: &View) -> i32 {
    let Phase::Resolution(aftermath) = view.phase else { return 0 };
    let worth = |effect: &Effect| match effect {
        Effect::Notes(notes) => 2 * notes.get(),
        _ => 3,
    };
    aftermath.boon.iter().map(worth).sum()
}

/// What it is worth to aim a card's effect at a slot in the Challenge phase.
pub(super) fn play_worth(view: &View, effect: &Effect, slot: usize) -> i32 {
    let seen = view.tableau.slots[slot].filter(|it| it.face == Face::FaceUp && !it.is_quarantined);
    let printed = view.challenge.map_or(&view.boss.required_tags, |it| &it.required_tags);
    let open = view.open();
    let opens_gap = |modifier: &Modifier| match modifier {
        Modifier::RequireTag { tag, .. } => {
            modifier.touches(printed) && open.contains(tag) && !printed.contains(tag)
        }
        _ => false,
    };
    let closes_gap = seen.and_then(|it| it.card).is_some_and(|it| it.ongoing().any(opens_gap));
    let later = match effect {
        _ if view.faces_boss() => 0,
        Effect::Purge => relief(view, slot, None),
        Effect::FlipDown => relief(view, slot, Some(Face::FaceDown)),
        _ => 0,
    };
    20 * i32::from(closes_gap) + later
}

/// The empty slots.
pub(super) fn room(view: &View) -> i32 {
    view.tableau.slots.iter().map(|slot| i32::from(slot.is_none())).sum()
}

/// How much better the tableau is with a card turned to `face`, or with it gone.
fn relief(view: &View, slot: usize, face: Option<Face>) -> i32 {
    let Some(seen) = view.tableau.slots[slot] else { return 0 };
    if view.spawn.is_some() {
        return harm(view, seen);
    }
    let mut after = view.tableau.clone();
    after.slots[slot] = face.map(|face| Seen { face, ..seen });
    let counts = view.boss.resonance_trigger_condition.counts();
    let slack: i32 =
        counts.iter().map(|it| view.tableau.tally(it).cmp(&after.tally(it)) as i32).sum();
    let reprieve = i32::from(view.tableau.triggers_boss()) - i32::from(after.triggers_boss());
    let will_fill = view.tableau.occupied() + view.challenges_left >= view.tableau.slots.len();
    let space = if face.is_none() && will_fill { (7 - 2 * room(view)).max(1) } else { 0 };
    harm(view, seen) + 2 * slack + 12 * reprieve + space
}

/// How much a card's text hurts while it lies as it does. A boon's is negative.
fn harm(view: &View, seen: Seen) -> i32 {
    let Some(card) = seen.card.filter(|_| seen.face == Face::FaceUp) else { return 0 };
    let ongoing: i32 = card.ongoing().map(|it| modifier_harm(view, it)).sum();
    ongoing + trigger_harm(view, card)
}

fn modifier_harm(view: &View, modifier: &Modifier) -> i32 {
    let foreseen = view.own.as_ref().and_then(|own| own.next_challenge);
    let next = match view.spawn {
        Some(_) => Some(&view.boss.required_tags),
        None => foreseen.map(|it| &it.required_tags),
    };
    let breadth = if modifier.only_with().is_some() { 1 } else { 2 };
    match (modifier, next) {
        (Modifier::RequireTag { tag, .. }, Some(next)) => {
            8 * i32::from(modifier.touches(next) && !next.contains(tag))
        }
        (Modifier::RequireTag { .. }, None) => 3 * breadth,
        (Modifier::Dearer { by, .. }, _) => 2 * by.get() * breadth,
        (Modifier::HandSize(by), _) => -3 * by.get(),
        (Modifier::GrantTag { .. } | Modifier::Cheaper { .. }, _) => -2 * breadth,
        (Modifier::FirstCardCheaper(_) | Modifier::MoreDrive(_), _) => -3,
    }
}

fn trigger_harm(view: &View, card: &Resonance) -> i32 {
    let harm = card.triggered().map(|effect| match effect {
        Effect::FlipSelf | Effect::DiscardSelf => 0,
        _ if effect.hurts() => 2,
        _ => -2,
    });
    // Triggers do not fire on the boss.
    if view.spawn.is_some() { 0 } else { harm.sum() }
}
