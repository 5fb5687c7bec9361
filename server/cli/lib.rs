//! The `chitter` program as a library, so that another crate can add a minigame to it.
//!
//! Such a crate needs no other dependency. It implements [`minigame::Minigame`], and its `main` is
//! `chitter::App::default().with_game::<MyGame>().run()`. Its derives find their crates with
//! `#[serde(crate = "chitter::serde")]` and `#[schemars(crate = "chitter::schemars")]`.

mod app;
mod check;
mod ctl;
mod diagnostics;
mod explore;
mod import;
mod init;
mod interrupt;
mod log;
mod map;
mod new;
mod output;
mod page;
mod play;
mod refactor;
mod restore;
mod runaway;
mod serve;
mod settings;
mod sim;
mod test;
mod tune;
mod watchdog;
mod world;

use std::{
    io,
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
};

pub use chitter_content::Plugin;
pub use chitter_minigame as minigame;
pub use chitter_text as text;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
pub use schemars;
pub use serde;
pub use serde_json;

pub use crate::app::{App, BUILT_IN_GAMES};
use crate::{settings::Common, watchdog::guard};

/// The game makes and drops many short texts, which costs less with this allocator than with the
/// system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A MUD server. With no subcommand, it serves.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    bare: WithCommon<serve::Args>,
}

// The common options are not clap's global options, because with those a `--set` after the
// subcommand discards any before it.
#[derive(clap::Args)]
struct WithCommon<Own: clap::Args> {
    #[command(flatten)]
    own: Own,
    #[command(flatten)]
    common: Common,
}

#[derive(Subcommand)]
enum Command {
    /// Run the game
    Serve(WithCommon<serve::Args>),
    /// Run an admin command on the running server
    Ctl(WithCommon<ctl::Args>),
    /// Put a backup in place of the database
    Restore(WithCommon<restore::Args>),
    /// Play on standard input: no network, nothing stored, virtual time
    Play(WithCommon<play::Args>),
    /// Find mistakes in a world
    Check(WithCommon<check::Args>),
    /// Run a world's scenario files
    Test(WithCommon<test::Args>),
    /// Search a world for each quest's walkthrough, and for dead ends, loops and script errors
    #[command(after_help = explore::AFTER_HELP)]
    Explore(WithCommon<explore::Args>),
    /// Measure content by playing it
    Sim(WithCommon<sim::Args>),
    /// Find the edits that make a zone or a minigame as hard as you meant
    Tune(WithCommon<tune::Args>),
    /// Draw a zone
    Map(WithCommon<map::Args>),
    /// Add something that works to a world
    New(WithCommon<new::Args>),
    /// Write out the built-in world, with a config and a script for CI
    Init(WithCommon<init::Args>),
    /// List every place that names a room, mob, item, buff, race or quest
    Refs(WithCommon<refactor::refs::Args>),
    /// Change an id in every file, and in what is stored
    Renumber(WithCommon<refactor::renumber::Args>),
    /// Pack a zone, with all that it needs, into one file
    Export(WithCommon<refactor::export::Args>),
    /// Take in a zone, or a GoMud server's players
    Import(WithCommon<Imports>),
}

#[derive(clap::Args)]
struct Imports {
    #[command(subcommand)]
    source: ImportSource,
}

#[derive(Subcommand)]
enum ImportSource {
    /// Take in an exported zone, on free ids
    Zone(WithCommon<refactor::import::Args>),
    /// Bring over a GoMud server's players and settings
    Gomud(WithCommon<import::Args>),
}

/// The minigames that the program was built with.
type Games = &'static [Plugin];

/// How a subcommand that could run came out. A subcommand that could not run gives an error, and
/// exit status 2.
#[derive(Clone, Copy)]
enum Status {
    Fine = 0,
    Failed = 1,
    WrongUsage = 2,
}

/// Parses the process's arguments, and runs their subcommand on the game's thread.
fn start(games: Games) -> anyhow::Result<Status> {
    let mut command = Cli::command().mut_subcommands(|command| match command.get_name() {
        "sim" => sim::add_subcommands(command, games),
        "tune" => tune::add_subcommands(command, games),
        _ => command,
    });
    let cli = Cli::from_arg_matches(&command.get_matches_mut())
        .unwrap_or_else(|error| error.format(&mut command).exit());
    game_thread().spawn(move || run(cli, games))?.join().unwrap_or_else(|panic| {
        log::flush();
        std::panic::resume_unwind(panic)
    })
}

/// Scripts need a far deeper stack than the main thread has.
fn game_thread() -> thread::Builder {
    thread::Builder::new().name("game".to_owned()).stack_size(chitter_script::STACK_BYTES)
}

fn run(Cli { command, bare }: Cli, games: Games) -> anyhow::Result<Status> {
    let Some(command) = command else { return serve::run(bare.own, bare.common, games) };
    anyhow::ensure!(
        bare.own == serve::Args::default(),
        "put the subcommand before its options, as in `chitter play --seed 1`"
    );
    let config = |later| bare.common.clone().followed_by(later).apply();
    match command {
        Command::Serve(it) => serve::run(it.own, bare.common.followed_by(it.common), games),
        Command::Ctl(it) => ctl::run(&it.own, &config(it.common)?),
        Command::Restore(it) => restore::run(&it.own, &config(it.common)?),
        Command::Play(it) => {
            guard(config(it.common)?, move |config| play::run(it.own, config, games))
        }
        Command::Check(it) => check::run(&it.own, &config(it.common)?, games),
        Command::Test(it) => {
            guard(config(it.common)?, move |config| test::run(&it.own, config, games))
        }
        Command::Explore(it) => explore::run(it.own, &config(it.common)?, games),
        Command::Sim(it) => sim::run(it.own, games, |last| config(it.common.followed_by(last))),
        Command::Tune(it) => tune::run(it.own, games, |last| config(it.common.followed_by(last))),
        Command::Map(it) => map::run(&it.own, &config(it.common)?, games),
        Command::New(it) => new::run(&it.own, &config(it.common)?, games),
        Command::Init(it) => config(it.common).and_then(|_| init::run(&it.own, games)),
        Command::Refs(it) => refactor::refs::run(&it.own, &config(it.common)?, games),
        Command::Renumber(it) => refactor::renumber::run(&it.own, &config(it.common)?, games),
        Command::Export(it) => refactor::export::run(&it.own, &config(it.common)?, games),
        Command::Import(WithCommon { own, common }) => match own.source {
            ImportSource::Zone(it) => {
                refactor::import::run(&it.own, &config(common.followed_by(it.common))?, games)
            }
            ImportSource::Gomud(it) => {
                import::run(&it.own, config(common.followed_by(it.common))?, games)
            }
        },
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Writing to a reader that has seen enough, such as `head`, is no failure.
fn allow_closed_pipe(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|it| if it.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(it) })
}
