//! The report on the runs through a zone.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::{self, Display},
};

use chitter_content::{Content, RoomId};
use chitter_minigame::wilson_interval;
use chitter_text::{Text, Tone, count};
use serde::Serialize;

use crate::{
    Style, ZoneSim,
    expedition::{Ending, Outcome},
    tactics,
};

/// The result of `sim zone`. Users' scripts depend on its field names in JSON. Means are for one
/// run and the whole party.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ZoneReport {
    pub zone: String,
    pub party: Vec<i32>,
    pub style: Style,
    pub from: RoomId,
    pub goal: Option<RoomId>,
    pub seed: u64,
    pub runs: usize,
    pub wins: usize,
    pub win_rate: f64,
    /// The win rate's 95% Wilson score interval.
    pub ci95: [f64; 2],
    /// A run ends at its first death, so each run counts at most once.
    pub deaths_by_room: BTreeMap<RoomId, usize>,
    pub deaths_by_killer: BTreeMap<String, usize>,
    /// Where the leader was when time ran out.
    pub timeouts_by_room: BTreeMap<RoomId, usize>,
    pub mean_seconds: f64,
    pub mean_seconds_to_win: Option<f64>,
    pub mean_xp: f64,
    pub mean_gold: f64,
    pub mean_consumables: BTreeMap<String, f64>,
    /// The numbers of the first run that was won and the first that was lost, for `--transcript`.
    pub first_win: Option<usize>,
    pub first_loss: Option<usize>,
    /// What each member set out with.
    pub kit: Vec<Vec<String>>,
    /// The zone's mobs that bots do not attack.
    pub spared: BTreeSet<String>,
    /// The rooms that bots could not get to and back from, if the plan has no goal.
    pub rooms_left_out: Vec<RoomId>,
    pub script_errors: BTreeSet<String>,
    #[serde(skip)]
    titles: BTreeMap<RoomId, String>,
}

pub(crate) fn tally<K: Ord>(keys: impl Iterator<Item = K>) -> BTreeMap<K, usize> {
    keys.fold(BTreeMap::new(), |mut counts, key| {
        *counts.entry(key).or_default() += 1;
        counts
    })
}

pub(crate) fn mean(values: impl Iterator<Item = u64>) -> Option<f64> {
    let (sum, number) =
        values.fold((0_u128, 0_u32), |(sum, number), it| (sum + u128::from(it), number + 1));
    (number > 0).then(|| sum as f64 / f64::from(number))
}

/// Formats seconds as minutes and seconds, as in "4:05".
pub(crate) fn clock(seconds: f64) -> String {
    let seconds = seconds.round() as u64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// One line that lists `things`, or no line if there are none.
fn listed(things: impl IntoIterator<Item = impl ToString>, heading: &str) -> Vec<String> {
    let things: Vec<String> = things.into_iter().map(|thing| thing.to_string()).collect();
    (!things.is_empty()).then(|| format!("{heading}{}", things.join(", "))).into_iter().collect()
}

fn place(content: &Content, room: RoomId) -> String {
    format!("{room} {}", content.rooms[&room].title)
}

/// How one run ended, for the foot of its transcript.
pub(crate) fn verdict(content: &Content, outcome: &Outcome) -> Text {
    let after = clock(outcome.millis as f64 / 1000.0);
    Tone::Heading.paint(match &outcome.ending {
        Ending::Won => format!("Won after {after}."),
        Ending::Died(fall) => {
            format!("Lost after {after}, by a death in {}.", place(content, fall.room))
        }
        Ending::OutOfTime(room) => {
            format!("Lost after {after}: out of time in {}.", place(content, *room))
        }
    })
}

impl ZoneReport {
    pub(crate) fn new(sim: &ZoneSim<'_>, seed: u64, outcomes: &[Outcome]) -> Self {
        let (content, runs) = (&sim.world.content, outcomes.len());
        let won = |outcome: &Outcome| outcome.ending == Ending::Won;
        let wins = outcomes.iter().filter(|it| won(it)).count();
        let falls = || {
            outcomes.iter().filter_map(|it| {
                if let Ending::Died(fall) = &it.ending { Some(fall) } else { None }
            })
        };
        let stalls = outcomes.iter().filter_map(|it| {
            if let Ending::OutOfTime(room) = it.ending { Some(room) } else { None }
        });
        let mean_of =
            |value: &dyn Fn(&Outcome) -> u64| mean(outcomes.iter().map(value)).unwrap_or(0.0);
        let eaten: BTreeSet<_> =
            outcomes.iter().flat_map(|outcome| outcome.consumed.keys()).collect();
        let name = |item| content.items[item].name.clone();
        let (deaths_by_room, timeouts_by_room) =
            (tally(falls().map(|fall| fall.room)), tally(stalls));
        let rooms = deaths_by_room.keys().chain(timeouts_by_room.keys());
        Self {
            zone: sim.zone.name.to_string(),
            party: sim.plan.party.clone(),
            style: sim.plan.style,
            from: sim.from,
            goal: sim.plan.goal,
            seed,
            runs,
            wins,
            win_rate: wins as f64 / runs as f64,
            ci95: wilson_interval(wins, runs),
            titles: rooms.map(|&room| (room, place(content, room))).collect(),
            deaths_by_room,
            deaths_by_killer: tally(
                falls().map(|fall| fall.killer.clone().unwrap_or("no attacker".to_owned())),
            ),
            timeouts_by_room,
            mean_seconds: mean_of(&|outcome| outcome.millis) / 1000.0,
            mean_seconds_to_win: mean(outcomes.iter().filter(|it| won(it)).map(|it| it.millis))
                .map(|ms| ms / 1000.0),
            mean_xp: mean_of(&|outcome| outcome.xp),
            mean_gold: mean_of(&|outcome| outcome.gold),
            mean_consumables: eaten
                .into_iter()
                .map(|item| {
                    (name(item), mean_of(&|it| it.consumed.get(item).copied().unwrap_or(0).into()))
                })
                .collect(),
            first_win: outcomes.iter().position(won).map(|at| at + 1),
            first_loss: outcomes.iter().position(|it| !won(it)).map(|at| at + 1),
            kit: sim.kit.iter().map(|items| items.iter().map(name).collect()).collect(),
            spared: tactics::natives(content, sim.zone)
                .filter(|(_, mob)| !tactics::is_fair_game(content, mob))
                .map(|(_, mob)| mob.name.clone())
                .collect(),
            rooms_left_out: sim
                .zone
                .rooms
                .iter()
                .copied()
                .filter(|&room| {
                    sim.plan.goal.is_none() && !sim.stops.iter().any(|stop| stop.ends_at(room))
                })
                .collect(),
            script_errors: outcomes
                .iter()
                .flat_map(|it| it.script_errors.iter().cloned())
                .collect(),
        }
    }

    /// One line that says what was simulated.
    pub(crate) fn setting(&self) -> String {
        let levels: Vec<String> = self.party.iter().map(i32::to_string).collect();
        let who = if levels.len() == 1 { "solo at level" } else { "a party at levels" };
        let route = self.goal.map_or("through the zone".to_owned(), |goal| format!("to {goal}"));
        let style = format!("{:?}", self.style).to_lowercase();
        format!("{who} {}, {style}, from {} {route} and back", levels.join(", "), self.from)
    }

    /// The findings, each a label and its lines.
    pub(crate) fn rows(&self) -> Vec<(&'static str, Vec<String>)> {
        let percent = |share: f64| format!("{:.1}%", share * 100.0);
        let ranked = |mut counts: Vec<(&String, &usize)>| -> Vec<String> {
            counts.sort_by_key(|&(_, number)| std::cmp::Reverse(number));
            let line = |(what, &number)| {
                format!("{what}: {number} ({})", percent(number as f64 / self.runs as f64))
            };
            counts.into_iter().map(line).collect()
        };
        let by_room = |counts: &BTreeMap<RoomId, usize>| {
            ranked(counts.iter().map(|(room, n)| (&self.titles[room], n)).collect())
        };
        let [low, high] = self.ci95.map(percent);
        let to_win =
            self.mean_seconds_to_win.map(|seconds| format!(", and {} for a win", clock(seconds)));
        let mut kits: Vec<String> = self
            .kit
            .iter()
            .map(|kit| chitter_text::tally(kit.iter().map(Text::from)).to_string())
            .collect();
        kits.dedup();
        let examples = [("a win", self.first_win), ("a loss", self.first_loss)];
        let rows = [
            (
                "Won",
                vec![format!(
                    "{} of {} (95% interval {low} to {high})",
                    percent(self.win_rate),
                    count(self.runs, "run")
                )],
            ),
            ("Left out", listed(&self.rooms_left_out, "rooms with no way there and back: ")),
            ("Not attacked", listed(&self.spared, "")),
            ("Died in", by_room(&self.deaths_by_room)),
            ("Killed by", ranked(self.deaths_by_killer.iter().collect())),
            ("Out of time", by_room(&self.timeouts_by_room)),
            (
                "Time",
                vec![format!("{} a run{}", clock(self.mean_seconds), to_win.unwrap_or_default())],
            ),
            (
                "Gained",
                vec![format!("{:.0} XP and {:.1} gold a run", self.mean_xp, self.mean_gold)],
            ),
            (
                "Consumed",
                self.mean_consumables
                    .iter()
                    .map(|(item, mean)| format!("{item}: {mean:.1} a run"))
                    .collect(),
            ),
            ("Set out with", kits.into_iter().filter(|kit| !kit.is_empty()).collect()),
            (
                "Script errors",
                self.script_errors.iter().map(|error| Text::from(error).to_string()).collect(),
            ),
            (
                "To read a run",
                examples
                    .iter()
                    .filter_map(|(kind, run)| {
                        Some(format!("--seed {} --transcript {} is {kind}", self.seed, (*run)?))
                    })
                    .collect(),
            ),
        ];
        rows.into_iter().filter(|(_, lines)| !lines.is_empty()).collect()
    }
}

/// Writes labelled lines in two columns.
pub(crate) fn write_rows(
    f: &mut fmt::Formatter<'_>,
    rows: Vec<(&str, Vec<String>)>,
) -> fmt::Result {
    for (label, lines) in rows {
        for (line, label) in lines.iter().zip(std::iter::once(label).chain(std::iter::repeat(""))) {
            writeln!(f, "  {label:<15}{}", Text::from(line))?;
        }
    }
    Ok(())
}

impl Display for ZoneReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}: {}", Text::from(&self.zone), self.setting())?;
        write_rows(f, self.rows())
    }
}
