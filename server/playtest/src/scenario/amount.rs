//! Numbers and ranges, as people write them.

use std::fmt;

use chitter_text::first_word;

use super::mistake::{Mistake, quote};

/// The whole numbers from `least` to `most`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Amount {
    pub(super) least: u64,
    pub(super) most: u64,
}

impl Amount {
    pub(super) const SOME: Self = Self { least: 1, most: u64::MAX };

    pub(super) const fn exactly(number: u64) -> Self {
        Self { least: number, most: number }
    }

    /// Reads text that holds an amount and nothing else.
    pub(super) fn parse(text: &str) -> Result<Self, Mistake> {
        match Self::split(text)? {
            Some((amount, "")) => Ok(amount),
            _ => Err(Mistake::new(
                format!("{} is not a number or a range", quote(text)),
                "write it like `3`, `2-4`, `at least 3` or `at most 3`",
            )),
        }
    }

    /// The amount that `text` starts with, if any, and the words after it.
    pub(super) fn split(text: &str) -> Result<Option<(Self, &str)>, Mistake> {
        match Self::leading(text) {
            Some((Self { least, most }, _)) if least > most => Err(Mistake::new(
                format!("the range from {least} to {most} is backwards"),
                format!("write `{most}-{least}`"),
            )),
            found => Ok(found),
        }
    }

    fn leading(text: &str) -> Option<(Self, &str)> {
        if let Some(rest) = after(text, "no").or_else(|| after(text, "none")) {
            return Some((Self::exactly(0), rest));
        }
        if let Some(rest) = after(text, "at least") {
            return number(rest).map(|(least, rest)| (Self { least, most: u64::MAX }, rest));
        }
        if let Some(rest) = after(text, "at most") {
            return number(rest).map(|(most, rest)| (Self { least: 0, most }, rest));
        }
        let (least, rest) = number(text)?;
        let upper = rest.strip_prefix(['-', '–']).or_else(|| after(rest, "to")).and_then(number);
        let (most, rest) = upper.unwrap_or((least, rest));
        Some((Self { least, most }, rest))
    }

    pub(super) fn contains(self, number: u64) -> bool {
        (self.least..=self.most).contains(&number)
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { least, most } if least == most => write!(f, "{least}"),
            Self { least, most: u64::MAX } => write!(f, "at least {least}"),
            Self { least: 0, most } => write!(f, "at most {most}"),
            Self { least, most } => write!(f, "{least} to {most}"),
        }
    }
}

/// What follows `words` in `text`, if it starts with them in any case.
pub(super) fn after<'a>(text: &'a str, words: &str) -> Option<&'a str> {
    words.split(' ').try_fold(text, |text, wanted| {
        let (word, rest) = first_word(text);
        word.eq_ignore_ascii_case(wanted).then_some(rest)
    })
}

fn number(text: &str) -> Option<(u64, &str)> {
    let text = text.trim();
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    // Digits followed by a letter are part of a name, as in `2nd key`.
    let is_word = rest.starts_with(char::is_alphabetic);
    Some((digits.parse().ok().filter(|_| !is_word)?, rest.trim_start()))
}
