//! Durations, as builders and scripts write them.

use std::str::FromStr;

use chitter_text::{closest, did_you_mean, quote};

use crate::{Delay, Interval, Period, TimeOfDay, When};

const HOUR: u64 = 3600;
const DAY: u64 = 24 * HOUR;

/// Each unit's spellings, the plural first, and its length in seconds. A round has none.
const UNITS: [(&[&str], Option<u64>); 8] = [
    (&["rounds", "round"], None),
    (&["seconds", "second", "secs", "sec"], Some(1)),
    (&["minutes", "minute", "mins", "min"], Some(60)),
    (&["hours", "hour", "hourly"], Some(HOUR)),
    (&["days", "day", "daily"], Some(DAY)),
    (&["weeks", "week", "weekly"], Some(7 * DAY)),
    (&["months", "month", "monthly"], Some(730 * HOUR)),
    (&["years", "year", "yearly"], Some(365 * DAY)),
];
const REAL: [&str; 2] = ["real", "irl"];
const GAME: [&str; 2] = ["game", "gametime"];
const TIMES_OF_DAY: [(&str, TimeOfDay); 4] = [
    ("midnight", TimeOfDay::Midnight),
    ("sunrise", TimeOfDay::Sunrise),
    ("noon", TimeOfDay::Noon),
    ("sunset", TimeOfDay::Sunset),
];

const EXAMPLE: &str = "write a duration like `3 rounds`, `2 hours` or `5 real minutes`";

impl Period {
    /// Reads a duration as GoMud does for scripts, refusing nothing: three letters decide the
    /// unit, an unknown unit is rounds, and an unreadable number is 1. A time of day counts as
    /// the day that it takes to come round again.
    pub fn lenient(text: &str, rounds_per_day: u64) -> Self {
        let text = text.to_lowercase();
        let (real, words) = split_clock(&text);
        let number = |word: &str| word.parse::<i64>().ok().map(|n| n.max(1).unsigned_abs());
        let (count, unit) = match words[..] {
            [] => return Self::Rounds(0),
            [only] => number(only).map_or((1, only), |count| (count, "hours")),
            [count, unit, ..] => (number(count).unwrap_or(1), unit),
        };
        let seconds = match time_of_day(unit).is_some() {
            true => Some(DAY),
            false => unit_length(|spelling| unit.starts_with(&spelling[..3])).flatten(),
        };
        interval(count, seconds.filter(|&seconds| real || seconds > 1), real)
            .rounded_down(rounds_per_day)
    }

    /// What to write instead, if [`Self::lenient`] would have to guess at `text`.
    pub(crate) fn guesswork(text: &str) -> Option<String> {
        text.parse::<When<Interval>>().err()
    }
}

fn interval(count: u64, unit_seconds: Option<u64>, real: bool) -> Interval {
    match unit_seconds.map(|seconds| seconds.saturating_mul(count)) {
        None => Interval::Fixed(Period::Rounds(count)),
        Some(seconds) if real => Interval::Fixed(Period::RealSeconds(seconds)),
        Some(seconds) => Interval::GameSeconds(seconds),
    }
}

impl FromStr for Interval {
    type Err = String;

    /// Reads `[N] [real] unit`, refusing whatever it would have to guess at.
    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.to_lowercase();
        let (real, words) = split_clock(&text);
        let is_count = |word: &str| !word.starts_with(char::is_alphabetic);
        let (count, units) = match &words[..] {
            [count] if is_count(count) && !real => (*count, &["hours"][..]),
            [count, units @ ..] if is_count(count) => (*count, units),
            units => ("1", units),
        };
        let count: u32 = count.parse().map_err(|_| EXAMPLE)?;
        let lengths = units.iter().map(|unit| strict_unit(unit)).collect::<Result<Vec<_>, _>>()?;
        match lengths[..] {
            _ if count == 0 => Err("the number in a duration is at least 1".to_owned()),
            [Some(1)] if !real => Err(format!(
                "game time has no seconds; write `{count} real seconds` or `{count} rounds`"
            )),
            [seconds] => Ok(interval(count.into(), seconds, real)),
            _ => Err(EXAMPLE.to_owned()),
        }
    }
}

impl When {
    /// As [`Period::lenient`], but a time of day is the next such time.
    pub fn lenient(text: &str, rounds_per_day: u64) -> Self {
        time_of_day(text)
            .map_or_else(|| Self::After(Period::lenient(text, rounds_per_day)), Self::At)
    }
}

impl FromStr for When<Interval> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        time_of_day(text).map_or_else(|| text.parse().map(Self::After), |time| Ok(Self::At(time)))
    }
}

impl FromStr for Delay {
    type Err = String;

    /// Reads seconds, which are always real and may have a fraction or no unit, or any [`When`].
    fn from_str(text: &str) -> Result<Self, String> {
        const CURE: &str = "write a number of seconds from 0, or a duration like `3 rounds`";
        let text = text.to_lowercase();
        let is_seconds = |unit: &str| strict_unit(unit) == Ok(Some(1));
        let seconds = match split_clock(&text).1[..] {
            [] => return Err(CURE.to_owned()),
            [number] => number.parse::<f64>().ok(),
            [number, unit] if is_seconds(unit) => number.parse().ok(),
            _ => None,
        };
        match seconds {
            Some(seconds) if seconds.is_finite() && seconds >= 0.0 => {
                Ok(Self::Millis((seconds * 1000.0).round() as u64))
            }
            Some(_) => Err(CURE.to_owned()),
            None => text.parse().map(Self::Until),
        }
    }
}

fn time_of_day(text: &str) -> Option<TimeOfDay> {
    let word = text.split_whitespace().next_back()?.to_lowercase();
    TIMES_OF_DAY.iter().find(|it| it.0 == word).map(|it| it.1)
}

/// Whether `text` asks for clock time, and its other words.
fn split_clock(text: &str) -> (bool, Vec<&str>) {
    let real = text.split_whitespace().any(|word| REAL.contains(&word));
    let others = |word: &&str| !REAL.contains(word) && !GAME.contains(word);
    (real, text.split_whitespace().filter(others).collect())
}

fn unit_length(matches: impl Fn(&str) -> bool) -> Option<Option<u64>> {
    UNITS.iter().find(|(spellings, _)| spellings.iter().any(|it| matches(it))).map(|unit| unit.1)
}

fn strict_unit(word: &str) -> Result<Option<u64>, String> {
    unit_length(|spelling| spelling == word).ok_or_else(|| {
        let known = UNITS.iter().flat_map(|unit| unit.0).chain(&REAL).chain(&GAME).copied();
        let cure = closest(word, known).map_or(EXAMPLE.to_owned(), did_you_mean);
        format!("{} is not a unit of time; {cure}", quote(word))
    })
}

#[cfg(test)]
mod tests {
    use super::{Period::*, *};

    fn strict(text: &str, rounds_per_day: u64) -> Result<Period, String> {
        text.parse().map(|it: Interval| it.period(rounds_per_day))
    }

    #[test]
    fn only_game_time_follows_the_length_of_a_day() {
        let lengths =
            ["2 hours", "1 week", "3 rounds", "1 real hour"].map(|it| strict(it, 48).unwrap());
        assert_eq!(lengths, [Rounds(4), Rounds(336), Rounds(3), RealSeconds(3600)]);
        assert_eq!(Period::lenient("2", 48), Rounds(4));
    }

    #[test]
    fn both_readings_agree_on_well_formed_durations() {
        for (text, period) in [
            ("3 rounds", Rounds(3)),
            ("10 minutes", Rounds(6)),
            ("1 hour", Rounds(37)),
            ("2", Rounds(75)),
            ("Daily", Rounds(900)),
            ("1 game week", Rounds(6300)),
            ("1 month", Rounds(27_375)),
            ("1 year", Rounds(328_500)),
            ("30 REAL minutes", RealSeconds(1800)),
            ("2 hours irl", RealSeconds(7200)),
            ("1 real day", RealSeconds(86_400)),
            ("45 real seconds", RealSeconds(45)),
        ] {
            assert_eq!(strict(text, 900), Ok(period), "{text}");
            assert_eq!(Period::lenient(text, 900), period, "{text}");
        }
    }

    #[test]
    fn the_lenient_reading_guesses_where_the_strict_one_explains() {
        for (text, guess, explanation) in [
            ("5 real minuts", RealSeconds(300), "did you mean `minutes`?"),
            ("5 rael minutes", Rounds(5), "did you mean `real`?"),
            ("10 seconds", Rounds(10), "`10 real seconds` or `10 rounds`"),
            ("0 days", Rounds(900), "at least 1"),
            ("1.5 hours", Rounds(37), "like `3 rounds`"),
            ("sunset", Rounds(900), "not a unit"),
            ("", Rounds(0), "like `3 rounds`"),
        ] {
            assert_eq!(Period::lenient(text, 900), guess, "{text}");
            let refusal = strict(text, 900).unwrap_err();
            assert!(refusal.contains(explanation), "{text}: {refusal}");
        }
    }

    #[test]
    fn a_duration_in_a_file_is_never_nothing() {
        assert_eq!(strict("1 minute", 900), Ok(Rounds(1)));
    }
}
