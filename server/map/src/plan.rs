//! A whole zone as text, for its builder.

use chitter_content::{Content, Zone};
use chitter_text::{Text, Tone, count, text};

use crate::{
    canvas::{Canvas, DOOR},
    chart,
};

/// Draws each floor's grid, and then lists its rooms with their spawns and the exits that no line
/// shows in full.
pub fn zone_text(content: &Content, zone: &Zone) -> Text {
    let floors = chart::floors(content, zone);
    let width = zone.rooms.iter().map(|room| room.to_string().len()).max().unwrap_or(1);
    let mut map = Tone::Heading.paint(text![&*zone.name, ": ", count(zone.rooms.len(), "room")]);
    for floor in &floors {
        let mut canvas = Canvas::new(width);
        let mut key = Text::default();
        for (id, &spot) in &floor.rooms {
            let room = &content.rooms[id];
            let flags =
                chart::describe_flags(room).map(|it| format!(" ({it})")).unwrap_or_default();
            key.line(text![
                format!("  {:>width$} ", id.0),
                Tone::RoomTitle.paint(&room.title),
                flags
            ]);
            let mut notes = Vec::new();
            for exit in &room.exits {
                let end = chart::line_end(&floor.rooms, spot, exit);
                end.into_iter().for_each(|end| canvas.line(spot, end, exit));
                let is_one_way = content.rooms[&exit.to].exits.iter().all(|back| back.to != *id);
                if end.is_none()
                    || is_one_way
                    || chart::secrecy(exit).is_some()
                    || exit.door.is_some()
                {
                    notes.push(chart::describe_exit(content, zone, exit));
                }
            }
            let spawns = room.spawns.iter().map(|spawn| chart::describe_spawn(content, spawn));
            for (label, list) in [("exits", notes), ("spawns", spawns.collect())] {
                if !list.is_empty() {
                    key.line(text![
                        " ".repeat(width + 5),
                        Tone::Faint.paint(text![label, ": "]),
                        list.join(", ")
                    ]);
                }
            }
        }
        for (id, &spot) in &floor.rooms {
            canvas.room(spot, &id.to_string(), Tone::Heading, content.rooms[id].exits.iter());
        }
        let part = floors.iter().filter(|other| other.part == floor.part);
        let leftmost =
            part.flat_map(|floor| floor.rooms.values()).map(|spot| spot.0).min().unwrap_or(0);
        map.push(text![
            "\n\n",
            Tone::Heading.paint(&floor.name),
            "\n\n",
            canvas.finish(leftmost),
            "\n\n",
            key
        ]);
    }
    let mut exits = zone.rooms.iter().flat_map(|room| &content.rooms[room].exits);
    let door =
        if exits.any(|exit| exit.door.is_some()) { text!["   ", DOOR, " a door"] } else { text![] };
    text![
        map,
        "\n\n",
        Tone::Faint.paint(text!["^ a way up   v a way down   . and : a hidden exit", door])
    ]
}
