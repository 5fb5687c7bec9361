//! Shows on standard error how far a search has come.

use std::{
    sync::Mutex,
    time::{Duration, Instant},
};

use chitter_explore::Progress;
use chitter_text::{count, text};
use indicatif::{ProgressBar, ProgressStyle, style::TemplateError};

use crate::{diagnostics, lock};

const REDRAW: Duration = Duration::from_millis(200);

/// The time between lines where there is no terminal, as in a CI job's log.
const BETWEEN_LINES: Duration = Duration::from_secs(10);

pub(super) struct Meter {
    /// It has no length, since most searches end long before their effort does.
    spinner: ProgressBar,
    last_line: Mutex<Instant>,
}

impl Meter {
    pub(super) fn start() -> Result<Self, TemplateError> {
        let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}")?;
        let spinner = ProgressBar::new_spinner().with_style(style);
        spinner.enable_steady_tick(REDRAW);
        Ok(Self { spinner, last_line: Mutex::new(Instant::now()) })
    }

    pub(super) fn show(&self, progress: Progress) {
        if !self.spinner.is_hidden() {
            return self.spinner.set_message(describe(progress));
        }
        let mut last_line = lock(&self.last_line);
        if last_line.elapsed() >= BETWEEN_LINES {
            *last_line = Instant::now();
            diagnostics::inform(describe(progress));
        }
    }

    pub(super) fn finish(&self) {
        self.spinner.finish_and_clear();
    }
}

fn describe(Progress { stage, steps, rooms, quests_finished, findings }: Progress) -> String {
    format!(
        "{}: {}, {} finished, {}, {}",
        text![stage].capitalized(),
        count(rooms, "room"),
        count(quests_finished, "quest"),
        count(findings, "finding"),
        count(steps, "step")
    )
}
