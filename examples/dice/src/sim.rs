//! `sim dice`: how many turns a game takes a player who holds at a fixed pot.

use chitter::{
    minigame::{Chance, Runs, SimError, SimOutput, clap},
    serde_json::json,
};

use crate::rules::{Dice, Score};

/// A game that has not been won by this turn is given up.
const MOST_TURNS: u32 = 10_000;

pub(crate) fn describe(command: clap::Command) -> clap::Command {
    let hold_at = clap::Arg::new("hold-at")
        .long("hold-at")
        .help("The pot at which the bot holds")
        .value_parser(clap::value_parser!(i32).range(1..))
        .default_value("20");
    let par = clap::Arg::new("par")
        .long("par")
        .help("The most turns that count as a win for `win_rate`")
        .value_parser(clap::value_parser!(u32))
        .default_value("6");
    command.about("Have a bot play dice").args([hold_at, par])
}

pub(crate) fn run(
    dice: &Dice,
    options: &clap::ArgMatches,
    runs: &dyn Runs,
) -> Result<SimOutput, SimError> {
    let hold_at: i32 = *options.get_one("hold-at").ok_or("--hold-at has no value")?;
    let outcomes = runs.each(|seed| play(dice, hold_at, seed))?;
    let turns: Option<Vec<u32>> = outcomes.into_iter().collect();
    let turns = turns.ok_or("the bot never reaches that pot; give a lower --hold-at")?;
    let mean = turns.iter().copied().map(f64::from).sum::<f64>() / turns.len() as f64;
    // `tune dice` needs no more than this rate.
    let par: u32 = *options.get_one("par").ok_or("--par has no value")?;
    let win_rate = turns.iter().filter(|&&it| it <= par).count() as f64 / turns.len() as f64;
    Ok(SimOutput::Report {
        text: format!("Holding at {hold_at} wins in {mean:.1} turns on average.\n"),
        json: json!({ "runs": turns.len(), "mean_turns": mean, "win_rate": win_rate }),
    })
}

/// Returns the turns that the win took.
fn play(dice: &Dice, hold_at: i32, seed: u64) -> Option<u32> {
    let (mut score, mut chance) = (Score::default(), Chance::new(seed));
    while score.turns < MOST_TURNS {
        if score.pot < hold_at && score.pot + score.banked < dice.goal.get() {
            dice.roll(&mut score, &mut chance);
        } else if let Some(turns) = dice.hold(&mut score) {
            return Some(turns);
        }
    }
    None
}
