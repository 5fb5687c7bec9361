//! Breaks text into lines. Only characters decide where, so colour cannot move a break.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::Text;

/// One line as it is shown.
pub(crate) struct Row {
    /// Spaces to put first: a wrapped line keeps the indent of the line that it continues.
    pub(crate) indent: usize,
    pub(crate) bytes: Range<usize>,
}

/// Splits `plain` at its newlines and, given a width, wherever a row would pass that many columns.
pub(crate) fn rows(plain: &str, width: Option<usize>) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut start = 0;
    for line in plain.split('\n') {
        let end = start + line.len();
        match width {
            // No character is wider than its bytes are many.
            Some(width) if line.len() > width => wrap_line(line, start, width, &mut rows),
            _ => rows.push(Row { indent: 0, bytes: start..end }),
        }
        start = end + 1;
    }
    rows
}

/// `lead` and then `body`, broken between words into lines that all start where `lead` ends.
pub(crate) fn hang_words(mut lead: Text, body: &Text, width: usize) -> Text {
    let indent = lead.as_str().width().min(width / 2);
    for (number, row) in rows(body.as_str(), Some(width - indent)).into_iter().enumerate() {
        if number > 0 {
            start_line(&mut lead, indent + row.indent);
        }
        lead.push(body.slice(row.bytes));
    }
    lead
}

/// `lead` and then `phrases` with commas, in lines that all start where `lead` ends. The last
/// column is kept free for a comma.
pub(crate) fn hang_phrases(
    mut lead: Text,
    phrases: impl IntoIterator<Item = Text>,
    width: usize,
) -> Text {
    let indent = lead.as_str().width();
    let mut used = indent;
    for phrase in phrases {
        // A phrase that no line could hold is broken between its words instead.
        let fits_a_line = indent + phrase.as_str().width() < width;
        let parts = if fits_a_line { vec![phrase] } else { words(&phrase) };
        for (index, part) in parts.into_iter().enumerate() {
            let columns = part.as_str().width();
            if used > indent {
                let comma = if index == 0 { "," } else { "" };
                lead.push(comma);
                used += comma.len() + 1;
                if used + columns < width {
                    lead.push(" ");
                } else {
                    start_line(&mut lead, indent);
                    used = indent;
                }
            }
            used += columns;
            lead.push(part);
        }
    }
    lead
}

fn start_line(text: &mut Text, indent: usize) {
    text.push(format!("\n{:indent$}", ""));
}

fn words(phrase: &Text) -> Vec<Text> {
    let mut start = 0;
    let words = phrase.as_str().split(' ').map(|word| {
        let bytes = start..start + word.len();
        start = bytes.end + 1;
        phrase.slice(bytes)
    });
    words.collect()
}

fn wrap_line(line: &str, mut offset: usize, width: usize, rows: &mut Vec<Row>) {
    let leading = line.len() - line.trim_start_matches(' ').len();
    let hanging = if leading < width / 2 { leading } else { 0 };
    let mut indent = 0;
    let mut rest = line;
    while !rest.is_empty() {
        let (row, after) = rest.split_at(row_length(rest, width - indent));
        // The last row keeps its spaces, because a prompt ends in one.
        let row = if after.is_empty() { row } else { row.trim_end_matches(' ') };
        rows.push(Row { indent, bytes: offset..offset + row.len() });
        let after = after.trim_start_matches(' ');
        offset += rest.len() - after.len();
        rest = after;
        indent = hanging;
    }
}

/// How many bytes of `rest` go on the next row: whole words if possible, and never none.
fn row_length(rest: &str, width: usize) -> usize {
    // This looks one byte past the first character that does not fit, since an accent could follow
    // it.
    let start = &rest.as_bytes()[..rest.len().min(width + 2)];
    if width > 0 && start.is_ascii() {
        let is_break = |&at: &usize| start[at] == b' ' && start[at - 1] != b' ';
        return match rest.len() <= width {
            true => rest.len(),
            false => (1..=width).rev().find(is_break).unwrap_or(width),
        };
    }
    let mut columns = 0;
    let mut last_break = None;
    let mut after_word = false;
    for (at, grapheme) in rest.grapheme_indices(true) {
        let wide = grapheme.width();
        // Scripts with wide characters put no spaces between words, and may break anywhere.
        if after_word && (grapheme == " " || wide > 1) {
            last_break = Some(at);
        }
        after_word = grapheme != " ";
        columns += wide;
        if columns > width && at > 0 {
            return last_break.unwrap_or(at);
        }
    }
    rest.len()
}
