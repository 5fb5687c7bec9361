//! What players read. A game reaches these functions only as a view and as public events.

pub(crate) mod board;
pub(crate) mod cards;
pub(crate) mod guide;
pub(crate) mod hand;
pub(crate) mod headquarters;
pub(crate) mod inspect;
pub(crate) mod story;

use chitter_text::{Color, Colors, Layout, Text, Tone, column, command, text};

/// One short of a terminal's 80 columns, at which some clients wrap by themselves.
const WIDTH: usize = 79;
/// The room for a row's label.
const MARGIN: usize = 9;

/// Who sits where, as one reader sees it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Company {
    pub seats: Vec<Sitter>,
    pub leader: usize,
    /// The reader's seat; `None` for a watcher.
    pub me: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Sitter {
    /// The player's name, or the Avatar's for a companion.
    pub name: String,
    pub is_player: bool,
    /// Whether a companion is standing in for the player.
    pub is_away: bool,
}

impl Company {
    pub(crate) fn name(&self, seat: usize) -> Text {
        let paint =
            |it: &Sitter| if it.is_player { Tone::UserName } else { Tone::MobName }.paint(&it.name);
        self.seats.get(seat).map(paint).unwrap_or_default()
    }

    /// The name, or "you".
    fn who(&self, seat: usize) -> Text {
        if self.me == Some(seat) { "you".into() } else { self.name(seat) }
    }

    /// "You commit", "Ash commits".
    pub(crate) fn does(&self, seat: usize, verb: &str) -> Text {
        match (self.me == Some(seat), verb.ends_with('s')) {
            (true, _) => text!["You ", verb],
            (false, hisses) => text![self.name(seat), " ", verb, if hisses { "es" } else { "s" }],
        }
    }

    fn leads(&self) -> bool {
        self.me == Some(self.leader)
    }
}

fn heading(title: &str) -> Text {
    let rule = "=".repeat(WIDTH.saturating_sub(title.chars().count() + 4));
    Tone::Heading.paint(text!["== ", title, " ", rule])
}

/// `lead`, then `body` wrapped so that its further lines start under its first.
pub(crate) fn hang(lead: impl Into<Text>, body: impl Into<Text>) -> Text {
    let (mut text, body): (Text, Text) = (lead.into(), body.into());
    let indent = text.to_string().chars().count().min(WIDTH / 2);
    if indent + body.len() <= WIDTH && body.spans().iter().all(|span| !span.text.contains('\n')) {
        return text![text, body];
    }
    let layout = Layout { width: Some(WIDTH - indent), colors: Colors::None, newline: "\n" };
    let wrapped = body.render(layout);
    // Wrapping only turns spaces into line breaks, so the other characters keep their order.
    let mut colors = body.spans().iter().flat_map(|span| {
        let letters = span.text.chars().filter(|c| !c.is_whitespace());
        letters.map(|_| span.style.fg)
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

/// A labelled row. With no label it continues the one above.
pub(crate) fn row(label: &str, body: impl Into<Text>) -> Text {
    hang(Tone::Heading.paint(column(label, MARGIN)), body)
}

/// Rows under one label.
fn rows(label: &str, bodies: impl IntoIterator<Item = impl Into<Text>>) -> Text {
    let labels = [label].into_iter().chain(std::iter::repeat(""));
    Text::join(labels.zip(bodies).map(|(label, body)| row(label, body)), "\n")
}

/// The parts that are not empty, each on its own line.
pub(crate) fn lines(parts: impl IntoIterator<Item = Text>) -> Text {
    Text::join(parts.into_iter().filter(|it| !it.is_empty()), "\n")
}

/// Our own prose, in which `backticks` mark what can be typed.
pub(crate) fn prose(ours: &str) -> Text {
    let part = |(at, part): (usize, &str)| match at % 2 {
        0 => Text::from(part),
        _ => text!["`", command(part), "`"],
    };
    Text::join(ours.split('`').enumerate().map(part), "")
}

#[cfg(test)]
mod tests {
    use chitter_text::{Color, Tone, text};

    use super::row;

    #[test]
    fn a_long_row_hangs_under_its_start_and_keeps_its_colours() {
        let text = row("Label", text!["word ".repeat(14), Tone::Gold.paint("gold"), " end"]);
        assert_eq!(text.to_string().lines().nth(1), Some("         gold end"));
        let gold = text.spans().iter().find(|it| it.style.fg == Some(Color::Tone(Tone::Gold)));
        assert_eq!(gold.unwrap().text.trim(), "gold");
    }
}
