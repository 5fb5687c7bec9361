//! Draws what a player sees, in 80 columns of ASCII. Colour only repeats what the words say.
//! The view's pen does the layout. A listener is also told things in another order, so for a screen
//! reader `spoken` and `directions` take the place of `frame` and `chart`.

mod chart;
mod directions;
mod frame;
mod help;
pub(crate) mod items;
pub(crate) mod menu;
pub(crate) mod records;
pub(crate) mod scenes;
mod spoken;
mod tips;

use chitter_text::{Pen, Text, Tone, count, text};

pub(crate) use self::{
    frame::{update, whole},
    tips::tip,
};
use crate::{
    Delver,
    defs::Delve,
    input::Query,
    view::{View, Vitals},
};

pub(crate) fn answer(delve: &Delve, delver: &Delver, view: &View, query: &Query) -> Text {
    let pen = view.pen;
    match query {
        Query::Look => frame::look(delve, view),
        Query::Inventory => items::inventory(delve, view),
        Query::Examine(index) => items::examine(delve, &view.items[*index], pen),
        Query::Character => records::character(delve, delver, pen),
        Query::Classes => records::classes(delve, delver, pen),
        Query::Bestiary => records::bestiary(delve, delver, pen),
        Query::Vitals => spoken::vitals(view),
        Query::Map => match delver.chart(delve) {
            Some(chart) if pen == Pen::Speech => directions::floor(&chart),
            Some(chart) => chart::draw(&chart),
            None => text!["There is nothing here to map."],
        },
        Query::Board => Text::default(),
        Query::Help(topic) => help::help(delve, topic, pen),
    }
}

pub(crate) fn prompt(delve: &Delve, vitals: &Vitals) -> Text {
    let mut parts = Vec::new();
    if let Some(depth) = vitals.depth {
        let tone = if vitals.hp * 3 <= vitals.max_hp { Tone::Damage } else { Tone::Healing };
        parts.extend([
            text!["F", depth],
            text!["HP ", tone.paint(text![vitals.hp, "/", vitals.max_hp])],
        ]);
        parts.extend(
            vitals.stamina.map(|it| text!["St ", it, "/", delve.rules.combat.stamina.get()]),
        );
    } else {
        let (xp, needed) = vitals.xp;
        parts.extend([text!["Camp"], text!["Level ", vitals.level]]);
        parts.extend(needed.map(|needed| text!["XP ", xp, "/", needed]));
    }
    if vitals.depth.is_some() || vitals.dread > 0 {
        let mood = vitals.mood.map(|it| Tone::Alert.paint(text![" ", it]));
        parts.push(text!["Dread ", vitals.dread, mood.unwrap_or_default()]);
    }
    parts.push(text!["Gold ", Tone::Gold.paint(vitals.gold)]);
    parts.extend(vitals.statuses.iter().map(|&(status, left)| match status.counts_down() {
        true => Tone::Alert.paint(text![status.word(), " ", left]),
        false => Tone::Alert.paint(status.word()),
    }));
    if vitals.points > 0 {
        parts.push(Tone::Experience.paint(text!["+", count(vitals.points, "point")]));
    }
    text!["[", Text::join(parts, " | "), "] > "]
}
