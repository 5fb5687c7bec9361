//! `chitter sim zone`.

use std::{num::NonZero, ops::RangeInclusive, path::PathBuf, time::Duration};

use chitter_content::{Content, Loaded, RoomId};
use chitter_game::MAX_LEVEL;
use chitter_settings::Config;
use chitter_sim::{Plan, Runs, STYLE, SimError, Style, ZoneSim, find_kit, find_mobs, zone_page};
use clap::ValueEnum;
use indicatif::ProgressBar;

use super::{Shared, levels_from, transcript};
use crate::{interrupt, page::PageFile};

/// The chart of `--html` goes this many levels below and above the party's.
const LEVELS_CHARTED: RangeInclusive<i32> = -3..=4;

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
    /// Where they start and must get back to [default: outside the way in that is nearest the start room]
    #[arg(long, value_name = "ROOM", allow_negative_numbers = true)]
    from: Option<RoomId>,
    /// The room to fight through to [default: every room in turn]
    #[arg(long, value_name = "ROOM", allow_negative_numbers = true)]
    goal: Option<RoomId>,
    /// What each has to spend in the shops [default: 60 a level]
    #[arg(long, value_name = "N")]
    gold: Option<u32>,
    /// What each is given in place of shopping: names or ids, such as "sword,bun x5", or none
    #[arg(long, value_name = "ITEMS", value_delimiter = ',', conflicts_with = "gold")]
    kit: Option<Vec<String>>,
    /// Play one fight in place of the zone: names or ids, such as "king,guard x2"
    #[arg(long, value_name = "MOBS", value_delimiter = ',', conflicts_with_all = ["from", "goal"])]
    fight: Vec<String>,
    /// A run that lasts this long is lost [default: enough for the zone's size]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_080))]
    minutes: Option<u32>,
}

#[derive(clap::Args)]
pub(super) struct Args {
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

#[derive(Clone, Copy, ValueEnum)]
enum StyleArg {
    /// Eats when hurt, flees under 35% health, rests to 90% in a safe room before each fight
    Careful,
    /// Never eats, flees or rests
    Careless,
    /// Tries a pack of food, hit and run, shooting, pulling and walking past, and reports the best
    Cunning,
}

impl PlanArgs {
    pub(crate) fn plan(&self, content: &Content) -> Result<Plan, SimError> {
        let style = match self.style {
            StyleArg::Careful => Style::Careful,
            StyleArg::Careless => Style::Careless,
            StyleArg::Cunning => Style::Cunning,
        };
        let Self { from, goal, minutes, .. } = *self;
        let (zone, party, gold) =
            (self.zone.join(" "), self.party.clone(), self.gold.map(u64::from));
        let fight = find_mobs(content, &zone, &self.fight)?;
        let kit = self.kit.as_deref().map(|kit| find_kit(content, kit)).transpose()?;
        Ok(Plan { zone, party, style, from, goal, gold, kit, fight, minutes })
    }
}

pub(super) fn run(world: &Loaded, config: &Config, args: &Args) -> anyhow::Result<String> {
    let (plan, shared) = (args.plan.plan(&world.content)?, &args.shared);
    let page = args.html.as_deref().map(|path| PageFile::reserve(path, config)).transpose()?;
    let spinner = ProgressBar::new_spinner().with_message("Learning the ways");
    spinner.enable_steady_tick(Duration::from_millis(250));
    let sim = ZoneSim::new(world, plan.clone());
    spinner.finish_and_clear();
    let sim = sim?;
    if let Some(number) = args.transcript {
        return Ok(transcript(&shared.play(0, |runs| sim.transcript(runs, number.get()))?));
    }
    let stop = interrupt::listen()?;
    let shifts = LEVELS_CHARTED.filter(|&shift| shift != 0 && page.is_some());
    let parties = shifts.map(|shift| Vec::from_iter(plan.party.iter().map(|it| it + shift)));
    let others =
        Vec::from_iter(parties.filter(|party| party.iter().all(|it| (1..=MAX_LEVEL).contains(it))));
    // The party that was asked about goes first, so that Ctrl-C costs only points of the chart.
    let (report, mut by_level) = shared.play(1 + others.len(), |runs| {
        let runs = Runs { stop, ..runs };
        let report = sim.run(runs)?;
        let others = others.iter().map(|party| sim.for_party(party)?.run(runs));
        Ok((report, others.collect::<Result<Vec<_>, _>>()?))
    })?;
    if let Some(page) = page {
        by_level.push(report.clone());
        by_level.retain(|it| it.runs > it.stuck);
        by_level.sort_by_key(|it| it.party[0]);
        let body = zone_page(&world.content, &report, &by_level);
        page.write(&format!("{}: simulation", report.zone), STYLE, &body)?;
    }
    shared.show(world, &report)
}
