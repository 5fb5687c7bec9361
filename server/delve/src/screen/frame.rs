//! How much of a screen is drawn. What the player has just read is not said again, as it would only
//! push what happened out of sight.

use std::mem::discriminant;

use chitter_text::{Pen, Text, Tone, lines, text};

use super::{chart, menu, scenes, spoken};
use crate::{
    defs::Delve,
    view::{Chart, Scene, Sign, View},
};

/// The whole screen, with the map.
pub(crate) fn whole(delve: &Delve, view: &View) -> Text {
    match view.pen {
        Pen::Speech => spoken::whole(delve, view),
        _ => lines([scenes::setting(delve, view), state(delve, view, true)]),
    }
}

pub(super) fn look(delve: &Delve, view: &View) -> Text {
    match view.pen {
        Pen::Speech => spoken::look(delve, view),
        _ => lines([scenes::setting(delve, view), state(delve, view, false)]),
    }
}

/// The part of the screen that is worth showing after an action. If `is_due`, something is always
/// shown.
pub(crate) fn update(delve: &Delve, before: &View, view: &View, is_due: bool) -> Option<Text> {
    if view.pen == Pen::Speech {
        return Some(spoken::update(delve, before, view, is_due)).filter(|it| !it.is_empty());
    }
    let has_map = is_map_news(before, view);
    let now = state(delve, view, has_map);
    if !is_same_place(before, view) {
        return Some(lines([scenes::setting(delve, view), now]));
    }
    let has_turned = matches!(
        (&before.scene, &view.scene),
        (Scene::Fight(old), Scene::Fight(new)) if old.turn != new.turn
    );
    let is_news =
        is_due || has_map || has_turned || now.as_str() != state(delve, before, false).as_str();
    is_news.then_some(now)
}

/// The part of a screen that can change while the player stays put.
fn state(delve: &Delve, view: &View, has_map: bool) -> Text {
    let map = floor_of(view).filter(|_| has_map).map(chart::draw);
    let details = lines(scenes::details(delve, view));
    let whisper = view.whisper.map(|it| Tone::Faint.paint(it)).unwrap_or_default();
    let map = map.map(|it| text![it, "\n"]).unwrap_or_default();
    lines([details, whisper, map, menu::draw(delve, view)])
}

pub(super) fn floor_of<'v>(view: &'v View) -> Option<&'v Chart> {
    if let Scene::Room(room) = &view.scene { Some(&room.chart) } else { None }
}

pub(super) fn is_same_place(before: &View, view: &View) -> bool {
    let place = |it: &View| (it.vitals.depth, floor_of(it).map(|chart| chart.here));
    discriminant(&before.scene) == discriminant(&view.scene) && place(before) == place(view)
}

/// Whether the floor is new, a fight is over, a room has been sighted, or a chase has moved on.
fn is_map_news(before: &View, view: &View) -> bool {
    let (old, new) = match (floor_of(before), floor_of(view)) {
        (_, None) => return false,
        _ if before.vitals.depth != view.vitals.depth => return true,
        (None, _) => return matches!(before.scene, Scene::Fight(_)),
        (Some(old), Some(new)) => (old, new),
    };
    let mut signs = old.tiles.iter().zip(&new.tiles).map(|(old, new)| (old.sign, new.sign));
    signs.any(|(old, new)| old == Sign::Unknown && new != Sign::Unknown)
        || new.watcher.is_some() && (old.here, old.watcher) != (new.here, new.watcher)
}
