//! Steps text down to ASCII. A symbol keeps its width, so that maps and tables stay aligned.

use std::{borrow::Cow, iter};

use deunicode::deunicode_char;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::Text;

/// Each ASCII character, and the symbols that it stands in for.
const LOOK_ALIKES: &[(char, &str)] = &[
    ('-', "─━┄┅┈┉╌╍╴╶╸╺╼╾↔⇔–—―−"),
    ('=', "═≡☰"),
    ('|', "│┃┆┇┊┋╎╏║╵╷╹╻╽╿↕⇕¦"),
    ('/', "╱↗↙"),
    ('\\', "╲↖↘"),
    ('x', "╳×✗✘✕✖⚔☠"),
    ('<', "←⇐⇦⬅◀◁◂◄«‹≤"),
    ('>', "→⇒⇨➡➜➤▶▷▸►»›≥"),
    ('^', "↑⇑⇧⬆▲△▴⌂⩕"),
    ('v', "↓⇓⇩⬇▼▽▾✓✔"),
    ('.', "░·∙⋅□▫"),
    (':', "▒"),
    ('#', "■▪▣▦▩"),
    ('o', "○◌◦◯◇☆♡°"),
    ('*', "•●◆♦★✦✧✶❄☀♥❤♣♠"),
    ('~', "≈∼≋"),
    ('+', "†‡✚✝"),
];

impl Text {
    /// The same text in ASCII alone: letters are transliterated, and symbols become look-alikes.
    pub fn to_ascii(&self) -> Cow<'_, Self> {
        if self.as_str().is_ascii() {
            return Cow::Borrowed(self);
        }
        let mut text = Self::default();
        for span in self.spans() {
            let mut ascii = String::with_capacity(span.text.len());
            span.text.graphemes(true).for_each(|grapheme| push_ascii(&mut ascii, grapheme));
            text.push_styled(&ascii, span.style);
        }
        Cow::Owned(text)
    }
}

fn push_ascii(out: &mut String, grapheme: &str) {
    let Some(first) = grapheme.chars().next() else { return };
    if first.is_ascii() {
        out.push(first);
    } else if first.is_alphanumeric() || first == '…' {
        out.extend(grapheme.chars().map(|c| deunicode_char(c).unwrap_or("?").trim_end()));
    } else {
        out.extend(iter::once(look_alike(first)).chain(iter::repeat(' ')).take(grapheme.width()));
    }
}

fn look_alike(symbol: char) -> char {
    if let Some(&(ascii, _)) = LOOK_ALIKES.iter().find(|(_, symbols)| symbols.contains(symbol)) {
        return ascii;
    }
    match symbol {
        // The first range has corners and junctions, and the second has blocks.
        '\u{2500}'..='\u{257f}' => '+',
        '\u{2580}'..='\u{259f}' => '#',
        _ if symbol.is_whitespace() => ' ',
        // A symbol that is spelt out, such as an emoji, would not fit.
        _ => match deunicode_char(symbol).map(|spelt| spelt.trim().as_bytes()) {
            Some(&[ascii]) => ascii.into(),
            _ => '*',
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Tone, text};

    fn ascii(text: &str) -> String {
        Text::from(text).to_ascii().to_string()
    }

    #[test]
    fn a_map_keeps_its_shape() {
        assert_eq!(ascii("╔═╤─┐\n║●→▲│\n╚█░╱┘"), "+=+-+\n|*>^|\n+#./+");
        assert_eq!(ascii("[🌲][❤️]"), "[* ][* ]");
    }

    #[test]
    fn letters_and_punctuation_are_spelt() {
        assert_eq!(ascii("“Café” — Straße… it’s e\u{301} 龍"), "\"Cafe\" - Strasse... it's e Long");
    }

    #[test]
    fn colours_stay() {
        let text = text![Tone::Gold.paint("é"), "é"];
        assert_eq!(*text.to_ascii(), text![Tone::Gold.paint("e"), "e"]);
    }

    #[test]
    fn every_symbol_becomes_ascii_of_its_own_width() {
        for symbol in ('\u{a0}'..='\u{2bff}').chain('\u{1f300}'..='\u{1f6ff}') {
            let (before, after) = (symbol.to_string(), ascii(&symbol.to_string()));
            assert!(after.is_ascii(), "{symbol}");
            let is_spelt = symbol.is_alphanumeric() || symbol == '…';
            assert!(is_spelt || after.len() == before.width(), "{symbol} became {after:?}");
        }
    }
}
