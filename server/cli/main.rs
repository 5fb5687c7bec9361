//! The `chitter` command.

mod check;
mod diagnostics;
mod init;
mod play;
mod serve;
mod settings;
mod world;

use std::{io, process::ExitCode, thread};

use clap::{Parser, Subcommand};

use crate::settings::Common;

/// A MUD server. With no subcommand, it serves.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
    #[command(flatten)]
    common: Common,
}

#[derive(Subcommand)]
enum Command {
    /// Run the game
    Serve(serve::Args),
    /// Play on standard input: no network, nothing stored, virtual time
    Play(play::Args),
    /// Find mistakes in a world
    Check(check::Args),
    /// Write out the built-in world, with a config
    Init(init::Args),
}

/// How a subcommand that could run came out. One that could not gives an error, and exit status 2.
#[derive(Clone, Copy)]
enum Status {
    Fine = 0,
    WorldFailed = 1,
    WrongUsage = 2,
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    // Scripts need a far deeper stack than the main thread has.
    let game =
        thread::Builder::new().name("game".to_owned()).stack_size(chitter_script::STACK_BYTES);
    let outcome = game
        .spawn(|| run(cli))
        .map_err(anyhow::Error::from)
        .and_then(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
    let status = outcome.unwrap_or_else(|error| {
        // Whoever was reading, such as `head`, has seen enough.
        if error.downcast_ref().is_some_and(|it: &io::Error| it.kind() == io::ErrorKind::BrokenPipe)
        {
            return Status::Fine;
        }
        diagnostics::complain(format_args!("{error:#}"));
        Status::WrongUsage
    });
    ExitCode::from(status as u8)
}

fn run(cli: Cli) -> anyhow::Result<Status> {
    anyhow::ensure!(
        cli.command.is_none() || cli.serve == serve::Args::default(),
        "put the subcommand before its options, as in `chitter play --seed 1`"
    );
    match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => serve::run(args, cli.common.apply()?),
        Command::Play(args) => play::run(args, &cli.common.apply()?),
        Command::Check(args) => check::run(&args, &cli.common.apply()?),
        Command::Init(args) => cli.common.apply().and_then(|_| init::run(&args)),
    }
}
