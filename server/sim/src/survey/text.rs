//! A survey in words: its table and its remarks, for the terminal and for the page.

use std::fmt::{self, Display};

use chitter_text::{Text, count, list, pad, width};

use super::{Survey, ZoneSurvey, ladder::TOP_LEVEL};
use crate::figures::percent;

pub(super) const HEADINGS: [&str; 8] = [
    "Zone",
    "Suits levels",
    "Wins half at",
    "Wins 9 in 10 at",
    "XP an hour",
    "Gold an hour",
    "Minutes",
    "Stuck",
];

pub(super) const METHOD: &str = "One careful bot clears each zone alone, with what the shops sell. \
    Pay and minutes are for the level that wins 9 in 10, or else for the one that did best.";

/// The remarks name no more of a zone's causes of stuck runs than this.
const MOST_CAUSES: usize = 2;

/// A number with a comma before every three digits.
pub(super) fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

fn range([first, last]: [i32; 2]) -> String {
    if first == last { first.to_string() } else { format!("{first}-{last}") }
}

/// A zone's line of the table, under the [`HEADINGS`].
pub(super) fn cells(name: &str, zone: &ZoneSurvey) -> [String; 8] {
    let or_none = |cell: Option<String>| cell.unwrap_or_else(|| "none".to_owned());
    [
        Text::from(name).to_string(),
        or_none(zone.suits.map(range)),
        or_none(zone.level_50.map(|it| it.to_string())),
        or_none(zone.level_90.map(|it| it.to_string())),
        grouped(zone.xp_per_hour),
        grouped(zone.gold_per_hour),
        zone.minutes_to_win.map_or("-".to_owned(), grouped),
        percent(zone.stuck_rate),
    ]
}

impl Survey {
    /// What a builder should know beyond the table, as headings with their lines.
    pub(super) fn remarks(&self) -> Vec<(&'static str, Vec<String>)> {
        let zones = self.in_order();
        let each = |lines: &dyn Fn(&ZoneSurvey) -> Vec<String>| {
            let lines = zones.iter().flat_map(|(name, zone)| {
                lines(zone).into_iter().map(move |line| format!("{name}: {line}"))
            });
            Vec::from_iter(lines)
        };
        let names =
            |names: Vec<&String>| Vec::from_iter((!names.is_empty()).then(|| list(&names, "and")));
        let inside = zones.iter().filter(|(_, it)| it.starts_inside).map(|it| it.0).collect();
        let left_out = |zone: &ZoneSurvey| {
            zone.left_out.iter().filter(|it| !it.foes.is_empty()).map(ToString::to_string).collect()
        };
        let remarks = [
            (
                "Cut short by Ctrl-C, and so rough or missing",
                names(self.unfinished.iter().collect()),
            ),
            ("Levels that no zone suits", self.unserved_in_words()),
            ("Zones that pay less than an easier one", each(&|zone| self.poor_pay(zone))),
            ("Zones that no level wins 9 times in 10", each(&unbeaten)),
            ("Runs that the bot could not play out", each(&stuck)),
            ("Fights that were left out", each(&left_out)),
            ("No way in is known, so the bot starts inside", names(inside)),
            ("The bot fights bare-handed", self.unarmed_in_words()),
            ("Nothing to fight", names(self.nothing_to_fight.iter().collect())),
            ("Script errors", self.script_errors.iter().cloned().collect()),
        ];
        remarks.into_iter().filter(|(_, lines)| !lines.is_empty()).collect()
    }

    fn unserved_in_words(&self) -> Vec<String> {
        let top = self.highest_served().filter(|_| self.is_whole());
        let gaps = self.unserved_levels.iter().copied().map(range);
        let gaps = Vec::from_iter(gaps.chain(top.map(|top| format!("all above {top}"))));
        Vec::from_iter((!gaps.is_empty()).then(|| list(&gaps, "and")))
    }

    fn poor_pay(&self, zone: &ZoneSurvey) -> Vec<String> {
        let line = |what: &str, better: &Option<String>, pay: fn(&ZoneSurvey) -> u64| {
            let (name, other) = self.zones.get_key_value(better.as_ref()?)?;
            let [own, theirs] = [zone, other].map(|it| grouped(pay(it)));
            let (level, easier) = (zone.measured_at, other.measured_at);
            Some(format!(
                "{own} {what} an hour at level {level}, against {theirs} in {name} at level {easier}"
            ))
        };
        let xp = line("XP", &zone.pays_less_xp_than, |it| it.xp_per_hour);
        xp.into_iter()
            .chain(line("gold", &zone.pays_less_gold_than, |it| it.gold_per_hour))
            .collect()
    }

    /// One line for each reason, as the same one often holds for every zone.
    fn unarmed_in_words(&self) -> Vec<String> {
        let mut reasons = std::collections::BTreeMap::<_, Vec<_>>::new();
        for (name, zone) in self.in_order() {
            zone.unarmed.iter().for_each(|why| reasons.entry(why).or_default().push(name));
        }
        reasons.iter().map(|(why, names)| format!("{}: {why}", list(names, "and"))).collect()
    }
}

fn unbeaten(zone: &ZoneSurvey) -> Vec<String> {
    let (level, tally) = (zone.measured_at, zone.levels[&zone.measured_at]);
    let line = match tally.runs - tally.stuck {
        0 => "every run was stuck".to_owned(),
        _ if tally.wins == 0 => format!("no run was won, at any level tried up to {TOP_LEVEL}"),
        played => format!("level {level} did best, and won {} of {played}", tally.wins),
    };
    let place = zone.hardest_room.map(|room| format!("; most were lost in room {room}"));
    Vec::from_iter(zone.level_90.is_none().then(|| line + &place.unwrap_or_default()))
}

fn stuck(zone: &ZoneSurvey) -> Vec<String> {
    let causes = zone.stuck_by_cause.iter().take(MOST_CAUSES);
    causes
        .map(|it| format!("{} of {}, in room {}: {}", it.runs, zone.runs, it.room, it.cause))
        .collect()
}

impl Display for Survey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "A survey of {}, from {}",
            count(self.zones.len(), "zone"),
            count(self.runs, "run")
        )?;
        if !self.zones.is_empty() {
            let zones = self.in_order().into_iter().map(|(name, zone)| cells(name, zone));
            let table = Vec::from_iter([HEADINGS.map(str::to_owned)].into_iter().chain(zones));
            let widest = |at: usize| table.iter().map(|row| width(&row[at])).max().unwrap_or(0);
            writeln!(f)?;
            for row in &table {
                write!(f, "{}", pad(&row[0], widest(0)))?;
                (1..row.len()).try_for_each(|at| write!(f, "  {:>1$}", row[at], widest(at)))?;
                writeln!(f)?;
            }
            writeln!(f, "\n{}", METHOD.replace(". ", ".\n"))?;
        }
        for (heading, lines) in self.remarks() {
            writeln!(f, "\n{heading}")?;
            lines.iter().try_for_each(|line| writeln!(f, "  {}", Text::from(line)))?;
        }
        Ok(())
    }
}
