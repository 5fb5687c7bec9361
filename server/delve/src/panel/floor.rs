//! The floor map as cells.

use serde::Serialize;

use crate::{
    action::{Action, Step},
    view::{Bearing, Chart, View},
};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) struct Floor {
    width: usize,
    height: usize,
    cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Cell {
    x: usize,
    y: usize,
    kind: &'static str,
    symbol: &'static str,
    visited: bool,
    here: bool,
    hunter: bool,
    exits: Vec<&'static str>,
    command: Option<String>,
}

impl Floor {
    pub(super) fn of(chart: &Chart, view: &View) -> Self {
        let cells = chart.tiles.iter().enumerate().map(|(room, tile)| {
            let (symbol, kind) = tile.sign.legend();
            let mut exits: Vec<_> =
                tile.links.iter().map(|&it| Bearing::of(tile.at, chart.tiles[it].at)).collect();
            exits.sort_unstable();
            let step = view.offers.iter().find(|it| it.action == Action::Explore(Step::Go(room)));
            Cell {
                x: tile.at.0,
                y: tile.at.1,
                kind,
                symbol,
                visited: tile.is_visited,
                here: room == chart.here,
                hunter: Some(room) == chart.watcher,
                exits: exits.into_iter().map(Bearing::word).collect(),
                command: step.map(|it| super::actions::command(view, it)),
            }
        });
        let mut cells: Vec<_> = cells.collect();
        // The order in which rooms were made would give away what they hold.
        cells.sort_by_key(|it| (it.y, it.x));
        Self {
            width: cells.iter().map(|it| it.x + 1).max().unwrap_or(0),
            height: cells.iter().map(|it| it.y + 1).max().unwrap_or(0),
            cells,
        }
    }
}
