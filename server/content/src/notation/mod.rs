//! The short notations that files, settings and scripts share: numbers, durations and dice.

mod dice;
mod period;

use std::ops::RangeInclusive;

pub(crate) use chitter_minigame::whole;

/// `number` if it is within `range`, or else what to write instead.
pub(crate) fn within<T: TryFrom<i64>>(
    number: Option<i64>,
    range: RangeInclusive<i64>,
) -> Result<T, String> {
    number
        .filter(|number| range.contains(number))
        .and_then(|number| number.try_into().ok())
        .ok_or_else(|| format!("write a whole number from {} to {}", range.start(), range.end()))
}
