//! The record of a run, kept in case it fails.

use std::sync::Arc;

use chitter_text::{Colors, Layout, Text, count};

const LAYOUT: Layout = Layout { width: Some(96), colors: Colors::None, newline: "\n" };

/// A long transcript is shown as this many entries from its start, and this many from its end.
const SHOWN: (usize, usize) = (100, 200);

#[derive(Default)]
pub(super) struct Transcript(Vec<Arc<Text>>);

impl Transcript {
    pub(super) fn push(&mut self, entry: impl Into<Arc<Text>>) {
        self.0.push(entry.into());
    }

    pub(super) fn render(&self) -> String {
        let rendered = |entries: &[Arc<Text>]| -> String {
            entries.iter().map(|entry| entry.render(LAYOUT) + "\n").collect()
        };
        match self.0.len().saturating_sub(SHOWN.0 + SHOWN.1) {
            0 => rendered(&self.0),
            left_out => format!(
                "{}[{} left out]\n{}",
                rendered(&self.0[..SHOWN.0]),
                count(left_out, "message"),
                rendered(&self.0[SHOWN.0 + left_out..])
            ),
        }
    }
}
