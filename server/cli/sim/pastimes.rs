//! `chitter sim delve` and `chitter sim breach`.

use std::num::NonZero;

use anyhow::Context;
use chitter_content::Loaded;

use super::Shared;
use crate::output::UNWRAPPED;

#[derive(clap::Args)]
pub(super) struct DelveArgs {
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
    #[command(flatten)]
    shared: Shared,
}

#[derive(clap::Args)]
pub(super) struct BreachArgs {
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
    #[command(flatten)]
    shared: Shared,
}

pub(super) fn delve(world: &Loaded, args: &DelveArgs) -> anyhow::Result<String> {
    use chitter_delve::sim::{Plan, Sim};
    let DelveArgs { floor, level, ref shared, .. } = *args;
    let plan = Plan { floor, level, dungeon: args.dungeon.clone(), class: args.class.clone() };
    let sim = Sim::new(
        world.content.game::<chitter_delve::Delve>().context(missing("Delve", "delve/"))?,
        plan,
    )?;
    if let Some(number) = args.transcript {
        return Ok(sim.transcript(shared.seed_of(number)?).render(UNWRAPPED) + "\n");
    }
    let outcomes = shared.play(1, |runs| runs.each(|seed| sim.run(seed)))?;
    shared.show(world, &sim.report(shared.seed, &outcomes))
}

pub(super) fn breach(world: &Loaded, args: &BreachArgs) -> anyhow::Result<String> {
    use chitter_breach::sim::{Plan, Sim};
    let BreachArgs { heroes, boss, campaign, avatars, shared, .. } = args;
    let (boss, campaign, avatars) = (boss.clone(), campaign.clone(), avatars.clone());
    let plan = Plan { heroes: *heroes, boss, campaign, avatars };
    let sim = Sim::new(
        world.content.game::<chitter_breach::Breach>().context(missing("Breach", "breach/"))?,
        plan,
    )?;
    if let Some(number) = args.transcript {
        return Ok(sim.transcript(shared.seed_of(number)?).render(UNWRAPPED) + "\n");
    }
    let outcomes = shared.play(1, |runs| runs.each(|seed| sim.run(seed)))?;
    shared.show(world, &sim.report(shared.seed, &outcomes))
}

fn missing(game: &str, folder: &str) -> String {
    format!("this world has no {game}: its folder {folder} is missing, or too broken to play")
}

impl Shared {
    fn seed_of(&self, run: NonZero<usize>) -> anyhow::Result<u64> {
        self.play(0, |runs| Ok(runs.seed_of(run.get())))
    }
}
