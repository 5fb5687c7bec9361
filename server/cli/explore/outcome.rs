//! A report in a builder's words, which the text and the page share.

use std::collections::{BTreeMap, BTreeSet};

use chitter_content::{Content, DoorState, Exit, QuestId, QuestToken, RoomId, Visibility};
use chitter_explore::{FindingKind, Leg, QuestReport, Report, Verdict};
use chitter_text::{Text, count, list};

use super::Job;

/// How many times its effort to suggest to a search that ran out.
const MORE_EFFORT: u64 = 4;

pub(super) struct Outcome<'a> {
    pub(super) job: &'a Job,
    pub(super) report: &'a Report,
    /// Whether `--write` saves the scenarios.
    pub(super) is_saved: bool,
}

/// An exit from a room that was reached to one that was not.
pub(super) struct WayIn<'a> {
    pub(super) from: RoomId,
    pub(super) exit: &'a Exit,
}

impl<'a> Outcome<'a> {
    pub(super) fn content(&self) -> &'a Content {
        &self.job.world.content
    }

    /// Whether the search was neither narrowed nor stopped.
    pub(super) fn is_of_whole_world(&self) -> bool {
        self.job.quest.is_none() && self.job.zone.is_none() && !self.report.interrupted
    }

    /// A search for one quest ends with that quest, so what it missed says nothing of the world.
    pub(super) fn shows_coverage(&self) -> bool {
        self.job.quest.is_none()
    }

    pub(super) fn quests(&self, verdict: Verdict) -> Vec<(QuestId, &'a QuestReport)> {
        let quests = self.report.quests.iter().filter(|it| it.1.verdict == verdict);
        quests.map(|(&id, quest)| (id, quest)).collect()
    }

    pub(super) fn room_title(&self, id: RoomId) -> String {
        let room = self.content().rooms.get(&id);
        room.map_or_else(|| "Room".to_owned(), |room| one_line(&room.title))
    }

    /// As in "Town Square (1)".
    pub(super) fn room_name(&self, id: RoomId) -> String {
        format!("{} ({id})", self.room_title(id))
    }

    /// How many rooms were reached, and how many the report covers.
    pub(super) fn rooms_reached(&self) -> (usize, usize) {
        let zone = self.job.zone.as_ref().and_then(|name| self.content().zones.get(name));
        let all = zone.map_or(self.content().rooms.len(), |zone| zone.rooms.len());
        (all.saturating_sub(self.report.rooms_unreached.len()), all)
    }

    pub(super) fn unreached_by_zone(&self) -> BTreeMap<&'a str, Vec<RoomId>> {
        let mut zones: BTreeMap<&str, Vec<_>> = BTreeMap::new();
        for room in self.report.rooms_unreached.iter().filter_map(|it| self.content().rooms.get(it))
        {
            zones.entry(&room.zone).or_default().push(room.id);
        }
        zones
    }

    pub(super) fn ways_in(&self) -> Vec<WayIn<'a>> {
        let unreached = BTreeSet::from_iter(&self.report.rooms_unreached);
        let rooms = self.content().rooms.values().filter(|room| {
            !unreached.contains(&room.id)
                && self.job.zone.as_ref().is_none_or(|it| *it == room.zone)
        });
        let ways =
            rooms.flat_map(|room| room.exits.iter().map(|exit| WayIn { from: room.id, exit }));
        ways.filter(|way| unreached.contains(&way.exit.to)).collect()
    }

    /// What an exit's own file puts in the way, as in "the gate is locked".
    pub(super) fn obstacle(&self, exit: &Exit) -> Option<String> {
        let door = exit.door.as_deref().filter(|door| door.closure.state == DoorState::Locked);
        if let Some(door) = door {
            let key = door.closure.key.and_then(|key| self.content().items.get(&key));
            let key = key.map(|key| format!(", and its key is {} ({})", key.name, key.id));
            return Some(one_line(format!(
                "the {} is locked{}",
                door.name,
                key.unwrap_or_default()
            )));
        }
        let hidden = (exit.visibility != Visibility::Open).then_some("it is hidden");
        exit.lock.as_ref().map(|_| "it is locked").or(hidden).map(str::to_owned)
    }

    /// Each as in "iron key (500)".
    pub(super) fn unobtained_items(&self) -> Vec<String> {
        let items = self.report.items_unobtained.iter();
        let items = items.filter_map(|id| self.content().items.get(id));
        items.map(|item| format!("{} ({})", one_line(&item.name), item.id)).collect()
    }

    /// The whole result in one line.
    pub(super) fn summary(&self) -> String {
        let (all, finished) = (self.report.quests.len(), self.quests(Verdict::Finished).len());
        let mut quests = vec![match all {
            0 => "No quests".to_owned(),
            _ => format!("Finished {finished} of {}", count(all, "quest")),
        }];
        for verdict in [Verdict::Impossible, Verdict::NotFound] {
            let number = self.quests(verdict).len();
            quests.extend((number > 0).then(|| format!("{number} {}", verdict_name(verdict))));
        }
        let mut kinds: BTreeMap<FindingKind, usize> = BTreeMap::new();
        self.report.findings.iter().for_each(|it| *kinds.entry(it.kind).or_default() += 1);
        let kinds = Vec::from_iter(kinds.iter().map(|(&kind, &it)| count(it, kind_name(kind))));
        let mut summary = quests.join("; ");
        summary += &match kinds.is_empty() {
            true => ". Found no dead end, loop or script error.".to_owned(),
            false => format!(". Found {}.", list(&kinds, "and")),
        };
        if self.shows_coverage() {
            let (reached, all) = self.rooms_reached();
            let zone = self.job.zone.as_deref().map(|zone| format!(" in {}", one_line(zone)));
            summary += &format!(
                " Reached {reached} of {}{}.",
                count(all, "room"),
                zone.unwrap_or_default()
            );
        }
        summary
    }

    /// How far an unfinished quest can be played, as a sentence.
    pub(super) fn how_far(&self, quest: &QuestReport) -> String {
        let Some(furthest) = &quest.furthest else {
            return "The search never started it.".to_owned();
        };
        let task = self.step_description(furthest).map(|it| format!(" (\"{it}\")"));
        format!("The search came as far as {}{}.", one_line(furthest), task.unwrap_or_default())
    }

    /// What a player at this step, such as `5-return`, is told to do.
    pub(super) fn step_description(&self, token: &str) -> Option<String> {
        let token: QuestToken = token.parse().ok()?;
        let quest = self.content().quests.get(&token.quest)?;
        let step = quest.steps.get(quest.position(&token.step)?)?;
        Some(one_line(&step.description)).filter(|it| !it.is_empty())
    }

    /// The reasons that the report may be short of the truth. Commands stand between backticks.
    pub(super) fn caveats(&self) -> Vec<String> {
        let (job, mut caveats) = (self.job, Vec::new());
        if self.report.interrupted {
            caveats.push("The search was interrupted, so this is only what it had by then.".into());
        } else if self.report.out_of_effort {
            caveats.push(format!(
                "The search ran out of effort with things left to try. `--effort {}` goes further.",
                job.effort.saturating_mul(MORE_EFFORT)
            ));
        }
        if job.world_errors() > 0 {
            caveats.push(format!(
                "The world has {}, and was explored without the broken pieces. See `chitter check`.",
                count(job.world_errors(), "error")
            ));
        }
        caveats.extend(job.left_out.iter().map(|script| {
            format!(
                "The script {} ran away and could not be stopped, so the world was explored without it. Mend it, and explore again.",
                one_line(script)
            )
        }));
        caveats
    }
}

/// Whether a leg is in the room of the one before it, which need not be named again.
pub(super) fn stays(legs: &[Leg], at: usize) -> bool {
    at > 0 && legs[at - 1].room == legs[at].room
}

pub(super) fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Finished => "finished",
        Verdict::Impossible => "impossible",
        Verdict::NotFound => "not found",
    }
}

pub(super) fn kind_name(kind: FindingKind) -> &'static str {
    match kind {
        FindingKind::DeadEnd => "dead end",
        FindingKind::GoldLoop => "gold loop",
        FindingKind::XpLoop => "XP loop",
        FindingKind::ScriptError => "script error",
    }
}

/// A world's words with no colour, control character or line break.
pub(super) fn one_line(words: impl Into<Text>) -> String {
    words.into().as_str().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A message of the search's as a whole sentence.
pub(super) fn sentence(message: &str) -> String {
    let line = one_line(message);
    // A file's name or a quest's token at the start must keep its spelling.
    let is_word = |word: &str| word.chars().all(|c| c.is_alphabetic() || c == '\'' || c == ',');
    let starts_with_word = line.split(' ').next().is_some_and(is_word);
    let line = if starts_with_word { Text::from(line).capitalized().to_string() } else { line };
    if line.ends_with(['.', '!', '?']) { line } else { line + "." }
}
