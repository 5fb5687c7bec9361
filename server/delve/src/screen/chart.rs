//! The floor map.

use chitter_text::{Pen, Text, Tone, text};

use crate::view::{Chart, Sign};

/// The map, with the meaning of each mark that is on it.
pub(super) fn draw(chart: &Chart) -> Text {
    let find = |x, y| chart.tiles.iter().position(|it| it.at == (x, y));
    let joins = |room: Option<usize>, next: Option<usize>| {
        room.zip(next).is_some_and(|(a, b)| chart.tiles[a].links.contains(&b))
    };
    let (mut map, mut legend) = (Text::default(), Vec::new());
    for y in 0..=chart.tiles.iter().map(|it| it.at.1).max().unwrap_or(0) {
        let (mut rooms, mut corridors) = (text!["  "], String::from("  "));
        let in_row = chart.tiles.iter().filter(|it| it.at.1 == y);
        let Some(last) = in_row.map(|it| it.at.0).max() else { continue };
        for x in 0..=last {
            let room = find(x, y);
            let mark = room.map(|it| mark(chart, it));
            rooms.push(
                mark.map_or(text!["   "], |(sign, _, tone)| text!["[", tone.paint(sign), "]"]),
            );
            if x < last {
                rooms.push(if joins(room, find(x + 1, y)) { "--" } else { "  " });
            }
            corridors.push_str(if joins(room, find(x, y + 1)) { " |   " } else { "     " });
            legend.extend(mark.filter(|it| !legend.contains(it)));
        }
        map.line(rooms);
        if !corridors.trim_end().is_empty() {
            map.line(corridors.trim_end());
        }
    }
    legend.sort_by_key(|&(sign, ..)| (sign != "@", sign));
    let legend =
        legend.into_iter().map(|(sign, meaning, _)| Tone::Faint.paint(text![sign, " ", meaning]));
    map.line(Pen::Screen.hang_list("  ", legend));
    map
}

fn mark(chart: &Chart, room: usize) -> (&'static str, &'static str, Tone) {
    let sign = chart.tiles[room].sign;
    match sign.legend() {
        _ if room == chart.here => ("@", "you", Tone::UserName),
        _ if Some(room) == chart.watcher => ("W", "what hunts you", Tone::Damage),
        (mark, meaning) => (mark, meaning, tone(sign)),
    }
}

pub(super) fn tone(sign: Sign) -> Tone {
    match sign {
        Sign::Enemy | Sign::Boss => Tone::Damage,
        Sign::Treasure | Sign::Loot => Tone::Gold,
        Sign::Event => Tone::Quest,
        Sign::Stairs | Sign::Threshold => Tone::Exit,
        Sign::Unknown | Sign::Entry | Sign::Clear => Tone::Faint,
    }
}
