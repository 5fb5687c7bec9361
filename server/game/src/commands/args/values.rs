//! Arguments that are words and numbers, and name nothing in the world.

use std::str::FromStr;

use chitter_text::text;

use super::{Arg, Reader, pattern::first_term};
use crate::{
    matching::Fit,
    systems::refusal::{Refusal, because},
};

/// Any words, as they were typed.
#[derive(Default)]
pub(crate) struct FreeText(pub(crate) String);

impl Arg for FreeText {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let words = reader.words();
        reader.note_text(words);
        Ok(Self(words.to_owned()))
    }
}

/// One word, or a phrase in double quotes, as it was typed but without the quotes.
pub(crate) struct Word(pub(crate) String);

impl Arg for Word {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let (term, rest) = first_term(reader.words());
        let word = term.strip_prefix('"').map_or(Some(term), |it| it.strip_suffix('"'));
        let word = word.map(str::trim).filter(|word| !word.is_empty() && rest.is_empty());
        reader.note_text(term);
        word.map(|word| Self(word.to_owned())).ok_or(Refusal::Usage)
    }
}

/// A phrase that must be typed in double quotes. The quotes are removed.
pub(crate) struct Quoted(pub(crate) String);

impl Arg for Quoted {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let phrase = reader.words().strip_prefix('"').and_then(|it| it.strip_suffix('"'));
        let phrase = phrase.map(str::trim).filter(|it| !it.is_empty() && !it.contains('"'));
        phrase.map(|phrase| Self(phrase.to_owned())).ok_or(Refusal::Usage)
    }
}

/// One of the words between a pattern's braces, in lower case.
pub(crate) struct Keyword(pub(crate) String);

impl Arg for Keyword {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        Ok(Self(reader.words().to_lowercase()))
    }
}

pub(crate) struct Number<T>(pub(crate) T);

impl<T: FromStr> Number<T> {
    pub(crate) fn parse(typed: &str) -> Result<T, Refusal> {
        let wrong = |_| because(text!["\"", typed, "\" is not a number that will do here."]);
        typed.parse().map_err(wrong)
    }
}

impl<T: FromStr + 'static> Arg for Number<T> {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let number = Self::parse(reader.words()).inspect_err(|_| reader.is_misshapen = true)?;
        reader.note_fit(Fit::Exact);
        Ok(Self(number))
    }
}

/// An amount of gold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Amount {
    All,
    Exactly(u64),
}

impl Amount {
    /// Parses a number, or `all`.
    pub(super) fn parse(typed: &str) -> Result<Self, Refusal> {
        match typed.parse() {
            Ok(amount @ 1..) => Ok(Self::Exactly(amount)),
            _ if typed.eq_ignore_ascii_case("all") => Ok(Self::All),
            _ => Err(because("An amount of gold is a whole number, from 1 up.")),
        }
    }

    /// The amount as a number, given how much `all` is.
    pub(crate) fn of(self, all: u64) -> u64 {
        match self {
            Self::All => all,
            Self::Exactly(amount) => amount,
        }
    }
}

impl Arg for Amount {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let amount = Self::parse(reader.words())?;
        reader.note_fit(Fit::Exact);
        Ok(amount)
    }
}
