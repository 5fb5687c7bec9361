//! Codes and tokens that nobody can guess.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha20Rng;

/// Characters that are hard to mistake for one another. Each is worth five bits.
const ALPHABET: &[u8; 32] = b"ABCDEFGHJKLMNPQRSTUVWXYZ23456789";

/// A generator of secrets. It is separate from the game's dice, whose seed may be known.
pub struct Secrets(ChaCha20Rng);

impl Secrets {
    /// Makes a generator. `seed` must come from the operating system's randomness.
    pub fn new(seed: [u8; 32]) -> Self {
        Self(ChaCha20Rng::from_seed(seed))
    }

    /// An 80-bit code, for a person to type.
    pub fn code(&mut self) -> String {
        self.draw(16)
    }

    /// A 200-bit token, for a browser to keep.
    pub(crate) fn token(&mut self) -> String {
        self.draw(40)
    }

    fn draw(&mut self, length: usize) -> String {
        (0..length).map(|_| char::from(ALPHABET[self.0.random_range(..ALPHABET.len())])).collect()
    }
}
