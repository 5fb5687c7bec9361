//! The page's maps, each with what was never reached said in words too.

use std::collections::{BTreeMap, BTreeSet};

use chitter_content::{RoomId, Zone};
use chitter_map::{Highlight, escape, zone_overview};
use chitter_text::{count, text};

use super::{MOST_UNFOLDED, bar, columns, open_if};
use crate::explore::outcome::{Outcome, WayIn, kind_name, one_line};

/// This many maps start unfolded.
const MOST_OPEN: usize = 3;

/// The most ways in to list for one zone.
const MOST_WAYS: usize = 10;

/// What the report says of rooms, by room.
struct Marks {
    unreached: BTreeSet<RoomId>,
    findings: BTreeMap<RoomId, BTreeSet<&'static str>>,
    /// The quest steps that are gained in each room.
    steps: BTreeMap<RoomId, BTreeSet<String>>,
    start: RoomId,
}

pub(super) fn zones(outcome: &Outcome<'_>) -> String {
    let marks = Marks::of(outcome);
    let zones = outcome.content().zones.values();
    let mut zones: Vec<&Zone> = zones.filter(|zone| has_map(outcome, zone)).collect();
    if zones.is_empty() {
        return String::new();
    }
    // The start's zone comes first, and those with nothing to look into come last.
    zones.sort_by_cached_key(|zone| {
        let missed = marks.missed(zone).len();
        let has_finding = marks.findings.keys().any(|room| zone.rooms.contains(room));
        (!zone.rooms.contains(&marks.start), !has_finding, missed == 0, missed == zone.rooms.len())
    });
    let ways = outcome.ways_in();
    let cards = zones.iter().enumerate();
    let cards = cards.map(|(at, zone)| card(outcome, &marks, &ways, zone, at < MOST_OPEN));
    include_str!("legend.html").to_owned() + &String::from_iter(cards)
}

/// A room's name, which leads to its place on a map if the page has that map.
pub(super) fn room_link(outcome: &Outcome<'_>, id: RoomId) -> String {
    let (content, name) = (outcome.content(), escape(outcome.room_name(id)));
    let zone = content.rooms.get(&id).and_then(|room| content.zones.get(&room.zone));
    if zone.is_some_and(|zone| has_map(outcome, zone)) {
        return format!(r##"<a href="#room-{id}">{name}</a>"##);
    }
    name
}

/// Whether a zone is among those that the builder asked about.
fn has_map(outcome: &Outcome<'_>, zone: &Zone) -> bool {
    let mut legs = outcome.report.quests.values().flat_map(|quest| &quest.walkthrough);
    match (&outcome.job.zone, outcome.job.quest) {
        (Some(name), _) => *name == zone.name,
        (None, Some(_)) => legs.any(|leg| zone.rooms.contains(&leg.room)),
        (None, None) => !zone.rooms.is_empty(),
    }
}

fn card(
    outcome: &Outcome<'_>,
    marks: &Marks,
    ways: &[WayIn<'_>],
    zone: &Zone,
    is_open: bool,
) -> String {
    let (missed, all, name) = (marks.missed(zone), zone.rooms.len(), escape(one_line(&*zone.name)));
    let reached = all - missed.len();
    let share = if outcome.shows_coverage() {
        format!("{reached} of {} reached{}", count(all, "room"), bar(reached, all))
    } else {
        count(all, "room")
    };
    let mut html = format!(
        "<details class=\"card zone {}\"{}><summary><h3>{name}</h3> <span class=\"muted\">{share}</span></summary>\n\
         <div class=\"scroll\" tabindex=\"0\" role=\"group\" aria-label=\"{name}\">{}</div>\n",
        if missed.is_empty() { "good" } else { "warn" },
        open_if(is_open),
        zone_overview(outcome.content(), zone, |room| marks.highlight(room))
    );
    if !missed.is_empty() {
        html += &ways_in(outcome, ways, zone);
        html += &format!(
            "<details{}><summary>{} never reached</summary>{}</details>\n",
            open_if(missed.len() <= MOST_UNFOLDED),
            count(missed.len(), "room"),
            columns(missed.iter().map(|&room| escape(outcome.room_name(room))))
        );
    }
    html + "</details>\n"
}

/// The exits that lead from what was reached to what this zone has that was not.
fn ways_in(outcome: &Outcome<'_>, ways: &[WayIn<'_>], zone: &Zone) -> String {
    let ways = Vec::from_iter(ways.iter().filter(|way| zone.rooms.contains(&way.exit.to)));
    if ways.is_empty() {
        // Of the rooms beyond a zone that was asked about, the report does not say which were reached.
        let none = "<p>No exit in the files leads from a room that was reached to those that were not.</p>\n";
        return if outcome.job.zone.is_some() { "" } else { none }.to_owned();
    }
    let mut html = "<h4>Exits that the search never got through</h4><ul>\n".to_owned();
    for way in ways.iter().take(MOST_WAYS) {
        html += &format!(
            "<li><kbd>{}</kbd> from {} to {}{}</li>\n",
            escape(&way.exit.name),
            room_link(outcome, way.from),
            room_link(outcome, way.exit.to),
            escape(outcome.obstacle(way.exit).map(|it| format!(": {it}")).unwrap_or_default())
        );
    }
    if ways.len() > MOST_WAYS {
        html += &format!("<li>and {} more</li>", ways.len() - MOST_WAYS);
    }
    html + "</ul>\n"
}

impl Marks {
    fn of(outcome: &Outcome<'_>) -> Self {
        let (report, start) = (outcome.report, outcome.job.world.rules.start_room);
        let unreached = report.rooms_unreached.iter().filter(|_| outcome.shows_coverage());
        let (unreached, findings, steps) = (unreached.copied().collect(), [].into(), [].into());
        let mut marks = Self { unreached, findings, steps, start };
        for finding in &report.findings {
            marks.findings.entry(finding.room).or_default().insert(kind_name(finding.kind));
        }
        let legs = report.quests.values().flat_map(|quest| &quest.walkthrough);
        for leg in legs.filter(|leg| !leg.steps.is_empty()) {
            marks.steps.entry(leg.room).or_default().extend(leg.steps.iter().cloned());
        }
        marks
    }

    fn missed(&self, zone: &Zone) -> Vec<RoomId> {
        zone.rooms.iter().copied().filter(|room| self.unreached.contains(room)).collect()
    }

    fn highlight(&self, room: RoomId) -> Highlight {
        let mut highlight = Highlight::default();
        let mut add = |class, badge: Option<char>, note: String| {
            highlight.classes.push(class);
            highlight.badge = badge.or(highlight.badge);
            highlight.notes.push(note);
        };
        if self.unreached.contains(&room) {
            add("missed", None, "Never reached".to_owned());
        }
        if let Some(steps) = self.steps.get(&room) {
            let steps = Vec::from_iter(steps.iter().map(String::as_str));
            add("quest", Some('Q'), format!("Quest steps: {}", steps.join(", ")));
        }
        if room == self.start {
            add("start", None, "Players start here".to_owned());
        }
        for &kind in self.findings.get(&room).into_iter().flatten() {
            add("found", Some('!'), text![kind].capitalized().to_string());
        }
        highlight
    }
}
