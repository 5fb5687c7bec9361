//! Decides whether an edited world may replace the one in play.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    fmt::Display,
};

use chitter_content::{Diagnostic, Diagnostics, Difference, Loaded, Room, RoomId, Severity};

use crate::{Outcome, ids::room_id_in_name};

pub(crate) const RELOADED: &str = "The world has been reloaded";

/// The most diagnostics that one report shows.
const MOST_SHOWN: usize = 20;

/// The `reload` command for a world that has no folder. It replaces `live` if `edited` may.
pub fn reload_from(live: &mut Loaded, edited: Result<Loaded, String>) -> Outcome {
    let reviewed = edited.map_err(|cause| refusal(&cause)).and_then(|edited| {
        let difference = &Difference::between(&live.content, &edited.content);
        // A room's file that is there either gives a room or has something said about it.
        let has_file = |path: &str| {
            edited.diagnostics.in_file(path).next().is_some()
                || edited.content.rooms.values().any(|room| room.file == path)
        };
        let notes = Review { live, edited: &edited, difference }.run(has_file);
        Ok((notes.map_err(|list| has_errors(&list))?, edited))
    });
    reviewed.map_or_else(Outcome::saying, |(notes, world)| {
        live.clone_from(&world);
        Outcome { world: Some(world), ..Outcome::saying(format!("{RELOADED}.{notes}")) }
    })
}

pub(crate) struct Review<'a> {
    pub(crate) live: &'a Loaded,
    pub(crate) edited: &'a Loaded,
    pub(crate) difference: &'a Difference,
}

impl Review<'_> {
    /// Lists what is new in an edited world that can be played, or else what stands in its way.
    /// `has_file` says whether the edited world has a room's file at a path.
    pub(crate) fn run(&self, has_file: impl Fn(&str) -> bool) -> Result<String, String> {
        let fresh = fresh(&self.live.diagnostics, &self.edited.diagnostics);
        let deleted = self.deleted_rooms(has_file);
        let stands_in_the_way = |it: &&&Diagnostic| {
            it.severity == Severity::Error
                && !it.missing_room().is_some_and(|room| deleted.contains(&room))
        };
        let mut faults = self.renumberings();
        faults.extend(fresh.iter().filter(stands_in_the_way).map(ToString::to_string));
        if faults.is_empty() {
            faults = self.costly_slips(&fresh);
        }
        if faults.is_empty() && self.edited.content.rooms.is_empty() {
            faults.push("The world would have no rooms.".to_owned());
        }
        if faults.is_empty() { Ok(listing(&fresh)) } else { Err(listing(&faults)) }
    }

    /// The rooms that the edit changes, as `world` has them, by file.
    fn changed_rooms<'a>(&self, world: &'a Loaded) -> BTreeMap<&'a str, &'a Room> {
        let rooms = self.difference.rooms.iter().filter_map(|id| world.content.rooms.get(id));
        rooms.map(|room| (room.file.as_str(), room)).collect()
    }

    /// The rooms whose files are gone, but for the start room: that is where the homeless are taken.
    fn deleted_rooms(&self, has_file: impl Fn(&str) -> bool) -> BTreeSet<RoomId> {
        let Self { live, edited, .. } = self;
        let playable = self.changed_rooms(live).into_iter().map(|(file, room)| (room.id, file));
        let mended = live.diagnostics.added_since(&edited.diagnostics);
        let broken = mended.filter_map(|it| Some((room_id_in_name(&it.file)?, it.file.as_str())));
        let is_lost = |id| id != live.rules.start_room && !edited.content.rooms.contains_key(&id);
        let deleted = playable.chain(broken).filter(|&(id, file)| is_lost(id) && !has_file(file));
        deleted.map(|(id, _)| id).collect()
    }

    /// A slip in `roomid` is no error if nothing leads to the room, but it would evict everyone there.
    fn renumberings(&self) -> Vec<String> {
        let (before, after) = (self.changed_rooms(self.live), self.changed_rooms(self.edited));
        let lost = before.values().filter(|room| !self.edited.content.rooms.contains_key(&room.id));
        let fault = |Room { id: old, file, .. }: &Room| {
            let new = after.get(file.as_str())?.id;
            (room_id_in_name(file) != Some(new)).then(|| {
                format!(
                    "{file}: error: this was room {old}, and now says `roomid: {new}` (put the id \
                     back, or if you mean it, rename the file too)"
                )
            })
        };
        lost.copied().filter_map(fault).collect()
    }

    /// The slips that are only warnings, or not new, and yet would cost a room its spawns or exits.
    fn costly_slips(&self, fresh: &[&Diagnostic]) -> Vec<String> {
        let (edited, rooms) = (self.edited, self.changed_rooms(self.live));
        let unknown_keys = fresh.iter().copied().filter(|it| it.code == "unknown-key");
        let in_rooms = rooms.keys().flat_map(|file| edited.diagnostics.in_file(file));
        let fault = |slip: &Diagnostic| {
            let room = rooms.get(slip.file.as_str())?;
            let exits = edited.content.rooms.get(&room.id).map_or(0, |after| after.exits.len());
            let loses_exits = slip.code == "unknown-key" && exits < room.exits.len();
            (loses_exits || is_diminished(room, edited))
                .then(|| format!("{slip}; room {} would lose spawns or exits", room.id))
        };
        unknown_keys.chain(in_rooms.filter(|it| it.code == "syntax")).filter_map(fault).collect()
    }
}

/// Whether a room would be gone, or be left with fewer spawn entries.
pub(crate) fn is_diminished(room: &Room, edited: &Loaded) -> bool {
    edited.content.rooms.get(&room.id).is_none_or(|after| after.spawns.len() < room.spawns.len())
}

/// The problems that are new. An old one is the same even if an edit has moved it down its file.
pub(crate) fn fresh<'a>(old: &'a Diagnostics, found: &'a Diagnostics) -> Vec<&'a Diagnostic> {
    let mut known: HashMap<_, Vec<u32>> = HashMap::new();
    for it in old.added_since(found) {
        known.entry((&it.file, &it.message)).or_default().push(it.line);
    }
    let mut is_known = |it: &'a Diagnostic, unmoved: bool| {
        let lines = known.entry((&it.file, &it.message)).or_default();
        let place = lines.iter().position(|&line| !unmoved || line == it.line);
        place.map(|place| lines.swap_remove(place)).is_some()
    };
    // Of two alike in one file, the one that has not moved is the old one.
    let mut fresh: Vec<_> = found.added_since(old).filter(|it| !is_known(it, true)).collect();
    fresh.retain(|it| !is_known(it, false));
    fresh
}

/// Each entry begins with a line break.
pub fn listing(entries: &[impl Display]) -> String {
    let mut listing: String = entries.iter().take(MOST_SHOWN).map(|it| format!("\n{it}")).collect();
    if entries.len() > MOST_SHOWN {
        listing += "\n`chitter check` lists the rest.";
    }
    listing
}

pub(crate) fn refusal(cause: &str) -> String {
    format!("Nothing was reloaded: {cause}")
}

pub(crate) fn has_errors(list: &str) -> String {
    refusal(&format!("the files have new errors.{list}"))
}
