//! `chitter sim delve`, and what `chitter tune delve` measures.

use std::num::NonZero;

use chitter_minigame::{
    Runs, SimError, SimOutput,
    clap::{self, Args, FromArgMatches},
};

use super::{Plan, Sim};
use crate::{Delve, play::End};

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
    let sim = prepare(delve, options)?;
    match Options::from_arg_matches(options)?.transcript {
        Some(number) => Ok(SimOutput::Transcript(sim.transcript(runs.seed_of(number.get())))),
        None => SimOutput::report(&sim.report(runs.seed(), &runs.each(|seed| sim.run(seed))?)),
    }
}

/// The extraction rate, without the checklist that a report also plays.
pub(crate) fn win_rate(
    delve: &Delve,
    options: &clap::ArgMatches,
    runs: &dyn Runs,
) -> Result<f64, SimError> {
    let sim = prepare(delve, options)?;
    let came_home = runs.each(|seed| sim.run(seed).0.ending.end == End::Extracted)?;
    Ok(came_home.iter().filter(|&&it| it).count() as f64 / came_home.len().max(1) as f64)
}

pub(crate) fn prepare<'a>(
    delve: &'a Delve,
    options: &clap::ArgMatches,
) -> Result<Sim<'a>, SimError> {
    let Options { floor, dungeon, class, level, .. } = Options::from_arg_matches(options)?;
    Ok(Sim::new(delve, Plan { floor, dungeon, class, level })?)
}
