//! The sums and formats that every report uses.

use std::{collections::BTreeMap, fmt};

use chitter_text::Text;

pub(crate) fn tally<K: Ord>(keys: impl Iterator<Item = K>) -> BTreeMap<K, usize> {
    keys.fold(BTreeMap::new(), |mut counts, key| {
        *counts.entry(key).or_default() += 1;
        counts
    })
}

pub(crate) fn mean(values: impl Iterator<Item = u64>) -> Option<f64> {
    let (sum, number) =
        values.fold((0_u128, 0_u32), |(sum, number), it| (sum + u128::from(it), number + 1));
    (number > 0).then(|| sum as f64 / f64::from(number))
}

/// Formats seconds as minutes and seconds, as in "4:05".
pub(crate) fn clock(seconds: f64) -> String {
    let seconds = seconds.round() as u64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Writes labelled lines in two columns.
pub(crate) fn write_rows(
    f: &mut fmt::Formatter<'_>,
    rows: Vec<(&str, Vec<String>)>,
) -> fmt::Result {
    for (label, lines) in rows {
        for (line, label) in lines.iter().zip(std::iter::once(label).chain(std::iter::repeat(""))) {
            writeln!(f, "  {label:<15}{}", Text::from(line))?;
        }
    }
    Ok(())
}

pub(crate) fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

/// `part` as a share of `whole`, or 0 if the whole is nothing.
pub(crate) fn share(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}
