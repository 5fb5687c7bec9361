//! Dice that are seeded, the same on every machine, and can be stored between two rolls.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

/// Keeps a script's or a builder's absurd dice from stalling the game.
const MAX_DICE: i32 = 10_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chance(ChaCha8Rng);

impl Default for Chance {
    fn default() -> Self {
        Self::new(0)
    }
}

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self::stream(seed, 0)
    }

    /// One of many unrelated sequences that come from the same seed.
    pub fn stream(seed: u64, stream: u64) -> Self {
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        generator.set_stream(stream);
        Self(generator)
    }

    /// Draws a seed for another generator.
    pub fn seed(&mut self) -> u64 {
        self.0.random()
    }

    /// A uniform number in `low..=high`, or `low` if that range is empty.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        if low < high { self.0.random_range(low..=high) } else { low }
    }

    pub fn percent(&mut self, chance: impl Into<i64>) -> bool {
        i64::from(self.between(0, 99)) < chance.into()
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        let last = i32::try_from(choices.len().checked_sub(1)?).ok()?;
        choices.get(self.between(0, last) as usize)
    }

    /// One of `choices`, each as likely as its weight. Returns `None` if all the weights are 0.
    pub fn weighted<T>(&mut self, choices: impl IntoIterator<Item = (T, u32)>) -> Option<T> {
        let choices: Vec<_> = choices.into_iter().map(|(it, n)| (it, u64::from(n))).collect();
        let total: u64 = choices.iter().map(|(_, weight)| weight).sum();
        let mark = self.0.random_range(0..=total.checked_sub(1)?);
        let mut passed = 0;
        choices.into_iter().find_map(|(choice, weight)| {
            passed += weight;
            (mark < passed).then_some(choice)
        })
    }

    pub fn shuffle<T>(&mut self, things: &mut [T]) {
        rand::seq::SliceRandom::shuffle(things, &mut self.0);
    }

    /// The sum of `count` dice.
    pub fn dice(&mut self, count: i32, sides: i32) -> i32 {
        let count = if sides < 1 { 0 } else { count.min(MAX_DICE) };
        (0..count).fold(0, |sum: i32, _| sum.saturating_add(self.between(1, sides)))
    }

    /// A uniform number in `0.0..1.0`.
    pub fn fraction(&mut self) -> f64 {
        self.0.random()
    }
}

#[cfg(test)]
mod tests {
    use super::Chance;

    #[test]
    fn stored_dice_carry_on_where_they_were() {
        let mut dice = Chance::stream(7, 3);
        dice.dice(5, 6);
        let mut restored: Chance =
            serde_json::from_str(&serde_json::to_string(&dice).unwrap()).unwrap();
        assert_eq!([(); 9].map(|()| restored.seed()), [(); 9].map(|()| dice.seed()));
    }

    #[test]
    fn weights_set_the_odds() {
        let mut dice = Chance::new(1);
        let draws = [(); 4000].map(|()| dice.weighted([('a', 1), ('b', 0), ('c', 3)]).unwrap());
        let drawn = |letter| draws.iter().filter(|&&it| it == letter).count();
        assert!((900..1100).contains(&drawn('a')) && drawn('b') == 0);
        assert_eq!(dice.weighted([('a', 0)]), None);
    }
}
