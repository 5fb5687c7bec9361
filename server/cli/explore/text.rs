//! The report as text. What needs attention comes last, where a terminal leaves it in view.

use std::cmp::Reverse;

use chitter_content::{QuestId, RoomId};
use chitter_explore::{Finding, Leg, QuestReport, Verdict};
use chitter_text::{Text, Tone, column, count, prose, text, typed, width};

use super::outcome::{Outcome, WayIn, kind_name, one_line, sentence, stays, verdict_name};
use crate::{diagnostics, output::UNWRAPPED};

/// A longer walkthrough keeps this many lines from its start, and this many from its end.
const KEPT_LEGS: (usize, usize) = (4, 14);

/// The column of rooms is no wider than this, so that one long title does not push out every line.
const WIDEST_ROOM: usize = 36;

/// How many zones, rooms of each zone, and items are named among those that were missed.
const MOST_ZONES: usize = 12;
const MOST_ROOMS: usize = 4;
const MOST_ITEMS: usize = 12;

/// The report, in colour, for an `anstream`.
pub(super) fn render(outcome: &Outcome<'_>) -> String {
    let mut writer = Writer { outcome, out: String::new() };
    for verdict in [Verdict::Finished, Verdict::NotFound, Verdict::Impossible] {
        outcome.quests(verdict).into_iter().for_each(|(id, quest)| writer.quest(id, quest));
    }
    outcome.report.findings.iter().for_each(|finding| writer.finding(finding));
    if outcome.shows_coverage() {
        writer.unreached_rooms();
        writer.unobtained_items();
    }
    writer.line(outcome.summary());
    for caveat in outcome.caveats() {
        writer.line(prose(&caveat));
    }
    writer.advice();
    writer.out
}

struct Writer<'a> {
    outcome: &'a Outcome<'a>,
    out: String,
}

impl Writer<'_> {
    fn line(&mut self, line: impl Into<Text>) {
        self.out += &line.into().render(UNWRAPPED);
        self.out.push('\n');
    }

    fn quest(&mut self, id: QuestId, quest: &QuestReport) {
        let tone = match quest.verdict {
            Verdict::Finished => Tone::Healing,
            Verdict::Impossible => Tone::Damage,
            Verdict::NotFound => Tone::Alert,
        };
        let verdict = tone.paint(verdict_name(quest.verdict));
        self.line(text![format!("Quest {id}, {}: ", one_line(&quest.name)), verdict]);
        if quest.verdict != Verdict::Finished {
            if let Some(why) = &quest.why {
                self.line(text!["  ", sentence(why)]);
            }
            self.place(quest.file.as_deref(), quest.line);
            // The reason that a quest cannot start says all that there is to say.
            if quest.verdict == Verdict::NotFound || quest.furthest.is_some() {
                self.line(text!["  ", self.outcome.how_far(quest)]);
            }
        }
        self.walkthrough(&quest.walkthrough);
        self.line("");
    }

    fn finding(&mut self, finding: &Finding) {
        let kind = Tone::Damage.paint(text![kind_name(finding.kind)].capitalized());
        self.line(text![kind, " in ", self.outcome.room_name(finding.room)]);
        self.line(text!["  ", sentence(&finding.message)]);
        self.place(finding.file.as_deref(), finding.line);
        if !finding.walkthrough.is_empty() {
            self.line("  To see it:");
        }
        self.walkthrough(&finding.walkthrough);
        self.line("");
    }

    fn place(&mut self, file: Option<&str>, line: Option<u32>) {
        let Some(file) = file else { return };
        for shown in diagnostics::excerpt(&self.outcome.job.files, file, line).lines() {
            self.out += &format!("  {shown}\n");
        }
    }

    fn walkthrough(&mut self, legs: &[Leg]) {
        let (outcome, (head, tail)) = (self.outcome, KEPT_LEGS);
        let is_cut = outcome.job.quest.is_none() && legs.len() > head + tail + 2;
        let cut = if is_cut { head..legs.len() - tail } else { 0..0 };
        let shown = || legs.iter().enumerate().filter(|(at, _)| !cut.contains(at));
        let rooms = shown().map(|(_, leg)| width(&outcome.room_name(leg.room)));
        let (rooms, digits) = (rooms.max().unwrap_or(0), legs.len().to_string().len());
        for (at, leg) in shown() {
            let resumes = is_cut && at == cut.end;
            if resumes {
                let gap = format!("    ... {} more, which `--write` and `--html` give", cut.len());
                self.line(Tone::Faint.paint(gap));
            }
            let is_named = resumes || !stays(legs, at);
            let room = if is_named { outcome.room_name(leg.room) } else { String::new() };
            let room = column(room + " ", rooms.min(WIDEST_ROOM) + 2);
            self.line(text![format!("    {:digits$}. ", at + 1), room, action(leg)]);
        }
    }

    fn unreached_rooms(&mut self) {
        let (outcome, zones) = (self.outcome, self.outcome.unreached_by_zone());
        if zones.is_empty() {
            return;
        }
        self.line(format!(
            "Never reached: {}",
            count(outcome.report.rooms_unreached.len(), "room")
        ));
        // A builder who has asked about one zone wants all of its rooms.
        let most = if outcome.job.zone.is_some() { usize::MAX } else { MOST_ROOMS };
        let (mut zones, ways) = (Vec::from_iter(zones), outcome.ways_in());
        let way_into = |rooms: &[RoomId]| ways.iter().find(|way| rooms.contains(&way.exit.to));
        // A zone that no exit leads into is often closed by design, so it is the first to be left off.
        zones.sort_by_cached_key(|(_, rooms)| (way_into(rooms).is_none(), Reverse(rooms.len())));
        for (zone, rooms) in zones.iter().take(MOST_ZONES) {
            let all = outcome.content().zones.get(*zone).map_or(0, |zone| zone.rooms.len());
            let names = rooms.iter().map(|&room| outcome.room_name(room)).collect();
            let share = format!("{}, {} of {all}: ", one_line(*zone), rooms.len());
            self.line(text!["  ", share, first_few(names, most)]);
            if let Some(WayIn { from, exit }) = way_into(rooms) {
                let (from, to) = (outcome.room_name(*from), exit.to);
                let why = outcome.obstacle(exit).map(|it| format!(": {it}")).unwrap_or_default();
                let way = typed(one_line(&exit.name));
                self.line(text!["    A way in is ", way, format!(" from {from} to {to}{why}.")]);
            }
        }
        if let Some(rest) = zones.get(MOST_ZONES..).filter(|rest| !rest.is_empty()) {
            let rooms = count(rest.iter().map(|it| it.1.len()).sum::<usize>(), "room");
            self.line(format!("  and {rooms} in {}", count(rest.len(), "more zone")));
        }
        self.line("");
    }

    fn unobtained_items(&mut self) {
        let items = self.outcome.unobtained_items();
        if !items.is_empty() {
            let most = if self.outcome.job.zone.is_some() { usize::MAX } else { MOST_ITEMS };
            self.line(format!("Never obtained: {}", count(items.len(), "item")));
            self.line(text!["  ", first_few(items, most), "\n"]);
        }
    }

    fn advice(&mut self) {
        let (outcome, report) = (self.outcome, self.outcome.report);
        let has_fault =
            !outcome.quests(Verdict::Impossible).is_empty() || !report.findings.is_empty();
        if has_fault {
            self.line(
                "Mend what is shown above and explore again, since one fault can hide another.",
            );
        }
        let is_thorough = !report.interrupted && !report.out_of_effort;
        if is_thorough && !outcome.quests(Verdict::NotFound).is_empty() {
            self.line(prose(
                "A quest that was not found may still have a way. Try it from its last step with `chitter play`.",
            ));
        }
        let has_scenario = report.quests.values().any(|quest| quest.scenario.is_some());
        if !outcome.is_saved && (has_scenario || !report.findings.is_empty()) {
            self.line(prose(
                "Add `--write DIR` to save every move, as scenarios for `chitter test`.",
            ));
        }
    }
}

fn action(Leg { action, is_command, steps, .. }: &Leg) -> Text {
    let action = if *is_command { typed(one_line(action)) } else { one_line(action).into() };
    if steps.is_empty() {
        return action;
    }
    text![action, "  ", Tone::Quest.paint(format!("[{}]", one_line(steps.join(", "))))]
}

fn first_few(mut names: Vec<String>, most: usize) -> String {
    // "And 1 more" would take as much room as the name does.
    if names.len() > most.saturating_add(1) {
        let more = names.split_off(most).len();
        names.push(format!("{more} more"));
    }
    chitter_text::list(&names, "and")
}
