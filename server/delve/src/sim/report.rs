//! What a simulation found, as JSON or as text.

use std::{collections::BTreeMap, fmt};

use chitter_minigame::wilson_interval;
use chitter_text::{count, pad};
use serde::Serialize;

use super::{
    Outcome, Sim,
    checklist::{Effort, Finding, Pairing, Survey, Verdict},
    duel::Duels,
};
use crate::{defs::Style, play::End};

/// What a simulation found.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    dungeon: String,
    floor: usize,
    #[serde(skip)]
    has_boss: bool,
    class: String,
    level: i32,
    seed: u64,
    runs: usize,
    /// The share of runs that came home alive, from any floor.
    extraction_rate: f64,
    ci95: [f64; 2],
    /// The share that came home from the planned floor, having killed its boss if it has one.
    planned_rate: f64,
    /// The runs that the bot could not finish, which count as lost.
    unfinished: usize,
    extractions_by_floor: BTreeMap<usize, usize>,
    deaths_by_floor: BTreeMap<usize, usize>,
    deaths_by_enemy: BTreeMap<String, usize>,
    /// These three are means over the runs that came home.
    xp: Option<f64>,
    gold_banked: Option<f64>,
    dread: Option<f64>,
    #[serde(flatten)]
    effort: Effort,
    fights: Vec<Pairing>,
    checklist: Vec<Finding>,
}

impl Report {
    pub(super) fn new(sim: &Sim, seed: u64, outcomes: &[Outcome]) -> Self {
        let (runs, samples) = (outcomes.len(), outcomes.len().max(1));
        let endings = outcomes.iter().map(|it| &it.0.ending);
        let home = endings.clone().filter(|it| it.end == End::Extracted);
        let deaths = endings.clone().filter_map(|it| match &it.end {
            End::Slain { enemy } => Some((it.depth, sim.delve.enemies.get(enemy)?.name.clone())),
            End::Extracted | End::Abandoned => None,
        });
        // A checklist's heroes are of the first class, whichever class the plan has.
        let standard = Sim { class: &sim.delve.first_class.id, build: sim.build.clone(), ..*sim };
        let effort = Effort::for_runs(samples);
        let (mut fights, mut checklist) = (Vec::new(), Vec::new());
        for list in sim.delve.checklists.iter().filter(|it| it.dungeon == sim.dungeon.id) {
            let mut survey = Survey::new(&standard, list, seed, effort);
            fights.extend(survey.pairings());
            checklist.extend(survey.findings());
        }
        Self {
            dungeon: sim.dungeon.name.clone(),
            floor: sim.floor,
            has_boss: sim.dungeon.floor(sim.floor).is_some_and(|it| it.boss.is_some()),
            class: sim.delve.class(sim.class).name.clone(),
            level: sim.build.level.get(),
            seed,
            runs,
            extraction_rate: home.clone().count() as f64 / samples as f64,
            ci95: wilson_interval(home.clone().count(), samples),
            planned_rate: outcomes.iter().filter(|it| it.0.went_to_plan).count() as f64
                / samples as f64,
            unfinished: endings.filter(|it| it.end == End::Abandoned).count(),
            extractions_by_floor: counted(home.clone().map(|it| it.depth)),
            deaths_by_floor: counted(deaths.clone().map(|(depth, _)| depth)),
            deaths_by_enemy: counted(deaths.map(|(_, enemy)| enemy)),
            xp: mean(home.clone().map(|it| it.tally.xp)),
            gold_banked: mean(home.clone().map(|it| it.tally.gold_found - it.tally.gold_spent)),
            dread: mean(home.map(|it| it.dread)),
            effort,
            fights,
            checklist,
        }
    }

    fn write_runs(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { dungeon, floor, class, level, seed, .. } = self;
        let [rate, low, high, planned] =
            [self.extraction_rate, self.ci95[0], self.ci95[1], self.planned_rate]
                .map(|it| it * 100.0);
        writeln!(
            f,
            "{} of {dungeon} to floor {floor}: {class}, level {level}, seed {seed}\n",
            count(self.runs, "run")
        )?;
        let goal = if self.has_boss { "killed the boss of" } else { "reached" };
        writeln!(f, "{rate:>5.1}% extracted alive (95% interval {low:.1}% to {high:.1}%):")?;
        writeln!(f, "{planned:>7.1}% {goal} floor {floor}, as they meant to")?;
        writeln!(f, "{:>7.1}% turned back before that", rate - planned)?;
        if let (Some(xp), Some(gold), Some(dread)) = (self.xp, self.gold_banked, self.dread) {
            writeln!(
                f,
                "They came home with {xp:.0} XP, {gold:.0} gold and {dread:.0} Dread, on average."
            )?;
        }
        if self.unfinished > 0 {
            writeln!(
                f,
                "The bot could not finish {}, counted as lost.",
                count(self.unfinished, "run")
            )?;
        }
        writeln!(f, "\nFloor  Extracted  Died")?;
        for depth in 1..=*floor {
            let [out, dead] = [&self.extractions_by_floor, &self.deaths_by_floor]
                .map(|it| it.get(&depth).unwrap_or(&0));
            writeln!(f, "{depth:>5}  {out:>9}  {dead:>4}")?;
        }
        let mut killers = Vec::from_iter(&self.deaths_by_enemy);
        killers.sort_by_key(|&(_, deaths)| std::cmp::Reverse(deaths));
        if !killers.is_empty() {
            writeln!(f, "\nDeaths  Killer")?;
        }
        killers.into_iter().try_for_each(|(enemy, deaths)| writeln!(f, "{deaths:>6}  {enemy}"))
    }

    fn write_fights(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows: Vec<_> = self.fights.chunk_by(|a, b| a.enemy == b.enemy).collect();
        let Some(first) = rows.first() else { return Ok(()) };
        writeln!(
            f,
            "\nSingle fights, {} each: turns / HP lost when won, and wins if not all",
            self.effort.fights_per_pairing
        )?;
        let mut write_row = |name: &str, cells: Vec<String>| {
            let cells: String = cells.iter().map(|it| pad(it, 14) + " ").collect();
            writeln!(f, "{} {}", pad(name, 18), cells.trim_end())
        };
        let title = |it: &Pairing| {
            format!("{}, {}", it.hero, if it.style == Style::Light { "light" } else { "heavy" })
        };
        write_row("", first.iter().map(title).collect())?;
        rows.iter().try_for_each(|row| {
            write_row(&row[0].enemy, row.iter().map(|it| cell(it.duels)).collect())
        })
    }

    fn write_checklist(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.checklist.is_empty() {
            return writeln!(f, "\nThis dungeon has no balance checklist.");
        }
        writeln!(
            f,
            "\nBalance checklist, from those fights and {} of each kind",
            count(self.effort.runs_per_trial, "run")
        )?;
        writeln!(f, "{:<46} {:>9} {:>8}", "", "Target", "Measured")?;
        for Finding { name, target, measured, verdict } in &self.checklist {
            let measured = measured.map_or("-".to_owned(), |it| format!("{it:.1}"));
            let verdict = match verdict {
                Verdict::Met => "met",
                Verdict::Missed => "MISSED",
                Verdict::RedFlag => "MISSED, red",
                Verdict::Unmeasured => "never happened",
            };
            writeln!(f, "{} {:>9} {measured:>8} {verdict}", pad(name, 46), target.to_string())?;
        }
        let met = self.checklist.iter().filter(|it| it.verdict == Verdict::Met).count();
        writeln!(
            f,
            "{met} of {} met. \"Red\" is past the target's red flag.",
            count(self.checklist.len(), "target")
        )
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_runs(f)?;
        self.write_fights(f)?;
        self.write_checklist(f)
    }
}

fn cell(duels: Duels) -> String {
    let Some((turns, lost)) = duels.turns.zip(duels.hp_lost) else { return "no wins".to_owned() };
    // Never rounded to none or all, which the table says in other ways.
    let rate = (duels.win_rate * 100.0).round().clamp(1.0, 99.0);
    let wins = if duels.win_rate < 1.0 { format!(", {rate}%") } else { String::new() };
    format!("{turns:.1} / {lost:.0}{wins}")
}

pub(super) fn mean(values: impl Iterator<Item = impl Into<f64>>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), it| (sum + it.into(), count + 1.0));
    (count > 0.0).then(|| sum / count)
}

fn counted<T: Ord>(things: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    things.for_each(|it| *counts.entry(it).or_default() += 1);
    counts
}
