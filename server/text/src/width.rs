//! How many columns text takes on a screen, which for wide and combining characters is not how many
//! there are.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Each character as a reader sees it, with the columns that it takes.
pub fn graphemes(text: &str) -> impl Iterator<Item = (&str, usize)> {
    text.graphemes(true).map(|grapheme| (grapheme, grapheme.width()))
}

/// The columns that one line takes.
pub fn width(text: &str) -> usize {
    text.width()
}

/// As much of the start of `text` as fits in `columns`.
pub fn clip(text: &str, columns: usize) -> &str {
    let mut used = 0;
    let fitting = graphemes(text).take_while(|(_, width)| {
        used += width;
        used <= columns
    });
    &text[..fitting.map(|(grapheme, _)| grapheme.len()).sum()]
}

/// `text`, filled out with spaces to `columns`. Rust's `{:<N}` counts characters instead.
pub fn pad(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)))
}
