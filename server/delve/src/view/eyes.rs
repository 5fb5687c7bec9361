//! The lies that Dread tells. They have dice of their own, fixed by the run, the turn and what is
//! looked at, so that looking again shows the same and no outcome depends on them.

use chitter_minigame::{Between, Chance};

use super::Sign;
use crate::{
    defs::{Delve, Enemy, Mood, Rank, step},
    exact::Exact,
    state::Run,
};

/// This value separates the dice for lies from the run's other dice.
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

/// The thing that a lie may be told about.
#[derive(Clone, Copy)]
pub(super) enum Subject<'a> {
    Whisper,
    FoeName,
    FoeHealth,
    Room(usize),
    /// One of the figures of the item with this id.
    Item(&'a str, usize),
}

impl Subject<'_> {
    fn key(self) -> u64 {
        match self {
            Self::Whisper => 0,
            Self::FoeName => 1,
            Self::FoeHealth => 2,
            Self::Room(room) => 3 + room as u64,
            Self::Item(id, figure) => {
                id.bytes().fold(figure as u64 + 1, |key, it| key.wrapping_mul(257) ^ u64::from(it))
            }
        }
    }
}

/// SplitMix64's output function.
fn scrambled(bits: u64) -> u64 {
    let bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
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
        Chance::stream(self.seed.wrapping_add(self.clock), subject.key())
    }

    /// A roll from 0 to 99. Most looks tell no lie, so this spares them the cost of seeding dice.
    fn percentile(self, subject: Subject) -> i32 {
        (scrambled(scrambled(self.seed.wrapping_add(self.clock)) ^ subject.key()) % 100) as i32
    }

    /// The dice for the details of a lie, if one is told.
    fn lie(self, subject: Subject) -> Option<Chance> {
        (self.percentile(subject) < self.mood?.lie_rate.get()).then(|| self.dice(subject))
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
        let Some(mood) = self.mood.filter(|it| it.lie_rate.get() + it.blur.get() > 0) else {
            return Some(truth);
        };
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
        let Some(mood) = self.mood else { return truth };
        let (subject, hidden) = (Subject::Room(room), mood.hidden_exits.get());
        let roll = self.percentile(subject);
        if roll < hidden {
            return Sign::Unknown;
        }
        if (roll - hidden) * 100 >= (100 - hidden) * mood.wrong_exits.get() {
            return truth;
        }
        let mut others = vec![Sign::Enemy, Sign::Treasure, Sign::Event];
        others.retain(|&it| it != truth);
        self.dice(subject).pick(&others).copied().unwrap_or(truth)
    }
}
