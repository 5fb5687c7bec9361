//! What each exit of a zone claims about where two rooms lie, and how far to believe it.

use std::collections::HashMap;

use super::Cell;
use crate::{Direction, Exit, Room, RoomId, Zone};

/// From most believable to least.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trust {
    /// The way back agrees.
    Confirmed,
    /// No way back has a direction.
    Alone,
    /// It or its way back is a gap, which no map draws, so it is free to lead anywhere.
    Loose,
    /// The way back, at this place among its room's exits, says otherwise.
    Disputed(usize),
}

pub(super) struct Link {
    pub from: RoomId,
    /// Its place among the exits of `from`.
    pub exit: usize,
    pub to: RoomId,
    /// From the cell of `from` to that of `to`.
    pub offset: Cell,
    pub trust: Trust,
}

/// The links of a zone, to be found from either end.
#[derive(Default)]
pub(super) struct Links {
    all: Vec<Link>,
    at: HashMap<RoomId, Vec<usize>>,
}

impl Links {
    pub(super) fn of<'a>(
        rooms: impl Fn(RoomId) -> Option<&'a Room>,
        zone: &Zone,
        follow: impl Fn(&Room, &Exit) -> bool,
    ) -> Self {
        let mut links = Self::default();
        for room in zone.rooms.iter().filter_map(|&id| rooms(id)) {
            for (place, exit) in room.exits.iter().enumerate() {
                // An exit that leads back into its own room is a maze's trick, and places nothing.
                let there = rooms(exit.to).filter(|it| it.id != room.id);
                if let (Some(direction), Some(there)) = (exit.direction, there)
                    && there.zone == room.zone
                    && follow(room, exit)
                {
                    let back = answer(room, direction, there);
                    let trust = match back {
                        _ if is_loose(room, exit, there) => Trust::Loose,
                        Some(_) => Trust::Confirmed,
                        None => dissent(room, exit, there).map_or(Trust::Alone, Trust::Disputed),
                    };
                    // Builders often give the length at only one end.
                    let length = back.map_or(exit.length, |back| back.length.max(exit.length));
                    let offset = Cell::from(direction) * length;
                    links.add(Link { from: room.id, exit: place, to: there.id, offset, trust });
                }
            }
        }
        links
    }

    fn add(&mut self, link: Link) {
        for end in [link.from, link.to] {
            self.at.entry(end).or_default().push(self.all.len());
        }
        self.all.push(link);
    }

    pub(super) fn at(&self, room: RoomId) -> impl Iterator<Item = &Link> {
        self.at.get(&room).into_iter().flatten().map(|&link| &self.all[link])
    }
}

/// The place among the exits of `there` of a way back that contradicts an exit from `room`.
pub(crate) fn dissent(room: &Room, exit: &Exit, there: &Room) -> Option<usize> {
    if answer(room, exit.direction?, there).is_some() || is_loose(room, exit, there) {
        return None;
    }
    there.exits.iter().position(|back| {
        back.to == room.id && back.direction.is_some_and(|way| answer(there, way, room).is_none())
    })
}

fn is_loose(room: &Room, exit: &Exit, there: &Room) -> bool {
    exit.gap || there.exits.iter().any(|back| back.to == room.id && back.gap)
}

/// The exit of `there` that undoes a step from `room`.
fn answer<'a>(room: &Room, direction: Direction, there: &'a Room) -> Option<&'a Exit> {
    let opposite = Some(direction.opposite());
    there.exits.iter().find(|back| back.to == room.id && back.direction == opposite)
}
