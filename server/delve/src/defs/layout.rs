//! A floor plan, which a builder draws and a player sees again as the map.

use std::{borrow::Cow, collections::VecDeque};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, de};

/// The most rooms across that fit an 80-column map, and the most down.
const GRID: (usize, usize) = (15, 6);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layout {
    /// In reading order.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cell {
    pub mark: Mark,
    /// Its column and row.
    pub at: (usize, usize),
    /// The cells that it has a corridor to.
    pub links: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Entry,
    Room,
    Stairs,
    Lair,
}

impl Layout {
    pub(crate) fn count(&self, mark: Mark) -> usize {
        self.cells.iter().filter(|it| it.mark == mark).count()
    }

    fn parse(drawing: &str) -> Result<Self, String> {
        let signs = drawing.lines().enumerate().flat_map(|(y, line)| {
            line.chars().enumerate().filter(|(_, it)| *it != ' ').map(move |(x, it)| (x, y, it))
        });
        let (corridors, rooms): (Vec<_>, Vec<_>) = signs.partition(|(.., it)| "-|".contains(*it));
        let mut layout = Self { cells: rooms.into_iter().map(cell).collect::<Result<_, _>>()? };
        for (x, y, sign) in corridors {
            let (dx, dy) = if sign == '-' { (1, 0) } else { (0, 1) };
            let find =
                |x, y| layout.cells.iter().position(|it| (it.at.0 * 2, it.at.1 * 2) == (x, y));
            let (Some(a), Some(b)) =
                (find(x.wrapping_sub(dx), y.wrapping_sub(dy)), find(x + dx, y + dy))
            else {
                return Err(format!(
                    "put a room at each end of the `{sign}` in its line {}",
                    y + 1
                ));
            };
            layout.cells[a].links.push(b);
            layout.cells[b].links.push(a);
        }
        layout.check().map(|()| layout).map_err(str::to_owned)
    }

    fn check(&self) -> Result<(), &'static str> {
        let entry = self.cells.iter().position(|it| it.mark == Mark::Entry);
        let Some(entry) =
            entry.filter(|_| [Mark::Entry, Mark::Stairs].map(|it| self.count(it)) == [1, 1])
        else {
            return Err("draw exactly one `E` and one `S`");
        };
        if distances(self.cells.len(), entry, |it| &self.cells[it].links).contains(&None) {
            return Err("join every room, and the `S`, to the `E` by `-` and `|`");
        }
        let is_behind_stairs =
            |lair: &Cell| matches!(lair.links[..], [it] if self.cells[it].mark == Mark::Stairs);
        let mut lairs = self.cells.iter().filter(|it| it.mark == Mark::Lair);
        if self.count(Mark::Lair) > 1 || !lairs.all(is_behind_stairs) {
            return Err("draw at most one `B`, joined to the `S` and nothing else");
        }
        Ok(())
    }
}

fn cell((x, y, sign): (usize, usize, char)) -> Result<Cell, String> {
    let mark = match sign {
        'E' => Mark::Entry,
        '#' => Mark::Room,
        'S' => Mark::Stairs,
        'B' => Mark::Lair,
        _ => return Err("draw it with `E`, `#`, `S`, `B`, `-`, `|` and spaces alone".to_owned()),
    };
    if x % 2 == 1 || y % 2 == 1 {
        return Err(format!("leave one character between rooms; see its line {}", y + 1));
    }
    if x / 2 >= GRID.0 || y / 2 >= GRID.1 {
        return Err(format!("keep it within {} rooms across and {} down", GRID.0, GRID.1));
    }
    Ok(Cell { mark, at: (x / 2, y / 2), links: Vec::new() })
}

/// How many moves each of `rooms` is from `start`, where there is a way.
pub(crate) fn distances<'a>(
    rooms: usize,
    start: usize,
    links: impl Fn(usize) -> &'a [usize],
) -> Vec<Option<usize>> {
    let mut found = vec![None; rooms];
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((room, moves)) = queue.pop_front() {
        if found[room].is_none() {
            found[room] = Some(moves);
            queue.extend(links(room).iter().map(|&next| (next, moves + 1)));
        }
    }
    found
}

impl<'de> Deserialize<'de> for Layout {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

impl JsonSchema for Layout {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Layout".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "pattern": r"^[ESB#|\s-]+$" })
    }
}
