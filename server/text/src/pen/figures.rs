//! The pen's figures and notation. A screen reader skips most signs, so speech spells them out.

use std::{borrow::Borrow, fmt::Display};

use super::Pen;
use crate::{Text, text};

impl Pen {
    /// "3/8", or "3 of 8".
    pub fn fraction(self, part: impl Display, whole: impl Display) -> String {
        format!("{part}{}{whole}", self.either("/", " of "))
    }

    /// "5-8", or "5 to 8". If both ends are the same, it is one number.
    pub fn range(self, low: i32, high: i32) -> String {
        if low == high {
            low.to_string()
        } else {
            format!("{low}{}{high}", self.either("-", " to "))
        }
    }

    /// "+5", or "plus 5".
    pub fn plus(self, amount: impl Display) -> String {
        format!("{}{amount}", self.either("+", "plus "))
    }

    /// "-5", or "minus 5".
    pub fn minus(self, amount: impl Display) -> String {
        format!("{}{amount}", self.either("-", "minus "))
    }

    /// A gain or a loss, always with its sign.
    pub fn signed(self, amount: i32) -> String {
        if amount < 0 { self.minus(amount.unsigned_abs()) } else { self.plus(amount) }
    }

    /// "x2", or "times 2".
    pub fn times(self, factor: impl Display) -> String {
        format!("{}{factor}", self.either("x", "times "))
    }

    /// Each of `names` once, with how many there are if it is repeated: "acorn (x3)".
    pub fn tally(self, names: impl IntoIterator<Item = Text>) -> impl Iterator<Item = Text> {
        let mut counted: Vec<(Text, usize)> = Vec::new();
        for name in names {
            match counted.iter_mut().find(|(seen, _)| *seen == name) {
                Some((_, count)) => *count += 1,
                None => counted.push((name, 1)),
            }
        }
        counted.into_iter().map(move |(name, count)| match count {
            1 => name,
            _ => text![name, " (", self.times(count), ")"],
        })
    }

    /// "85+", or "85 or more".
    pub fn at_least(self, least: impl Display) -> String {
        format!("{least}{}", self.either("+", " or more"))
    }

    /// What stands for a figure that the player cannot know.
    pub fn unknown(self) -> &'static str {
        self.either("???", "unknown")
    }

    /// "[Combat, Logic]", or the same in round brackets, which a screen reader pauses at.
    pub fn tags(self, tags: &[impl Borrow<str>]) -> String {
        let (open, close) = self.either(('[', ']'), ('(', ')'));
        format!("{open}{}{close}", tags.join(", "))
    }

    /// A command's usage, given with `|` between alternatives and `[]` around what is optional.
    pub fn usage(self, usage: &str) -> String {
        match self {
            Self::Speech => usage.replace('|', " or ").replace('[', "").replace(']', " (optional)"),
            _ => usage.to_owned(),
        }
    }

    /// A name or some prose from a world's files. Its builder had no pen, so speech spells out the
    /// signs around its numbers, as in "Sword +1", and drops its blank lines.
    pub fn authored(self, source: &str) -> Text {
        if self != Self::Speech {
            return source.into();
        }
        let lines = source.lines().map(str::trim).filter(|line| !line.is_empty());
        Text::join(lines.map(spell_line), "\n")
    }
}

/// What stands between backticks is to be typed, so it is left as it is.
fn spell_line(line: &str) -> String {
    let parts = line.split('`').enumerate().map(|(index, part)| match index % 2 {
        0 => spell_signs(&part.replace(Pen::Screen.unknown(), Pen::Speech.unknown())),
        _ => part.to_owned(),
    });
    Vec::from_iter(parts).join("`")
}

fn spell_signs(phrase: &str) -> String {
    let mut spoken = String::new();
    for (at, sign) in phrase.char_indices() {
        let (before, after) = (phrase[..at].chars().next_back(), &phrase[at + sign.len_utf8()..]);
        let follows_number = before.is_some_and(|it| it.is_ascii_digit());
        let starts_word = before.is_none_or(|it| matches!(it, ' ' | '('));
        let precedes_number = after.starts_with(|it: char| it.is_ascii_digit());
        match (sign, precedes_number) {
            ('/', true) if follows_number => spoken.push_str(" of "),
            ('-', true) if follows_number => spoken.push_str(" to "),
            ('-', true) if starts_word => spoken.push_str("minus "),
            ('+', true) if starts_word => spoken.push_str("plus "),
            ('x', true) if starts_word => spoken.push_str("times "),
            ('+', false) if follows_number => spoken.push_str(" or more"),
            _ => spoken.push(sign),
        }
    }
    spoken
}

#[cfg(test)]
mod tests {
    use super::Pen;

    fn figures(pen: Pen) -> String {
        let signed = [pen.signed(-10), pen.signed(0), pen.times(2), pen.at_least(85)].join(", ");
        format!("{}, {}, {}, {signed}", pen.fraction(2, 8), pen.range(5, 8), pen.range(4, 4))
    }

    #[test]
    fn speech_has_words_for_signs() {
        assert_eq!(figures(Pen::Screen), "2/8, 5-8, 4, -10, +0, x2, 85+");
        assert_eq!(figures(Pen::Plain), figures(Pen::Screen));
        assert_eq!(
            figures(Pen::Speech),
            "2 of 8, 5 to 8, 4, minus 10, plus 0, times 2, 85 or more"
        );
    }

    #[test]
    fn a_builders_signs_are_spoken_as_the_pens_own_are() {
        assert_eq!(Pen::Speech.authored(&figures(Pen::Screen)).as_str(), figures(Pen::Speech));
        let source = "A Half-axe +1, worth ???.\n\n  Type `x1-2`.\n";
        assert_eq!(Pen::Screen.authored(source).as_str(), source);
        assert_eq!(
            Pen::Speech.authored(source).as_str(),
            "A Half-axe plus 1, worth unknown.\nType `x1-2`."
        );
    }
}
