//! The rooms around a player, as far as the player knows them.

use std::collections::BTreeMap;

use chitter_content::{Content, Exit, Room, RoomId, Spawned, layout};
use chitter_text::{Text, Tone, text};

use crate::{
    canvas::Canvas,
    chart::{self, Spot},
};

/// How many rooms to each side, and to the north and south, are drawn.
const REACH: Spot = (5, 4);

/// What one player has seen.
pub trait Knowledge {
    fn has_visited(&self, room: RoomId) -> bool;
    fn sees(&self, room: &Room, exit: &Exit) -> bool;
}

/// The visited rooms on the floor of `here`, and a `?` behind each of their exits not yet taken.
pub fn local_map(content: &Content, here: RoomId, player: &impl Knowledge) -> Text {
    let knows = |room: &Room, exit: &Exit| player.has_visited(room.id) && player.sees(room, exit);
    let cells = layout::lay_out(content, here, knows).cells.into_iter();
    let near =
        cells.filter(|(_, cell)| cell.z == 0 && cell.x.abs() <= REACH.0 && cell.y.abs() <= REACH.1);
    let rooms: BTreeMap<RoomId, Spot> = near.map(|(room, cell)| (room, (cell.x, cell.y))).collect();

    let mut canvas = Canvas::new(1);
    let known_exits = |id: &RoomId| {
        let room = &content.rooms[id];
        room.exits.iter().filter(move |exit| knows(room, exit))
    };
    for (id, &spot) in &rooms {
        for exit in known_exits(id) {
            chart::line_end(&rooms, spot, exit)
                .into_iter()
                .for_each(|end| canvas.line(spot, end, exit));
        }
    }
    // The player's own room goes last, over any other on its cell.
    for id in
        rooms.keys().filter(|&&id| id != here).chain(rooms.get_key_value(&here).map(|it| it.0))
    {
        let room = &content.rooms[id];
        let (symbol, tone) = match () {
            () if *id == here => ("@", Tone::UserName),
            () if !player.has_visited(*id) => ("?", Tone::Faint),
            () if has_shop(content, room) => ("$", Tone::Gold),
            () if !room.training.is_empty() => ("T", Tone::Experience),
            () => (" ", Tone::Faint),
        };
        canvas.room(rooms[id], symbol, tone, known_exits(id));
    }
    let room = &content.rooms[&here];
    text![
        Tone::RoomTitle.paint(text![&room.title, ", ", &*room.zone]),
        "\n",
        canvas.finish(rooms.values().map(|spot| spot.0).min().unwrap_or(0)),
        "\n",
        Tone::Faint.paint("@ you   ? unexplored   $ shop   T trainer   ^ up   v down")
    ]
}

fn has_shop(content: &Content, room: &Room) -> bool {
    room.spawns.iter().any(
        |spawn| matches!(&spawn.what, Spawned::Mob(mob) if !content.mobs[&mob.id].shop.is_empty()),
    )
}
