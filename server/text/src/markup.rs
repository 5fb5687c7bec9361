//! `<ansi fg="X" bg="Y">text</ansi>` markup, and the shield that keeps typed text out of it.

use crate::{Color, Palette, Style, Text};

/// Characters with a meaning in markup or in a mob's command line, and the Unicode noncharacters
/// that stand in for them in typed text.
const SHIELDS: [(char, char); 2] = [('<', '\u{FDD0}'), (';', '\u{FDD1}')];

/// Makes what a player typed inert: however scripts splice it into markup or commands, it opens no
/// tag and starts no command, and it is shown as typed.
pub fn shield(typed: &str) -> String {
    let stand_in = |c| SHIELDS.iter().find(|pair| pair.0 == c).map_or(c, |pair| pair.1);
    typed.chars().filter(|c| !c.is_control() || *c == '\t').map(stand_in).collect()
}

pub(crate) fn unshield_char(c: char) -> char {
    SHIELDS.iter().find(|pair| pair.1 == c).map_or(c, |pair| pair.0)
}

/// A mistake in markup. The text is shown regardless.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Where the tag starts, in bytes.
    pub offset: usize,
    pub kind: FaultKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// An `<ansi>` with no `</ansi>`. The colour ends with the text.
    Unclosed,
    /// An `</ansi>` with no `<ansi>`.
    StrayClose,
    /// A colour that the palette lacks. The enclosing colour is used.
    UnknownColor(String),
}

/// Markup for a text in which `{N}` or `{N:M}` sets the colours of what follows.
pub fn from_codes(coded: &str) -> String {
    let mut parts = coded.split('{');
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |markup, part| {
        let (code, words) = part.split_once('}').unwrap_or_default();
        let (fg, bg) = code.split_once(':').unwrap_or((code, ""));
        match fg.parse::<u8>() {
            Ok(_) => markup + &format!("<ansi fg=\"{fg}\" bg=\"{}\">{words}</ansi>", shield(bg)),
            Err(_) => markup + "{" + part,
        }
    })
}

/// Markup that reads as `text`, whatever characters that has.
pub fn write(text: &Text) -> String {
    let spans = text.spans().map(|span| {
        let words = span.text.split('\n').map(shield).collect::<Vec<_>>().join("\n");
        let colors = [("fg", span.style.fg), ("bg", span.style.bg)].into_iter();
        let colors: String =
            colors.filter_map(|(key, it)| Some(format!(" {key}=\"{}\"", it?.index()))).collect();
        if colors.is_empty() { words } else { format!("<ansi{colors}>{words}</ansi>") }
    });
    spans.collect()
}

/// Reads markup, and ignores any mistakes in it.
pub fn parse(source: &str, palette: &Palette) -> Text {
    parse_checked(source, palette).0
}

/// Reads markup, and also lists the mistakes in it.
pub fn parse_checked(source: &str, palette: &Palette) -> (Text, Vec<Fault>) {
    let mut text = Text::default();
    let mut faults = Vec::new();
    let mut open: Vec<(usize, Style)> = Vec::new();
    let mut plain_from = 0;
    for (offset, _) in source.match_indices('<') {
        let Some((tag, length)) = Tag::at(&source[offset..]) else { continue };
        let outer = open.last().map(|&(_, style)| style).unwrap_or_default();
        text.push_styled(&source[plain_from..offset], outer);
        plain_from = offset + length;
        match tag {
            Tag::Open(attributes) => {
                let mut color = |key| {
                    let name = attribute(attributes, key)?;
                    let index = palette.lookup(name);
                    if index.is_none() {
                        faults.push(Fault { offset, kind: FaultKind::UnknownColor(name.into()) });
                    }
                    index.map(Color::Index)
                };
                let style = Style { fg: color("fg").or(outer.fg), bg: color("bg").or(outer.bg) };
                open.push((offset, style));
            }
            Tag::Close => {
                if open.pop().is_none() {
                    faults.push(Fault { offset, kind: FaultKind::StrayClose });
                }
            }
        }
    }
    text.push_styled(&source[plain_from..], open.last().map(|tag| tag.1).unwrap_or_default());
    faults.extend(open.iter().map(|&(offset, _)| Fault { offset, kind: FaultKind::Unclosed }));
    (text, faults)
}

enum Tag<'a> {
    Open(&'a str),
    Close,
}

impl<'a> Tag<'a> {
    /// The tag that `source` starts with, and its length. A tag never holds a second `<`.
    fn at(source: &'a str) -> Option<(Self, usize)> {
        const OPEN: &str = "<ansi";
        const CLOSE: &str = "</ansi>";
        if source.starts_with(CLOSE) {
            return Some((Self::Close, CLOSE.len()));
        }
        let rest = source.strip_prefix(OPEN)?;
        let end = rest.find(['<', '>']).filter(|&end| rest[end..].starts_with('>'))?;
        let attributes = &rest[..end];
        (attributes.is_empty() || attributes.starts_with(char::is_whitespace))
            .then_some((Self::Open(attributes), OPEN.len() + end + 1))
    }
}

fn attribute<'a>(attributes: &'a str, key: &str) -> Option<&'a str> {
    attributes
        .split_whitespace()
        .find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
        .map(|value| value.trim_matches(['"', '\'']))
        .filter(|value| !value.is_empty())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn runs(source: &str) -> Vec<(String, Option<u8>)> {
        let text = parse(source, &Palette::default());
        text.spans().map(|s| (s.text.to_owned(), s.style.fg.map(Color::index))).collect()
    }

    fn faults(source: &str) -> Vec<FaultKind> {
        parse_checked(source, &Palette::default()).1.into_iter().map(|f| f.kind).collect()
    }

    #[test]
    fn tags_nest_and_take_any_quotes() {
        assert_eq!(
            runs("<ansi fg=red>a<ansi fg='green-bold'>b</ansi><ansi fg=\"nope\">c</ansi></ansi>d"),
            [("a", Some(1)), ("b", Some(10)), ("c", Some(1)), ("d", None)]
                .map(|(text, color)| (text.to_owned(), color))
        );
    }

    #[test]
    fn other_angle_brackets_are_text() {
        assert_eq!(runs("1 < 2 <ansible> <ansi"), [("1 < 2 <ansible> <ansi".to_owned(), None)]);
    }

    #[test]
    fn slips_are_listed() {
        assert_eq!(faults("<ansi fg=red>a"), [FaultKind::Unclosed]);
        assert_eq!(faults("<ansi fg=red>a</ansi></ansi>"), [FaultKind::StrayClose]);
        assert_eq!(faults("<ansi bg=256>a</ansi>"), [FaultKind::UnknownColor("256".into())]);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn shielded_text_is_shown_as_typed(typed in "(<ansi fg=red>|</ansi>|[a-z;<>é ]){1,12}") {
            let shielded = shield(&typed);
            prop_assert!(!shielded.contains(';'));
            prop_assert_eq!(runs(&format!("<ansi fg=2>{shielded}</ansi>")), [(typed, Some(2))]);
        }
    }
}
