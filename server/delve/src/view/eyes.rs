//! The lies that Dread tells. They have dice of their own, fixed by the run, the turn and what is
//! looked at, so that looking again shows the same and no outcome depends on them.

use chitter_rulebook::{Between, Chance};

use super::Sign;
use crate::{
    defs::{Delve, Enemy, Mood, Rank, step},
    exact::Exact,
    state::Run,
};

/// Sets the dice for lies apart from all others of the same run.
const LIES: u64 = 0x4c49_4553;

/// A number as it is shown: a range, or `None` for `???`.
pub(crate) type Figure = Option<Between>;

#[derive(Clone, Copy)]
pub(crate) struct Eyes<'a> {
    delve: &'a Delve,
    mood: Option<&'a Mood>,
    seed: u64,
    clock: u64,
}

/// What is looked at.
#[derive(Clone, Copy)]
pub(super) enum Subject<'a> {
    Whisper,
    FoeName,
    FoeHealth,
    Room(usize),
    /// One of the figures of the item with this id.
    Item(&'a str, usize),
}

impl<'a> Eyes<'a> {
    pub(super) fn clear(delve: &'a Delve) -> Self {
        Self { delve, mood: None, seed: 0, clock: 0 }
    }

    pub(crate) fn at(delve: &'a Delve, run: &Run, clock: u64) -> Self {
        Self {
            delve,
            mood: step(&delve.rules.dread.moods, run.dread),
            seed: run.seed ^ LIES,
            clock,
        }
    }

    fn dice(self, subject: Subject) -> Chance {
        let key = match subject {
            Subject::Whisper => 0,
            Subject::FoeName => 1,
            Subject::FoeHealth => 2,
            Subject::Room(room) => 3 + room as u64,
            Subject::Item(id, figure) => {
                id.bytes().fold(figure as u64 + 1, |key, it| key.wrapping_mul(257) ^ u64::from(it))
            }
        };
        Chance::stream(self.seed.wrapping_add(self.clock), key)
    }

    /// The dice for the details of a lie, if one is told.
    fn lie(self, subject: Subject) -> Option<Chance> {
        let rate = self.mood.map(|it| it.lie_rate.get()).filter(|&it| it > 0)?;
        let mut dice = self.dice(subject);
        dice.percent(rate).then_some(dice)
    }

    pub(super) fn whisper(self) -> Option<&'a str> {
        self.lie(Subject::Whisper)?.pick(&self.delve.rules.dread.whispers).map(String::as_str)
    }

    /// A boss is never mistaken for anything else.
    pub(crate) fn false_name(self, enemy: &Enemy) -> Option<&'a str> {
        self.mood.filter(|it| it.skew.is_none() && enemy.rank != Rank::Boss)?;
        let mut dice = self.lie(Subject::FoeName)?;
        let others: Vec<_> = self.delve.enemies.iter().filter(|it| it.name != enemy.name).collect();
        dice.pick(&others).map(|it| it.name.as_str())
    }

    pub(super) fn figure(self, subject: Subject, truth: Between) -> Figure {
        let Some(mood) = self.mood else { return Some(truth) };
        let skew = match self.lie(subject) {
            Some(mut dice) => mood.skew.map(|most| dice.between(-most.get(), most.get()))?,
            None => 0,
        };
        let shown =
            |number, blur| Exact::of(number).percent(100 + skew).percent(100 + blur).round();
        Some(Between {
            low: shown(truth.low, -mood.blur.get()),
            high: shown(truth.high, mood.blur.get()),
        })
    }

    /// A room that has been glimpsed but not entered.
    pub(super) fn sign(self, room: usize, truth: Sign) -> Sign {
        let Some(mood) = self.mood.filter(|it| it.hidden_exits.get() + it.wrong_exits.get() > 0)
        else {
            return truth;
        };
        let mut dice = self.dice(Subject::Room(room));
        if dice.percent(mood.hidden_exits.get()) {
            return Sign::Unknown;
        }
        let others: Vec<_> = [Sign::Enemy, Sign::Treasure, Sign::Event]
            .into_iter()
            .filter(|&it| it != truth)
            .collect();
        dice.percent(mood.wrong_exits.get())
            .then(|| dice.pick(&others).copied())
            .flatten()
            .unwrap_or(truth)
    }
}
