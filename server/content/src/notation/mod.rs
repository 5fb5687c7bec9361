//! The short notations that files, settings and scripts share: numbers, durations and dice.

mod dice;
mod period;

use std::ops::RangeInclusive;

/// Reads a whole number, also when it is written `+5`, `5.0` or `5_000`.
pub(crate) fn whole(text: &str) -> Option<i64> {
    let text = text.trim();
    let digits = match text.split_once('.') {
        // `1.000` is a thousand to much of the world, so only one zero may follow the point.
        Some((digits, "0")) => digits,
        _ => text,
    };
    digits.replace('_', "").parse().ok()
}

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
