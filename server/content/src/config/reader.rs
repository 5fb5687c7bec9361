//! The kinds of value that settings take. Each one both reads a text and says what it allows.

use std::{ops::RangeInclusive, str::FromStr};

use chitter_text::{closest, did_you_mean};

use crate::{
    RoomId,
    notation::{whole, within},
};

const IDS: RangeInclusive<i64> = i32::MIN as i64..=i32::MAX as i64;

/// As much of what a setting takes as an editor can check.
pub enum Allowed {
    Text,
    Number(RangeInclusive<i64>),
    Word(&'static [&'static str]),
}

/// The error says what to write instead.
type Read<T> = dyn Fn(&str) -> Result<T, String>;

/// Turns the text of a setting into a `T`.
pub struct Reader<T> {
    allowed: Allowed,
    read: Box<Read<T>>,
}

impl<T: 'static> Reader<T> {
    pub fn new(allowed: Allowed, read: impl Fn(&str) -> Result<T, String> + 'static) -> Self {
        Self { allowed, read: Box::new(read) }
    }

    pub fn allowed(self) -> Allowed {
        self.allowed
    }

    pub fn read(&self, text: &str) -> Result<T, String> {
        (self.read)(text)
    }

    pub fn map<U: 'static>(self, convert: fn(T) -> U) -> Reader<U> {
        Reader::new(self.allowed, move |text| (self.read)(text).map(convert))
    }

    /// Replaces the advice that a refused value gets.
    pub fn with_cure(self, cure: &'static str) -> Self {
        Self::new(self.allowed, move |text| (self.read)(text).map_err(|_| cure.to_owned()))
    }
}

pub fn number<T: TryFrom<i64> + 'static>(range: RangeInclusive<i64>) -> Reader<T> {
    Reader::new(Allowed::Number(range.clone()), move |text| within(whole(text), range.clone()))
}

/// A number that need not be whole.
pub(super) fn decimal(range: RangeInclusive<f64>) -> Reader<f64> {
    Reader::new(Allowed::Text, move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| format!("write a number from {} to {}", range.start(), range.end()))
    })
}

pub(super) fn switch() -> Reader<bool> {
    choice(&["on", "off"], &[true, false])
}

pub(super) fn id() -> Reader<i32> {
    number(IDS).with_cure("write an id, which is a whole number")
}

pub fn words() -> Reader<String> {
    Reader::new(Allowed::Text, |text| match text.is_empty() || text.contains(char::is_control) {
        true => Err("write one line of text".to_owned()),
        false => Ok(text.to_owned()),
    })
}

pub fn parsed<T: FromStr<Err: ToString> + 'static>() -> Reader<T> {
    Reader::new(Allowed::Text, |text| text.parse().map_err(|cure: T::Err| cure.to_string()))
}

/// Values with commas between them, or `none`.
pub fn list<T: 'static>(read: fn(&str) -> Option<T>, cure: &'static str) -> Reader<Vec<T>> {
    Reader::new(Allowed::Text, move |text| {
        let values = text.split(',').filter(|_| text != "none").map(|it| read(it.trim()));
        values.collect::<Option<_>>().ok_or_else(|| cure.to_owned())
    })
}

pub fn one_of(choices: &'static [&'static str]) -> Reader<&'static str> {
    Reader::new(Allowed::Word(choices), |text| {
        choices.iter().copied().find(|choice| choice.eq_ignore_ascii_case(text)).ok_or_else(|| {
            let guess = closest(text, choices.iter().copied());
            let guess = guess.map(|meant| format!("; {}", did_you_mean(meant)));
            format!("choose from: {}{}", choices.join(", "), guess.unwrap_or_default())
        })
    })
}

/// The value in the same place as the word that is written.
pub fn choice<T: Copy>(words: &'static [&'static str], values: &'static [T]) -> Reader<T> {
    let Reader { allowed, read } = one_of(words);
    let place = move |word| words.iter().position(|it| *it == word).unwrap_or(0);
    Reader::new(allowed, move |text| read(text).map(|word| values[place(word)]))
}

/// Rooms, with commas between them.
pub(super) fn ids() -> Reader<Vec<RoomId>> {
    list(|text| id().read(text).ok().map(RoomId), "write ids like `900, 901`, or `none`")
}
