//! A zone's report in words.

use std::{
    collections::BTreeMap,
    fmt::{self, Display},
};

use chitter_content::{Content, RoomId};
use chitter_text::{Text, Tone, count, list};

use super::{LeftOut, ZoneReport, place};
use crate::{
    TrickReport,
    expedition::{Ending, Outcome},
    figures::{clock, percent, share, write_rows},
};

/// The text names no more of the causes of stuck runs, or of the rooms in a group, than this.
const MOST_CAUSES: usize = 6;
const MOST_ROOMS: usize = 12;

/// How one run ended, for the foot of its transcript.
pub(crate) fn verdict(content: &Content, outcome: &Outcome) -> Text {
    let (after, at) = (clock(outcome.millis as f64 / 1000.0), |room| place(content, room));
    Tone::Heading.paint(match &outcome.ending {
        Ending::Won => format!("Won after {after}."),
        Ending::Died(fall) => format!("Lost after {after}, by a death in {}.", at(fall.room)),
        Ending::DrivenOff(room) => format!("Lost after {after}: driven off from {}.", at(*room)),
        Ending::OutOfTime(room) => format!("Lost after {after}: out of time in {}.", at(*room)),
        Ending::Stuck(it) => format!("Stuck after {after} in {}: {}.", at(it.room), it.cause),
    })
}

fn joined(things: impl IntoIterator<Item = impl ToString>) -> String {
    Vec::from_iter(things.into_iter().map(|thing| thing.to_string())).join(", ")
}

impl Display for LeftOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rooms = if self.rooms.len() == 1 { "room" } else { "rooms" };
        write!(f, "{rooms} {}", joined(self.rooms.iter().take(MOST_ROOMS)))?;
        if self.rooms.len() > MOST_ROOMS {
            write!(f, " and {} more", self.rooms.len() - MOST_ROOMS)?;
        }
        match &Vec::from_iter(&self.foes)[..] {
            [] => write!(f, ", with nothing to fight: {}", self.why),
            foes => write!(f, ", with {}: {}", list(foes, "and"), self.why),
        }
    }
}

impl ZoneReport {
    /// One line that says what was simulated.
    pub(crate) fn setting(&self) -> String {
        let who = if self.party.len() == 1 { "solo at level" } else { "a party at levels" };
        let task = if self.fight.is_empty() {
            let route = self.goal.map_or("through the zone".to_owned(), |it| format!("to {it}"));
            let end = if self.returns { " and back" } else { ", with no way back" };
            format!("from {} {route}{end}", self.from)
        } else {
            let mobs = chitter_text::tally(self.fight.iter().map(Text::from));
            format!("one fight in {} against {mobs}", self.from)
        };
        format!("{who} {}, {}, {task}", joined(&self.party), self.style.name())
    }

    /// The findings, each a label and its lines.
    pub(crate) fn rows(&self) -> Vec<(&'static str, Vec<String>)> {
        let line_if = |test: bool, line: &str| Vec::from_iter(test.then(|| line.to_owned()));
        let spared =
            self.spared_as.iter().map(|(why, it)| format!("{}: {}", why.label(), joined(it)));
        let consumed = self.mean_consumables.iter().map(|(it, n)| format!("{it}: {n:.1} a run"));
        let to_win = self.mean_seconds_to_win.map(|it| format!(", and {} for a win", clock(it)));
        let time = format!("{} a run{}", clock(self.mean_seconds), to_win.unwrap_or_default());
        let gains = format!("{:.0} XP and {:.1} gold a run", self.mean_xp, self.mean_gold);
        let inside = "no way in is known, so they start inside the zone";
        let rows = [
            ("Won", vec![self.wins_in_words()]),
            ("Best trick", self.trick.iter().flat_map(TrickReport::in_full).collect()),
            ("Each trick", self.tricks.iter().map(TrickReport::in_brief).collect()),
            ("Cut short", line_if(self.interrupted, "by Ctrl-C; these are the runs so far")),
            ("Stuck", self.stuck_in_words()),
            (
                "Unarmed",
                self.unarmed.iter().map(|it| format!("they fight bare-handed: {it}")).collect(),
            ),
            ("Way in", line_if(self.starts_inside, inside)),
            ("Left out", self.left_out.iter().map(|it| self.left_out_in_words(it)).collect()),
            ("Not attacked", spared.collect()),
            ("Left alive", self.survivors_in_words()),
            ("Died in", self.by_room(&self.deaths_by_room)),
            ("Killed by", self.ranked(self.deaths_by_killer.iter().collect())),
            ("Driven off", self.by_room(&self.driven_off_by_room)),
            ("Out of time", self.by_room(&self.timeouts_by_room)),
            ("Time", vec![time]),
            (
                "Time allowed",
                line_if(!self.timeouts_by_room.is_empty(), &count(self.minutes, "minute")),
            ),
            ("Gained", vec![gains]),
            ("Consumed", consumed.collect()),
            ("Set out with", self.kits_in_words()),
            ("Were handed", line_if(!self.lent.is_empty(), &joined(&self.lent))),
            ("Script errors", self.script_errors.iter().cloned().collect()),
            ("To read a run", self.examples()),
        ];
        rows.into_iter().filter(|(_, lines)| !lines.is_empty()).collect()
    }

    fn wins_in_words(&self) -> String {
        let [low, high] = self.ci95.map(percent);
        let played = match self.runs - self.stuck {
            0 => return "unknown, as no run was played out".to_owned(),
            all if self.stuck == 0 => count(all, "run"),
            some => format!("the {} played out", count(some, "run")),
        };
        format!("{} of {played} (95% interval {low} to {high})", percent(self.win_rate))
    }

    fn stuck_in_words(&self) -> Vec<String> {
        let (rate, runs) = (percent(self.stuck_rate), count(self.runs, "run"));
        let total = format!("{rate} of {runs}, which count as neither won nor lost");
        let causes = self.stuck_by_cause.iter().take(MOST_CAUSES);
        let causes =
            causes.map(|it| format!("{} in {}: {}", it.runs, self.titles[&it.room], it.cause));
        let others: usize = self.stuck_by_cause.iter().skip(MOST_CAUSES).map(|it| it.runs).sum();
        let others = (others > 0).then(|| format!("{others} elsewhere, which the JSON lists"));
        (self.stuck > 0).then_some(total).into_iter().chain(causes).chain(others).collect()
    }

    fn left_out_in_words(&self, left_out: &LeftOut) -> String {
        match left_out.runs {
            runs if runs == self.runs => left_out.to_string(),
            runs => format!("in {}, {left_out}", count(runs, "run")),
        }
    }

    fn survivors_in_words(&self) -> Vec<String> {
        let all: f64 = self.mean_survivors.values().sum();
        let kinds = joined(self.mean_survivors.keys());
        let line = format!("{all:.1} of {:.1} foes after a win: {kinds}", self.mean_foes);
        Vec::from_iter((all >= 0.05).then_some(line))
    }

    fn ranked(&self, mut counts: Vec<(&String, &usize)>) -> Vec<String> {
        counts.sort_by_key(|&(_, number)| std::cmp::Reverse(number));
        let line = |(what, &number)| {
            format!("{what}: {number} ({})", percent(share(number, self.runs - self.stuck)))
        };
        counts.into_iter().map(line).collect()
    }

    fn by_room(&self, counts: &BTreeMap<RoomId, usize>) -> Vec<String> {
        self.ranked(counts.iter().map(|(room, number)| (&self.titles[room], number)).collect())
    }

    fn kits_in_words(&self) -> Vec<String> {
        let mut kits = Vec::from_iter(self.kit.iter().map(|kit| match &kit[..] {
            [] => "nothing".to_owned(),
            kit => chitter_text::tally(kit.iter().map(Text::from)).to_string(),
        }));
        kits.dedup();
        kits
    }

    fn examples(&self) -> Vec<String> {
        let runs =
            [("a win", self.first_win), ("a loss", self.first_loss), ("stuck", self.first_stuck)];
        let line = |(kind, run): (&str, Option<usize>)| {
            Some(format!("--seed {} --transcript {} is {kind}", self.seed, run?))
        };
        runs.into_iter().filter_map(line).collect()
    }
}

impl Display for ZoneReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}: {}", Text::from(&self.zone), Text::from(self.setting()))?;
        write_rows(f, self.rows())
    }
}
