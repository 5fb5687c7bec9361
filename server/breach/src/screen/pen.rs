//! How text is laid out for one reader.

use chitter_text::{Color, Colors, Layout, Text, Tone, column, text, width};

use super::lines;
use crate::defs::{Drive, Price};

/// One short of a terminal's 80 columns, at which some clients wrap by themselves.
const WIDTH: usize = 79;
/// The room for a row's label.
const MARGIN: usize = 9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Pen {
    /// In columns, within the width of a terminal.
    #[default]
    Screen,
    /// For a screen reader: no rules, columns, abbreviations or broken lines.
    Speech,
}

impl Pen {
    pub(super) fn heading(self, title: &str) -> Text {
        let rule = "=".repeat(WIDTH.saturating_sub(width(title) + 4));
        Tone::Heading.paint(match self {
            Self::Screen => text!["== ", title, " ", rule],
            Self::Speech => text![title, "."],
        })
    }

    /// `lead`, then `body` wrapped so that its further lines start under its first.
    pub(crate) fn hang(self, lead: impl Into<Text>, body: impl Into<Text>) -> Text {
        match self {
            Self::Screen => hanging(lead.into(), body.into()),
            Self::Speech => text![lead.into(), body.into()],
        }
    }

    /// What starts a labelled row. With no label it continues the one above.
    pub(super) fn label(self, label: &str) -> Text {
        Tone::Heading.paint(match self {
            Self::Screen => column(label, MARGIN),
            Self::Speech if label.is_empty() => Text::default(),
            Self::Speech => text![label, ": "],
        })
    }

    pub(super) fn row(self, label: &str, body: impl Into<Text>) -> Text {
        self.hang(self.label(label), body)
    }

    /// Rows under one label.
    pub(super) fn rows(
        self,
        label: &str,
        bodies: impl IntoIterator<Item = impl Into<Text>>,
    ) -> Text {
        let labels = [label].into_iter().chain(std::iter::repeat(""));
        lines(labels.zip(bodies).map(|(label, body)| self.row(label, body)))
    }

    /// A line of a list: cells of these widths, and then `body`.
    pub(crate) fn entry<const N: usize>(
        self,
        cells: [(Text, usize); N],
        body: impl Into<Text>,
    ) -> Text {
        let lead = match self {
            Self::Screen => text!["  ", Text::join(cells.map(|(it, width)| column(it, width)), "")],
            Self::Speech => text![Text::join(cells.map(|(it, _)| it), ", "), ": "],
        };
        self.hang(lead, body)
    }

    pub(crate) fn drive(self, drive: Drive) -> String {
        match self {
            Self::Screen => drive.to_string(),
            Self::Speech => drive.in_words(),
        }
    }

    pub(crate) fn price(self, price: Price) -> String {
        match self {
            Self::Screen => price.to_string(),
            Self::Speech => price.in_words(),
        }
    }

    /// How a command is used, where `|` parts the alternatives.
    pub(crate) fn usage(self, usage: &str) -> String {
        match self {
            Self::Screen => usage.to_owned(),
            Self::Speech => usage.replace('|', " or ").replace('[', "").replace(']', " (optional)"),
        }
    }

    pub(super) fn tags(self, tags: &[impl std::borrow::Borrow<str>]) -> String {
        match self {
            Self::Screen => format!("[{}]", tags.join(", ")),
            Self::Speech => format!("({})", tags.join(", ")),
        }
    }
}

fn hanging(mut text: Text, body: Text) -> Text {
    let indent = width(text.as_str()).min(WIDTH / 2);
    if indent + body.len() <= WIDTH && !body.as_str().contains('\n') {
        return text![text, body];
    }
    let layout = Layout { width: Some(WIDTH - indent), colors: Colors::None, newline: "\n" };
    let wrapped = body.render(layout);
    // Wrapping only turns spaces into line breaks, so the other characters keep their order.
    let mut colors = body.spans().flat_map(|span| {
        let letters = span.text.chars().filter(|c| !c.is_whitespace());
        letters.map(move |_| span.style.fg)
    });
    let painted = |run: String, color| match color {
        Some(Color::Tone(tone)) => tone.paint(run),
        _ => run.into(),
    };
    let (mut run, mut color) = (String::new(), None);
    for c in wrapped.chars() {
        let next = if c.is_whitespace() { color } else { colors.next().flatten() };
        if next != color {
            text.push(painted(std::mem::take(&mut run), color));
            color = next;
        }
        run.push(c);
        run.extend(std::iter::repeat_n(' ', if c == '\n' { indent } else { 0 }));
    }
    text.push(painted(run, color));
    text
}

#[cfg(test)]
mod tests {
    use chitter_text::{Color, Tone, text};

    use super::Pen;

    #[test]
    fn a_long_row_hangs_under_its_start_and_keeps_its_colours() {
        let text =
            Pen::Screen.row("Label", text!["word ".repeat(14), Tone::Gold.paint("gold"), " end"]);
        assert_eq!(text.to_string().lines().nth(1), Some("         gold end"));
        let gold = text.spans().find(|it| it.style.fg == Some(Color::Tone(Tone::Gold)));
        assert_eq!(gold.unwrap().text.trim(), "gold");
    }
}
