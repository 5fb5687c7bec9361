//! Exits whose directions contradict each other.

use chitter_text::{did_you_mean, quote};

use super::Code;
use crate::{
    Direction, Exit, Room,
    layout::{self, Cell, Conflict, ConflictKind},
    loader::{Fact, World},
};

pub(crate) fn check(world: World, zone: &str) -> Option<()> {
    let zone = world.zones().get(zone)?;
    let parts = layout::lay_out_rooms(|id| world.ways_of(id), zone);
    let mut conflicts = Vec::from_iter(parts.into_iter().flat_map(|part| part.conflicts));
    for room in zone.rooms.iter().filter_map(|&id| world.ways_of(id)) {
        for (place, exit) in room.exits.iter().enumerate() {
            let Some(there) = world.ways_of(exit.to) else { continue };
            conflicts.extend(at_border(room, place, there));
            if let Some(meant) = misspelt(room, exit, there) {
                let message = format!("{} is not a direction", quote(&exit.name));
                world.warn(
                    room.id,
                    Some(place),
                    Code::WayBack,
                    message,
                    did_you_mean(meant.name()),
                );
            }
        }
    }
    for conflict in conflicts {
        let room = world.ways_of(conflict.room)?;
        let exit = &room.exits[conflict.exit];
        let (code, message, help) = describe(conflict.kind, room, exit, world.ways_of(exit.to)?);
        world.warn(room.id, Some(conflict.exit), code, message, help);
        // The exit may have been meant to lead somewhere else.
        world.state(Fact::Doubtful(room.id));
    }
    Some(())
}

/// Each zone has a grid of its own, but a way between two should still be the opposite of its way
/// back. Only one end of the pair reports it.
fn at_border(room: &Room, place: usize, there: &Room) -> Option<Conflict> {
    if there.id >= room.id || there.zone == room.zone {
        return None;
    }
    let kind = ConflictKind::WayBack { exit: layout::dissent(room, &room.exits[place], there)? };
    Some(Conflict { room: room.id, exit: place, kind })
}

/// The direction that an exit's name nearly spells, if the way back calls for it.
fn misspelt(room: &Room, exit: &Exit, there: &Room) -> Option<Direction> {
    let backs = there.exits.iter().filter(|back| exit.direction.is_none() && back.to == room.id);
    backs.filter_map(|back| Some(back.direction?.opposite())).find(|way| {
        room.exit(way.name()).is_none() && chitter_text::is_slip(&exit.name, way.name())
    })
}

fn describe(kind: ConflictKind, room: &Room, exit: &Exit, there: &Room) -> (Code, String, String) {
    let (way, to) = (heading(exit), exit.to);
    match kind {
        ConflictKind::WayBack { exit: back } => {
            let back = &there.exits[back];
            let opposite = |exit: &Exit| exit.direction.map_or("", |it| it.opposite().name());
            (
                Code::WayBack,
                format!("{way} leads to room {to}, whose way back is {}", heading(back)),
                format!(
                    "make this exit `{}`, or the one in room {to} `{}`",
                    opposite(back),
                    opposite(exit)
                ),
            )
        }
        ConflictKind::OpenLoop { actual } => (
            Code::OpenLoop,
            format!("{way} leads to room {to}, which other exits put {}", distance(actual)),
            match straight(actual) {
                Some(drawn) => format!(
                    "check the ids and directions around this loop, or add `mapdirection: {drawn}`"
                ),
                None => format!(
                    "check the ids and directions around this loop; in a maze, add \
                      `mapdirection: {}-gap`",
                    exit.direction.map_or("", Direction::name)
                ),
            },
        ),
        ConflictKind::Overlap { placed, other } => (
            Code::MapOverlap,
            match placed == room.id {
                true => {
                    format!("{way} to room {to} puts this room on the map cell of room {other}")
                }
                false => format!("{way} puts room {placed} on the map cell of room {other}"),
            },
            format!(
                "check the directions between rooms {placed} and {other}, or make an exit longer \
                 with `mapdirection: east-x2` or the like"
            ),
        ),
    }
}

/// An exit's name, and its direction where that is another word.
fn heading(exit: &Exit) -> String {
    match exit.direction.filter(|way| way.name() != exit.name) {
        Some(way) => format!("{} ({})", quote(&exit.name), way.name()),
        None => quote(&exit.name),
    }
}

fn distance(Cell { x, y, z }: Cell) -> String {
    let axes = [(y, "north", "south"), (x, "west", "east"), (z, "down", "up")];
    let parts: Vec<_> = (axes.into_iter().filter(|&(steps, ..)| steps != 0))
        .map(|(steps, less, more)| {
            format!("{} {}", steps.abs(), if steps < 0 { less } else { more })
        })
        .collect();
    match parts.is_empty() {
        true => "on this room's own map cell".to_owned(),
        false => format!("{} of here", parts.join(" and ")),
    }
}

/// The `mapdirection` that goes exactly this far, if one does.
fn straight(offset: Cell) -> Option<String> {
    Direction::ALL.iter().find_map(|&way| {
        let (_, suffix) =
            (1..).zip(["", "-x2", "-x3"]).find(|it| Cell::from(way) * it.0 == offset)?;
        Some(format!("{}{suffix}", way.name()))
    })
}
