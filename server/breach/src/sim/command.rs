//! `chitter sim breach`, and what `chitter tune breach` measures.

use std::num::NonZero;

use chitter_minigame::{
    Runs, SimError, SimOutput,
    clap::{self, Args, FromArgMatches},
};

use super::{Plan, Sim};
use crate::Breach;

#[derive(Args)]
struct Options {
    /// How many Heroes play: 3 or 4 [default: 3]
    #[arg(long, value_name = "N")]
    heroes: Option<usize>,
    /// The one boss to play [default: each in turn]
    #[arg(long, value_name = "ID")]
    boss: Option<String>,
    /// [default: the first]
    #[arg(long, value_name = "ID")]
    campaign: Option<String>,
    /// Avatars that are in every team; the rest are picked at random
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    avatars: Vec<String>,
    /// Print this run's first game, from 1, in place of the report
    #[arg(long, value_name = "RUN", conflicts_with = "format")]
    transcript: Option<NonZero<usize>>,
}

pub(crate) fn describe(command: clap::Command) -> clap::Command {
    Options::augment_args(command).about("Have companions play the Breach against each boss")
}

pub(crate) fn run(
    breach: &Breach,
    options: &clap::ArgMatches,
    runs: &dyn Runs,
) -> Result<SimOutput, SimError> {
    let sim = prepare(breach, options)?;
    match Options::from_arg_matches(options)?.transcript {
        Some(number) => Ok(SimOutput::Transcript(sim.transcript(runs.seed_of(number.get())))),
        None => SimOutput::report(&sim.report(runs.seed(), &runs.each(|seed| sim.run(seed))?)),
    }
}

/// The win rate against the first boss, without the other games that a report also plays.
pub(crate) fn win_rate(
    breach: &Breach,
    options: &clap::ArgMatches,
    runs: &dyn Runs,
) -> Result<f64, SimError> {
    let sim = prepare(breach, options)?;
    let wins = runs.each(|seed| sim.wins_first(seed))?;
    Ok(wins.iter().filter(|&&it| it).count() as f64 / wins.len().max(1) as f64)
}

pub(crate) fn prepare<'a>(
    breach: &'a Breach,
    options: &clap::ArgMatches,
) -> Result<Sim<'a>, SimError> {
    let Options { heroes, boss, campaign, avatars, .. } = Options::from_arg_matches(options)?;
    Ok(Sim::new(breach, Plan { heroes, boss, campaign, avatars })?)
}
