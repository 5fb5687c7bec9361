//! Arithmetic that rounds once, at the end, and is the same on every machine.

use std::{borrow::Cow, fmt};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, de};

/// No result is larger, so that a handful of them can be added up without a second thought.
const LARGEST: i128 = 1_000_000;

/// A product of fractions, never below zero.
#[derive(Clone, Copy)]
pub(crate) struct Exact {
    over: i128,
    under: i128,
}

impl Exact {
    pub(crate) fn of(whole: i32) -> Self {
        Self { over: whole.max(0).into(), under: 1 }
    }

    pub(crate) fn ratio(self, over: i32, under: i32) -> Self {
        Self {
            over: self.over.saturating_mul(over.max(0).into()),
            under: self.under.saturating_mul(under.max(1).into()),
        }
    }

    pub(crate) fn percent(self, percent: i32) -> Self {
        self.ratio(percent, 100)
    }

    pub(crate) fn times(self, factor: Decimal) -> Self {
        self.ratio(factor.hundredths, 100)
    }

    /// To the nearest whole number, a half going up.
    pub(crate) fn round(self) -> i32 {
        self.down_from(self.under / 2)
    }

    pub(crate) fn floor(self) -> i32 {
        self.down_from(0)
    }

    pub(crate) fn ceil(self) -> i32 {
        self.down_from(self.under - 1)
    }

    fn down_from(self, lift: i128) -> i32 {
        (self.over.saturating_add(lift) / self.under).min(LARGEST) as i32
    }
}

/// A number from 0 to 10,000 with at most two decimals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Decimal {
    pub hundredths: i32,
}

impl Decimal {
    pub(crate) const ONE: Self = Self { hundredths: 100 };
    const MAX: u16 = 10_000;

    fn parse(text: &str) -> Option<Self> {
        let (whole, decimals) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
        let is_fraction = decimals.len() <= 2 && decimals.bytes().all(|it| it.is_ascii_digit());
        let whole = i32::from(whole.parse::<u16>().ok()?);
        let hundredths = whole * 100 + i32::from(format!("{decimals:0<2}").parse::<u8>().ok()?);
        (is_fraction && hundredths <= i32::from(Self::MAX) * 100).then_some(Self { hundredths })
    }
}

impl From<Decimal> for f64 {
    fn from(number: Decimal) -> Self {
        Self::from(number.hundredths) / 100.0
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}

impl<'de> Deserialize<'de> for Decimal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let cure = "write a number from 0 to 10000 with at most two decimals, such as `2.5`";
        Self::parse(&String::deserialize(deserializer)?).ok_or_else(|| de::Error::custom(cure))
    }
}

impl JsonSchema for Decimal {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Decimal".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "number", "minimum": 0, "maximum": Self::MAX })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_half_rounds_up() {
        let rounded = [149, 150, 151].map(|percent| Exact::of(1).percent(percent).round());
        assert_eq!(rounded, [1, 2, 2]);
        assert_eq!([1, 2].map(|thirds| Exact::of(thirds).ratio(1, 3).round()), [0, 1]);
    }

    #[test]
    fn an_absurd_product_is_capped() {
        let product = (0..9).fold(Exact::of(i32::MAX), |it, _| it.ratio(i32::MAX, 1));
        assert_eq!(product.round(), 1_000_000);
    }

    #[test]
    fn decimals_are_read_exactly() {
        let read = |text| Decimal::parse(text).map(|it| it.hundredths);
        assert_eq!(["2", "2.5", "0.05"].map(read), [Some(200), Some(250), Some(5)]);
        assert_eq!(["-1", "1.005", "1.+5", "x", "10001"].map(read), [None; 5]);
    }
}
