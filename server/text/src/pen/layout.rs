//! The pen's headings, rows and columns.

use std::iter;

use super::Pen;
use crate::{Text, Tone, column, lines, text, width, wrap};

/// This is one short of a terminal's 80 columns, at which some clients wrap by themselves.
const WIDTH: usize = 79;
/// The columns that a row's label takes.
const LABEL_WIDTH: usize = 9;
/// The columns by which a table is indented.
const TABLE_INDENT: usize = 2;

/// One cell of a table's row, and the width of its column.
type Cell = (Text, usize);

impl Pen {
    /// A short heading, such as the name of a place: `== Title ==`.
    pub fn heading(self, title: impl Into<Text>) -> Text {
        let title = title.into().capitalized();
        Tone::RoomTitle.paint(match self {
            Self::Screen => text!["== ", title, " =="],
            _ if title.as_str().ends_with('?') => title,
            _ => text![title, "."],
        })
    }

    /// A heading whose rule runs across the whole screen.
    pub fn banner(self, title: &str) -> Text {
        let rule = "=".repeat(WIDTH.saturating_sub(width(title) + 4));
        Tone::Heading.paint(match self {
            Self::Screen => text!["== ", title, " ", rule],
            _ => text![title, "."],
        })
    }

    /// The extra newline that makes a blank line between paragraphs. Only a screen has one.
    pub fn blank_line(self) -> &'static str {
        if self == Self::Screen { "\n" } else { "" }
    }

    /// `body`, moved right by `columns` on a screen.
    pub fn indent(self, columns: usize, body: impl Into<Text>) -> Text {
        let columns = if self == Self::Screen { columns } else { 0 };
        text![" ".repeat(columns), body.into()]
    }

    /// `cell`, ending at the last of `columns` on a screen.
    pub fn align_right(self, columns: usize, cell: impl Into<Text>) -> Text {
        let cell = cell.into();
        self.indent(columns.saturating_sub(width(cell.as_str())), cell)
    }

    /// `lead` and then `body`, which wraps between words so that its lines start under each other.
    pub fn hang(self, lead: impl Into<Text>, body: impl Into<Text>) -> Text {
        match self {
            Self::Screen => wrap::hang_words(lead.into(), &body.into(), WIDTH),
            _ => text![lead.into(), body.into()],
        }
    }

    /// `lead` and then `phrases` with commas between them. It wraps like [`Self::hang`], but keeps
    /// each phrase on one line if it can.
    pub fn hang_list(self, lead: impl Into<Text>, phrases: impl IntoIterator<Item = Text>) -> Text {
        match self {
            Self::Screen => wrap::hang_phrases(lead.into(), phrases, WIDTH),
            _ => text![lead.into(), Text::join(phrases, ", ")],
        }
    }

    /// The start of a labelled row. With an empty label, the row continues the one above it.
    pub fn label(self, label: &str) -> Text {
        Tone::Heading.paint(match self {
            Self::Screen => column(label, LABEL_WIDTH),
            _ if label.is_empty() => Text::default(),
            _ => text![label, ": "],
        })
    }

    /// A short label in the margin, and `body` wrapped beside it.
    pub fn row(self, label: &str, body: impl Into<Text>) -> Text {
        self.hang(self.label(label), body)
    }

    /// Several rows under one label. With no bodies, the label is left out too.
    pub fn rows(self, label: &str, bodies: impl IntoIterator<Item = impl Into<Text>>) -> Text {
        let labels = iter::once(label).chain(iter::repeat(""));
        lines(labels.zip(bodies).map(|(label, body)| self.row(label, body)))
    }

    /// A table's row that ends in sentences, which wrap: "cell, cell: Body."
    pub fn entry(self, cells: impl IntoIterator<Item = Cell>, body: impl Into<Text>) -> Text {
        let lead = match self {
            Self::Screen => aligned(cells),
            _ => text![Text::join(cells.into_iter().map(|(cell, _)| cell), ", "), ": "],
        };
        self.hang(lead, body)
    }

    /// A table's row that ends in a list, which wraps: "first cell: cell, fact, fact".
    pub fn facts(
        self,
        cells: impl IntoIterator<Item = Cell>,
        facts: impl IntoIterator<Item = Text>,
    ) -> Text {
        match self {
            Self::Screen => self.hang_list(aligned(cells), facts),
            _ => punctuated(cells, facts),
        }
    }

    /// A table's row that is never wrapped: "first cell: cell, last".
    pub fn columns(self, cells: impl IntoIterator<Item = Cell>, last: impl Into<Text>) -> Text {
        match self {
            Self::Screen => text![aligned(cells), last.into()],
            _ => punctuated(cells, [last.into()]),
        }
    }
}

fn aligned(cells: impl IntoIterator<Item = Cell>) -> Text {
    let cells = cells.into_iter().map(|(cell, columns)| column(cell, columns));
    Pen::Screen.indent(TABLE_INDENT, Text::join(cells, ""))
}

/// The first cell names the row. Empty cells only keep columns in line, so they are left out.
fn punctuated(cells: impl IntoIterator<Item = Cell>, rest: impl IntoIterator<Item = Text>) -> Text {
    let cells = cells.into_iter().map(|(cell, _)| cell);
    let mut parts = cells.chain(rest).filter(|part| !part.is_empty());
    let name = parts.next().unwrap_or_default();
    match Text::join(parts, ", ") {
        details if details.is_empty() => name,
        details => text![name, ": ", details],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Color;

    fn in_gold(text: &Text) -> Vec<&str> {
        let spans = text.spans().filter(|it| it.style.fg == Some(Color::Tone(Tone::Gold)));
        spans.map(|it| it.text).collect()
    }

    #[test]
    fn a_long_row_hangs_under_its_start_and_keeps_its_colours() {
        let body = text!["word ".repeat(13), Tone::Gold.paint("much gold"), " end"];
        let row = Pen::Screen.row("Label", &body);
        assert_eq!(row.as_str().lines().nth(1), Some("         gold end"));
        assert_eq!(in_gold(&row), ["much", "gold"]);
        assert_eq!(Pen::Speech.row("Label", &body).as_str(), format!("Label: {body}"));
    }

    #[test]
    fn a_list_breaks_between_phrases_unless_one_is_too_long_for_a_line() {
        let lead = ".".repeat(60);
        let phrases =
            [text!["one two"], text!["three four"], Tone::Gold.paint("far too long for one line")];
        let list = Pen::Screen.hang_list(&lead, phrases);
        let ends: Vec<_> = list.as_str().lines().map(|line| &line[60..]).collect();
        assert_eq!(ends, ["one two,", "three four, far", "too long for one", "line"]);
        assert_eq!(in_gold(&list).join(" "), "far too long for one line");
    }

    #[test]
    fn a_spoken_row_has_its_punctuation_however_full_its_columns_are() {
        let row = |pen: Pen| {
            let cells = [(text!["Longsword"], 6), (Text::default(), 3), (text!["rare"], 5)];
            pen.facts(cells, [text!["sharp"], text!["heavy"]]).to_string()
        };
        assert_eq!(row(Pen::Screen), "  Longsword    rare sharp, heavy");
        assert_eq!(row(Pen::Speech), "Longsword: rare, sharp, heavy");
    }
}
