//! What the town knows of a delver: a place on the board, and perhaps a title.

use std::cmp::Reverse;

use chitter_text::{Text, Tone, column, text};
use serde::{Deserialize, Serialize};

use crate::words::heading;

/// The places that the board shows, besides the viewer's own.
const PLACES: usize = 10;

/// A delver's record.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standing {
    pub(crate) bosses: u32,
    pub(crate) deepest: usize,
    /// The most gold that one run has banked.
    pub(crate) best_haul: i32,
    /// All the XP ever earned.
    pub(crate) xp: i32,
    pub(crate) extractions: u32,
    pub(crate) deaths: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) title: Option<String>,
}

impl Standing {
    /// The title for the boss that was last killed.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// How many runs have ended.
    pub(crate) fn runs(&self) -> u32 {
        self.extractions + self.deaths
    }
}

/// The leaderboard: by bosses slain, then the deepest floor, the best haul and XP.
pub fn board<'a>(standings: impl Iterator<Item = (&'a str, &'a Standing)>, viewer: &str) -> Text {
    let mut ranked: Vec<_> = standings.filter(|(_, it)| it.deepest > 0).collect();
    ranked.sort_by_key(|&(name, it)| (Reverse((it.bosses, it.deepest, it.best_haul, it.xp)), name));
    let mut board = heading("The roll of delvers");
    if ranked.is_empty() {
        board.line("The page is blank. Nobody has gone down yet.");
        return board;
    }
    let row = |cells: [Text; 7]| {
        let cells = cells.into_iter().zip([5, 22, 8, 7, 11, 9, 9]);
        Text::join(cells.map(|(cell, width)| column(cell, width)), "")
    };
    let titles = ["", "Name", "Bosses", "Floor", "Best haul", "XP", "Out/dead"];
    board.line(Tone::Faint.paint(row(titles.map(Text::from))));
    for (place, (name, it)) in ranked.into_iter().enumerate() {
        let is_viewer = name.eq_ignore_ascii_case(viewer);
        if place < PLACES || is_viewer {
            board.line(row([
                text![if is_viewer { ">" } else { " " }, place + 1],
                Tone::UserName.paint(name),
                it.bosses.into(),
                it.deepest.into(),
                Tone::Gold.paint(it.best_haul),
                it.xp.into(),
                text![it.extractions, "/", it.deaths],
            ]));
        }
    }
    board
}
