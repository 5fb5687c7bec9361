//! `chitter sim`.

mod minigames;
mod survey;
mod zone;

use std::{
    fmt::Display,
    fs,
    io::Write,
    num::NonZero,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, ensure};
use chitter_content::{Loaded, Severity};
use chitter_game::MAX_LEVEL;
use chitter_settings::Config;
use chitter_sim::{LevelSim, Runs, SimError, Walkthrough};
use chitter_text::{Text, count};
use clap::{Subcommand, builder::RangedI64ValueParser};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use serde_json::Value;

pub(crate) use self::{
    minigames::{Chosen as ChosenGame, add_game_subcommands, add_subcommands},
    survey::survey,
    zone::PlanArgs,
};
use crate::{
    Games, Status, WithCommon, allow_closed_pipe, diagnostics,
    output::{Format, UNWRAPPED},
    settings::Common,
    watchdog, world,
};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    kind: Kind,
}

#[derive(Subcommand)]
enum Kind {
    #[command(flatten)]
    BuiltIn(Box<BuiltIn>),
    #[command(flatten)]
    Minigame(minigames::Chosen),
}

#[derive(Subcommand)]
enum BuiltIn {
    /// Count what a zone's resets put in each room
    Spawns(WithCommon<SpawnsArgs>),
    /// Send bots through a zone, and see how they fare
    Zone(WithCommon<zone::Args>),
    /// Find the levels that each zone suits, and what it pays
    Survey(WithCommon<survey::Args>),
    /// Time a newcomer to a level, at a person's pace
    Level(WithCommon<LevelArgs>),
}

#[derive(clap::Args)]
struct Shared {
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    runs: u32,
    /// The same seed gives the same result
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<u8>>,
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(clap::Args)]
struct SpawnsArgs {
    /// The zone's name
    #[arg(required = true)]
    zone: Vec<String>,
    #[command(flatten)]
    shared: Shared,
}

#[derive(clap::Args)]
struct LevelArgs {
    /// The level to reach
    #[arg(value_parser = levels_from(2))]
    level: i32,
    /// The commands that do the world's quests [default: none, so hunting alone]
    #[arg(long, value_name = "FILE")]
    walkthrough: Option<PathBuf>,
    /// Print this run, from 1, in place of the report
    #[arg(long, value_name = "RUN", conflicts_with = "format")]
    transcript: Option<NonZero<usize>>,
    #[command(flatten)]
    shared: Shared,
}

/// Whether a subcommand of `sim` is the engine's own.
pub(crate) fn is_built_in(name: &str) -> bool {
    BuiltIn::has_subcommand(name)
}

fn levels_from(lowest: i64) -> RangedI64ValueParser<i32> {
    clap::value_parser!(i32).range(lowest..=MAX_LEVEL.into())
}

/// `config` reads the settings, given the options that came after the kind of simulation.
pub(crate) fn run(
    args: Args,
    games: Games,
    config: impl FnOnce(Common) -> anyhow::Result<Config>,
) -> anyhow::Result<Status> {
    let built_in = match args.kind {
        Kind::BuiltIn(built_in) => *built_in,
        Kind::Minigame(game) => {
            let it = game.shared()?;
            return report(config(it.common)?, games, move |world, _| game.run(world, &it.own));
        }
    };
    match built_in {
        BuiltIn::Spawns(it) => {
            report(config(it.common)?, games, move |world, _| spawns(world, &it.own))
        }
        BuiltIn::Zone(it) => report(config(it.common)?, games, move |world, config| {
            zone::run(world, config, &it.own)
        }),
        BuiltIn::Survey(it) => survey::run(it.own, &config(it.common)?, games),
        BuiltIn::Level(it) => {
            report(config(it.common)?, games, move |world, _| level(world, &it.own))
        }
    }
}

fn report(
    config: Config,
    games: Games,
    simulate: impl FnOnce(&Loaded, &Config) -> anyhow::Result<String> + Send + 'static,
) -> anyhow::Result<Status> {
    watchdog::guard(config, move |config| {
        let Some(world) = world::load(config, games)? else { return Ok(Status::Failed) };
        allow_closed_pipe(write!(anstream::stdout(), "{}", simulate(&world, config)?))?;
        Ok(Status::Fine)
    })
}

fn spawns(world: &Loaded, SpawnsArgs { zone, shared }: &SpawnsArgs) -> anyhow::Result<String> {
    shared.show(world, &shared.play(1, |runs| chitter_sim::spawns(world, &zone.join(" "), runs))?)
}

fn level(world: &Loaded, args: &LevelArgs) -> anyhow::Result<String> {
    let walkthrough = args.walkthrough.as_deref().map(read_walkthrough).transpose()?;
    let (sim, shared) =
        (LevelSim::new(world, args.level, walkthrough.unwrap_or_default())?, &args.shared);
    match args.transcript {
        Some(number) => Ok(transcript(&shared.play(0, |runs| sim.transcript(runs, number.get()))?)),
        None => shared.show(world, &shared.play(1, |runs| sim.run(runs))?),
    }
}

fn read_walkthrough(path: &Path) -> anyhow::Result<Walkthrough> {
    ensure!(path.is_file(), "there is no file {}", path.display());
    let cannot_read = || format!("cannot read {}", path.display());
    let bytes = fs::read(path).with_context(cannot_read)?;
    let source = chitter_content::decode(&bytes).with_context(cannot_read)?;
    if let Some(place) = source.not_utf8 {
        tracing::warn!("{}, {place}", path.display());
    }
    Ok(source.text.parse()?)
}

fn transcript(messages: &[Arc<Text>]) -> String {
    messages.iter().map(|message| message.render(UNWRAPPED) + "\n").collect()
}

impl Shared {
    fn runs<'a>(&self, progress: &'a (dyn Fn() + Sync)) -> Runs<'a> {
        let threads = self.threads.map(|threads| threads.get().into());
        Runs { count: self.runs as usize, seed: self.seed, threads, progress, ..Runs::default() }
    }

    /// Runs `simulate`, which plays this many sets of runs, with a progress bar on a terminal.
    fn play<T>(
        &self,
        sets: usize,
        simulate: impl FnOnce(Runs<'_>) -> Result<T, SimError>,
    ) -> anyhow::Result<T> {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} runs, {eta} left")?;
        let bar = ProgressBar::new(u64::from(self.runs) * sets as u64).with_style(style);
        let result = simulate(self.runs(&|| bar.inc(1)));
        bar.finish_and_clear();
        Ok(result?)
    }

    fn show(&self, world: &Loaded, report: &(impl Display + Serialize)) -> anyhow::Result<String> {
        Ok(format_report(self.format, world, report.to_string(), serde_json::to_value(report)?))
    }
}

/// What errors left out of the world was not measured, so the report says if there are any.
fn format_report(format: Format, world: &Loaded, text: String, mut json: Value) -> String {
    let errors = diagnostics::count(&world.diagnostics, Severity::Error);
    match format {
        Format::Text if errors == 0 => text,
        Format::Text => {
            let errors = count(errors, "error");
            format!("{text}The world has {errors}, and was measured without the broken pieces.\n")
        }
        Format::Json => {
            if let Some(object) = json.as_object_mut() {
                object.insert("world_errors".into(), errors.into());
            }
            format!("{json}\n")
        }
    }
}
