//! `chitter tune`.

use std::{io::Write, num::NonZero, sync::atomic::Ordering};

use anyhow::{Context, anyhow, bail, ensure};
use chitter_content::{Loader, Severity};
use chitter_settings::Config;
use chitter_sim::Runs;
use chitter_text::count;
use chitter_tune::{Band, Choice, Report, Request, Subject, TuneError};
use clap::{Command, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::{
    Games, Status, WithCommon, allow_closed_pipe, diagnostics, interrupt,
    output::Format,
    settings::Common,
    sim::{self, ChosenGame, PlanArgs},
    watchdog, world,
};

/// The option with which a game's simulation prints one run in place of a rate.
const TRANSCRIPT: &str = "transcript";

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    kind: Kind,
}

#[derive(Subcommand)]
enum Kind {
    /// Find the edits to a zone's mobs and spawns that give a party this win rate
    Zone(Box<WithCommon<ZoneArgs>>),
    #[command(flatten)]
    Minigame(ChosenGame),
}

#[derive(clap::Args)]
struct ZoneArgs {
    #[command(flatten)]
    plan: PlanArgs,
    #[command(flatten)]
    wanted: Wanted,
}

#[derive(clap::Args)]
struct Wanted {
    /// The band for the win rate, in percent, such as 60-70
    #[arg(long, value_name = "LOW-HIGH")]
    win: Band,
    /// Change only these: keys, names, ids or files, such as level,count or "cave troll:health"
    #[arg(long, value_name = "WHAT", value_delimiter = ',')]
    vary: Vec<String>,
    /// Leave these as they are; they are written as for --vary
    #[arg(long, value_name = "WHAT", value_delimiter = ',')]
    keep: Vec<String>,
    /// Make the edits in the world's files, if they reach the band
    #[arg(long)]
    write: bool,
    /// The runs that confirm an answer [default: 1000, or more for a narrow band]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    runs: Option<u32>,
    /// The same seed gives the same result
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<u8>>,
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    report: &'a Report,
    world_errors: usize,
}

/// Adds a subcommand to `tune` for each game that can be simulated.
pub(crate) fn add_subcommands(tune: Command, games: Games) -> Command {
    sim::add_game_subcommands::<Wanted>(tune, games).mut_subcommands(|command| {
        let Some(game) = games.iter().find(|game| game.name() == command.get_name()) else {
            return command;
        };
        let about = format!("Find the edits to {} that give it this win rate", game.about().title);
        let command = command.about(about).long_about(None);
        command.mut_args(|it| if it.get_id() == TRANSCRIPT { it.hide(true) } else { it })
    })
}

/// `config` reads the settings, given the options that came after the kind of subject.
pub(crate) fn run(
    args: Args,
    games: Games,
    config: impl FnOnce(Common) -> anyhow::Result<Config>,
) -> anyhow::Result<Status> {
    match args.kind {
        Kind::Zone(it) => {
            let WithCommon { own: ZoneArgs { plan, wanted }, common } = *it;
            watchdog::guard(config(common)?, move |config| {
                let Some(world) = open(&wanted, config, games)? else { return Ok(Status::Failed) };
                let plan = plan.plan(&world.loaded().content)?;
                tune(&world, &Subject::zone(&world, plan)?, &wanted, config)
            })
        }
        Kind::Minigame(chosen) => {
            let WithCommon { own: wanted, common } = chosen.shared::<Wanted>()?;
            let has_transcript = chosen.options.try_contains_id(TRANSCRIPT).unwrap_or(false);
            ensure!(!has_transcript, "--transcript is for `chitter sim {}`", chosen.name);
            let game = games.iter().find(|game| game.name() == chosen.name);
            let &game = game.context("there is no such minigame")?;
            watchdog::guard(config(common)?, move |config| {
                let Some(world) = open(&wanted, config, games)? else { return Ok(Status::Failed) };
                tune(&world, &Subject::minigame(&world, game, &chosen.options)?, &wanted, config)
            })
        }
    }
}

fn open(wanted: &Wanted, config: &Config, games: Games) -> anyhow::Result<Option<Loader>> {
    if wanted.write && config.world.dir.is_none() {
        bail!(
            "the built-in world cannot be changed; make a copy with `chitter init DIR`, and tune that with --world DIR/world"
        );
    }
    world::loader(config, games)
}

fn tune(
    world: &Loader,
    subject: &Subject,
    wanted: &Wanted,
    config: &Config,
) -> anyhow::Result<Status> {
    let interrupt = interrupt::listen()?;
    let style = ProgressStyle::with_template("{spinner} {human_pos} runs played in {elapsed}")?;
    let bar = ProgressBar::no_length().with_style(style);
    let runs = Runs {
        count: wanted.runs.map_or_else(|| wanted.win.runs_needed(), |runs| runs as usize),
        seed: wanted.seed,
        threads: wanted.threads.map(|threads| threads.get().into()),
        progress: &|| bar.inc(1),
        stop: interrupt,
    };
    let choice = &Choice { vary: wanted.vary.clone(), keep: wanted.keep.clone() };
    let narrate = &|news: &str| bar.suspend(|| diagnostics::inform(news));
    let request = Request { band: wanted.win, choice, runs, narrate };
    let outcome = chitter_tune::tune(world, subject, request);
    bar.finish_and_clear();
    let mut report = match outcome {
        Err(error @ (TuneError::Stuck | TuneError::Interrupted)) => {
            diagnostics::complain(error);
            return Ok(Status::Failed);
        }
        outcome => outcome?,
    };

    let is_interrupted = interrupt.load(Ordering::Relaxed);
    let dir = config.world.dir.as_ref().filter(|_| wanted.write && !is_interrupted);
    // The edits took minutes to find, so they are shown even if they cannot be written.
    let written = dir.map_or(Ok(()), |dir| report.write(dir, world.files()));
    let world_errors = diagnostics::count(&world.loaded().diagnostics, Severity::Error);
    let shown = match wanted.format {
        Format::Json => serde_json::to_string(&Json { report: &report, world_errors })? + "\n",
        Format::Text if world_errors == 0 => report.to_string(),
        Format::Text => {
            let errors = count(world_errors, "error");
            format!("{report}The world has {errors}, and was tuned without the broken pieces.\n")
        }
    };
    allow_closed_pipe(write!(anstream::stdout(), "{shown}"))?;
    written.map_err(|reason| anyhow!(reason))?;
    Ok(if report.is_success() && !is_interrupted { Status::Fine } else { Status::Failed })
}
