//! What each exit of a zone claims about where two rooms lie, and how far to believe it.

use std::collections::HashMap;

use super::Cell;
use crate::{Content, Direction, Exit, Room, RoomId, Zone};

/// From most believable to least.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trust {
    /// The way back agrees.
    Confirmed,
    /// No way back has a direction.
    Alone,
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
    pub(super) fn of(
        content: &Content,
        zone: &Zone,
        follow: impl Fn(&Room, &Exit) -> bool,
    ) -> Self {
        let mut links = Self::default();
        for room in zone.rooms.iter().filter_map(|id| content.rooms.get(id)) {
            for (place, exit) in room.exits.iter().enumerate() {
                // An exit that leads back into its own room is a maze's trick, and places nothing.
                let there = content.rooms.get(&exit.to).filter(|it| it.id != room.id);
                if let (Some(direction), Some(there)) = (exit.direction, there)
                    && there.zone == room.zone
                    && follow(room, exit)
                {
                    let (trust, back) = way_back(room, direction, there);
                    // Builders often give the length at only one end.
                    let offset = Cell::from(direction) * exit.length.max(back);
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

/// What the exits of `there` say of one that comes from `room`, and how long they take it to be.
fn way_back(room: &Room, direction: Direction, there: &Room) -> (Trust, i32) {
    let answers = |back: &Exit, way: Direction| back.direction == Some(way.opposite());
    let is_answered = |back: &Exit| {
        let ways = room.exits.iter().filter(|it| it.to == there.id);
        ways.filter_map(|it| it.direction).any(|way| answers(back, way))
    };
    let backs = there.exits.iter().enumerate();
    let mut backs = backs.filter(|(_, back)| back.to == room.id && back.direction.is_some());
    match backs.clone().find(|(_, back)| answers(back, direction)) {
        Some((_, back)) => (Trust::Confirmed, back.length),
        None => {
            let dissent = backs.find(|(_, back)| !is_answered(back));
            (dissent.map_or(Trust::Alone, |(place, _)| Trust::Disputed(place)), 1)
        }
    }
}
