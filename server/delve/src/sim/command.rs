//! `chitter sim delve`.

use std::num::NonZero;

use chitter_minigame::{
    Runs, SimError, SimOutput,
    clap::{self, Args, FromArgMatches},
};

use super::{Plan, Sim};
use crate::Delve;

#[derive(Args)]
struct Options {
    /// The floor on which the bot means to leave [default: the last, by killing its boss]
    #[arg(long, value_name = "N")]
    floor: Option<usize>,
    /// [default: the first]
    #[arg(long, value_name = "ID")]
    dungeon: Option<String>,
    /// [default: a newcomer's]
    #[arg(long, value_name = "ID")]
    class: Option<String>,
    /// The character's level [default: 1]
    #[arg(long, value_name = "N")]
    level: Option<u32>,
    /// Print this run, from 1, in place of the report
    #[arg(long, value_name = "RUN", conflicts_with = "format")]
    transcript: Option<NonZero<usize>>,
}

pub(crate) fn describe(command: clap::Command) -> clap::Command {
    Options::augment_args(command)
        .about("Send a bot down the Delve, and measure its balance checklist")
}

pub(crate) fn run(
    delve: &Delve,
    options: &clap::ArgMatches,
    runs: &dyn Runs,
) -> Result<SimOutput, SimError> {
    let Options { floor, dungeon, class, level, transcript } = Options::from_arg_matches(options)?;
    let sim = Sim::new(delve, Plan { floor, dungeon, class, level })?;
    match transcript {
        Some(number) => Ok(SimOutput::Transcript(sim.transcript(runs.seed_of(number.get())))),
        None => SimOutput::report(&sim.report(runs.seed(), &runs.each(|seed| sim.run(seed))?)),
    }
}
