//! The rooms around a player, as far as the player knows them.

use std::collections::BTreeMap;

use chitter_content::{Content, Exit, Room, RoomId, Spawned, layout, zone_key};
use chitter_text::{Text, Tone, text};

use crate::{
    canvas::{Canvas, DOOR},
    chart::{self, Spot},
};

/// How many rooms to each side, and to the north and south, are drawn.
const REACH: Spot = (5, 4);

/// The longest reach that a script may ask for, which is as many rooms as fit in 80 columns.
const FARTHEST: i32 = 6;

/// The reach of a wide map, which may need a wide window.
const WIDE: Spot = (10, 8);

const YOU: (&str, &str) = ("@", "you");

/// What one player has seen.
pub trait Knowledge {
    fn has_visited(&self, room: RoomId) -> bool;
    fn sees(&self, room: &Room, exit: &Exit) -> bool;
}

/// A symbol to put on a room, and what the legend calls it.
pub struct Marker<'a> {
    pub room: RoomId,
    pub symbol: &'a str,
    pub legend: &'a str,
}

/// Draws the visited rooms on the floor of `here`, with a `?` behind each exit that the player has
/// not taken.
pub fn local_map(content: &Content, here: RoomId, player: &impl Knowledge, is_wide: bool) -> Text {
    let (room, you) = (&content.rooms[&here], Marker { room: here, symbol: YOU.0, legend: YOU.1 });
    let title = Tone::RoomTitle.paint(text![&room.title, ", ", &*room.zone]);
    let (grid, legend) = draw(content, here, if is_wide { WIDE } else { REACH }, player, &[you]);
    text![title, "\n", grid, "\n", legend]
}

/// Draws the rooms next to `here`, with no legend.
pub fn tiny_map(content: &Content, here: RoomId, player: &impl Knowledge) -> Text {
    let you = Marker { room: here, symbol: YOU.0, legend: YOU.1 };
    draw(content, here, (2, 1), player, &[you]).0
}

/// Draws the rooms within `reach` of `here`, across and up or down the page, with a legend.
pub fn area_map(
    content: &Content,
    here: RoomId,
    reach: Spot,
    player: &impl Knowledge,
    markers: &[Marker],
) -> Text {
    let reach = (reach.0.clamp(1, FARTHEST), reach.1.clamp(1, FARTHEST));
    let (grid, legend) = draw(content, here, reach, player, markers);
    text![grid, "\n", legend]
}

/// Returns the drawn grid, and its legend.
fn draw(
    content: &Content,
    here: RoomId,
    reach: Spot,
    player: &impl Knowledge,
    markers: &[Marker],
) -> (Text, Text) {
    let knows = |room: &Room, exit: &Exit| player.has_visited(room.id) && player.sees(room, exit);
    let cells = layout::lay_out(content, here, knows).cells.into_iter();
    let near =
        cells.filter(|(_, cell)| cell.z == 0 && cell.x.abs() <= reach.0 && cell.y.abs() <= reach.1);
    let rooms: BTreeMap<RoomId, Spot> = near.map(|(room, cell)| (room, (cell.x, cell.y))).collect();

    let mut canvas = Canvas::new(1);
    let known_exits = |id: &RoomId| {
        let room = &content.rooms[id];
        room.exits.iter().filter(move |exit| knows(room, exit))
    };
    let mut has_doors = false;
    for (id, &spot) in &rooms {
        for exit in known_exits(id) {
            if let Some(end) = chart::line_end(&rooms, spot, exit) {
                canvas.line(spot, end, exit);
                has_doors |= exit.door.is_some();
            }
        }
    }
    // The middle room is drawn last, over any other room on its cell.
    let mut legend: BTreeMap<&str, &str> =
        markers.iter().map(|it| (it.symbol, it.legend)).collect();
    for id in
        rooms.keys().filter(|&&id| id != here).chain(rooms.get_key_value(&here).map(|it| it.0))
    {
        let room = &content.rooms[id];
        let (symbol, label, tone) = match markers.iter().find(|marker| marker.room == *id) {
            Some(marker) => (marker.symbol, marker.legend, Tone::UserName),
            None if !player.has_visited(*id) => ("?", "unexplored", Tone::Faint),
            None => mark(content, room),
        };
        legend.extend((!label.is_empty()).then_some((symbol, label)));
        canvas.room(rooms[id], symbol, tone, known_exits(id));
    }
    let legend = legend
        .into_iter()
        .chain([("^", "up"), ("v", "down")])
        .chain(has_doors.then_some((DOOR, "door")));
    let legend = Text::join(legend.map(|(symbol, label)| text![symbol, " ", label]), "   ");
    let canvas = canvas.finish(rooms.values().map(|spot| spot.0).min().unwrap_or(0));
    (canvas, Tone::Faint.paint(legend))
}

/// The symbol that a map shows for a visited room.
pub fn symbol<'a>(content: &'a Content, room: &'a Room) -> &'a str {
    mark(content, room).0.trim()
}

/// A room's symbol, the symbol's meaning, and its colour.
pub(crate) fn mark<'a>(content: &'a Content, room: &'a Room) -> (&'a str, &'a str, Tone) {
    let biome = room.biome.as_ref().and_then(|id| content.biomes.get(id));
    let named = |symbol: &String| {
        let mut zones = [zone_key(&room.zone), "*".to_owned()].into_iter();
        zones.find_map(|zone| content.wording.legends.get(&(zone, symbol.clone())))
    };
    match (&room.map_symbol, biome) {
        (Some(symbol), _) => {
            (symbol, named(symbol).or(room.map_legend.as_ref()).map_or("", |it| it), Tone::Noun)
        }
        _ if has_shop(content, room) => ("$", "shop", Tone::Gold),
        _ if !room.training.is_empty() => ("T", "trainer", Tone::Experience),
        (_, Some(biome)) if !biome.symbol.is_empty() => (&biome.symbol, &biome.name, Tone::Faint),
        _ => (" ", "", Tone::Faint),
    }
}

pub fn has_shop(content: &Content, room: &Room) -> bool {
    room.spawns.iter().any(
        |spawn| matches!(&spawn.what, Spawned::Mob(mob) if !content.mobs[&mob.id].shop.is_empty()),
    )
}
