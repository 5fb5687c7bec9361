//! What the town knows of a delver: a place on the board, and perhaps a title.

use std::cmp::Reverse;

use chitter_text::{Pen, Text, Tone, column, count, text};
use imbl::OrdMap;
use serde::{Deserialize, Serialize};

use crate::ranks::Ranks;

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

const TITLE: &str = "The roll of delvers";
const BLANK: &str = "The page is blank. Nobody has gone down yet.";

/// A line of the leaderboard.
struct Place<'a> {
    /// From 1.
    number: usize,
    name: &'a str,
    standing: &'a Standing,
    is_viewer: bool,
}

/// What the board is sorted by: bosses slain, then the deepest floor, the best haul, XP and name.
type Rank = (Reverse<(u32, usize, i32, i32)>, String);

fn rank(name: &str, it: &Standing) -> Rank {
    (Reverse((it.bosses, it.deepest, it.best_haul, it.xp)), name.to_owned())
}

/// The leaderboard. It is kept in order, so showing it costs the same however many are on it.
/// Its collections are persistent, because every turn that changes it works on a clone.
#[derive(Clone, Default, PartialEq)]
pub struct Board {
    standings: OrdMap<String, Standing>,
    ranks: Ranks<Rank>,
}

impl Board {
    /// Enters a delver's record in place of their last. One who has never gone down has no place.
    pub fn set(&mut self, name: &str, standing: Option<&Standing>) {
        let standing = standing.filter(|it| it.deepest > 0);
        if self.standings.get(name) == standing {
            return;
        }
        if let Some(old) = self.standings.remove(name) {
            self.ranks.remove(&rank(name, &old));
        }
        if let Some(new) = standing {
            self.ranks.insert(rank(name, new));
            self.standings.insert(name.to_owned(), new.clone());
        }
    }

    pub fn screen(&self, viewer: &str) -> Text {
        table(self.places(viewer))
    }

    /// For a screen reader: a sentence for each delver, after the viewer's own place.
    pub fn in_words(&self, viewer: &str) -> Text {
        sentences(self.places(viewer))
    }

    fn places<'a>(&'a self, viewer: &'a str) -> Vec<Place<'a>> {
        let best = self.ranks.iter().map(|(_, name)| name.as_str()).zip(1..=PLACES);
        let own =
            self.standings.get(viewer).map(|it| self.ranks.count_before(&rank(viewer, it)) + 1);
        let own = own.filter(|&number| number > PLACES).map(|number| (viewer, number));
        let place = |(name, number): (&'a str, usize)| Place {
            number,
            name,
            standing: &self.standings[name],
            is_viewer: name == viewer,
        };
        best.chain(own).map(place).collect()
    }
}

fn table(places: Vec<Place<'_>>) -> Text {
    let mut board = Pen::Screen.heading(TITLE);
    if places.is_empty() {
        board.line(BLANK);
        return board;
    }
    let row = |cells: [Text; 7]| {
        let cells = cells.into_iter().zip([5, 22, 8, 7, 11, 9, 9]);
        Text::join(cells.map(|(cell, width)| column(cell, width)), "")
    };
    let titles = ["", "Name", "Bosses", "Floor", "Best haul", "XP", "Out/dead"];
    board.line(Tone::Faint.paint(row(titles.map(Text::from))));
    for Place { number, name, standing: it, is_viewer } in places {
        board.line(row([
            text![if is_viewer { ">" } else { " " }, number],
            Tone::UserName.paint(name),
            it.bosses.into(),
            it.deepest.into(),
            Tone::Gold.paint(it.best_haul),
            it.xp.into(),
            text![it.extractions, "/", it.deaths],
        ]));
    }
    board
}

fn sentences(places: Vec<Place<'_>>) -> Text {
    let mut board = text![TITLE, "."];
    if places.is_empty() {
        board.line(BLANK);
    }
    if let Some(own) = places.iter().find(|it| it.is_viewer) {
        board.push(text![" You are number ", own.number, "."]);
    }
    for Place { number, name, standing: it, .. } in places {
        let Standing { bosses, deepest, best_haul, xp, .. } = it;
        let (kills, out) = (count(*bosses, "boss kill"), count(it.extractions, "extraction"));
        let deaths = count(it.deaths, "death");
        board.line(format!(
            "{number}: {name}, {kills}, floor {deepest}, best haul {best_haul} gold, {xp} XP, \
             {out}, {deaths}."
        ));
    }
    board
}
