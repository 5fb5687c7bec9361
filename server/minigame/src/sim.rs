//! Measuring a game by playing it many times.

use std::{any::Any, error::Error, fmt::Display};

use chitter_text::Text;
use serde::Serialize;
use serde_json::Value;

use crate::Place;

/// Why a simulation could not be run. It is shown to whoever asked for it.
pub type SimError = Box<dyn Error + Send + Sync>;

/// The runs that were asked for. Play them with [`each`](#method.each).
pub trait Runs {
    /// The seed that was asked for, from which the seed of each run follows.
    fn seed(&self) -> u64;

    /// The seed of the run with this number, from 1.
    fn seed_of(&self, number: usize) -> u64;

    /// Like `each`, with the type of the outcomes erased.
    fn each_boxed(
        &self,
        play: &(dyn Fn(u64) -> Box<dyn Any + Send> + Sync),
    ) -> Result<Vec<Box<dyn Any + Send>>, SimError>;
}

impl dyn Runs + '_ {
    /// Calls `play` with each run's seed, on every core, and gives the outcomes in order.
    pub fn each<T: Send + 'static>(
        &self,
        play: impl Fn(u64) -> T + Sync,
    ) -> Result<Vec<T>, SimError> {
        let outcomes = self.each_boxed(&|seed| Box::new(play(seed)))?;
        Ok(outcomes.into_iter().filter_map(|outcome| Some(*outcome.downcast().ok()?)).collect())
    }
}

/// What a simulation prints.
#[derive(Clone, Debug, PartialEq)]
pub enum SimOutput {
    /// The results, for `--format text` and for `--format json`.
    Report { text: String, json: Value },
    /// The story of one run.
    Transcript(Text),
}

impl SimOutput {
    /// A report from a struct. Its text should end with a newline.
    pub fn report(report: &(impl Display + Serialize)) -> Result<Self, SimError> {
        Ok(Self::Report { text: report.to_string(), json: serde_json::to_value(report)? })
    }
}

/// Numbers that a designer would change to make a game easier or harder, and so `tune` may.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knob {
    /// Each whole number or range that is written at or under one of these places.
    pub places: Vec<Place>,
    /// Whether the numbers go up and down together, rather than each by itself.
    pub is_linked: bool,
    /// What a change would affect besides what is being measured, such as `the other dungeons`.
    /// `tune` turns such a knob only if the others are not enough, and then says so.
    pub also_affects: Vec<String>,
}

impl Knob {
    /// The numbers under these keys of the definition at `place`, each by itself.
    pub fn each(place: &Place, keys: &[&str]) -> Self {
        let places = keys.iter().map(|key| place.key(key)).collect();
        Self { places, is_linked: false, also_affects: Vec::new() }
    }

    /// The numbers under these keys, for when one cannot change without the others.
    pub fn linked(place: &Place, keys: &[&str]) -> Self {
        Self { is_linked: true, ..Self::each(place, keys) }
    }

    #[must_use]
    pub fn also_affecting(self, others: impl IntoIterator<Item = String>) -> Self {
        Self { also_affects: others.into_iter().collect(), ..self }
    }
}
