//! Where rooms fall on a grid, going by their exits.
//!
//! Exits that their way back agrees with are followed first, so a single wrong exit is left over
//! as one [`Conflict`] instead of moving every room behind it.

mod links;
mod tree;

use std::{
    collections::{BTreeMap, HashSet},
    ops::{Add, Mul, Neg, Sub},
};

use self::links::Links;
pub(crate) use self::links::dissent;
use crate::{Content, Direction, Exit, Room, RoomId, Zone};

/// A place on the grid, or the distance between two. `x` grows to the east, `y` to the south and
/// `z` upwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
    pub z: i32,
}

/// Rooms that are joined by directions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// The first room is at 0, 0, 0. Two rooms may share a cell, and then there is a conflict.
    pub cells: BTreeMap<RoomId, Cell>,
    /// Nearest to the first room first. Those that one change could mend are given as one.
    pub conflicts: Vec<Conflict>,
}

/// An exit that no map can draw truly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    pub room: RoomId,
    /// Its place among the room's exits.
    pub exit: usize,
    pub kind: ConflictKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConflictKind {
    /// The way back, at this place among the other room's exits, is not its opposite.
    WayBack { exit: usize },
    /// Other exits put the room that it leads to this far from its own: a loop doesn't close.
    OpenLoop { actual: Cell },
    /// It puts `placed`, which is one of its two ends, on the cell that `other` has.
    Overlap { placed: RoomId, other: RoomId },
}

/// Places `start`, and the rooms of its zone that are joined to it by exits with a direction, in
/// either direction of travel. Only exits that `follow` accepts count.
pub fn lay_out(content: &Content, start: RoomId, follow: impl Fn(&Room, &Exit) -> bool) -> Layout {
    let zone = content.rooms.get(&start).and_then(|room| content.zones.get(&room.zone));
    zone.map(|zone| tree::grow(&Links::of(|id| content.rooms.get(&id), zone, follow), start))
        .unwrap_or_default()
}

/// Places every room of a zone, in one layout for each part that no direction joins to another.
/// The first starts at the zone's root room, and the others at their lowest id.
pub fn lay_out_zone(content: &Content, zone: &Zone) -> Vec<Layout> {
    lay_out_rooms(|id| content.rooms.get(&id), zone)
}

/// As [`lay_out_zone`], for a caller that has its own way to find a room.
pub(crate) fn lay_out_rooms<'a>(
    rooms: impl Fn(RoomId) -> Option<&'a Room>,
    zone: &Zone,
) -> Vec<Layout> {
    let links = Links::of(rooms, zone, |_, _| true);
    let root = zone.root.filter(|root| zone.rooms.contains(root));
    let mut placed = HashSet::new();
    let mut parts = Vec::new();
    for &start in root.iter().chain(&zone.rooms) {
        if !placed.contains(&start) {
            let part = tree::grow(&links, start);
            placed.extend(part.cells.keys().copied());
            parts.push(part);
        }
    }
    parts
}

/// One step in a direction.
impl From<Direction> for Cell {
    fn from(direction: Direction) -> Self {
        let (x, y, z) = match direction {
            Direction::North => (0, -1, 0),
            Direction::Northeast => (1, -1, 0),
            Direction::East => (1, 0, 0),
            Direction::Southeast => (1, 1, 0),
            Direction::South => (0, 1, 0),
            Direction::Southwest => (-1, 1, 0),
            Direction::West => (-1, 0, 0),
            Direction::Northwest => (-1, -1, 0),
            Direction::Up => (0, 0, 1),
            Direction::Down => (0, 0, -1),
        };
        Self { x, y, z }
    }
}

impl Add for Cell {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y, z: self.z + other.z }
    }
}

impl Sub for Cell {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Neg for Cell {
    type Output = Self;

    fn neg(self) -> Self {
        self * -1
    }
}

impl Mul<i32> for Cell {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self { x: self.x * times, y: self.y * times, z: self.z * times }
    }
}
