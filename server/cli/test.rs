//! `chitter test`.

use std::{
    collections::BTreeMap,
    ffi::OsStr,
    fs,
    io::{self, Write},
    ops::RangeInclusive,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, bail};
use chitter_content::{Diagnostic, Loaded, Severity, WorldFiles};
use chitter_playtest::scenario::{self, EXTENSION, FOLDER, Failure, Scenario, is_scenario};
use chitter_settings::Config;
use chitter_text::count;
use rayon::prelude::*;
use tracing::subscriber::{NoSubscriber, with_default};
use walkdir::WalkDir;

use crate::{Games, Status, allow_closed_pipe, diagnostics, world};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Scenario files or folders: here, in the world, or in its scenarios folder [default: all]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Run this seed in place of the files' own
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

/// Scenario files, by the names that they are shown under.
type Found = BTreeMap<String, Vec<u8>>;

struct FileReport {
    name: String,
    diagnostics: Vec<Diagnostic>,
    outcomes: Vec<Outcome>,
}

impl FileReport {
    fn mistakes(&self) -> usize {
        diagnostics::count(&self.diagnostics, Severity::Error)
    }
}

struct Outcome {
    title: String,
    seeds: RangeInclusive<u64>,
    failure: Option<Box<Failure>>,
}

pub(crate) fn run(args: &Args, config: &Config, games: Games) -> anyhow::Result<Status> {
    let Some(world) = world::load(config, games)?.map(Arc::new) else {
        return Ok(Status::Failed);
    };
    let found = find(&args.paths, config.world.dir.as_deref())?;
    let names: Vec<String> = found.keys().cloned().collect();
    let files = WorldFiles::from_iter(found);
    let run_all =
        || names.par_iter().map(|name| run_file(&files, name, &world, args.seed)).collect();
    // The logs of many games at once would bury the report, which has their script errors anyway.
    let reports: Vec<FileReport> =
        rayon::ThreadPoolBuilder::new().stack_size(chitter_script::STACK_BYTES).build_scoped(
            |thread| with_default(NoSubscriber::new(), || thread.run()),
            |pool| pool.install(run_all),
        )?;

    let outcomes = || reports.iter().flat_map(|report| &report.outcomes);
    let failed = outcomes().filter(|outcome| outcome.failure.is_some()).count();
    let mistakes: usize = reports.iter().map(|report| report.mistakes()).sum();
    let errors = diagnostics::count(&world.diagnostics, Severity::Error);
    let mut summary = match outcomes().count() {
        _ if reports.is_empty() => format!(
            "There are no scenarios to run. They go in the world's {FOLDER} folder, in files named like `first.{EXTENSION}`."
        ),
        ran => format!("Ran {}: {} passed, {failed} failed.", count(ran, "scenario"), ran - failed),
    };
    if mistakes > 0 {
        summary += &format!(" {} kept others from running.", count(mistakes, "mistake"));
    }
    if errors > 0 {
        summary += &format!(" The world has {}.", count(errors, "error"));
    }
    let mut out = anstream::stdout().lock();
    allow_closed_pipe(write(&mut out, &files, &reports).and_then(|()| writeln!(out, "{summary}")))?;
    Ok(if failed + mistakes + errors > 0 { Status::Failed } else { Status::Fine })
}

fn run_file(files: &WorldFiles, name: &str, world: &Arc<Loaded>, seed: Option<u64>) -> FileReport {
    let (scenarios, diagnostics) = scenario::parse(files, name, world);
    let outcome = |scenario: Scenario| {
        let seeds = scenario.seeds(seed);
        let failure = scenario.run(world, seeds.clone()).err();
        Outcome { title: scenario.title, seeds, failure }
    };
    let outcomes = scenarios.into_par_iter().map(outcome).collect();
    FileReport { name: name.replace(char::is_control, "?"), diagnostics, outcomes }
}

/// Writes a line for each scenario, and then the details of all that went wrong.
fn write(out: &mut impl Write, files: &WorldFiles, reports: &[FileReport]) -> io::Result<()> {
    for report in reports {
        writeln!(out, "{}", report.name)?;
        for Outcome { title, failure, .. } in &report.outcomes {
            writeln!(out, "  {:6}  {title}", if failure.is_some() { "FAILED" } else { "ok" })?;
        }
        if report.mistakes() > 0 {
            writeln!(out, "  FAILED  {} in this file", count(report.mistakes(), "mistake"))?;
        }
        writeln!(out)?;
    }
    for FileReport { diagnostics, outcomes, .. } in reports {
        diagnostics::write(out, files, diagnostics)?;
        for Outcome { title, seeds, failure } in outcomes {
            let Some(Failure { diagnostic, run }) = failure.as_deref() else { continue };
            match run {
                Some((seed, transcript)) => {
                    writeln!(out, "---- {title} (seed {seed}) ----\n{transcript}")?;
                }
                None => {
                    writeln!(out, "---- {title} (seeds {}-{}) ----", seeds.start(), seeds.end())?
                }
            }
            diagnostics::write(out, files, std::slice::from_ref(diagnostic))?;
        }
    }
    Ok(())
}

/// The scenario files at `paths`, or all those of the world. `world` is `None` for the built-in one.
pub(crate) fn find(paths: &[PathBuf], world: Option<&Path>) -> anyhow::Result<Found> {
    let in_world = |path: &Path| world.map_or_else(|| Ok(built_in(path)), |dir| on_disk(dir, path));
    if paths.is_empty() {
        return Ok(in_world(Path::new(""))?.unwrap_or_default());
    }
    let mut found = Found::new();
    for path in paths {
        let in_folder = Path::new(FOLDER).join(path);
        let mut files = on_disk(Path::new(""), path)?;
        for guess in [path, &in_folder, &in_folder.with_added_extension(EXTENSION)] {
            if files.is_none() {
                files = in_world(guess)?;
            }
        }
        let Some(files) = files else {
            bail!("there is no {} here, in the world, or in its {FOLDER} folder", path.display());
        };
        found.extend(files);
    }
    Ok(found)
}

/// The file at `path` under `root`, or the scenarios in that folder. Returns `None` if there is
/// neither.
fn on_disk(root: &Path, path: &Path) -> anyhow::Result<Option<Found>> {
    let start = root.join(path);
    if !start.exists() {
        return Ok(None);
    }
    let entries = WalkDir::new(start).follow_links(true).into_iter();
    let mut found = Found::new();
    for entry in entries.filter_entry(|it| it.depth() == 0 || !is_hidden(it.file_name())) {
        let entry = match entry {
            Ok(entry) => entry,
            // Neither a link that leads nowhere nor one that leads round in a circle hides a file.
            Err(why) if why.io_error().is_none_or(|it| it.kind() == io::ErrorKind::NotFound) => {
                continue;
            }
            Err(why) => bail!("cannot look for scenarios: {why}"),
        };
        let file = entry.path();
        if entry.file_type().is_file() && (entry.depth() == 0 || is_scenario(&shown(file))) {
            let bytes =
                fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
            found.insert(shown(file.strip_prefix(root).unwrap_or(file)), bytes);
        }
    }
    Ok(Some(found))
}

fn built_in(path: &Path) -> Option<Found> {
    let mut files = world::built_in_files();
    files.retain(|file| file.path().starts_with(path));
    let scenarios = files.iter().filter(|file| is_scenario(&shown(file.path())));
    let found = scenarios.map(|file| (shown(file.path()), file.contents().to_vec())).collect();
    (!files.is_empty()).then_some(found)
}

fn is_hidden(name: &OsStr) -> bool {
    name.to_string_lossy().starts_with(['.', '#', '~'])
}

fn shown(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}
