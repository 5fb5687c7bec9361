//! The survey that goes on the page.

use std::sync::{Arc, atomic::Ordering};

use chitter_map::escape;
use chitter_settings::Config;

use super::{Job, outcome::sentence};
use crate::{diagnostics, interrupt, sim, watchdog};

/// The survey's part of the page.
pub(super) struct Section {
    pub(super) html: String,
    /// Whether Ctrl-C or a script that could not be stopped cut the survey short.
    pub(super) is_cut_short: bool,
}

/// Surveys the world. The page is worth having without a survey, so a failure only says why.
pub(super) fn run(job: &Arc<Job>, config: &Config) -> anyhow::Result<Section> {
    let stop = interrupt::listen()?;
    if stop.load(Ordering::Relaxed) {
        return Ok(Section { html: excuse("the search was interrupted"), is_cut_short: true });
    }
    diagnostics::inform("Surveying the zones for the page, which `--no-survey` would skip.");
    let surveyed = Arc::clone(job);
    let watched = watchdog::watch(watchdog::limits(config), move || {
        let Job { ref zone, seed, threads, .. } = *surveyed;
        sim::survey(&surveyed.playable_world(), zone.as_deref(), seed, threads, stop)
    })?;
    let is_cut_short = watched.is_err() || stop.load(Ordering::Relaxed);
    let html = match watched {
        Ok(Ok(survey)) => chitter_sim::survey_section(&survey),
        Ok(Err(error)) => {
            diagnostics::inform(format_args!("There is no survey: {error:#}."));
            excuse(&format!("{error:#}"))
        }
        Err(script) => {
            diagnostics::report(&job.files, [&script]);
            excuse(&format!("the script {} could not be stopped", script.file))
        }
    };
    Ok(Section { html, is_cut_short })
}

fn excuse(why: &str) -> String {
    format!("<p class=\"card\">{}</p>\n", escape(sentence(&format!("There is no survey: {why}"))))
}
