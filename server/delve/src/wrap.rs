//! Keeps the rows of a table within 80 columns.

use chitter_text::Text;

const WIDTH: usize = 79;

/// `start`, and then `phrases` with commas between, broken into lines that hang at `start`'s end.
pub(crate) fn hanging(start: Text, phrases: impl IntoIterator<Item = Text>) -> Text {
    let width = |text: &Text| chitter_text::width(text.as_str());
    let indent = width(&start);
    let (mut row, mut used) = (start, indent);
    for phrase in phrases {
        // A phrase that no line could hold is broken between its words instead.
        let parts = match indent + width(&phrase) < WIDTH {
            true => vec![phrase],
            false => phrase.to_string().split(' ').map(Text::from).collect(),
        };
        for (index, part) in parts.into_iter().enumerate() {
            if used > indent {
                let comma = if index == 0 { "," } else { "" };
                used += comma.len() + 1;
                let fits = used + width(&part) < WIDTH;
                row.push(if fits {
                    format!("{comma} ")
                } else {
                    format!("{comma}\n{:indent$}", "")
                });
                used = if fits { used } else { indent };
            }
            used += width(&part);
            row.push(part);
        }
    }
    row
}
