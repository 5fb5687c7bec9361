//! The styles in which a merchant's wares are listed.

use chitter_text::{Text, Tone, clip, text};

use crate::{Game, state::ActorId, words::column};

pub(super) struct Row {
    pub(super) name: Text,
    pub(super) cost: Text,
    pub(super) facts: String,
}

/// A frame's characters: the corners clockwise from the top left, then the horizontal and the
/// vertical line.
type Frame = [&'static str; 6];

/// A merchant's wares in the viewer's `shopstyle`. A screen reader is spared frames and grids.
pub(super) fn of(game: &Game, viewer: ActorId, rows: &[Row]) -> Text {
    let style = game.option(viewer, "shopstyle");
    let lines = match style.filter(|&style| style == "minimal" || !game.uses_screen_reader(viewer))
    {
        Some("minimal") => {
            vec![Text::join(rows.iter().map(|it| text![&it.name, " (", &it.cost, ")"]), ", ")]
        }
        Some("grid") => {
            rows.chunks(2).map(|pair| Text::join(pair.iter().map(name_and_cost), "  ")).collect()
        }
        Some("fancy") => framed(rows, ["╭", "╮", "╯", "╰", "─", "│"], Tone::Gold),
        Some("arcane") => framed(rows, ["╔", "╗", "╝", "╚", "═", "║"], Tone::SecretExit),
        Some("rugged") => framed(rows, ["+", "+", "+", "+", "=", "|"], Tone::Faint),
        _ => rows.iter().map(|it| text![name_and_cost(it), Tone::Faint.paint(&it.facts)]).collect(),
    };
    Text::join(lines.into_iter().map(|line| text!["  ", line]), "\n")
}

fn name_and_cost(row: &Row) -> Text {
    text![column(row.name.clone(), 26), column(row.cost.clone(), 10)]
}

/// Draws the rows in a frame. Facts that are too long for it are cut short; `look` shows them in
/// full.
fn framed(rows: &[Row], [a, b, c, d, across, down]: Frame, tone: Tone) -> Vec<Text> {
    const WIDEST: usize = 72;
    let width = |text: &Text| chitter_text::width(text.as_str());
    let lines = Vec::from_iter(rows.iter().map(|row| {
        let start = name_and_cost(row);
        let facts = clip(&row.facts, WIDEST.saturating_sub(width(&start)));
        text![start, Tone::Faint.paint(facts)]
    }));
    let inner = lines.iter().map(width).max().unwrap_or(0) + 1;
    let rule = |left, right| tone.paint(text![left, across.repeat(inner + 1), right]);
    let body = lines
        .into_iter()
        .map(|it| text![tone.paint(down), " ", column(it, inner), tone.paint(down)]);
    [rule(a, b)].into_iter().chain(body).chain([rule(d, c)]).collect()
}
