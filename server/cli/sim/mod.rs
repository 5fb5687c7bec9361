//! `chitter sim`.

mod minigames;

use std::{
    fmt::Display,
    fs::{self, File},
    io::Write,
    num::NonZero,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, ensure};
use chitter_content::{Loaded, RoomId, Severity};
use chitter_game::MAX_LEVEL;
use chitter_settings::Config;
use chitter_sim::{
    self as sim, LevelSim, Plan, Runs, SimError, Style, Walkthrough, ZoneReport, ZoneSim,
};
use chitter_text::{Text, count};
use clap::{Subcommand, ValueEnum, builder::RangedI64ValueParser};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use serde_json::Value;

pub(crate) use self::minigames::{Chosen as ChosenGame, add_game_subcommands, add_subcommands};
use crate::{
    Games, Status, WithCommon, allow_closed_pipe, diagnostics,
    output::{Format, UNWRAPPED},
    settings::Common,
    watchdog, world,
};

/// The chart of `--html` goes this many levels below and above the party's.
const LEVELS_CHARTED: std::ops::RangeInclusive<i32> = -3..=4;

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
    Zone(WithCommon<ZoneArgs>),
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

// `tune zone` takes these options too.
#[derive(clap::Args)]
pub(crate) struct PlanArgs {
    /// The zone's name
    #[arg(required = true)]
    zone: Vec<String>,
    /// Each member's level, such as 5,5,5
    #[arg(long, value_name = "LEVELS", value_delimiter = ',', default_value = "1", value_parser = levels_from(1))]
    party: Vec<i32>,
    #[arg(long, value_enum, default_value_t = StyleArg::Careful)]
    style: StyleArg,
    /// Where they start and must get back to [default: the room outside that leads in]
    #[arg(long, value_name = "ROOM", allow_negative_numbers = true)]
    from: Option<RoomId>,
    /// The room to fight through to [default: every room in turn]
    #[arg(long, value_name = "ROOM", allow_negative_numbers = true)]
    goal: Option<RoomId>,
    /// What each has to spend in the town's shops [default: 60 a level]
    #[arg(long, value_name = "N")]
    gold: Option<u32>,
    /// A run that lasts this long is lost
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..=10_080))]
    minutes: u32,
}

#[derive(clap::Args)]
struct ZoneArgs {
    #[command(flatten)]
    plan: PlanArgs,
    /// Print this run, from 1, in place of the report
    #[arg(long, value_name = "RUN", conflicts_with_all = ["html", "format"])]
    transcript: Option<NonZero<usize>>,
    /// Also write a page with a map of the deaths and a chart of win rate by level
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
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

#[derive(Clone, Copy, ValueEnum)]
enum StyleArg {
    /// Eats when hurt, flees under 35% health, rests to 90% in a safe room before each fight
    Careful,
    /// Never eats, flees or rests
    Careless,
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
        BuiltIn::Zone(it) => {
            report(config(it.common)?, games, move |world, config| zone(world, config, &it.own))
        }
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
    shared.show(world, &shared.play(1, |runs| sim::spawns(world, &zone.join(" "), runs))?)
}

fn zone(world: &Loaded, config: &Config, args: &ZoneArgs) -> anyhow::Result<String> {
    let (plan, shared) = (args.plan.plan(), &args.shared);
    let sim = ZoneSim::new(world, plan.clone())?;
    if let Some(number) = args.transcript {
        return Ok(transcript(&shared.play(0, |runs| sim.transcript(runs, number.get()))?));
    }
    let Some(path) = &args.html else {
        return shared.show(world, &shared.play(1, |runs| sim.run(runs))?);
    };

    let unwritable = || format!("cannot write {}", path.display());
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let folder = folder.canonicalize().with_context(unwritable)?;
    let world_dir = config.world.dir.as_ref().and_then(|dir| dir.canonicalize().ok());
    ensure!(
        world_dir.is_none_or(|dir| !folder.starts_with(dir)),
        "{} is inside the world's folder; choose a place outside it",
        path.display()
    );
    // The file is made first, so that a bad path is reported before minutes of runs.
    let mut file = File::create(path).with_context(unwritable)?;
    let parties = LEVELS_CHARTED
        .map(|shift| plan.party.iter().map(|level| level + shift).collect::<Vec<_>>());
    let parties: Vec<_> =
        parties.filter(|party| party.iter().all(|level| (1..=MAX_LEVEL).contains(level))).collect();
    let by_level: Vec<ZoneReport> = shared.play(parties.len(), |runs| {
        let at_levels = |party: &Vec<i32>| {
            ZoneSim::new(world, Plan { party: party.clone(), ..plan.clone() })?.run(runs)
        };
        parties.iter().map(at_levels).collect()
    })?;
    let report = by_level
        .iter()
        .find(|report| report.party == plan.party)
        .context("no report for the party")?;
    file.write_all(sim::page(&world.content, report, &by_level).as_bytes())
        .with_context(unwritable)?;
    shared.show(world, report)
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

impl PlanArgs {
    pub(crate) fn plan(&self) -> Plan {
        let style = match self.style {
            StyleArg::Careful => Style::Careful,
            StyleArg::Careless => Style::Careless,
        };
        let Self { from, goal, minutes, .. } = *self;
        let (zone, party, gold) =
            (self.zone.join(" "), self.party.clone(), self.gold.map(u64::from));
        Plan { zone, party, style, from, goal, gold, minutes }
    }
}

impl Shared {
    fn runs<'a>(&self, progress: &'a (dyn Fn() + Sync)) -> Runs<'a> {
        let threads = self.threads.map(|threads| threads.get().into());
        Runs { count: self.runs as usize, seed: self.seed, threads, progress }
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
        Ok(self.format_report(world, report.to_string(), serde_json::to_value(report)?))
    }

    /// What errors left out of the world was not measured, so the report says if there are any.
    fn format_report(&self, world: &Loaded, text: String, mut json: Value) -> String {
        let errors = diagnostics::count(&world.diagnostics, Severity::Error);
        match self.format {
            Format::Text if errors == 0 => text,
            Format::Text => {
                let errors = count(errors, "error");
                format!(
                    "{text}The world has {errors}, and was measured without the broken pieces.\n"
                )
            }
            Format::Json => {
                if let Some(object) = json.as_object_mut() {
                    object.insert("world_errors".into(), errors.into());
                }
                format!("{json}\n")
            }
        }
    }
}
