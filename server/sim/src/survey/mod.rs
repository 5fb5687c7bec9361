//! Finds the levels that each zone of a world suits, and what it pays.

mod chart;
mod html;
mod ladder;
mod report;
mod text;

use std::{
    collections::BTreeMap,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
};

use chitter_content::{Loaded, Zone};
use chitter_explore::Guide;

use self::ladder::{Ladder, Need};
pub use self::{
    html::survey_section,
    ladder::Tally,
    report::{Survey, ZoneSurvey},
};
use crate::{
    Plan, Runs, SimError, Style, ZoneSim, expedition::Outcome, knowledge::Knowledge,
    runs::GameFactory,
};

/// The win rates, in percent, whose levels are found.
const TARGETS: [usize; 2] = [90, 50];

/// A level is settled by as many runs as make about this many rounds, going by the zone's first win,
/// within the two limits.
const ROUNDS_A_LEVEL: u64 = 45_000;
const LEAST_RUNS: usize = 30;
const MOST_RUNS: usize = 200;

/// Each run stocks the whole world, and this many rooms take as long as a round does.
const ROOMS_STOCKED_A_ROUND: u64 = 5;

/// What to survey, and how.
#[derive(Clone, Copy)]
pub struct Surveyor<'a> {
    /// The one zone to survey, or `None` for all.
    pub zone: Option<&'a str>,
    /// The most runs at one level, or `None` for a number that suits each zone's size.
    pub runs: Option<usize>,
    pub seed: u64,
    /// The number of threads, or `None` for one on each core. The result does not depend on it.
    pub threads: Option<usize>,
    /// A function that is called as the survey goes on.
    pub progress: &'a (dyn Fn(SurveyProgress) + Sync),
    /// Once this is set, the survey reports what it has.
    pub stop: &'a AtomicBool,
}

impl Default for Surveyor<'_> {
    fn default() -> Self {
        let Runs { seed, threads, stop, .. } = Runs::default();
        Self { zone: None, runs: None, seed, threads, progress: &|_| (), stop }
    }
}

/// How far a survey has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SurveyProgress {
    /// Two levels are sought for each zone. While the bots learn the ways, none has been played for.
    pub levels_sought: usize,
    pub levels_found: usize,
    pub runs: usize,
}

/// One zone's part of a survey.
struct Study<'a> {
    sim: ZoneSim<'a>,
    ladder: Ladder,
    /// Whether the most runs at one level have been decided.
    has_budget: bool,
    /// The plan at each level that has been tried, with its runs in order.
    levels: BTreeMap<i32, (ZoneSim<'a>, Vec<Outcome>)>,
}

/// One run to play: the study's position, the level, and the run's number from 1.
type Job = (usize, i32, usize);

impl Surveyor<'_> {
    pub fn survey(&self, world: &Loaded) -> Result<Survey, SimError> {
        let content = &world.content;
        let only = self.zone.map(|name| content.find_zone(name)).transpose()?;
        let mut knowledge = Arc::new(Knowledge::new(world, Guide::default())?);
        let has_foes = |zone: &&Zone| {
            let mut rooms = zone.rooms.iter().map(|room| &content.rooms[room]);
            rooms.any(|room| !knowledge.mercy.foes(content, room).is_empty())
        };
        let asked =
            content.zones.values().filter(|it| only.is_none_or(|only| only.name == it.name));
        let (zones, peaceful): (Vec<_>, Vec<_>) = asked.partition(has_foes);
        let levels_sought = zones.len() * TARGETS.len();
        (self.progress)(SurveyProgress { levels_sought, ..SurveyProgress::default() });

        let plan = |zone: &Zone| Plan::new(&zone.name, &[1], Style::Careful);
        for zone in zones.iter().take_while(|_| !self.stop.load(Ordering::Relaxed)) {
            let sim = ZoneSim::knowing(world, knowledge.clone(), plan(zone))?;
            let wants_shops = sim.has_shops_out_of_reach();
            if wants_shops || sim.needs_a_guide()? {
                let wanted = only.filter(|_| !wants_shops).map(|it| &it.name);
                let guide = chitter_explore::guide(world, wanted, self.threads, self.stop)?;
                Arc::make_mut(&mut knowledge).guide = guide;
                break;
            }
        }
        let study =
            |zone: &&Zone| Ok(self.study(ZoneSim::knowing(world, knowledge.clone(), plan(zone))?));
        let mut studies = zones.iter().map(study).collect::<Result<Vec<_>, SimError>>()?;
        // The longest runs start first, so that no thread is left with one at the end of a batch.
        studies.sort_by_key(|it| std::cmp::Reverse(it.sim.minutes()));
        self.play(world, &mut studies)?;
        Ok(Survey::new(self, studies, peaceful.iter().map(|it| it.name.to_string()).collect()))
    }

    fn study<'a>(&self, sim: ZoneSim<'a>) -> Study<'a> {
        let course = &sim.course;
        let guess = course.strongest(course.rooms()).map_or(1, |it| it.0);
        let ladder = Ladder::new(guess, self.runs.unwrap_or(LEAST_RUNS).max(1));
        Study { sim, ladder, has_budget: self.runs.is_some(), levels: BTreeMap::new() }
    }

    /// Plays batch after batch, each with the runs that every zone needs next. What a zone needs
    /// depends only on its own runs so far, so the number of threads changes nothing.
    fn play(&self, world: &Loaded, studies: &mut [Study<'_>]) -> Result<(), SimError> {
        let Self { seed, threads, stop, .. } = *self;
        let base = Runs { seed, threads, stop, ..Runs::default() };
        let (pool, played) = (base.pool()?, AtomicUsize::new(0));
        let levels_sought = studies.len() * TARGETS.len();
        while !base.is_stopped() {
            let (mut jobs, mut levels_found) = (Vec::<Job>::new(), 0);
            for (at, study) in studies.iter_mut().enumerate() {
                let mut wanted = BTreeMap::new();
                for percent in TARGETS {
                    match study.ladder.need(percent) {
                        Need::Runs(level, count) => _ = wanted.insert(level, count),
                        Need::Nothing => levels_found += 1,
                    }
                }
                for (level, count) in wanted {
                    let done = study.runs_at(level)?;
                    jobs.extend((1..=count).map(|number| (at, level, done + number)));
                }
            }
            if jobs.is_empty() {
                break;
            }
            let progress = &|| {
                let runs = played.fetch_add(1, Ordering::Relaxed) + 1;
                (self.progress)(SurveyProgress { levels_sought, levels_found, runs });
            };
            let batch = Runs { count: jobs.len(), progress, ..base };
            let outcomes = batch.share_out(
                &pool,
                || GameFactory::new(world),
                |factory, job| {
                    // Every level has the same seeds, so that luck sets them apart as little as it can.
                    let (at, level, number) = jobs[job];
                    studies[at].levels[&level].0.play(factory, base.seed_of(number), false)
                },
            );
            for (&(at, level, _), outcome) in jobs.iter().zip(outcomes) {
                studies[at].record(level, outcome?);
            }
        }
        Ok(())
    }
}

impl Study<'_> {
    /// Readies a level, and gives the number of runs that it has had.
    fn runs_at(&mut self, level: i32) -> Result<usize, SimError> {
        if !self.levels.contains_key(&level) {
            self.levels.insert(level, (self.sim.for_party(&[level])?, Vec::new()));
        }
        Ok(self.levels[&level].1.len())
    }

    fn record(&mut self, level: i32, outcome: Outcome) {
        if outcome.is_win() && !std::mem::replace(&mut self.has_budget, true) {
            let Loaded { content, rules, .. } = self.sim.world;
            let stocking = content.rooms.len() as u64 / ROOMS_STOCKED_A_ROUND;
            let runs = ROUNDS_A_LEVEL / (outcome.millis / rules.round_ms + stocking + 1);
            self.ladder.most_runs = (runs as usize).clamp(LEAST_RUNS, MOST_RUNS);
        }
        let tally = self.ladder.tallies.entry(level).or_default();
        tally.runs += 1;
        tally.wins += usize::from(outcome.is_win());
        tally.stuck += usize::from(outcome.stuck().is_some());
        self.levels.entry(level).and_modify(|(_, outcomes)| outcomes.push(outcome));
    }

    fn is_finished(&self) -> bool {
        TARGETS.iter().all(|&percent| self.ladder.need(percent) == Need::Nothing)
    }
}
