//! A span of win rates.

use std::{fmt, str::FromStr};

/// Rates from `low` to `high`, as shares of 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Band {
    pub low: f64,
    pub high: f64,
}

impl Band {
    /// The runs that measure a rate closely enough to tell whether it is in the band: its width is
    /// then six standard errors. It is never fewer than `sim` plays.
    pub fn runs_needed(self) -> usize {
        let (middle, error) = (self.middle(), (self.high - self.low) / 6.0);
        let runs = middle * (1.0 - middle) / (error * error);
        (runs as usize).next_multiple_of(500).clamp(1000, 10_000)
    }

    pub(crate) fn middle(self) -> f64 {
        (self.low + self.high) / 2.0
    }

    pub(crate) fn contains(self, rate: f64) -> bool {
        (self.low..=self.high).contains(&rate)
    }

    /// How far outside the band a rate is.
    pub(crate) fn distance(self, rate: f64) -> f64 {
        (self.low - rate).max(rate - self.high).max(0.0)
    }

    /// The part that the search steers for.
    pub(crate) fn aim(self) -> Self {
        self.narrowed(0.4)
    }

    /// The part in which a rate is safe: other seeds will hardly ever put it outside the band.
    pub(crate) fn core(self) -> Self {
        self.narrowed(0.3)
    }

    /// The part that will do if no edit gives a rate in the core.
    pub(crate) fn clear_of_edges(self) -> Self {
        self.narrowed(0.15)
    }

    /// The band with this share of its width taken off each end. A wide band needs no more margin
    /// than one of 25 points does, and an end that no rate can pass needs none.
    fn narrowed(self, share: f64) -> Self {
        let margin = (self.high - self.low).min(0.25) * share;
        Self {
            low: if self.low > 0.0 { self.low + margin } else { 0.0 },
            high: if self.high < 1.0 { self.high - margin } else { 1.0 },
        }
    }
}

impl FromStr for Band {
    type Err = &'static str;

    /// Reads percentages such as `60-70` or `60%-70%`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let percent = |part: &str| {
            let number: f64 = part.trim().trim_end_matches('%').parse().ok()?;
            (0.0..=100.0).contains(&number).then_some(number)
        };
        let ends = text.split_once(['-', '–']).and_then(|it| percent(it.0).zip(percent(it.1)));
        match ends {
            None => Err("write two percentages from 0 to 100, such as 60-70"),
            Some((low, high)) if low > high => Err("write the lower percentage first"),
            Some((low, high)) if high - low < 1.0 => {
                Err("write percentages that are at least 1 apart, such as 60-70")
            }
            Some((low, high)) => Ok(Self { low: low / 100.0, high: high / 100.0 }),
        }
    }
}

impl fmt::Display for Band {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [low, high] = [self.low, self.high].map(|share| (share * 1e4).round() / 100.0);
        write!(f, "{low}-{high}%")
    }
}

pub(crate) fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}
