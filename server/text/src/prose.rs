//! Small helpers for words and lists.

use crate::{Text, Tone, text, width};

/// "1 point", "2 points".
pub fn count(number: impl TryInto<i64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(i64::MAX);
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A list in which repeats are counted: "acorn (x3), stick".
pub fn tally(names: impl IntoIterator<Item = Text>) -> Text {
    let mut counted: Vec<(Text, usize)> = Vec::new();
    for name in names {
        match counted.iter_mut().find(|(seen, _)| *seen == name) {
            Some((_, count)) => *count += 1,
            None => counted.push((name, 1)),
        }
    }
    let entry = |(name, count)| if count > 1 { text![name, " (x", count, ")"] } else { name };
    Text::join(counted.into_iter().map(entry), ", ")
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

/// `text`, filled out with spaces to `columns`, and with at least one after it.
pub fn column(text: impl Into<Text>, columns: usize) -> Text {
    let text = text.into();
    let filler = " ".repeat(columns.saturating_sub(width(text.as_str())).max(1));
    text![text, filler]
}
