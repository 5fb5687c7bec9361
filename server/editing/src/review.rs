//! Decides whether an edited world may replace the one in play.

use std::{collections::HashMap, fmt::Display};

use chitter_content::{Diagnostic, Diagnostics, Loaded, Room, RoomId, Severity};

/// The most diagnostics that one report shows.
const MOST_SHOWN: usize = 20;

/// Lists what is new in an edited world that can be played, or else what stands in its way. Each
/// entry begins with a line break.
pub(crate) fn review(live: &Loaded, edited: &Loaded) -> Result<String, String> {
    let fresh = fresh(&live.diagnostics, &edited.diagnostics);
    let deleted = deleted_rooms(live, edited);
    let is_left_dangling = |diagnostic: &Diagnostic| {
        diagnostic.missing_room().is_some_and(|room| deleted.contains(&room))
    };
    let errors = fresh.iter().filter(|it| it.severity == Severity::Error && !is_left_dangling(it));
    let mut faults: Vec<String> = renumberings(live, edited).collect();
    faults.extend(errors.map(ToString::to_string));
    if faults.is_empty() {
        faults.extend(costly_slips(live, edited, &fresh));
    }
    if faults.is_empty() && edited.content.rooms.is_empty() {
        faults.push("The world would have no rooms.".to_owned());
    }
    if faults.is_empty() { Ok(listing(&fresh)) } else { Err(listing(&faults)) }
}

/// The room id that a file's name begins with.
pub(crate) fn id_in_name(path: &str) -> Option<RoomId> {
    let name = path.strip_prefix("rooms/")?.rsplit('/').next()?;
    name.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}

/// Whether a room would be gone, or be left with fewer spawn entries.
pub(crate) fn is_diminished(room: &Room, edited: &Loaded) -> bool {
    edited.content.rooms.get(&room.id).is_none_or(|after| after.spawns.len() < room.spawns.len())
}

/// An old problem is the same one even if an edit above has moved it down the file.
fn fresh<'a>(old: &Diagnostics, found: &'a Diagnostics) -> Vec<&'a Diagnostic> {
    let mut known: HashMap<_, Vec<u32>> = HashMap::new();
    for it in old {
        known.entry((&it.file, &it.message)).or_default().push(it.line);
    }
    let mut is_known = |it: &'a Diagnostic, unmoved: bool| {
        let lines = known.entry((&it.file, &it.message)).or_default();
        let place = lines.iter().position(|&line| !unmoved || line == it.line);
        place.map(|place| lines.swap_remove(place)).is_some()
    };
    // Of two alike in one file, the one that has not moved is the old one.
    let mut fresh: Vec<_> = found.iter().filter(|it| !is_known(it, true)).collect();
    fresh.retain(|it| !is_known(it, false));
    fresh
}

/// The rooms whose files are gone, but for the start room: that is where the homeless are taken.
fn deleted_rooms(live: &Loaded, edited: &Loaded) -> Vec<RoomId> {
    let rooms = &edited.content.rooms;
    // A room's file that is there either gives a room or has something said about it.
    let is_gone = |file: &str| {
        rooms.values().all(|room| room.file != file)
            && edited.diagnostics.iter().all(|it| it.file != file)
    };
    let playable = live.content.rooms.values().map(|room| (room.id, &room.file));
    let broken = live.diagnostics.iter().filter_map(|it| Some((id_in_name(&it.file)?, &it.file)));
    (playable.chain(broken))
        .filter(|(id, file)| {
            *id != live.rules.start_room && !rooms.contains_key(id) && is_gone(file)
        })
        .map(|(id, _)| id)
        .collect()
}

/// A slip in `roomid` is no error if nothing leads to the room, but it would evict everyone there.
fn renumberings(live: &Loaded, edited: &Loaded) -> impl Iterator<Item = String> {
    let rooms = &edited.content.rooms;
    let lost = live.content.rooms.values().filter(|room| !rooms.contains_key(&room.id));
    lost.filter_map(|room| {
        let Room { id: old, file, .. } = room;
        let new = rooms.values().find(|room| room.file == *file)?.id;
        (id_in_name(file) != Some(new)).then(|| {
            format!(
                "{file}: error: this was room {old}, and now says `roomid: {new}` (put the id \
                 back, or if you mean it, rename the file too)"
            )
        })
    })
}

/// The slips that are only warnings, or not new, and yet would cost a room its spawns or exits.
fn costly_slips<'a>(
    live: &Loaded,
    edited: &'a Loaded,
    fresh: &[&'a Diagnostic],
) -> impl Iterator<Item = String> {
    let unknown_keys = fresh.iter().copied().filter(|it| it.code == "unknown-key");
    let syntax_errors = edited.diagnostics.iter().filter(|it| it.code == "syntax");
    unknown_keys.chain(syntax_errors).filter_map(|slip| {
        let room = live.content.rooms.values().find(|room| room.file == slip.file)?;
        let exits = edited.content.rooms.get(&room.id).map_or(0, |after| after.exits.len());
        let loses_exits = slip.code == "unknown-key" && exits < room.exits.len();
        (loses_exits || is_diminished(room, edited))
            .then(|| format!("{slip}; room {} would lose spawns or exits", room.id))
    })
}

fn listing(entries: &[impl Display]) -> String {
    let mut listing: String = entries.iter().take(MOST_SHOWN).map(|it| format!("\n{it}")).collect();
    if entries.len() > MOST_SHOWN {
        listing += "\n`chitter check` lists the rest.";
    }
    listing
}
