//! The ways that may have been lost to mistakes already reported. Giving them the benefit of the
//! doubt keeps one slip from also making a room unreachable, or a trap.

use std::collections::BTreeSet;

use chitter_text::closest;

use super::Audit;
use crate::{Content, Direction, Room, RoomId, files::role::RULES_FILE, format::Kind};

#[derive(Default)]
pub(super) struct Doubts {
    /// Rooms that a lost exit may have led to.
    pub ways_in: BTreeSet<RoomId>,
    /// Rooms that may have lost an exit.
    pub ways_out: BTreeSet<RoomId>,
}

impl Doubts {
    /// `None` if the start room itself is in doubt, and with it everything else.
    pub(super) fn gather(audit: &Audit, suspects: &BTreeSet<RoomId>) -> Option<Self> {
        let Audit { content, sources, report, .. } = audit;
        let settings = sources.rules.as_ref().map_or(report.on(RULES_FILE), |it| it.report);
        if settings.has_errors() {
            return None;
        }
        let mut doubts = Self { ways_out: suspects.clone(), ..Self::default() };
        let mut damaged = report.damaged_files();
        for (id, source) in sources.rooms_by_id() {
            let room = &content.rooms[&id];
            let lost = source.file.exits.iter().count() > room.exits.len();
            if damaged.remove(source.report.file) || lost {
                doubts.read_room(room, &source.text, lost, audit);
            }
        }
        for path in &damaged {
            doubts.ways_in.extend(audit.files.source(path).as_deref().into_iter().flat_map(named));
        }
        doubts.ways_in.extend(unanswered(content, &doubts.ways_out));
        Some(doubts)
    }

    fn read_room(&mut self, room: &Room, text: &str, lost_an_exit: bool, audit: &Audit) {
        let mut unused: Vec<_> = named(text).collect();
        for exit in &room.exits {
            let written = |id: &RoomId| *id == exit.to || *id == RoomId::START;
            if let Some(place) = unused.iter().position(written) {
                unused.swap_remove(place);
            }
        }
        if lost_an_exit || !unused.is_empty() {
            self.ways_out.insert(room.id);
        }
        for id in unused {
            if audit.content.rooms.contains_key(&id) {
                self.ways_in.insert(id);
            } else if audit.sources.index.is_excused(Kind::Room, id.0) {
                // The room that is left out may well have led back here.
                self.ways_in.insert(room.id);
            } else {
                self.ways_in.extend(slips_for(id));
                self.ways_in.extend(audit.sources.index.in_place_of(Kind::Room, id.0).map(RoomId));
            }
        }
    }
}

/// The numbers on the lines of a file that seem to name another room. It may not be YAML at all.
fn named(text: &str) -> impl Iterator<Item = RoomId> {
    let names_a_room = |line: &&str| {
        let key = line.split(':').next().unwrap_or_default().trim();
        let is_own_id = line.starts_with("roomid");
        let is_like = closest(key, ["roomid"]).is_some() || Direction::from_name(key).is_some();
        !is_own_id && (is_like || line.contains("roomid") || line.contains("Room"))
    };
    let words = text.lines().filter(names_a_room).flat_map(|line| line.split(is_apart));
    words.filter_map(|word| word.parse().ok())
}

fn is_apart(c: char) -> bool {
    !c.is_alphanumeric() && c != '-'
}

/// The ids of which `typed` may be a slip: a digit doubled, or two swapped.
fn slips_for(typed: RoomId) -> impl Iterator<Item = RoomId> {
    let digits: Vec<char> = typed.to_string().chars().collect();
    (1..digits.len()).filter_map(move |at| {
        let mut mended = digits.clone();
        match digits[at] == digits[at - 1] {
            true => drop(mended.remove(at)),
            false => mended.swap(at, at - 1),
        }
        String::from_iter(mended).parse().ok()
    })
}

/// The rooms with an exit into one of `damaged` that has no exit back.
fn unanswered(content: &Content, damaged: &BTreeSet<RoomId>) -> Vec<RoomId> {
    let is_unanswered = |room: &&Room| {
        let into = room.exits.iter().filter(|exit| damaged.contains(&exit.to));
        into.map(|exit| &content.rooms[&exit.to].exits)
            .any(|backs| backs.iter().all(|back| back.to != room.id))
    };
    content.rooms.values().filter(is_unanswered).map(|room| room.id).collect()
}
