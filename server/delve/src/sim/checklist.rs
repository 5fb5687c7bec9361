//! Plays what a balance checklist asks about, and judges each target.

use std::collections::BTreeMap;

use chitter_minigame::{Between, Chance};
use serde::Serialize;

use super::{
    Sim,
    duel::Duels,
    report::mean,
    trip::{self, Trip, TripCounts},
};
use crate::{
    defs::{Build, Checklist, Count, Duel, Measure, Source, Style, Target},
    exact::Decimal,
};

/// How much is played for a checklist.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Effort {
    pub fights_per_pairing: usize,
    pub runs_per_trial: usize,
}

impl Effort {
    /// Scales the effort with the simulation's own runs. A trial measures only means, which settle
    /// sooner than a rate does, so each trial gets half as many runs.
    pub(super) fn for_runs(runs: usize) -> Self {
        Self { fights_per_pairing: runs.min(5_000), runs_per_trial: runs.div_ceil(2).min(500) }
    }
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Finding {
    pub name: String,
    pub target: Between,
    pub measured: Option<f64>,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Verdict {
    Met,
    Missed,
    /// The target was missed by so much that it is a red flag.
    RedFlag,
    /// The event that the target measures never happened.
    Unmeasured,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Pairing {
    pub enemy: String,
    pub hero: String,
    pub style: Style,
    #[serde(flatten)]
    pub duels: Duels,
}

/// One checklist, and what has been played for it so far.
pub(super) struct Survey<'a> {
    sim: &'a Sim<'a>,
    list: &'a Checklist,
    seed: u64,
    effort: Effort,
    duels: BTreeMap<Duel, Duels>,
    trials: BTreeMap<&'a str, Vec<Trip>>,
}

impl<'a> Survey<'a> {
    pub(super) fn new(sim: &'a Sim, list: &'a Checklist, seed: u64, effort: Effort) -> Self {
        Self { sim, list, seed, effort, duels: BTreeMap::new(), trials: BTreeMap::new() }
    }

    /// Each hero that duels, in each style, against each enemy of the dungeon.
    pub(super) fn pairings(&mut self) -> Vec<Pairing> {
        let dungeon = self.sim.dungeon;
        let is_boss =
            |id| dungeon.floors.iter().filter_map(|it| it.boss.as_ref()).any(|it| it.enemy == id);
        let mut pairings = Vec::new();
        let enemies = self.sim.delve.enemies.iter();
        let mut enemies: Vec<_> =
            enemies.filter(|it| it.floors.contains_key(&dungeon.id) || is_boss(&*it.id)).collect();
        enemies.sort_by_key(|it| it.rank);
        for enemy in enemies {
            for (hero, _) in self.list.heroes.iter().filter(|(_, it)| it.duels) {
                for style in [Style::Light, Style::Heavy] {
                    let duels =
                        self.duels(&Duel { enemy: enemy.id.clone(), hero: hero.clone(), style });
                    pairings.extend(duels.map(|duels| Pairing {
                        enemy: enemy.name.clone(),
                        hero: hero.clone(),
                        style,
                        duels,
                    }));
                }
            }
        }
        pairings
    }

    pub(super) fn findings(&mut self) -> Vec<Finding> {
        let targets = self.list.targets.iter();
        targets.map(|target| judge(target, self.measure(&target.measure))).collect()
    }

    fn play_duels(&self, build: &Build, duel: &Duel) -> Option<Duels> {
        let (enemy, dice) =
            (self.sim.delve.enemies.get(&duel.enemy)?, &mut Chance::stream(self.seed, 1));
        Some(self.sim.duels(build, enemy, duel.style, self.effort.fights_per_pairing, dice))
    }

    fn duels(&mut self, duel: &Duel) -> Option<Duels> {
        if !self.duels.contains_key(duel) {
            let played = self.play_duels(self.list.heroes.get(&duel.hero)?, duel)?;
            self.duels.insert(duel.clone(), played);
        }
        self.duels.get(duel).copied()
    }

    fn trips(&mut self, name: &'a str) -> Option<&[Trip]> {
        let (sim, trial) = (self.sim, self.list.trials.get(name)?);
        let (build, in_a_row) = (self.list.heroes.get(&trial.hero)?, trial.runs.get() as usize);
        let (mut dice, careers) =
            (Chance::stream(self.seed, 2), self.effort.runs_per_trial.div_ceil(in_a_row));
        let career = move |_| {
            let mut delver = sim.delver(build, dice.seed());
            (0..in_a_row).map(move |_| {
                trip::play(sim.delve, &mut delver, sim.dungeon, trial.floor.get() as usize, |_| ())
            })
        };
        Some(self.trials.entry(name).or_insert_with(|| (0..careers).flat_map(career).collect()))
    }

    fn measure(&mut self, measure: &'a Measure) -> Option<f64> {
        match measure.source().1 {
            Source::Duel(duel) => self.measure_duel(measure, duel),
            Source::Trial(name) => {
                let minutes_per_room = self.list.minutes_per_room;
                measure_trips(measure, self.trips(name)?, minutes_per_room)
            }
        }
    }

    fn measure_duel(&mut self, measure: &Measure, duel: &Duel) -> Option<f64> {
        let duels = self.duels(duel)?;
        match measure {
            Measure::HpLeft(_) => Some(100.0 * (1.0 - duels.hp_lost? / f64::from(duels.max_hp))),
            Measure::XpShare(_) => {
                let newcomer =
                    Build { level: Count::clamped(1), ..self.list.heroes.get(&duel.hero)?.clone() };
                ratio(100.0 * duels.xp?, self.play_duels(&newcomer, duel)?.xp?)
            }
            _ => duels.turns,
        }
    }
}

fn measure_trips(measure: &Measure, trips: &[Trip], minutes_per_room: Decimal) -> Option<f64> {
    let planned = trips.iter().filter(|it| it.went_to_plan).map(|it| &it.ending);
    let habit = |count: fn(&TripCounts) -> u32| mean(trips.iter().map(|it| count(&it.counts)));
    let share = |part: f64, other: f64| ratio(100.0 * part, part + other);
    match measure {
        Measure::HeavyShare(_) => share(habit(|it| it.heavies)?, habit(|it| it.lights)?),
        Measure::BlockShare(_) => share(habit(|it| it.blocks)?, habit(|it| it.dodges)?),
        Measure::Dread(_) => mean(planned.map(|it| it.dread)),
        Measure::Xp(_) => mean(planned.map(|it| it.tally.xp)),
        Measure::Gold(_) => mean(planned.map(|it| it.tally.gold_found)),
        Measure::LevelsPerHour(_) => {
            let minutes =
                mean(trips.iter().map(|it| it.ending.tally.rooms))? * f64::from(minutes_per_room);
            ratio(60.0 * mean(trips.iter().map(|it| it.ending.tally.levels))?, minutes)
        }
        Measure::GoldSpent(_) => mean(trips.iter().map(|it| it.counts.gold_spent)),
        Measure::ConsumablesBought(_) => habit(|it| it.consumables),
        Measure::AccessoriesBought(_) => Some(100.0 * habit(|it| it.accessories)?),
        Measure::Turns(_) | Measure::HpLeft(_) | Measure::XpShare(_) => None,
    }
}

fn ratio(over: f64, under: f64) -> Option<f64> {
    (under > 0.0).then(|| over / under)
}

/// A value is judged as it is printed, to one decimal, or as a whole number if its target is one.
fn judge(target: &Target, measured: Option<f64>) -> Finding {
    let measured = measured.map(|it| (it * 10.0).round() / 10.0);
    let verdict = measured.map_or(Verdict::Unmeasured, |value| {
        let is_red = target.red_under.is_some_and(|it| value < it.into())
            || target.red_over.is_some_and(|it| value > it.into());
        let Between { low, high } = target.target;
        let judged = if low == high { value.round() } else { value };
        match (f64::from(low)..=f64::from(high)).contains(&judged) {
            true => Verdict::Met,
            false if is_red => Verdict::RedFlag,
            false => Verdict::Missed,
        }
    });
    Finding { name: target.name.clone(), target: target.target, measured, verdict }
}
