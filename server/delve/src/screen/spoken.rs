//! What a screen reader is given. A listener has no prompt and cannot skim, so danger comes first,
//! and a line that has just been heard is not said again.

use chitter_text::{Pen, Text, count, lines, text, typed};

use super::{
    directions,
    frame::{floor_of, is_same_place},
    menu, records, scenes,
};
use crate::{
    action::{Action, Step},
    defs::Delve,
    view::{About, FoeView, Offer, Scene, Sign, View, Vitals},
    words,
};

const PEN: Pen = Pen::Speech;

/// The whole scene, for a player who has just come in.
pub(super) fn whole(delve: &Delve, view: &View) -> Text {
    match view.scene {
        Scene::Fight(_) | Scene::Merchant => look(delve, view),
        _ => lines([look(delve, view), vitals(view)]),
    }
}

pub(super) fn look(delve: &Delve, view: &View) -> Text {
    match &view.scene {
        Scene::Fight(foe) => {
            lines([turn(view, foe), nature(delve, view, foe), lines(menu(delve, view))])
        }
        _ => lines([hunter(view), scenes::setting(delve, view), lines(state(delve, view))]),
    }
}

/// What has changed from one view to the next. `is_due` says that something must be said.
pub(super) fn update(delve: &Delve, before: &View, view: &View, is_due: bool) -> Text {
    if let Scene::Fight(foe) = &view.scene {
        let more = match &before.scene {
            Scene::Fight(_) => changed_moves(before, view),
            _ => lines([nature(delve, view, foe), moves(view)]),
        };
        return lines([turn(view, foe), more, whisper(view)]);
    }
    let is_shaken =
        (view.vitals.hp, view.vitals.max_hp) != (before.vitals.hp, before.vitals.max_hp);
    let health = match view.vitals.depth {
        Some(_) if is_shaken => condition(&view.vitals),
        _ => Text::default(),
    };
    let scene = if !is_same_place(before, view) {
        lines([arrival(delve, before, view), lines(state(delve, view))])
    } else if is_due {
        lines(state(delve, view))
    } else {
        let heard = state(delve, before);
        let is_news = |row: &Text| heard.iter().all(|it| it.as_str() != row.as_str());
        lines(state(delve, view).into_iter().filter(is_news))
    };
    lines([health, hunter(view), scene, sighting(before, view)])
}

/// The prompt's figures, as sentences.
pub(super) fn vitals(view: &View) -> Text {
    let vitals = &view.vitals;
    let mood = vitals.mood.map(|it| text![", ", view.pen.authored(it)]).unwrap_or_default();
    let purse = text!["Dread ", vitals.dread, mood, ". ", vitals.gold, " gold."];
    let mut said = match (vitals.depth, vitals.xp) {
        (Some(depth), _) => text![condition(vitals), " ", purse, " Floor ", depth, "."],
        (None, (xp, Some(needed))) => {
            text!["Level ", vitals.level, ", with ", xp, " of ", needed, " XP. ", purse]
        }
        (None, _) => text!["Level ", vitals.level, ". ", purse],
    };
    if vitals.points > 0 {
        said.push(text![" ", count(vitals.points, "point"), " to ", typed("train"), "."]);
    }
    said
}

/// "You: 41 of 55 HP, 3 stamina, poisoned for 2 turns."
fn condition(vitals: &Vitals) -> Text {
    let hp = text![PEN.fraction(vitals.hp, vitals.max_hp), " HP"];
    let stamina = vitals.stamina.map(|it| text![it, " stamina"]);
    let statuses = vitals.statuses.iter().map(|&(status, left)| match status.counts_down() {
        true => text![status.word(), " for ", count(left, "turn")],
        false => text![status.word()],
    });
    text!["You: ", Text::join([hp].into_iter().chain(stamina).chain(statuses), ", "), "."]
}

fn hunter(view: &View) -> Text {
    floor_of(view).map(directions::hunter).unwrap_or_default()
}

/// A place that the player is coming back to is only named.
fn arrival(delve: &Delve, before: &View, view: &View) -> Text {
    let is_known = match (&before.scene, &view.scene) {
        (Scene::Room(old), Scene::Room(new)) if before.vitals.depth == view.vitals.depth => {
            let is_visited = old.chart.tiles.get(new.chart.here).is_some_and(|it| it.is_visited);
            is_visited && new.chart.tiles[new.chart.here].sign != Sign::Event
        }
        (Scene::Leaving { .. } | Scene::Abandoning, Scene::Room(_)) => {
            before.vitals.depth == view.vitals.depth
        }
        (_, Scene::Camp { .. }) => true,
        _ => false,
    };
    if is_known { PEN.heading(scenes::title(delve, view).0) } else { scenes::setting(delve, view) }
}

/// The way to a waystone that has just been sighted, unless it is among the exits.
fn sighting(before: &View, view: &View) -> Text {
    let Some((old, new)) = floor_of(before).zip(floor_of(view)) else { return Text::default() };
    let is_news = old.tiles.iter().zip(&new.tiles).any(|(old, tile)| {
        tile.sign == Sign::Stairs
            && old.sign != Sign::Stairs
            && !tile.is_visited
            && !tile.links.contains(&new.here)
    });
    if is_news { directions::ways_to(new, Sign::Stairs) } else { Text::default() }
}

/// The rows that can change while the player stays in one place.
fn state(delve: &Delve, view: &View) -> Vec<Text> {
    let is_for_sale = |it: &Offer| it.cost > 0 || matches!(it.action, Action::Buy(_));
    let purse = match view.offers.iter().any(is_for_sale) {
        true => text!["You have ", view.vitals.gold, " gold."],
        false => Text::default(),
    };
    [scenes::details(delve, view), vec![purse], menu(delve, view), vec![whisper(view)]].concat()
}

fn whisper(view: &View) -> Text {
    PEN.authored(view.whisper.unwrap_or_default())
}

/// The exits come last and on one line, as they are the same whatever is done in the room.
fn menu(delve: &Delve, view: &View) -> Vec<Text> {
    let is_exit = |it: &Offer| matches!(it.action, Action::Explore(Step::Go(_)));
    let (exits, others) = view.offers.split_at(view.offers.partition_point(is_exit));
    let mut menu = Vec::new();
    for offers in others.chunk_by(|a, b| menu::caption(view, a) == menu::caption(view, b)) {
        let is_obvious = matches!(offers[0].about, About::Nothing | About::Name(_));
        let caption = menu::caption(view, &offers[0]).filter(|_| !is_obvious);
        menu.extend(caption.map(Text::from));
        menu.extend(menu::table(delve, view, offers));
    }
    if !exits.is_empty() {
        let exit =
            |it: &Offer| text![it.word, ", ", Text::join(menu::notes(delve, view, it), ", ")];
        menu.push(text!["Exits: ", Text::join(exits.iter().map(exit), "; "), "."]);
    }
    if matches!(view.scene, Scene::Camp { .. }) {
        let pages = menu::PAGES.map(|(key, name)| match key {
            "?" => typed(name),
            _ => text![typed(key), " for ", name],
        });
        menu.push(text!["Also: ", Text::join(pages, ", "), "."]);
    }
    menu
}

/// What is coming, and how both sides stand.
fn turn(view: &View, foe: &FoeView) -> Text {
    let health = match (foe.hp, foe.percent()) {
        (Some((hp, most)), _) => text![PEN.fraction(hp, most), " HP"],
        (None, Some(percent)) => text![words::figure(percent, PEN), "% health"],
        (None, None) => text!["health unknown"],
    };
    let state = [health].into_iter().chain(foe.statuses.iter().map(|it| it.word().into()));
    lines([
        foe.telegraph.map(|it| text!["Warning: ", PEN.authored(it)]).unwrap_or_default(),
        PEN.authored(foe.hint.unwrap_or_default()),
        text![
            condition(&view.vitals),
            " ",
            PEN.authored(foe.name),
            ": ",
            Text::join(state, ", "),
            "."
        ],
    ])
}

fn nature(delve: &Delve, view: &View, foe: &FoeView) -> Text {
    let known = match Text::join(records::known(&foe.veteran, None, PEN), ", ") {
        known if known.is_empty() => known,
        known => text!["Its kind: ", known, "."],
    };
    lines(scenes::remarks(delve, view).into_iter().chain([known]))
}

/// The moves of a fight that can be made, each in a word or two.
fn open_moves(view: &View) -> Vec<String> {
    let open = view.offers.iter().filter(|it| it.barred.is_none());
    let names = open.map(|offer| match &offer.about {
        About::Item(item) => format!("use {}", PEN.authored(item.name)),
        _ => offer.word.to_owned(),
    });
    names.collect()
}

fn moves(view: &View) -> Text {
    text!["Moves: ", open_moves(view).join(", "), "."]
}

fn changed_moves(before: &View, view: &View) -> Text {
    let (old, new) = (open_moves(before), open_moves(view));
    let only = |label: &str, these: &[String], others: &[String]| {
        let moves = Text::join(these.iter().filter(|it| !others.contains(it)), ", ");
        (!moves.is_empty()).then(|| text![label, moves, "."])
    };
    let changes = [only("Not now: ", &old, &new), only("Ready: ", &new, &old)];
    Text::join(changes.into_iter().flatten(), " ")
}
