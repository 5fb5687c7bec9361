//! What a zone holds when it is freshly stocked.

use std::{
    collections::BTreeMap,
    fmt::{self, Display},
};

use chitter_content::{ItemId, Loaded, MobId, RoomId, Spawned};
use chitter_game::{Input, RoomView};
use chitter_text::{Text, count, pad};
use serde::Serialize;

use super::{Runs, SimError, report::mean};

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
    /// The items, whether in plain sight, hidden or in containers.
    pub items: BTreeMap<ItemId, Spread>,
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
    fn new(name: &str, counts: impl Iterator<Item = usize>) -> Self {
        let counts: Vec<u64> = counts.map(|count| count as u64).collect();
        Self {
            name: name.to_owned(),
            mean: mean(counts.iter().copied()).unwrap_or(0.0),
            min: counts.iter().copied().min().unwrap_or(0),
            max: counts.iter().copied().max().unwrap_or(0),
            present: mean(counts.iter().map(|&count| u64::from(count > 0))).unwrap_or(0.0),
        }
    }
}

/// Measures a zone's spawns. Each run stocks the zone, and resets it once so that `onReset` scripts
/// run.
pub fn spawns(world: &Loaded, zone: &str, runs: Runs<'_>) -> Result<SpawnReport, SimError> {
    let content = &world.content;
    let zone = content.find_zone(zone)?;
    let censuses = runs.play(world, |factory, seed| {
        let mut game = factory.game(seed)?;
        game.apply(Input::ResetZone(zone.name.clone()));
        let mut census = game.view_zone(zone);
        for (&room, view) in &mut census {
            view.items = game.items_in(room);
        }
        Ok(census)
    })?;
    let stock = |title: String, rooms: &[RoomId]| {
        let seen: Vec<Vec<&RoomView>> = censuses
            .iter()
            .map(|census| rooms.iter().map(|room| &census[room]).collect())
            .collect();
        let mut stock = Stock { title, mobs: BTreeMap::new(), items: BTreeMap::new() };
        // A thing that has a spawn entry but never appeared is reported too, as 0.
        let listed =
            || rooms.iter().flat_map(|room| &content.rooms[room].spawns).map(|spawn| &spawn.what);
        let mobs = listed()
            .filter_map(|what| if let Spawned::Mob(mob) = what { Some(mob.id) } else { None });
        for id in mobs.chain(seen.iter().flatten().flat_map(|view| &view.mobs).map(|mob| mob.mobid))
        {
            let number = |views: &Vec<&RoomView>| {
                views.iter().flat_map(|it| &it.mobs).filter(|it| it.mobid == id).count()
            };
            stock
                .mobs
                .entry(id)
                .or_insert_with(|| Spread::new(&content.mobs[&id].name, seen.iter().map(number)));
        }
        let items = listed().filter_map(|what| match what {
            Spawned::Item(item) => Some(&item.id),
            Spawned::Stash { item, .. } => Some(item),
            Spawned::Mob(_) | Spawned::Gold(_) => None,
        });
        for &id in items.chain(seen.iter().flatten().flat_map(|view| &view.items)) {
            let number = |views: &Vec<&RoomView>| {
                views.iter().flat_map(|it| &it.items).filter(|&&it| it == id).count()
            };
            stock
                .items
                .entry(id)
                .or_insert_with(|| Spread::new(&content.items[&id].name, seen.iter().map(number)));
        }
        stock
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
            let mobs = stock.mobs.iter().map(|(id, spread)| (format!("mob {id}"), spread));
            let lines: Vec<_> =
                mobs.chain(stock.items.iter().map(|(id, it)| (format!("item {id}"), it))).collect();
            writeln!(f, "{id}{}{}", stock.title, if lines.is_empty() { ": nothing" } else { "" })?;
            for (id, Spread { name, mean, min, max, present }) in lines {
                let (what, range) =
                    (pad(&format!("{} ({id})", Text::from(name)), 36), format!("{min}-{max}"));
                writeln!(f, "  {what}{mean:>7.2}{range:>9}{:>8.1}%", present * 100.0)?;
            }
        }
        Ok(())
    }
}
