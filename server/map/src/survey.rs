//! The routes that a player knows from where they stand, the nearest place first.

use std::collections::BTreeSet;

use chitter_content::{Content, Exit, Room, RoomId, layout::Cell};
use chitter_text::{Text, Tone, text};

use crate::{Knowledge, local::mark};

/// How many places a map for a screen reader names.
const SPOKEN: usize = 12;

/// A room that has been visited, or that an exit of a visited room leads to.
pub struct Place<'a> {
    pub room: &'a Room,
    pub is_visited: bool,
    /// Where the room lies relative to the first room, if every exit on the way has a direction.
    pub cell: Option<Cell>,
    /// The index of the previous place on the route, and the exit from there.
    via: Option<(usize, &'a Exit)>,
}

/// The places that a player knows, nearest first. The first place is where the player stands.
pub struct Survey<'a> {
    pub places: Vec<Place<'a>>,
}

/// How far an exit moves a player on a map.
pub fn stride(exit: &Exit) -> Option<Cell> {
    exit.direction.map(|way| Cell::from(way) * exit.length)
}

impl<'a> Survey<'a> {
    /// Finds about `most` places. The cost depends on that number, and not on the size of the
    /// world.
    pub fn new(content: &'a Content, here: RoomId, player: &impl Knowledge, most: usize) -> Self {
        let start = |room| Place { room, is_visited: true, cell: Some(Cell::default()), via: None };
        let mut places = Vec::from_iter(content.rooms.get(&here).map(start));
        let mut seen = BTreeSet::from([here]);
        let mut next = 0;
        while let Some(&Place { room, is_visited, cell, .. }) = places.get(next)
            && places.len() < most
        {
            let known = room.exits.iter().filter(|exit| is_visited && player.sees(room, exit));
            places.extend(known.filter(|exit| seen.insert(exit.to)).map(|exit| Place {
                room: &content.rooms[&exit.to],
                is_visited: player.has_visited(exit.to),
                cell: cell.zip(stride(exit)).map(|(from, step)| from + step),
                via: Some((next, exit)),
            }));
            next += 1;
        }
        Self { places }
    }

    /// The exits to take to a place, in order.
    pub fn route(&self, place: &Place<'a>) -> Vec<&'a Exit> {
        let back = std::iter::successors(place.via, |&(before, _)| self.places[before].via);
        let mut route: Vec<_> = back.map(|(_, exit)| exit).collect();
        route.reverse();
        route
    }

    /// The route to a place in words, as in "2 north, east, ladder".
    pub fn directions(&self, place: &Place<'a>) -> Text {
        let route = self.route(place);
        let legs = route.chunk_by(|one, other| one.name == other.name).map(|leg| match leg.len() {
            1 => Tone::Exit.paint(&leg[0].name),
            times => text![times, " ", Tone::Exit.paint(&leg[0].name)],
        });
        Text::join(legs, ", ")
    }
}

/// Describes what [`local_map`](crate::local_map) draws, for a screen reader.
pub fn spoken_map(content: &Content, here: RoomId, player: &impl Knowledge, reach: usize) -> Text {
    let survey = Survey::new(content, here, player, SPOKEN * reach + 1);
    let room = &content.rooms[&here];
    let mut words = text!["You are at ", &room.title, ", in ", &*room.zone, "."];
    let (visited, unexplored): (Vec<_>, Vec<_>) =
        survey.places.iter().skip(1).partition(|place| place.is_visited);
    for place in visited {
        words.line(text![&place.room.title]);
        match mark(content, place.room) {
            (_, label, tone) if tone != Tone::Faint && !label.is_empty() => {
                words.push(text![", ", label]);
            }
            _ => {}
        }
        words.push(text![": ", survey.directions(place), "."]);
    }
    for place in unexplored {
        words.line(text!["Unexplored: ", survey.directions(place), "."]);
    }
    words
}
