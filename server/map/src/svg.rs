//! A whole zone as one SVG picture, its floors stacked from the highest down.

use std::collections::BTreeMap;

use chitter_content::{Content, Door, DoorState, Exit, Room, RoomId, Zone};
use chitter_text::{Text, clip};

use crate::chart::{self, Floor};

const ROOM: (i32, i32) = (168, 84);
const PITCH: (i32, i32) = (204, 120);
const MARGIN: i32 = 16;
/// The space left of the rooms for the floors' names, and right of them for exits that curve round.
const GUTTER: i32 = 96;
const LINE_HEIGHT: i32 = 14;
/// How many lines, and letters in a line, fit in a room's box.
const MOST_LINES: usize = 4;
const MOST_LETTERS: usize = 28;

const STYLE: &str = "\
    text{font:11px system-ui,sans-serif;fill:#3d4451}\
    .title{font-size:12px;font-weight:600;fill:#14181f}.floor{font-weight:600;fill:#6b7280}\
    .heat{font-weight:700;fill:#7f1d1d}.hidden-name{fill:#7c3aed}\
    .band{fill:#f3f4f6}.room{fill:#fff;stroke:#6b7280}.safe{stroke:#15803d;stroke-width:2}\
    .exit{fill:none;stroke:#6b7280;stroke-width:2}.hidden{stroke:#7c3aed;stroke-dasharray:6 4}";

/// The shading of a room, with a label that explains it.
pub struct Heat {
    /// How dark the shading is, from 0 to 1.
    pub strength: f64,
    pub label: String,
}

/// Escapes `text` for use as the content or an attribute of an SVG or HTML element.
pub fn escape(text: impl Into<Text>) -> String {
    let plain = text.into().to_string().replace(['\u{fffe}', '\u{ffff}'], "");
    plain.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// The middle of each room, in pixels.
type Middles = BTreeMap<RoomId, (i32, i32)>;

pub fn zone_svg(content: &Content, zone: &Zone, heat: &BTreeMap<RoomId, Heat>) -> String {
    let floors = chart::floors(content, zone);
    let (middles, tops) = arrange(&floors);
    let width = middles.values().map(|middle| middle.0).max().unwrap_or(0) + ROOM.0 / 2 + GUTTER;
    let height = tops.last().copied().unwrap_or(0) + MARGIN;
    let mut parts = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" role="img">"#
        ),
        format!("<title>Map of {}</title><style>{STYLE}</style>", escape(&*zone.name)),
        r##"<defs><marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="5" markerHeight="5" orient="auto"><path d="M0 0L8 4L0 8z" fill="#6b7280"/></marker></defs>"##.to_owned(),
        format!(r##"<rect width="{width}" height="{height}" fill="#fff"/>"##),
    ];
    for (floor, span) in floors.iter().zip(tops.windows(2)) {
        let (top, depth) = (span[0] + 4, span[1] - span[0] - 8);
        parts.push(format!(
            r#"<rect class="band" x="4" y="{top}" width="{}" height="{depth}" rx="8"/>"#,
            width - 8
        ));
        parts.push(format!(
            r#"<text class="floor" x="{MARGIN}" y="{}">{}</text>"#,
            top + 13,
            floor.name
        ));
    }
    let rooms = || middles.keys().map(|id| &content.rooms[id]);
    parts.extend(
        rooms().flat_map(|room| {
            room.exits.iter().filter_map(|exit| path(content, &middles, room, exit))
        }),
    );
    parts.extend(
        rooms().map(|room| room_box(content, zone, room, middles[&room.id], heat.get(&room.id))),
    );
    parts.push("</svg>".to_owned());
    parts.join("\n")
}

/// Each room's middle, and the top of each floor followed by the bottom of the last.
fn arrange(floors: &[Floor]) -> (Middles, Vec<i32>) {
    let (mut middles, mut tops, mut top) = (Middles::new(), vec![MARGIN], MARGIN);
    for floor in floors {
        let part = floors.iter().filter(|other| other.part == floor.part);
        let left =
            part.flat_map(|floor| floor.rooms.values()).map(|spot| spot.0).min().unwrap_or(0);
        let rows = || floor.rooms.values().map(|spot| spot.1);
        let (first, last) = (rows().min().unwrap_or(0), rows().max().unwrap_or(0));
        middles.extend(floor.rooms.iter().map(|(&room, &(x, y))| {
            (
                room,
                (
                    GUTTER + ROOM.0 / 2 + (x - left) * PITCH.0,
                    top + PITCH.1 / 2 + 4 + (y - first) * PITCH.1,
                ),
            )
        }));
        top += (last - first + 1) * PITCH.1 + 4;
        tops.push(top);
    }
    (middles, tops)
}

/// Draws an exit within the zone: straight to a neighbour, or else curving round the rooms between.
fn path(content: &Content, middles: &Middles, room: &Room, exit: &Exit) -> Option<String> {
    let (from, to) =
        (middles[&room.id], *middles.get(&exit.to).filter(|_| !exit.gap && exit.to != room.id)?);
    let back = content.rooms[&exit.to].exits.iter().find(|back| back.to == room.id);
    let hidden = chart::secrecy(exit);
    // Only one of two opposite exits is drawn: the hidden one, or else the one from the lower id.
    let rank = |exit: &Exit| (chart::secrecy(exit).is_some(), exit.to);
    if back.is_some_and(|back| rank(back) > rank(exit) && !back.gap) {
        return None;
    }
    let class = if hidden.is_some() { "exit hidden" } else { "exit" };
    let arrow = if back.is_none() { r#" marker-end="url(#arrow)""# } else { "" };
    let is_in_the_way = |other: &(i32, i32)| {
        let between = from.1.min(to.1) < other.1 && other.1 < from.1.max(to.1);
        between && (from.0.min(to.0)..=from.0.max(to.0)).contains(&other.0)
    };
    let (course, halfway) = if from.1 != to.1 && middles.values().any(is_in_the_way) {
        let (start, end) = (from.0 + ROOM.0 / 2, to.0 + ROOM.0 / 2);
        let out = start.max(end) + GUTTER;
        let course = format!("M{start} {}C{out} {0} {out} {1} {end} {1}", from.1, to.1);
        (course, (start + end + 6 * out) / 8)
    } else {
        // The line stops at the edge of the far room, so that an arrow shows.
        let (dx, dy) = (f64::from(to.0 - from.0), f64::from(to.1 - from.1));
        let inside = (f64::from(ROOM.0) / 2.0 / dx.abs()).min(f64::from(ROOM.1) / 2.0 / dy.abs());
        let course = format!(
            "M{} {}L{:.0} {:.0}",
            from.0,
            from.1,
            f64::from(to.0) - dx * inside,
            f64::from(to.1) - dy * inside
        );
        (course, (from.0 + to.0) / 2)
    };
    let door = exit.door.as_ref().or(back.and_then(|back| back.door.as_ref()));
    let door = door.map(|door| door_mark(door, (halfway, (from.1 + to.1) / 2))).unwrap_or_default();
    Some(format!(r#"<path class="{class}" d="{course}"{arrow}/>{door}"#))
}

/// A small square on an exit's line: white for an open door, brown for a closed one and red for a
/// locked one.
fn door_mark(door: &Door, (x, y): (i32, i32)) -> String {
    let fill = match door.closure.state {
        DoorState::Open => "#fff",
        DoorState::Closed => "#a16207",
        DoorState::Locked => "#b91c1c",
    };
    format!(
        r##"<rect class="door" x="{}" y="{}" width="12" height="12" fill="{fill}" stroke="#3d4451"><title>{} {}</title></rect>"##,
        x - 6,
        y - 6,
        door.closure.state.name(),
        escape(&door.name)
    )
}

fn room_box(
    content: &Content,
    zone: &Zone,
    room: &Room,
    middle: (i32, i32),
    heat: Option<&Heat>,
) -> String {
    let is_plain = |exit: &&Exit| {
        content.rooms[&exit.to].zone == zone.name
            && exit.direction.is_some()
            && chart::secrecy(exit).is_none()
            && exit.door.is_none()
    };
    let exits = room.exits.iter().filter(|exit| !is_plain(exit)).map(|exit| {
        (
            if chart::secrecy(exit).is_some() { "hidden-name" } else { "" },
            chart::describe_exit(content, zone, exit),
        )
    });
    let spawns = room.spawns.iter().map(|spawn| ("", chart::describe_spawn(content, spawn)));
    let mut lines = vec![("title", format!("{} {}", room.id, room.title))];
    lines.extend(
        heat.map(|heat| ("heat", heat.label.clone())).into_iter().chain(exits).chain(spawns),
    );
    lines.extend(chart::describe_flags(room).map(|flags| ("", flags)));

    let (x, y) = (middle.0 - ROOM.0 / 2, middle.1 - ROOM.1 / 2);
    let whole: Vec<&str> = lines.iter().map(|(_, line)| line.as_str()).collect();
    let class = if room.no_mobs { "room safe" } else { "room" };
    let shade =
        heat.map(|heat| format!(r#" style="fill:hsl(4 90% {:.0}%)""#, 96.0 - 26.0 * heat.strength));
    let mut group = format!(
        r#"<g><title>{}</title><rect class="{class}" x="{x}" y="{y}" width="{}" height="{}" rx="6"{}/>"#,
        escape(whole.join("\n")),
        ROOM.0,
        ROOM.1,
        shade.unwrap_or_default()
    );
    if lines.len() > MOST_LINES + 1 {
        let more = lines.split_off(MOST_LINES).len();
        lines.push(("", format!("and {more} more")));
    }
    for ((class, line), row) in lines.iter().zip(1..) {
        let fits = if *class == "title" { MOST_LETTERS - 5 } else { MOST_LETTERS };
        let mut shown = clip(line, fits).to_owned();
        shown.extend((shown.len() < line.len()).then_some('…'));
        group += &format!(
            r#"<text class="{class}" x="{}" y="{}">{}</text>"#,
            x + 8,
            y + 4 + row * LINE_HEIGHT,
            escape(shown)
        );
    }
    group + "</g>"
}
