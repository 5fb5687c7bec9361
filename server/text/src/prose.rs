//! Small helpers for words and lists.

use std::fmt::Display;

use crate::{Pen, Text, Tone, text, width};

/// "1 point", "2 points".
pub fn count(number: impl TryInto<i64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(i64::MAX);
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "a", "a and b", "a, b and c".
pub fn list(parts: &[impl Display], conjunction: &str) -> String {
    match parts {
        [] => String::new(),
        [only] => only.to_string(),
        [most @ .., last] => {
            let most: Vec<_> = most.iter().map(ToString::to_string).collect();
            format!("{} {conjunction} {last}", most.join(", "))
        }
    }
}

/// The parts that are not empty, each on its own line.
pub fn lines(parts: impl IntoIterator<Item = Text>) -> Text {
    Text::join(parts.into_iter().filter(|it| !it.is_empty()), "\n")
}

/// A list in which repeats are counted: "acorn (x3), stick".
pub fn tally(names: impl IntoIterator<Item = Text>) -> Text {
    Text::join(Pen::Screen.tally(names), ", ")
}

/// The first word of `line`, and the rest, with no space around either.
pub fn first_word(line: &str) -> (&str, &str) {
    let line = line.trim();
    line.split_once(char::is_whitespace)
        .map_or((line, ""), |(word, rest)| (word, rest.trim_start()))
}

/// Something to type.
pub fn command(line: impl Into<Text>) -> Text {
    Tone::Command.paint(line)
}

/// Something to type, within a sentence. It has backticks, since not every reader gets colour.
pub fn typed(line: impl Into<Text>) -> Text {
    text!["`", command(line), "`"]
}

/// Sentences in which whatever stands between backticks is [`typed`].
pub fn prose(sentences: &str) -> Text {
    let parts = sentences.split('`').enumerate();
    Text::join(parts.map(|(index, it)| if index % 2 == 1 { typed(it) } else { it.into() }), "")
}

/// `text`, filled out with spaces to `columns`, and with at least one after it.
pub fn column(text: impl Into<Text>, columns: usize) -> Text {
    let text = text.into();
    let filler = " ".repeat(columns.saturating_sub(width(text.as_str())).max(1));
    text![text, filler]
}
