//! The load generator. `docs/performance.md` has its method and its figures.

mod acts;
mod baseline;
mod builder;
mod report;
mod server;
mod swarm;
mod tally;
mod trials;
mod usage;
mod world;

use std::{env, path::PathBuf, time::Duration};

use clap::{Parser, Subcommand};

use crate::trials::Bench;

/// Measures a chitter binary over real sockets on loopback. It needs Linux.
#[derive(Parser)]
struct Args {
    #[command(subcommand)]
    trial: Trial,
    /// The binary to measure [default: the `chitter` beside this program]
    #[arg(long, global = true, value_name = "FILE")]
    server: Option<PathBuf>,
    /// How long each load is measured for
    #[arg(long, global = true, default_value_t = 30, value_parser = clap::value_parser!(u64).range(1..))]
    seconds: u64,
    /// The percentage of the usual players and rooms
    #[arg(long, global = true, default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..))]
    scale: u16,
    /// Have every bot take GMCP, as Mudlet and the browser client do
    #[arg(long, global = true)]
    gmcp: bool,
}

#[derive(Subcommand)]
enum Trial {
    /// 10,000 players over 2,000 rooms, and a restart among them
    Crowd,
    /// The crowd, and then the same with fights, 20,000 mobs and zone resets
    Battle,
    /// 500 players in one room, all talking
    Hall,
    /// 1,000 logins at once with strong hashing, beside the crowd
    Logins,
    /// A world of 100,000 rooms against one of 10,000, and then the edits
    Worlds,
    /// Edits to an exit, a mob and a script, and `dig`, in 100,000 rooms against 2,000
    Edits,
    /// Two hours of game time, with players coming and going
    Churn,
    /// The CPU of the crowd, the battle and the simulator, in turns with another binary
    Against {
        /// The binary to compare with, such as the last release
        other: PathBuf,
        /// What to simulate: a zone of both binaries' built-in worlds, and any flags of `sim zone`
        #[arg(last = true, required = true, value_name = "ZONE")]
        simulation: Vec<String>,
    },
    #[command(hide = true)]
    Baseline(baseline::Traffic),
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    rlimit::increase_nofile_limit(u64::MAX)?;
    let binary = match args.server {
        Some(binary) => std::path::absolute(binary)?,
        None => env::current_exe()?.with_file_name("chitter"),
    };
    let span = Duration::from_secs(args.seconds);
    let bench = Bench { binary, span, scale: args.scale.into(), gmcp: args.gmcp };
    match args.trial {
        Trial::Crowd => trials::crowd(&bench).map(drop),
        Trial::Battle => trials::battle(&bench),
        Trial::Hall => trials::hall(&bench),
        Trial::Logins => trials::logins(&bench),
        Trial::Worlds => trials::worlds(&bench).and_then(|()| trials::edits(&bench)),
        Trial::Edits => trials::edits(&bench),
        Trial::Churn => trials::churn(&bench),
        Trial::Against { other, simulation } => trials::against(&bench, &other, &simulation),
        Trial::Baseline(traffic) => baseline::run(traffic),
    }
}
