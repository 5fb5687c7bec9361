//! `--style cunning`: tries the ways in which a player might win cheaply, and measures the best.
//!
//! Each [`Ploy`] is careful play with another shopping list and a few other habits, which are in
//! `expedition`. The ploys first play heats on seeds of their own. The winner then plays
//! the runs that were asked for, so luck in the heats does not flatter its rate.

mod ploy;
mod report;

use std::collections::BTreeMap;

use chitter_content::Loaded;
use chitter_minigame::wilson_interval;

pub(crate) use self::ploy::{Ploy, has_loot, ploys};
pub use self::report::{Purchase, Trick, TrickReport};
use crate::{Runs, SimError, ZoneReport, ZoneSim, figures::share, runs::GameFactory};

/// The runs of a heat, and how many forms of each trick take part in it.
pub(crate) type Heat = (usize, usize);

/// These do not depend on `--runs`, so that a seed always picks the same trick.
pub(crate) const HEATS: &[Heat] = &[(8, usize::MAX), (8, 3), (16, 2), (32, 1)];

/// These are for a search that asks about many worlds, and confirms its answer later.
pub(crate) const QUICK_HEATS: &[Heat] = &[(2, usize::MAX), (6, 1)];

/// What is added to the seed for the heats.
const HEAT_SEEDS: u64 = 1 << 40;

/// To walk past the foes is a lesser win than to kill them, so it has to do better by this much.
const HANDICAP_FOR_WALKING_PAST: f64 = 0.1;

/// A player takes the quicker of two tricks that win about as often.
const HANDICAP_FOR_SLOWNESS: f64 = 0.04;

/// A ploy, and how it has done in the heats.
struct Entrant<'s, 'a> {
    sim: &'s ZoneSim<'a>,
    runs: usize,
    wins: usize,
    stuck: usize,
    is_out: bool,
}

impl Entrant<'_, '_> {
    /// A stuck run counts as lost here, or a trick that seldom gets anywhere could come first.
    fn score(&self) -> f64 {
        let handicap = match self.sim.ploy {
            Ploy::WalkPast => HANDICAP_FOR_WALKING_PAST,
            ploy if ploy.slowness() > 1 => HANDICAP_FOR_SLOWNESS,
            _ => 0.0,
        };
        share(self.wins, self.runs) - handicap
    }

    /// The further that an entrant got, the better, and then the higher its score.
    fn is_ahead_of(&self, other: &Self) -> bool {
        (!self.is_out, self.runs, self.score()) > (!other.is_out, other.runs, other.score())
    }
}

/// Holds the heats among a plan's ploys if it has any, and reports on the winner's runs.
pub(crate) fn run(
    sim: &ZoneSim<'_>,
    stage: &Loaded,
    runs: Runs<'_>,
    heats: &[Heat],
) -> Result<ZoneReport, SimError> {
    let standings = standings(sim, stage, runs, heats)?;
    let Some(winner) = standings.first().map(|it| it.sim) else { return sim.measure(stage, runs) };
    let mut report = winner.measure(stage, runs)?;
    let others =
        standings.iter().skip(1).map(|it| TrickReport::new(it.sim, it.runs, it.wins, it.stuck));
    let best = TrickReport::new(winner, report.runs, report.wins, report.stuck);
    report.tricks = std::iter::once(best.clone()).chain(others).collect();
    report.trick = Some(best);
    Ok(report)
}

/// The ploy that [`run`] would report on.
pub(crate) fn winner<'s, 'a>(
    sim: &'s ZoneSim<'a>,
    stage: &Loaded,
    runs: Runs<'_>,
) -> Result<&'s ZoneSim<'a>, SimError> {
    Ok(standings(sim, stage, runs, HEATS)?.first().map_or(sim, |it| it.sim))
}

/// The best form of each trick, the best trick first. Of equals, the one that is listed first leads.
fn standings<'s, 'a>(
    sim: &'s ZoneSim<'a>,
    stage: &Loaded,
    runs: Runs<'_>,
    heats: &[Heat],
) -> Result<Vec<Entrant<'s, 'a>>, SimError> {
    let entrant = |sim| Entrant { sim, runs: 0, wins: 0, stuck: 0, is_out: false };
    let mut entrants = Vec::from_iter(sim.ploys.iter().map(entrant));
    for (&(count, forms), number) in heats.iter().zip(0..).filter(|_| !sim.ploys.is_empty()) {
        weed(&mut entrants, forms);
        let seed = runs.seed.wrapping_add(HEAT_SEEDS + number);
        play_heat(&mut entrants, stage, Runs { count, seed, progress: &|| (), ..runs })?;
    }
    let mut standings = Vec::new();
    while !entrants.is_empty() {
        let leads = |at: &usize| !entrants.iter().any(|it| it.is_ahead_of(&entrants[*at]));
        let leader = entrants.remove((0..entrants.len()).find(leads).unwrap_or(0));
        entrants.retain(|it| it.sim.ploy.trick() != leader.sim.ploy.trick());
        standings.push(leader);
    }
    Ok(standings)
}

/// Puts out all but the best `forms` of each trick, and whatever is surely behind another.
fn weed(entrants: &mut [Entrant<'_, '_>], forms: usize) {
    let played = Vec::from_iter(entrants.iter_mut().filter(|it| !it.is_out && it.runs > 0));
    let interval = |it: &Entrant<'_, '_>| wilson_interval(it.wins, it.runs);
    let bar = played.iter().map(|it| interval(it)[0]).fold(0.0, f64::max);
    let (mut ranked, mut places) = (played, BTreeMap::<Trick, usize>::new());
    ranked.sort_by_key(|it| std::cmp::Reverse(it.wins));
    for entrant in ranked {
        let place = places.entry(entrant.sim.ploy.trick()).or_default();
        *place += 1;
        // Each trick's best form plays enough runs for its rate to be worth showing.
        let is_shown_enough = *place > 1 || entrant.runs >= 32;
        entrant.is_out = *place > forms || (is_shown_enough && interval(entrant)[1] < bar);
    }
}

/// Plays every entrant that is left on the same seeds, sharing all of their runs among the threads.
fn play_heat(
    entrants: &mut [Entrant<'_, '_>],
    stage: &Loaded,
    heat: Runs<'_>,
) -> Result<(), SimError> {
    let mut left = Vec::from_iter(entrants.iter_mut().filter(|it| !it.is_out));
    let sims = Vec::from_iter(left.iter().map(|it| it.sim));
    let all = Runs { count: heat.count * sims.len(), ..heat };
    let play = |factory: &GameFactory, at: usize| {
        let outcome = sims[at % sims.len()].play(factory, heat.seed_of(at / sims.len() + 1), false);
        outcome.map(|it| (it.is_win(), it.stuck().is_some()))
    };
    let outcomes = all.share_out(&all.pool()?, || GameFactory::new(stage), play);
    for (at, outcome) in outcomes.into_iter().enumerate() {
        let ((is_win, is_stuck), entrant) = (outcome?, &mut left[at % sims.len()]);
        entrant.runs += 1;
        entrant.wins += usize::from(is_win);
        entrant.stuck += usize::from(is_stuck);
    }
    Ok(())
}
