//! What the runs add up to.

use std::{collections::BTreeMap, fmt};

use chitter_minigame::wilson_interval;
use chitter_text::{count, pad, width};
use serde::Serialize;

use super::{Outcome, Played, Sim};
use crate::{defs::Tier, game::Cause};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    pub runs: usize,
    pub seed: u64,
    pub heroes: usize,
    /// The win rate against the first boss listed, which by default is the campaign's first.
    pub win_rate: f64,
    pub ci95: [f64; 2],
    /// This rate and the next two fields cover every boss listed.
    pub early_spawn_rate: f64,
    pub notes: f64,
    /// What the same deals earn without Purge, Flip or Quarantine.
    pub unmanaged_notes: f64,
    pub bosses: Vec<BossReport>,
}

/// Rates are shares of the runs; other figures are means for one game.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BossReport {
    pub boss: String,
    pub name: String,
    pub win_rate: f64,
    pub ci95: [f64; 2],
    pub tiers: BTreeMap<&'static str, f64>,
    pub rounds: f64,
    pub early_spawn_rate: f64,
    pub late_spawn_rate: f64,
    pub spawned_by: BTreeMap<&'static str, f64>,
    pub purges: f64,
    pub flips: f64,
    pub quarantines: f64,
    pub notes: f64,
    pub unmanaged_win_rate: f64,
    pub unmanaged_notes: f64,
}

const CAUSES: [(&str, Cause); 3] = [
    ("trigger", Cause::Trigger),
    ("overflow", Cause::Overflow),
    ("no_challenges", Cause::NoChallenges),
];

fn mean<T>(all: &[T], measure: impl Fn(&T) -> f64) -> f64 {
    all.iter().map(measure).fold(0.0, |sum, it| sum + it) / all.len().max(1) as f64
}

impl Sim<'_> {
    /// `seed` is only recorded, as the one from which the runs' seeds were made.
    pub fn report(&self, seed: u64, outcomes: &[Outcome]) -> Report {
        let bosses = self.stages.iter().enumerate().map(|(at, stage)| {
            let games: Vec<_> = outcomes.iter().filter_map(|it| it.0.get(at)).collect();
            let name = self.breach.bosses.get(&stage.boss).map_or(&stage.boss, |it| &it.name);
            BossReport::new(&stage.boss, name, &games)
        });
        let bosses: Vec<_> = bosses.collect();
        let (win_rate, ci95) =
            bosses.first().map_or((0.0, [0.0, 1.0]), |it| (it.win_rate, it.ci95));
        Report {
            runs: outcomes.len(),
            seed,
            heroes: self.heroes,
            win_rate,
            ci95,
            early_spawn_rate: mean(&bosses, |it| it.early_spawn_rate),
            notes: mean(&bosses, |it| it.notes),
            unmanaged_notes: mean(&bosses, |it| it.unmanaged_notes),
            bosses,
        }
    }
}

impl BossReport {
    fn new(id: &str, name: &str, games: &[&[Played; 2]]) -> Self {
        let careful = |measure: &dyn Fn(&Played) -> f64| mean(games, |[it, _]| measure(it));
        let rate = |holds: &dyn Fn(&Played) -> bool| careful(&|it| f64::from(holds(it)));
        let wins = games.iter().filter(|[it, _]| it.verdict.tier.is_success()).count();
        Self {
            boss: id.to_owned(),
            name: name.to_owned(),
            win_rate: rate(&|it| it.verdict.tier.is_success()),
            ci95: if games.is_empty() { [0.0, 1.0] } else { wilson_interval(wins, games.len()) },
            tiers: Tier::ALL.map(|tier| (tier.key(), rate(&|it| it.verdict.tier == tier))).into(),
            rounds: careful(&|it| it.verdict.rounds.into()),
            early_spawn_rate: rate(&|it| it.verdict.is_early),
            late_spawn_rate: rate(&|it| !it.verdict.is_early),
            spawned_by: CAUSES
                .map(|(key, cause)| (key, rate(&|it| it.cause == Some(cause))))
                .into(),
            purges: careful(&|it| it.purges as f64),
            flips: careful(&|it| it.flips as f64),
            quarantines: careful(&|it| it.quarantines as f64),
            notes: careful(&|it| it.verdict.notes().into()),
            unmanaged_win_rate: mean(games, |[_, it]| it.verdict.tier.is_success().into()),
            unmanaged_notes: mean(games, |[_, it]| it.verdict.notes().into()),
        }
    }
}

fn percent(rate: f64) -> String {
    format!("{:.0}%", rate * 100.0)
}

impl Report {
    /// One row for each boss.
    fn table<const N: usize>(
        &self,
        f: &mut fmt::Formatter<'_>,
        titles: [&str; N],
        cells: impl Fn(&BossReport) -> [String; N],
    ) -> fmt::Result {
        let widest = self.bosses.iter().map(|it| width(&it.name)).max().unwrap_or(0);
        let head = ("", titles.map(str::to_owned));
        let rows = self.bosses.iter().map(|it| (it.name.as_str(), cells(it)));
        for (name, cells) in [head].into_iter().chain(rows) {
            write!(f, "\n{}", pad(name, widest))?;
            for (cell, title) in cells.iter().zip(titles) {
                write!(f, "  {cell:>0$}", title.len().max(4))?;
            }
        }
        writeln!(f)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let runs = count(self.runs, "run");
        writeln!(f, "The Breach: {} companions, {runs}, seed {}", self.heroes, self.seed)?;
        if let Some(first) = self.bosses.first() {
            let ([low, high], wins) = (self.ci95.map(percent), percent(self.win_rate));
            writeln!(f, "Wins against {}: {wins} (95% interval {low} to {high})", first.name)?;
        }
        self.table(f, ["Win", "Strong", "Success", "Low Fail", "High Fail", "Rounds"], |it| {
            let [strong, success, low, high] = Tier::ALL.map(|tier| percent(it.tiers[tier.key()]));
            [percent(it.win_rate), strong, success, low, high, format!("{:.1}", it.rounds)]
        })?;
        self.table(f, ["Early", "Late", "By trigger", "By overflow", "By empty deck"], |it| {
            let [trigger, overflow, deck] = CAUSES.map(|(key, _)| percent(it.spawned_by[key]));
            [percent(it.early_spawn_rate), percent(it.late_spawn_rate), trigger, overflow, deck]
        })?;
        self.table(f, ["Purges", "Flips", "Quarantines", "Notes", "Without them"], |it| {
            [it.purges, it.flips, it.quarantines, it.notes, it.unmanaged_notes]
                .map(|it| format!("{it:.1}"))
        })?;
        let Self { notes, unmanaged_notes, .. } = self;
        writeln!(f, "\nOver these bosses, {} spawn Early.", percent(self.early_spawn_rate))?;
        writeln!(
            f,
            "A game earns {notes:.1} notes, or {unmanaged_notes:.1} with no Purge, Flip or Quarantine."
        )
    }
}
