//! How a companion judges its own cards.
//!
//! It commits first, so that others hear its call. Once everyone is ready it spends what is left on
//! closing the gaps. It changes its card only to cover more, which is why its turn always ends.

use super::{Style, tableau};
use crate::{
    defs::{Card, Effect, Modifier, Price, Role, Tag, Target},
    game::{Held, Move, Own, TagCall, View},
};

/// What covering one more Required Tag is worth. Everything else is measured against it.
const TAG: i32 = 20;

/// How much a companion wants to make a move; `None` if it does not.
pub(super) fn worth(view: &View, own: &Own, play: Move, style: Style) -> Option<i32> {
    let hand = Hand { view, own, style };
    match play {
        Move::Discard(card) => Some(-hand.discard_cost(&own.hand[card])),
        Move::Commit { card, .. } => hand.commitment(&own.hand[card]),
        Move::Pass => Some(0),
        Move::Play { card, aim } => hand.utility(&own.hand[card], aim, true),
        Move::Use { ability, aim } => hand.utility(&own.abilities[ability], aim, false),
        _ => None,
    }
}

/// How much a companion wants to make a utility play before `last`, which would end the Challenge
/// phase.
pub(super) fn worth_before(
    view: &View,
    own: &Own,
    play: Move,
    last: Move,
    style: Style,
) -> Option<i32> {
    let planned = match last {
        Move::Commit { card, .. } => Some(&own.hand[card]),
        Move::Pass => None,
        _ => return None,
    };
    let (held, aim, leaves_hand) = match play {
        Move::Play { card, aim } => (&own.hand[card], aim, true),
        Move::Use { ability, aim } => (&own.abilities[ability], aim, false),
        _ => return None,
    };
    // The companion judges the play as if the planned card were already committed.
    let (mut view, mut own) = (view.clone(), own.clone());
    if let Some(planned) = planned {
        let (typed, any) =
            (held.price.typed + planned.price.typed, held.price.any + planned.price.any);
        Price { typed, any }.is_within(view.heroes[own.seat].drive).then_some(())?;
        let call =
            TagCall { tags: planned.tags.clone(), counters: view.is_countered_by(planned.card) };
        view.heroes[own.seat].call = Some(call);
        own.committed = Some(planned.clone());
    }
    view.heroes.iter_mut().for_each(|hero| hero.is_awaited = false);
    Hand { view: &view, own: &own, style }.utility(held, aim, leaves_hand)
}

fn shared(tags: &[Tag], with: &[Tag]) -> i32 {
    tags.iter().map(|tag| i32::from(with.contains(tag))).sum()
}

struct Hand<'a> {
    view: &'a View<'a>,
    own: &'a Own<'a>,
    style: Style,
}

impl Hand<'_> {
    /// How many Required Tags a card would cover that nobody else has called.
    fn gain(&self, held: &Held) -> i32 {
        let open = self.view.open_without(Some(self.own.seat));
        shared(if self.view.is_countered_by(held.card) { &open } else { &held.tags }, &open)
    }

    fn committed_gain(&self) -> i32 {
        self.own.committed.as_ref().map_or(0, |it| self.gain(it))
    }

    /// What a card is worth in later rounds: most of all, the best one for the boss.
    fn future(&self, held: &Held) -> i32 {
        if self.view.faces_boss() {
            return 0;
        }
        let for_boss = |it: &Held| shared(&it.tags, &self.view.boss.required_tags);
        let rivals = self.own.hand.iter().filter(|it| for_boss(it) >= for_boss(held)).count();
        let foreseen =
            self.own.next_challenge.map_or(0, |it| shared(&held.tags, &it.required_tags));
        for_boss(held) * if rivals <= 1 { 5 } else { 2 } + 2 * foreseen
    }

    /// How much it would hurt to discard a card.
    fn discard_cost(&self, held: &Held) -> i32 {
        match held.card.role() {
            Role::Action => {
                TAG * (self.gain(held) - self.committed_gain()).max(0) + self.future(held)
            }
            Role::Utility | Role::Gear => 3,
        }
    }

    fn commitment(&self, held: &Held) -> Option<i32> {
        let gain = self.gain(held) - self.committed_gain();
        if !self.view.heroes[self.own.seat].is_awaited {
            return (gain > 0).then(|| TAG * gain);
        }
        // Doubling a call frees that caller to cover something else; a poor card makes way for a
        // fresh one.
        let doubled =
            if self.view.open().is_empty() { 0 } else { shared(&held.tags, &self.view.required) };
        Some(TAG * gain + 4 * doubled + 3 - self.future(held))
    }

    fn utility(&self, held: &Held, aim: Option<usize>, leaves_hand: bool) -> Option<i32> {
        if self.view.heroes.iter().any(|hero| hero.is_awaited) {
            return None;
        }
        let open = self.view.open();
        let worth = match held.card.role() {
            Role::Gear if aim.is_some() => return None,
            Role::Gear => self.gear(held.card, &open),
            _ => {
                held.card.effects.iter().map(|it| self.effect(it, aim, &open)).sum::<Option<_>>()?
            }
        };
        // A companion does not make the whole table stop and discard just to tidy its own hand.
        let is_clutter = leaves_hand
            && held.card.target == Target::You
            && self.own.hand.iter().filter(|it| it.tags.is_empty()).count() > 1;
        let worth = worth + i32::from(is_clutter && !self.view.faces_boss());
        (worth > 0).then_some(worth)
    }

    fn gear(&self, card: &Card, open: &[Tag]) -> i32 {
        let closes_gap =
            card.ongoing.iter().any(|modifier| match (modifier, &self.own.committed) {
                (Modifier::GrantTag { tag, .. }, Some(it)) => {
                    open.contains(tag) && modifier.touches(&it.card.tags)
                }
                _ => false,
            });
        let is_fitted = self.view.heroes[self.own.seat].gear.iter().any(|it| it.id == card.id);
        match (closes_gap, self.view.faces_boss()) {
            (true, _) => TAG + 5,
            (false, true) => 0,
            (false, false) => 7 - 5 * i32::from(is_fitted),
        }
    }

    /// The worth of one effect. `None` rules out the whole card.
    fn effect(&self, effect: &Effect, aim: Option<usize>, open: &[Tag]) -> Option<i32> {
        let (view, own) = (self.view, self.own);
        let if_gap = |worth| if open.is_empty() { 0 } else { worth };
        let committed = own.committed.as_ref();
        let has_later = !view.faces_boss();
        Some(match effect {
            Effect::AddTag(tag) => TAG * i32::from(committed.is_some() && open.contains(tag)),
            Effect::ChangeTag(to) => {
                let is_open = open.contains(view.required.get(aim?)?);
                let could_cover = |it: &Held| {
                    it.tags.contains(to)
                        && self.committed_gain() == 0
                        && self.is_affordable_after(it)
                };
                let covers = committed.is_some_and(|it| it.tags.contains(to));
                (is_open && (covers || own.hand.iter().any(could_cover))).then_some(TAG)?
            }
            Effect::Seek => if_gap(12),
            Effect::Draw(cards) | Effect::Filter(cards) => if_gap(4 + 2 * cards.get()),
            Effect::GainDrive(_) => {
                let waits = |it: &Held| it.tags.is_empty() || self.gain(it) > self.committed_gain();
                if_gap(3 * i32::from(own.hand.iter().any(waits)))
            }
            Effect::LookAhead => {
                i32::from(has_later && view.spawn.is_none() && own.next_challenge.is_none())
            }
            Effect::Bury => {
                let looms = own.next_resonance.is_some_and(|it| it.tags.contains(view.threat_tag));
                6 * i32::from(looms && has_later)
            }
            Effect::Notes(notes) => 2 * notes.get(),
            Effect::Discard(cards) => -2 * cards.get(),
            Effect::LoseDrive(_) | Effect::LoseGear => -2,
            Effect::AddResonance(_) | Effect::FlipUp if !has_later => -1,
            // A slot is a round of the whole team's game, which no draw is worth.
            Effect::AddResonance(_) => return view.spawn.map(|_| -1),
            Effect::FlipUp => -TAG + 5 * tableau::room(view),
            Effect::FlipDown | Effect::Purge | Effect::Quarantine => {
                (self.style == Style::Careful).then_some(tableau::play_worth(view, effect, aim?))?
            }
            Effect::FlipSelf | Effect::DiscardSelf => 0,
        })
    }

    /// Whether a card leaves Drive to spare for a utility play.
    fn is_affordable_after(&self, held: &Held) -> bool {
        let refund = self.own.committed.as_ref().map_or(0, |it| it.price.total());
        held.price.total() + 2 <= self.view.heroes[self.own.seat].drive.total() + refund
    }
}
