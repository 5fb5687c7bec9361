//! `chitter sim survey`.

use std::{
    io::{self, IsTerminal, Write},
    num::NonZero,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
    time::Duration,
};

use chitter_content::Loaded;
use chitter_settings::Config;
use chitter_sim::{STYLE, Survey, SurveyProgress, Surveyor, survey_section};
use chitter_text::count;
use indicatif::{ProgressBar, ProgressStyle};

use super::format_report;
use crate::{
    Games, Status, allow_closed_pipe, diagnostics, interrupt, output::Format, page::PageFile,
    runaway, watchdog, world,
};

/// Where there is no terminal for a bar, a line tells of each of this many parts of the work.
const LINES_OF_PROGRESS: usize = 4;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Survey only this zone
    zone: Vec<String>,
    /// Also write a page with a chart of level against pay
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// The most runs at any one level [default: 30 to 200, fewer for a larger zone]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    runs: Option<u32>,
    /// The same seed gives the same result
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<u8>>,
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// A script that stalled an earlier try at this survey
    #[arg(long = runaway::OPTION, value_name = "FILE", hide = true)]
    left_out: Vec<String>,
}

pub(super) fn run(args: Args, config: &Config, games: Games) -> anyhow::Result<Status> {
    let Some((files, world)) = world::load_with_files(config, games)? else {
        return Ok(Status::Failed);
    };
    let page = args.html.as_deref().map(|path| PageFile::reserve(path, config)).transpose()?;
    let (args, stop) = (Arc::new(args), interrupt::listen()?);
    let (asked, playable) = (Arc::clone(&args), runaway::without(&world, &args.left_out));
    let watched = watchdog::watch(watchdog::limits(config), move || {
        let zone = (!asked.zone.is_empty()).then(|| asked.zone.join(" "));
        let (runs, threads) =
            (asked.runs.map(|it| it as usize), asked.threads.map(|it| it.get().into()));
        let (zone, seed) = (zone.as_deref(), asked.seed);
        with_progress(
            &playable,
            Surveyor { zone, runs, seed, threads, stop, ..Surveyor::default() },
        )
    });
    let mut survey = match watched? {
        Ok(survey) => survey?,
        Err(script) => {
            diagnostics::report(&files, [&script]);
            if !stop.load(Ordering::Relaxed) {
                runaway::start_again_without(&args.left_out, &script.file)?;
            }
            return Ok(Status::Failed);
        }
    };
    let stalled =
        |script| format!("{script}: it could not be stopped, so the survey went without it");
    survey.script_errors.extend(args.left_out.iter().map(stalled));
    let shown =
        format_report(args.format, &world, survey.to_string(), serde_json::to_value(&survey)?);
    allow_closed_pipe(write!(anstream::stdout(), "{shown}"))?;
    if let Some(page) = page {
        let body = format!(
            "<h1>Survey</h1>\n<main>\n<h2>Levels and pay</h2>\n{}</main>",
            survey_section(&survey)
        );
        page.write("Survey", STYLE, &body)?;
    }
    Ok(if args.left_out.is_empty() { Status::Fine } else { Status::Failed })
}

/// The survey of a world, or of one zone, with the usual number of runs.
pub(crate) fn survey(
    world: &Loaded,
    zone: Option<&str>,
    seed: u64,
    threads: Option<usize>,
    stop: &AtomicBool,
) -> anyhow::Result<Survey> {
    with_progress(world, Surveyor { zone, seed, threads, stop, ..Surveyor::default() })
}

fn with_progress(world: &Loaded, surveyor: Surveyor<'_>) -> anyhow::Result<Survey> {
    let style = ProgressStyle::with_template("Surveying {wide_bar} {msg}, {elapsed}")?;
    let bar = ProgressBar::new(1).with_style(style).with_message("learning the ways");
    bar.enable_steady_tick(Duration::from_secs(1));
    let (has_bar, parts_told) = (io::stderr().is_terminal(), AtomicUsize::new(0));
    let progress = &|SurveyProgress { levels_sought, levels_found, runs }| {
        let news =
            format!("{levels_found} of {levels_sought} levels found in {}", count(runs, "run"));
        let parts = LINES_OF_PROGRESS * levels_found / levels_sought.max(1) + 1;
        if runs > 0 && has_bar {
            bar.set_length(levels_sought as u64);
            bar.set_position(levels_found as u64);
            bar.set_message(news);
        } else if !has_bar && parts_told.fetch_max(parts, Ordering::Relaxed) < parts {
            diagnostics::inform(format_args!("Surveying: {news}."));
        }
    };
    let survey = Surveyor { progress, ..surveyor }.survey(world);
    bar.finish_and_clear();
    Ok(survey?)
}
