//! The ways that may have been lost to mistakes already reported. Giving them the benefit of the
//! doubt keeps one slip from also making a room unreachable, or a trap.

use chitter_text::closest;

use crate::{
    Direction, RoomId,
    format::Kind,
    link::RoomDraft,
    loader::{Fact, World},
};

/// States the ways that one file may have lost.
pub(crate) fn gather(world: World, path: &str) -> Option<()> {
    let room = world
        .index()
        .defined_in(Kind::Room, path)
        .and_then(|id| world.room_drafts().get(&RoomId(id)));
    if world.damaged().has(path) || room.is_some_and(|draft| draft.has_lost_exits) {
        let text = world.text(path)?;
        match room {
            Some(draft) => read_room(world, draft, &text),
            None => named(&text).for_each(|room| world.state(Fact::WayIn(room))),
        }
    }
    Some(())
}

fn read_room(world: World, RoomDraft { room, has_lost_exits, .. }: &RoomDraft, text: &str) {
    let mut unused: Vec<_> = named(text).collect();
    for exit in &room.exits {
        let written = |id: &RoomId| *id == exit.to || *id == RoomId::START;
        if let Some(place) = unused.iter().position(written) {
            unused.swap_remove(place);
        }
    }
    if *has_lost_exits || !unused.is_empty() {
        world.state(Fact::Doubtful(room.id));
    }
    let (index, way_in) = (world.index(), |room| world.state(Fact::WayIn(room)));
    for id in unused {
        if index.has(id) {
            way_in(id);
        } else if index.is_excused(Kind::Room, id.0) {
            // The room that is left out may well have led back here.
            way_in(room.id);
        } else {
            slips_for(id).chain(index.in_place_of(Kind::Room, id.0).map(RoomId)).for_each(way_in);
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
