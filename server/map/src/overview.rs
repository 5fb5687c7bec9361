//! A zone as one small SVG picture for a page, its floors side by side.
//!
//! The picture has classes and no colours, so that the page can style it for light and dark.

use std::collections::{BTreeMap, BTreeSet};

use chitter_content::{Content, Exit, Room, RoomId, Zone};
use chitter_text::{clip, width};

use crate::{
    chart::{self, Floor},
    escape,
};

/// The sizes of a room's box, and the distances between two boxes' middles, in pixels.
#[derive(Clone, Copy)]
struct Scale {
    room: (i32, i32),
    pitch: (i32, i32),
    has_titles: bool,
}

const TITLED: Scale = Scale { room: (118, 50), pitch: (138, 72), has_titles: true };
const COMPACT: Scale = Scale { room: (33, 20), pitch: (44, 32), has_titles: false };

/// Floors are put side by side up to this width, and a zone has titles if it then fits the height.
const PAGE: (i32, i32) = (1120, 900);
const PADDING: i32 = 6;
const FLOOR_GAP: i32 = 10;
const LABEL_HEIGHT: i32 = 16;
/// About how wide a letter is, and how many fit in a line of a title.
const LETTER_WIDTH: i32 = 6;
const TITLE_LETTERS: usize = 17;
/// The most digits of an id that fit a compact box without being squeezed.
const COMPACT_DIGITS: usize = 5;

/// How a room stands out from the rest.
#[derive(Default)]
pub struct Highlight {
    /// The CSS classes of its group.
    pub classes: Vec<&'static str>,
    /// A sign on its corner.
    pub badge: Option<char>,
    /// Lines for its tooltip.
    pub notes: Vec<String>,
}

type Point = (i32, i32);

/// Where everything goes.
#[derive(Default)]
struct Sheet {
    size: Point,
    /// Each floor's corner and size.
    floors: Vec<(Point, Point)>,
    /// Each room's floor, by its number, and its middle.
    rooms: BTreeMap<RoomId, (usize, Point)>,
}

/// Draws a zone. Each room's group has the id `room-ID`, for links to lead to.
pub fn zone_overview(
    content: &Content,
    zone: &Zone,
    highlight: impl Fn(RoomId) -> Highlight,
) -> String {
    let mut floors = chart::floors(content, zone);
    floors.retain(|floor| !floor.rooms.is_empty());
    let titled = arrange(&floors, TITLED);
    let fits = titled.size.0 <= PAGE.0 && titled.size.1 <= PAGE.1;
    let (sheet, scale) = if fits { (titled, TITLED) } else { (arrange(&floors, COMPACT), COMPACT) };
    let (width, height) = sheet.size;
    // The picture shrinks to fit the page only so far as it can be read, and then scrolls.
    let mut svg = format!(
        r#"<svg class="overview" viewBox="0 0 {width} {height}" width="{width}" style="min-width:{}px" role="img" aria-label="Map of {}">"#,
        width * 2 / 3,
        escape(&*zone.name)
    );
    for (floor, &((x, y), (width, height))) in floors.iter().zip(&sheet.floors) {
        svg += &format!(
            r#"<rect class="floor" x="{x}" y="{y}" width="{width}" height="{height}" rx="8"/>"#
        );
        let name = &floor.name;
        if floors.len() > 1 && name.len() as i32 * LETTER_WIDTH <= width - 2 * PADDING {
            svg += &format!(r#"<text class="label" x="{}" y="{}">{name}</text>"#, x + 8, y + 15);
        }
    }
    let rooms = || sheet.rooms.iter().map(|(id, &(_, middle))| (&content.rooms[id], middle));
    let (mut joined, mut curves) = (BTreeSet::new(), String::new());
    for (room, _) in rooms() {
        for exit in room.exits.iter() {
            let is_drawn = exit.to != room.id && sheet.rooms.contains_key(&exit.to);
            if !is_drawn || !joined.insert((room.id.min(exit.to), room.id.max(exit.to))) {
                continue;
            }
            let ((floor, from), (_, to)) = (sheet.rooms[&room.id], sheet.rooms[&exit.to]);
            let back = content.rooms[&exit.to].exits.iter().filter(|back| back.to == room.id);
            let (sides, spots) = (Vec::from_iter(back.chain([exit])), &floors[floor].rooms);
            match chart::line_end(spots, spots[&room.id], exit) {
                Some(_) => svg += &line(from, to, &sides),
                None => curves += &curve(from, to, &sides, scale),
            }
        }
    }
    for (room, middle) in rooms() {
        svg += &room_box(content, zone, room, middle, scale, &highlight(room.id));
    }
    svg + &curves + "</svg>"
}

/// Puts the floors in rows, like words on lines.
fn arrange(floors: &[Floor], scale: Scale) -> Sheet {
    let label = if floors.len() > 1 { LABEL_HEIGHT } else { 0 };
    let (mut sheet, mut corner) = (Sheet::default(), (0, 0));
    for (number, floor) in floors.iter().enumerate() {
        let (columns, across) = close_up(floor.rooms.values().map(|spot| spot.0));
        let (rows, down) = close_up(floor.rooms.values().map(|spot| spot.1));
        let size =
            (across * scale.pitch.0 + 2 * PADDING, down * scale.pitch.1 + 2 * PADDING + label);
        if corner.0 > 0 && corner.0 + size.0 > PAGE.0 {
            corner = (0, sheet.size.1 + FLOOR_GAP);
        }
        for (&room, (x, y)) in &floor.rooms {
            let x = corner.0 + PADDING + columns[x] * scale.pitch.0 + scale.pitch.0 / 2;
            let y = corner.1 + PADDING + label + rows[y] * scale.pitch.1 + scale.pitch.1 / 2;
            sheet.rooms.insert(room, (number, (x, y)));
        }
        sheet.floors.push((corner, size));
        sheet.size = (sheet.size.0.max(corner.0 + size.0), sheet.size.1.max(corner.1 + size.1));
        corner.0 += size.0 + FLOOR_GAP;
    }
    sheet
}

/// Numbers the columns or rows that have a room from 0, and counts them. Long exits would otherwise
/// leave most of the picture empty.
fn close_up(used: impl Iterator<Item = i32>) -> (BTreeMap<i32, i32>, i32) {
    let places: BTreeMap<_, _> = BTreeSet::from_iter(used).into_iter().zip(0..).collect();
    let count = places.len() as i32;
    (places, count)
}

/// Joins two rooms that the grid puts in line. `sides` are the exits between them.
fn line(from: Point, to: Point, sides: &[&Exit]) -> String {
    let is_hidden = sides.iter().any(|exit| chart::secrecy(exit).is_some());
    let class = if is_hidden { "way hidden" } else { "way" };
    let door = door(sides, ((from.0 + to.0) / 2, (from.1 + to.1) / 2));
    format!(r#"<path class="{class}" d="M{} {}L{} {}"/>{door}"#, from.0, from.1, to.0, to.1)
}

/// Joins two rooms in a way that the grid cannot show, as a stair does. The curve may cross other
/// rooms, so it lies over them and has a dot at each end.
fn curve(from: Point, to: Point, sides: &[&Exit], Scale { room, .. }: Scale) -> String {
    let [from, to] = [from, to].map(|(x, y)| (x + room.0 / 2 - 1, y - room.1 / 2 + 1));
    let rise = ((from.0 - to.0).abs() / 8).min(12);
    let middle =
        ((from.0 + to.0) / 2 + ((from.1 - to.1).abs() / 8).min(12), (from.1 + to.1) / 2 - rise);
    let control = (2 * middle.0 - (from.0 + to.0) / 2, middle.1 - rise);
    let dots =
        [from, to].map(|(x, y)| format!(r#"<circle class="out" cx="{x}" cy="{y}" r="2.5"/>"#));
    format!(
        r#"<path class="way far" d="M{} {}Q{} {} {} {}"/>{}{}"#,
        from.0,
        from.1,
        control.0,
        control.1,
        to.0,
        to.1,
        dots.concat(),
        door(sides, middle)
    )
}

fn door(sides: &[&Exit], (x, y): Point) -> String {
    if sides.iter().all(|exit| exit.door.is_none() && exit.lock.is_none()) {
        return String::new();
    }
    format!(r#"<rect class="door" x="{}" y="{}" width="8" height="8"/>"#, x - 4, y - 4)
}

fn room_box(
    content: &Content,
    zone: &Zone,
    room: &Room,
    (x, y): Point,
    Scale { room: (width, height), has_titles, .. }: Scale,
    Highlight { classes, badge, notes }: &Highlight,
) -> String {
    let mut tip = vec![format!("{} ({})", room.title, room.id)];
    tip.extend(notes.iter().cloned());
    tip.extend(room.exits.iter().map(|exit| chart::describe_exit(content, zone, exit)));
    let (id, left, top) = (room.id.to_string(), x - width / 2, y - height / 2);
    let mut svg = format!(
        r#"
<g id="room-{id}" class="room {}"><title>{}</title><rect x="{left}" y="{top}" width="{width}" height="{height}" rx="5"/>"#,
        classes.join(" "),
        escape(tip.join("\n"))
    );
    if has_titles {
        let lines = title_lines(room.title.as_str());
        let first = y + 4 - 6 * lines.len() as i32;
        for (line, row) in lines.iter().zip(0..) {
            svg += &format!(r#"<text x="{x}" y="{}">{}</text>"#, first + 13 * row, escape(line));
        }
        let last = first + 13 * lines.len() as i32;
        svg += &format!(r#"<text class="id" x="{x}" y="{last}">{id}</text>"#);
    } else {
        let squeeze = format!(r#" textLength="{}" lengthAdjust="spacingAndGlyphs""#, width - 4);
        let squeeze = if id.len() >= COMPACT_DIGITS { &squeeze } else { "" };
        svg += &format!(r#"<text x="{x}" y="{}"{squeeze}>{id}</text>"#, y + 4);
    }
    if room.exits.iter().any(|exit| content.rooms[&exit.to].zone != zone.name) {
        let (right, bottom) = (left + width, top + height);
        svg += &format!(r#"<path class="out" d="M{} {}l9 5l-9 5z"/>"#, right - 3, bottom - 6);
    }
    if let Some(badge) = badge {
        svg += &format!(
            r#"<circle class="badge" cx="{left}" cy="{top}" r="7"/><text class="sign" x="{left}" y="{}">{}</text>"#,
            top + 4,
            escape(badge.to_string())
        );
    }
    svg + "</g>"
}

/// A title in one line or two.
fn title_lines(title: &str) -> Vec<String> {
    let words: Vec<&str> = title.split_whitespace().collect();
    let fits = |count: &usize| width(&words[..*count].join(" ")) <= TITLE_LETTERS;
    let first = (2..=words.len()).take_while(fits).last().unwrap_or(words.len().min(1));
    let lines = [&words[..first], &words[first..]].into_iter().filter(|line| !line.is_empty());
    lines.map(|line| shortened(&line.join(" "), TITLE_LETTERS)).collect()
}

fn shortened(words: &str, letters: usize) -> String {
    if width(words) <= letters {
        return words.to_owned();
    }
    format!("{}…", clip(words, letters.saturating_sub(1)))
}
