//! `chitter explore`.

mod claims;
mod html;
mod outcome;
mod progress;
mod scenarios;
mod survey;
mod text;

use std::{
    io::Write,
    num::NonZero,
    path::PathBuf,
    sync::{Arc, atomic::Ordering},
};

use anyhow::bail;
use chitter_content::{Content, Loaded, QuestId, Severity, WorldFiles, ZoneName};
use chitter_explore::{DEFAULT_EFFORT, Report, Search};
use chitter_settings::Config;
use chitter_text::{closest, count, printable, quote};
use serde::Serialize;

use self::{outcome::Outcome, progress::Meter, scenarios::ScenarioFolder};
use crate::{
    Games, Status, allow_closed_pipe, diagnostics, interrupt, output::Format, page::PageFile,
    runaway, watchdog, world,
};

pub(crate) const AFTER_HELP: &str = "The exit status is 1 if a quest is not finished, there is a \
finding, or the search was cut short. Ctrl-C gives what has been found so far.";

/// The error for an unknown quest lists no more quests than this.
const MOST_SUGGESTED: usize = 12;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Search for this quest alone: its id, or its name
    #[arg(long, value_name = "ID", allow_negative_numbers = true)]
    quest: Option<String>,
    /// Report only this zone's quests, findings, rooms and items
    #[arg(long, value_name = "NAME", num_args = 1..)]
    zone: Vec<String>,
    /// The most steps to take, each about as long as a command; the search ends sooner if nothing new turns up
    #[arg(long, value_name = "N", default_value_t = DEFAULT_EFFORT, value_parser = clap::value_parser!(u64).range(1..))]
    effort: u64,
    /// Save each walkthrough and finding in this folder, as a scenario for `chitter test`
    #[arg(long, value_name = "DIR")]
    write: Option<PathBuf>,
    /// Also write one page with the maps, the quests, the findings and a survey of the zones
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Leave the survey out of that page, as --quest does; it takes minutes on a large world
    #[arg(long, requires = "html")]
    no_survey: bool,
    /// Text for people, or JSON for programs
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// The same seed gives the same result
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The result does not depend on it [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<u8>>,
    /// A script that stalled an earlier try at this search
    #[arg(long = runaway::OPTION, value_name = "FILE", hide = true)]
    left_out: Vec<String>,
}

/// What is searched, and how.
struct Job {
    world: Loaded,
    files: WorldFiles,
    quest: Option<QuestId>,
    zone: Option<ZoneName>,
    effort: u64,
    seed: u64,
    threads: Option<usize>,
    /// The scripts that the world is played without, since they cannot be stopped.
    left_out: Vec<String>,
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    report: &'a Report,
    world_errors: usize,
    scripts_left_out: &'a [String],
}

pub(crate) fn run(args: Args, config: &Config, games: Games) -> anyhow::Result<Status> {
    let Some((files, world)) = world::load_with_files(config, games)? else {
        return Ok(Status::Failed);
    };
    let content = &world.content;
    let quest = args.quest.as_deref().map(|it| find_quest(content, it)).transpose()?;
    let zone = (!args.zone.is_empty()).then(|| content.find_zone(&args.zone.join(" ")));
    let zone = zone.transpose()?.map(|zone| zone.name.clone());
    let page = args.html.as_deref().map(|path| PageFile::reserve(path, config)).transpose()?;
    let folder = args.write.as_deref().map(ScenarioFolder::prepare).transpose()?;
    let Args { effort, seed, left_out, .. } = args;
    let threads = args.threads.map(|threads| threads.get().into());
    let job = Arc::new(Job { world, files, quest, zone, effort, seed, threads, left_out });

    let Some(report) = search(&job, config)? else { return Ok(Status::Failed) };
    let outcome = Outcome { job: &job, report: &report, is_saved: folder.is_some() };
    let shown = match args.format {
        Format::Text => text::render(&outcome),
        Format::Json => {
            let (world_errors, scripts_left_out) = (job.world_errors(), &job.left_out);
            serde_json::to_string(&Json { report: &report, world_errors, scripts_left_out })? + "\n"
        }
    };
    allow_closed_pipe(write!(anstream::stdout(), "{shown}"))?;
    if let Some(folder) = folder {
        folder.save(&outcome)?;
    }
    let mut is_fine = report.is_clean() && !report.interrupted && job.left_out.is_empty();
    if let Some((file, path)) = page.zip(args.html) {
        let has_survey = !args.no_survey && quest.is_none();
        let survey = has_survey.then(|| survey::run(&job, config)).transpose()?;
        is_fine &= survey.as_ref().is_none_or(|it| !it.is_cut_short);
        html::write(&file, &outcome, survey.map(|it| it.html))?;
        diagnostics::inform(format_args!("Wrote {}.", path.display()));
    }
    Ok(if is_fine { Status::Fine } else { Status::Failed })
}

/// Runs the search under the watchdog. `None` means that a script has made it impossible.
fn search(job: &Arc<Job>, config: &Config) -> anyhow::Result<Option<Report>> {
    let stop = interrupt::listen()?;
    let content = &job.world.content;
    diagnostics::inform(format_args!(
        "Exploring a world of {} and {}. Ctrl-C gives what has been found so far.",
        count(content.rooms.len(), "room"),
        count(content.quests.len(), "quest")
    ));
    let meter = Arc::new(Meter::start()?);
    let (searched, shown) = (Arc::clone(job), Arc::clone(&meter));
    let watched = watchdog::watch(watchdog::limits(config), move || {
        let Job { quest, ref zone, effort, seed, threads, .. } = *searched;
        let progress = &|progress| shown.show(progress);
        let search = Search { quest, zone: zone.as_deref(), effort, seed, threads, progress, stop };
        chitter_explore::explore(&searched.playable_world(), &searched.files, search)
    });
    meter.finish();
    match watched? {
        Ok(report) => Ok(Some(claims::withdraw(job, report?))),
        Err(script) => {
            diagnostics::report(&job.files, [&script]);
            if !stop.load(Ordering::Relaxed) {
                runaway::start_again_without(&job.left_out, &script.file)?;
            }
            Ok(None)
        }
    }
}

impl Job {
    fn playable_world(&self) -> Loaded {
        runaway::without(&self.world, &self.left_out)
    }

    fn world_errors(&self) -> usize {
        diagnostics::count(&self.world.diagnostics, Severity::Error)
    }
}

fn find_quest(content: &Content, typed: &str) -> anyhow::Result<QuestId> {
    let (quests, typed) = (|| content.quests.values(), typed.trim());
    let by_id = typed.parse().ok().and_then(|id: QuestId| content.quests.get(&id));
    let by_name = || quests().find(|quest| quest.name.to_lowercase() == typed.to_lowercase());
    if let Some(quest) = by_id.or_else(by_name) {
        return Ok(quest.id);
    }
    let close = closest(typed, quests().map(|quest| quest.name.as_str()));
    let mut choices: Vec<String> = quests()
        .filter(|quest| close.is_none_or(|name| name == quest.name))
        .map(|quest| format!("{} ({})", quest.id, printable(&quest.name)))
        .collect();
    if choices.len() > MOST_SUGGESTED {
        let more = choices.split_off(MOST_SUGGESTED).len();
        choices.push(format!("{more} more"));
    }
    let advice = match close {
        Some(_) => format!("did you mean {}?", chitter_text::list(&choices, "or")),
        None if choices.is_empty() => "this world has none".to_owned(),
        None => format!("the world has {}", chitter_text::list(&choices, "and")),
    };
    bail!("there is no quest {}; {advice}", quote(typed))
}
