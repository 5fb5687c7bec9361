//! The styled text type.

use std::{fmt, mem, ops::Range};

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use crate::{Color, Palette, Style, Tone, markup};

/// Joins strings, numbers and [`Text`]s into one [`Text`]. Strings are never read as markup.
#[macro_export]
macro_rules! text {
    ($($part:expr),* $(,)?) => {{
        let mut text = $crate::Text::default();
        $(text.push($part);)*
        text
    }};
}

/// A run of characters in one style.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span<'a> {
    pub text: &'a str,
    pub style: Style,
}

/// Text with colours. It holds no control character but the newline, so it is safe to send to any
/// terminal. Its `Display` form is the characters alone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Text {
    plain: String,
    /// Where each span ends, and its style. What follows the last has no style, so most short texts
    /// need none.
    runs: Vec<(u32, Style)>,
}

impl Text {
    /// Adds `part` at the end.
    pub fn push(&mut self, part: impl Part) {
        part.append_to(self);
    }

    /// Adds `part` on a line of its own.
    pub fn line(&mut self, part: impl Part) {
        if !self.is_empty() {
            self.push("\n");
        }
        self.push(part);
    }

    /// `parts` with `separator` between them.
    pub fn join(parts: impl IntoIterator<Item = impl Part>, separator: &str) -> Self {
        let mut joined = Self::default();
        for (position, part) in parts.into_iter().enumerate() {
            if position > 0 {
                joined.push(separator);
            }
            joined.push(part);
        }
        joined
    }

    pub fn is_empty(&self) -> bool {
        self.plain.is_empty()
    }

    /// The size of the characters in bytes.
    pub fn len(&self) -> usize {
        self.plain.len()
    }

    /// The characters alone.
    pub fn as_str(&self) -> &str {
        &self.plain
    }

    pub fn spans(&self) -> impl Iterator<Item = Span<'_>> {
        self.ends().scan(0, |start, (end, style)| {
            Some(Span { text: &self.plain[mem::replace(start, end)..end], style })
        })
    }

    /// Where each span ends, and its style.
    pub(crate) fn ends(&self) -> impl Iterator<Item = (usize, Style)> {
        let rest = self.has_unstyled_end().then(|| (self.len(), Style::default()));
        self.runs.iter().map(|&(end, style)| (end as usize, style)).chain(rest)
    }

    fn has_unstyled_end(&self) -> bool {
        self.runs.last().map_or(0, |&(end, _)| end as usize) < self.len()
    }

    /// The characters at `bytes`, in their colours.
    pub(crate) fn slice(&self, bytes: Range<usize>) -> Self {
        let (mut slice, mut start) = (Self::default(), bytes.start);
        for (end, style) in self.ends().skip_while(|&(end, _)| end <= bytes.start) {
            let end = end.min(bytes.end);
            slice.push_clean(&self.plain[mem::replace(&mut start, end)..end], style);
        }
        slice
    }

    /// The same characters with no colour.
    #[must_use]
    pub fn uncolored(self) -> Self {
        Self { runs: Vec::new(), ..self }
    }

    /// The same text, starting with a capital letter.
    #[must_use]
    pub fn capitalized(mut self) -> Self {
        if let Some(first) = self.plain.chars().next().filter(|it| it.is_lowercase()) {
            let (old, capital) = (first.len_utf8(), first.to_uppercase().to_string());
            self.plain.replace_range(..old, &capital);
            for (end, _) in &mut self.runs {
                *end = *end - old as u32 + capital.len() as u32;
            }
        }
        self
    }

    /// The same text with `tone` on each uncoloured word that `wanted` picks. It sees them in lower
    /// case.
    #[must_use]
    pub fn highlight(&self, tone: Tone, wanted: impl Fn(&str) -> bool) -> Self {
        let mut text = Self { plain: String::with_capacity(self.len()), runs: Vec::new() };
        for Span { text: run, style } in self.spans() {
            let lit = Style { fg: style.fg.or(Some(Color::Tone(tone))), ..style };
            let mut plain_from = 0;
            for (at, word) in
                run.unicode_word_indices().filter(|(_, it)| wanted(&it.to_lowercase()))
            {
                text.push_clean(&run[plain_from..at], style);
                text.push_clean(word, lit);
                plain_from = at + word.len();
            }
            text.push_clean(&run[plain_from..], style);
        }
        text
    }

    /// Gives each tone the colour that `palette` has for it.
    pub fn recolor(&mut self, palette: &Palette) {
        for (_, style) in &mut self.runs {
            style.fg = style.fg.map(|color| palette.resolve(color));
        }
    }

    pub(crate) fn push_styled(&mut self, raw: &str, style: Style) {
        if raw.bytes().all(|byte| byte == b'\n' || (b' '..=b'~').contains(&byte)) {
            return self.push_clean(raw, style);
        }
        let clean = raw.chars().filter_map(|c| match c {
            '\n' => Some(c),
            '\t' => Some(' '),
            _ if c.is_control() => None,
            _ => Some(markup::unshield_char(c)),
        });
        self.push_clean(&clean.collect::<String>(), style);
    }

    fn push_clean(&mut self, run: &str, style: Style) {
        if run.is_empty() {
            return;
        }
        let (start, end) = (self.len() as u32, (self.len() + run.len()) as u32);
        if style != Style::default() {
            if self.has_unstyled_end() {
                self.runs.push((start, Style::default()));
            }
            self.runs.pop_if(|last| last.1 == style);
            self.runs.push((end, style));
        }
        // Most texts are added to, a few words at a time.
        self.plain.reserve(if self.plain.capacity() == 0 { run.len().max(32) } else { 0 });
        self.plain.push_str(run);
    }
}

/// Something that can be added to a [`Text`].
pub trait Part {
    fn append_to(self, text: &mut Text);
}

impl Part for &str {
    fn append_to(self, text: &mut Text) {
        text.push_styled(self, Style::default());
    }
}

impl Part for &Text {
    fn append_to(self, text: &mut Text) {
        text.plain.reserve(self.len());
        self.spans().for_each(|span| text.push_clean(span.text, span.style));
    }
}

impl Part for Text {
    fn append_to(self, text: &mut Text) {
        if text.is_empty() { *text = self } else { text.push(&self) }
    }
}

impl Tone {
    /// Colours whatever in `text` has no colour yet.
    pub fn paint(self, text: impl Into<Text>) -> Text {
        let mut text = text.into();
        if text.has_unstyled_end() {
            text.runs.push((text.len() as u32, Style::default()));
        }
        for (_, style) in &mut text.runs {
            style.fg.get_or_insert(Color::Tone(self));
        }
        text
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.plain)
    }
}

impl From<&str> for Text {
    fn from(plain: &str) -> Self {
        let mut text = Self::default();
        text.push_styled(plain, Style::default());
        text
    }
}

impl From<&Text> for Text {
    fn from(text: &Text) -> Self {
        text.clone()
    }
}

macro_rules! from_display {
    ($($source:ty),*) => {$(
        impl From<$source> for Text {
            fn from(value: $source) -> Self {
                value.to_string().as_str().into()
            }
        }

        impl Part for $source {
            fn append_to(self, text: &mut Text) {
                text.push(self.to_string().as_str());
            }
        }
    )*};
}

from_display!(String, &String, i32, u32, i64, u64, usize);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_never_get_in() {
        assert_eq!(text!["a\x1b[2J\x07\r\u{9b}b\tc\n"].to_string(), "a[2Jb c\n");
    }

    #[test]
    fn painting_keeps_inner_colours() {
        let text = Tone::Speech.paint(text!["hi ", Tone::Gold.paint(5)]);
        let colors: Vec<_> = text.spans().map(|span| span.style.fg).collect();
        assert_eq!(colors, [Some(Color::Tone(Tone::Speech)), Some(Color::Tone(Tone::Gold))]);
    }

    #[test]
    fn a_world_recolours_a_tone_by_its_alias() {
        let mut palette = Palette::default();
        palette.set("gold", 3);
        let mut text = Tone::Gold.paint("5 gold");
        text.recolor(&palette);
        assert_eq!(text.spans().next().unwrap().style.fg, Some(Color::Index(3)));
    }

    #[test]
    fn highlighting_takes_whole_words() {
        let text = text!["Oak, oaken oak."].highlight(Tone::Noun, |word| word == "oak");
        let runs: Vec<_> = text.spans().map(|it| (it.text, it.style.fg.is_some())).collect();
        assert_eq!(runs, [("Oak", true), (", oaken ", false), ("oak", true), (".", false)]);
    }

    #[test]
    fn capitalizes_any_script() {
        assert_eq!(text!["élan"].capitalized().to_string(), "Élan");
        // These capitals are shorter and longer than their small letters.
        for (small, capital) in [("ı", "I"), ("ŉ", "ʼN")] {
            let with = |first| text![Tone::Gold.paint(first), "a", Tone::Noun.paint("b")];
            assert_eq!(with(small).capitalized(), with(capital));
        }
    }
}
