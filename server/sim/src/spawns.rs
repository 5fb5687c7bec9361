//! What a zone holds when it is freshly stocked.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::{self, Display},
};

use chitter_content::{ItemId, Loaded, MobId, RoomId};
use chitter_game::{Input, RoomCensus};
use chitter_text::{Text, count, pad};
use serde::Serialize;

use crate::{Runs, SimError, figures::mean, listed::Listed};

/// The result of `sim spawns`. Users' scripts depend on its field names in JSON.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SpawnReport {
    pub zone: String,
    pub seed: u64,
    pub runs: usize,
    pub rooms: BTreeMap<RoomId, Stock>,
    /// The totals for the whole zone.
    pub total: Stock,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Stock {
    pub title: String,
    pub mobs: BTreeMap<MobId, Spread>,
    /// The items, whether in plain sight, hidden, or in containers or bags.
    pub items: BTreeMap<ItemId, Spread>,
    /// The items that mobs carry or wear.
    pub carried: BTreeMap<ItemId, Spread>,
    /// The gold on the floor, in containers and on mobs.
    pub gold: Spread,
}

/// How many of one thing the runs found.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Spread {
    pub name: String,
    pub mean: f64,
    pub min: u64,
    pub max: u64,
    /// The share of runs that found at least one.
    pub present: f64,
}

impl Spread {
    fn new(name: &str, counts: impl Iterator<Item = u64>) -> Self {
        let counts = Vec::from_iter(counts);
        Self {
            name: name.to_owned(),
            mean: mean(counts.iter().copied()).unwrap_or(0.0),
            min: counts.iter().copied().min().unwrap_or(0),
            max: counts.iter().copied().max().unwrap_or(0),
            present: mean(counts.iter().map(|&count| u64::from(count > 0))).unwrap_or(0.0),
        }
    }
}

/// The spread of each thing that is `listed`, or that any run found in one part of its rooms.
fn spreads<'a, Id: Ord + Copy>(
    runs: &[Vec<&RoomCensus>],
    mut listed: BTreeSet<Id>,
    part: fn(&RoomCensus) -> &Vec<Id>,
    name: impl Fn(Id) -> &'a String,
) -> BTreeMap<Id, Spread> {
    listed.extend(runs.iter().flatten().flat_map(|room| part(room)));
    let spread = |id: Id| {
        let number = |rooms: &Vec<&RoomCensus>| {
            rooms.iter().flat_map(|room| part(room)).filter(|&&it| it == id).count() as u64
        };
        (id, Spread::new(name(id), runs.iter().map(number)))
    };
    listed.into_iter().map(spread).collect()
}

/// Measures a zone's spawns. Each run stocks the zone, and resets it once so that `onReset` scripts
/// run.
pub fn spawns(world: &Loaded, zone: &str, runs: Runs<'_>) -> Result<SpawnReport, SimError> {
    let content = &world.content;
    let zone = content.find_zone(zone)?;
    let censuses = runs.play(world, |factory, seed| {
        let mut game = factory.game(seed)?;
        game.apply(Input::ResetZone(zone.name.clone()));
        Ok(BTreeMap::from_iter(zone.rooms.iter().map(|&room| (room, game.room_census(room)))))
    })?;
    let stock = |title: String, rooms: &[RoomId]| {
        let seen: Vec<Vec<&RoomCensus>> = censuses
            .iter()
            .map(|census| rooms.iter().map(|room| &census[room]).collect())
            .collect();
        // A thing that could have appeared but never did is reported too, as 0.
        let listed = Listed::in_rooms(content, rooms);
        let item = |id: ItemId| &content.items[&id].name;
        let gold = seen.iter().map(|rooms| rooms.iter().map(|it| it.gold).sum());
        Stock {
            title,
            mobs: spreads(&seen, listed.mobs, |it| &it.mobs, |id| &content.mobs[&id].name),
            items: spreads(&seen, listed.items, |it| &it.items, item),
            carried: spreads(&seen, listed.carried, |it| &it.carried, item),
            gold: Spread::new("gold", gold),
        }
    };
    let rooms = zone
        .rooms
        .iter()
        .map(|room| (*room, stock(content.rooms[room].title.to_string(), &[*room])));
    Ok(SpawnReport {
        zone: zone.name.to_string(),
        seed: runs.seed,
        runs: runs.count,
        rooms: rooms.collect(),
        total: stock("The whole zone".to_owned(), &Vec::from_iter(zone.rooms.clone())),
    })
}

impl Display for SpawnReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}: {}", Text::from(&self.zone), count(self.runs, "reset"))?;
        writeln!(f, "{:<38}{:>7}{:>9}{:>9}", "", "mean", "range", "present")?;
        let rooms = self.rooms.iter().map(|(id, stock)| (format!("{id} "), stock));
        for (id, stock) in rooms.chain([(String::new(), &self.total)]) {
            let line =
                |kind, id: i32, it: &Spread| format!("{} ({kind} {id})", Text::from(&it.name));
            let mut lines =
                Vec::from_iter(stock.mobs.iter().map(|(id, it)| (line("mob", id.0, it), it)));
            lines.extend(stock.items.iter().map(|(id, it)| (line("item", id.0, it), it)));
            lines.extend(stock.carried.iter().map(|(id, it)| (line("carried item", id.0, it), it)));
            lines.extend((stock.gold.max > 0).then(|| ("gold".to_owned(), &stock.gold)));
            writeln!(f, "{id}{}{}", stock.title, if lines.is_empty() { ": nothing" } else { "" })?;
            for (what, Spread { mean, min, max, present, .. }) in lines {
                let (what, range) = (pad(&what, 36), format!("{min}-{max}"));
                writeln!(f, "  {what}{mean:>7.2}{range:>9}{:>8.1}%", present * 100.0)?;
            }
        }
        Ok(())
    }
}
