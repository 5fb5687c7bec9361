//! The floor map as directions in words.

use chitter_text::{Text, lines, text};

use crate::{
    defs::distances,
    view::{Bearing, Chart, Sign},
};

/// The kinds of room that are worth a walk, the most important first.
const SOUGHT: [Sign; 9] = [
    Sign::Stairs,
    Sign::Threshold,
    Sign::Boss,
    Sign::Treasure,
    Sign::Loot,
    Sign::Event,
    Sign::Enemy,
    Sign::Unknown,
    Sign::Entry,
];

/// The way to every room that has not been cleared.
pub(super) fn floor(chart: &Chart) -> Text {
    let visited = chart.tiles.iter().filter(|it| it.is_visited).count();
    let summary = text!["You have been in ", visited, " of ", chart.tiles.len(), " rooms."];
    let kinds = SOUGHT.map(|sign| ways_to(chart, sign));
    lines([hunter(chart)].into_iter().chain(kinds).chain([summary]))
}

pub(super) fn hunter(chart: &Chart) -> Text {
    match chart.watcher {
        None => Text::default(),
        Some(room) if room == chart.here => text!["What hunts you is here."],
        Some(room) => text!["What hunts you: ", way(chart, &route(chart, room)), "."],
    }
}

/// The ways to the other rooms of one kind, the nearest first.
pub(super) fn ways_to(chart: &Chart, sign: Sign) -> Text {
    let rooms = (0..chart.tiles.len()).filter(|&it| chart.tiles[it].sign == sign);
    let mut routes: Vec<_> = rooms.map(|it| route(chart, it)).filter(|it| it.len() > 1).collect();
    routes.sort_by_key(Vec::len);
    match Text::join(routes.iter().map(|it| way(chart, it)), "; ") {
        ways if ways.is_empty() => ways,
        ways => text![sign.word(), ": ", ways, "."].capitalized(),
    }
}

/// The rooms of a shortest walk, with both ends. Where there is a choice, it avoids an enemy.
fn route(chart: &Chart, goal: usize) -> Vec<usize> {
    let moves = distances(chart.tiles.len(), goal, |it| &chart.tiles[it].links);
    let nearer = |&room: &usize| {
        let links = chart.tiles[room].links.iter().copied();
        links.filter(|&it| moves[it] < moves[room]).min_by_key(|&it| is_guarded(chart, it))
    };
    std::iter::successors(Some(chart.here), nearer).collect()
}

fn is_guarded(chart: &Chart, room: usize) -> bool {
    matches!(chart.tiles[room].sign, Sign::Enemy | Sign::Boss)
}

/// "2 east then north, past an enemy".
fn way(chart: &Chart, route: &[usize]) -> String {
    let step = |pair: &[usize]| Bearing::of(chart.tiles[pair[0]].at, chart.tiles[pair[1]].at);
    let steps: Vec<_> = route.windows(2).map(step).collect();
    let legs = steps.chunk_by(|a, b| a == b).map(|leg| match leg.len() {
        1 => leg[0].word().to_owned(),
        moves => format!("{moves} {}", leg[0].word()),
    });
    let is_barred = route.iter().skip(1).rev().skip(1).any(|&it| is_guarded(chart, it));
    Vec::from_iter(legs).join(" then ") + if is_barred { ", past an enemy" } else { "" }
}
