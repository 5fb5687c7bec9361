//! The game's one source of chance: seeded, and the same on every machine.

use chitter_content::Dice;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Keeps a script's or a builder's absurd dice from stalling the game.
const MAX_DICE: i32 = 10_000;

pub(crate) struct Chance(ChaCha8Rng);

impl Chance {
    pub(crate) fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// Even over `low..=high`; `low` if that is empty.
    pub(crate) fn between(&mut self, low: i32, high: i32) -> i32 {
        if low < high { self.0.random_range(low..=high) } else { low }
    }

    pub(crate) fn percent(&mut self, chance: impl Into<i64>) -> bool {
        i64::from(self.between(0, 99)) < chance.into()
    }

    pub(crate) fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        let last = i32::try_from(choices.len().checked_sub(1)?).ok()?;
        choices.get(self.between(0, last) as usize)
    }

    /// The sum of `count` dice.
    pub(crate) fn dice(&mut self, count: i32, sides: i32) -> i32 {
        let count = if sides < 1 { 0 } else { count.min(MAX_DICE) };
        (0..count).fold(0, |sum: i32, _| sum.saturating_add(self.between(1, sides)))
    }

    pub(crate) fn roll(&mut self, dice: Dice) -> i32 {
        self.dice(dice.count, dice.sides).saturating_add(dice.bonus)
    }

    /// Even over `0.0..1.0`.
    pub(crate) fn fraction(&mut self) -> f64 {
        self.0.random()
    }
}
