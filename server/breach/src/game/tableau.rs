//! The Resonance deck and its tableau.

use std::sync::Arc;

use chitter_minigame::Chance;
use serde::{Deserialize, Serialize};

use crate::defs::{Boss, Condition, Count, Effect, End, Face, Resonance};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Tableau {
    pub slots: Vec<Option<Placed>>,
    pub deck: Vec<Arc<Resonance>>,
    pub discards: Vec<Arc<Resonance>>,
    /// How many cards have left the top of the deck.
    pub drawn: u32,
    /// How many cards have entered a slot.
    entered: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Placed {
    pub card: Arc<Resonance>,
    pub face: Face,
    pub is_known: bool,
    pub is_quarantined: bool,
    /// The order in which the card arrived. An older card has a lower number.
    pub arrival: u32,
}

impl Placed {
    /// The card, if anyone has seen it.
    pub(super) fn known(&self) -> Option<&Arc<Resonance>> {
        self.is_known.then_some(&self.card)
    }

    pub(super) fn is_in_force(&self) -> bool {
        self.face == Face::FaceUp && !self.is_quarantined
    }

    /// Whether an effect that picks a card can pick this one.
    pub(super) fn suits(&self, effect: &Effect) -> bool {
        match effect {
            Effect::FlipUp => self.face == Face::FaceDown,
            Effect::FlipDown => self.face == Face::FaceUp,
            Effect::Quarantine => self.is_in_force(),
            _ => true,
        }
    }
}

impl Tableau {
    pub(super) fn new(slots: usize, mut deck: Vec<Arc<Resonance>>) -> Self {
        deck.reverse();
        Self { slots: vec![None; slots], deck, discards: Vec::new(), drawn: 0, entered: 0 }
    }

    pub(super) fn get(&self, slot: usize) -> Option<&Placed> {
        self.slots.get(slot)?.as_ref()
    }

    pub(super) fn get_mut(&mut self, slot: usize) -> Option<&mut Placed> {
        self.slots.get_mut(slot)?.as_mut()
    }

    pub(super) fn placed(&self) -> impl Iterator<Item = (usize, &Placed)> {
        self.slots.iter().enumerate().filter_map(|(slot, it)| Some((slot, it.as_ref()?)))
    }

    /// The cards whose ongoing and trigger text is on.
    pub(super) fn in_force(&self) -> impl Iterator<Item = (usize, &Arc<Resonance>)> {
        self.placed().filter(|(_, it)| it.is_in_force()).map(|(slot, it)| (slot, &it.card))
    }

    /// The slot of the oldest card that an effect can pick.
    pub(super) fn oldest(&self, effect: &Effect) -> Option<usize> {
        let suited = self.placed().filter(|(_, it)| it.suits(effect));
        suited.min_by_key(|(_, it)| it.arrival).map(|(slot, _)| slot)
    }

    pub(super) fn empty_slot(&self, end: End) -> Option<usize> {
        match end {
            End::Leftmost => self.slots.iter().position(Option::is_none),
            End::Rightmost => self.slots.iter().rposition(Option::is_none),
        }
    }

    pub(super) fn draw(&mut self, dice: &mut Chance) -> Option<Arc<Resonance>> {
        if self.deck.is_empty() {
            self.deck.append(&mut self.discards);
            dice.shuffle(&mut self.deck);
        }
        self.drawn += 1;
        self.deck.pop()
    }

    pub(super) fn put(&mut self, slot: usize, card: Arc<Resonance>, face: Face, is_known: bool) {
        self.entered += 1;
        let arrival = self.entered;
        self.slots[slot] = Some(Placed { card, face, is_known, is_quarantined: false, arrival });
    }

    pub(super) fn read<'a>(&'a self, boss: &'a Boss) -> Reading<'a> {
        let seen = |it: &'a Placed| Seen {
            card: it.known().map(|card| &**card),
            face: it.face,
            is_quarantined: it.is_quarantined,
        };
        Reading { boss, slots: self.slots.iter().map(|it| it.as_ref().map(seen)).collect() }
    }
}

/// The tableau as anyone can read it. The boss reads no more: a card whose tags count face down
/// is shown as it enters.
#[derive(Clone, Debug)]
pub struct Reading<'a> {
    pub boss: &'a Boss,
    pub slots: Vec<Option<Seen<'a>>>,
}

/// What everyone can see of an occupied slot.
#[derive(Clone, Copy, Debug)]
pub struct Seen<'a> {
    /// `None` if nobody has seen it.
    pub card: Option<&'a Resonance>,
    pub face: Face,
    pub is_quarantined: bool,
}

impl Reading<'_> {
    pub fn occupied(&self) -> usize {
        self.slots.iter().flatten().count()
    }

    pub(crate) fn tally(&self, count: &Count) -> usize {
        self.slots.iter().flatten().filter(|it| count.includes(it.card, it.face, self.boss)).count()
    }

    pub(crate) fn meets(&self, condition: &Condition) -> bool {
        condition.holds(self.occupied(), self.slots.len(), &|count| self.tally(count))
    }

    pub(crate) fn triggers_boss(&self) -> bool {
        self.meets(&self.boss.resonance_trigger_condition)
    }

    /// Whether the boss would be Early if it spawned now.
    pub(crate) fn is_early(&self) -> bool {
        self.meets(&self.boss.early_spawn_effects.when)
    }
}
