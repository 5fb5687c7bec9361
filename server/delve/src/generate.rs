//! Builds a floor from the run's seed and the floor's number.

use std::iter::repeat_n;

use chitter_minigame::Chance;

use crate::{
    defs::{Delve, Event, Layout, Mark, Rank, Rooms, haunts},
    exact::Exact,
    state::{Chest, Holds, Known, Make, Map, Piece, Room, Site, Ware},
};

/// After this many shuffles a floor is accepted, even if its enemies are crowded together.
const SHUFFLES: usize = 500;

#[derive(Clone, Copy, PartialEq)]
enum Filling {
    Combat,
    Treasure,
    Event,
}

/// A floor that is retreated from is built anew, so the retreats count too.
pub(crate) fn floor(delve: &Delve, site: Site, seed: u64, retreats: u64) -> Option<Map> {
    let dice = &mut Chance::stream(seed, retreats << 32 | site.depth as u64);
    let weights = site.floor.layouts.iter().map(|(name, weight)| (name, weight.get() as u32));
    let layout = site.dungeon.layouts.get(dice.weighted(weights)?)?;
    let is_crowded = dice.percent(site.floor.rooms.extra_combat.get());
    let fillings = fillings(site.floor.rooms, is_crowded, dice);
    let (fillings, _) = arrange(layout, fillings, site.dungeon.combats_in_a_row.get(), dice);
    let mut scenery: Vec<_> = (0..site.floor.scenery.len()).collect();
    dice.shuffle(&mut scenery);
    let mut scenery = scenery.into_iter().cycle();

    let boss = site.floor.boss.as_ref();
    let rooms = layout.cells.iter().zip(fillings).map(|(cell, filling)| {
        let holds = match cell.mark {
            Mark::Entry => Some(Holds::Entry),
            Mark::Stairs if boss.is_some() => Some(Holds::Threshold),
            Mark::Stairs => Some(Holds::Stairs),
            Mark::Lair => boss.map(|it| Holds::Boss(it.enemy.clone())),
            Mark::Room => filling.and_then(|it| fill(delve, site, it, dice)),
        };
        Room {
            holds: holds.unwrap_or(Holds::Nothing),
            at: cell.at,
            links: cell.links.clone(),
            scenery: filling.and_then(|_| scenery.next()).unwrap_or(0),
            known: Known::Not,
            from: None,
            foe: None,
            loot: Vec::new(),
        }
    });
    let here = layout.cells.iter().position(|it| it.mark == Mark::Entry)?;
    Some(Map { depth: site.depth, rooms: rooms.collect(), here })
}

/// Whether shuffling can keep a layout's enemies apart, even when there are most of them.
pub(crate) fn can_be_paced(layout: &Layout, rooms: Rooms, in_a_row: i32) -> bool {
    let dice = &mut Chance::new(0);
    arrange(layout, fillings(rooms, rooms.extra_combat.get() > 0, dice), in_a_row, dice).1
}

fn fillings(rooms: Rooms, is_crowded: bool, dice: &mut Chance) -> Vec<Filling> {
    let many = |filling, count: i32| repeat_n(filling, count as usize);
    let mut fillings: Vec<_> = many(Filling::Treasure, rooms.treasure.get())
        .chain(many(Filling::Event, rooms.event.get()))
        .collect();
    dice.shuffle(&mut fillings);
    if let Some(first) = fillings.first_mut().filter(|_| is_crowded) {
        *first = Filling::Combat;
    }
    fillings.extend(many(Filling::Combat, rooms.combat.get()));
    fillings
}

/// What each cell holds, and whether no more than `in_a_row` combats lie in a row.
fn arrange(
    layout: &Layout,
    mut fillings: Vec<Filling>,
    in_a_row: i32,
    dice: &mut Chance,
) -> (Vec<Option<Filling>>, bool) {
    let mut cells = Vec::new();
    let is_paced = (0..SHUFFLES).any(|_| {
        dice.shuffle(&mut fillings);
        let mut next = fillings.iter().copied();
        cells =
            layout.cells.iter().map(|it| (it.mark == Mark::Room).then(|| next.next())?).collect();
        !(0..cells.len())
            .any(|cell| starts_row(layout, &cells, cell, &mut Vec::new(), in_a_row + 1))
    });
    (cells, is_paced)
}

/// Whether `length` combats can be walked through from `cell`, keeping off `path`.
fn starts_row(
    layout: &Layout,
    cells: &[Option<Filling>],
    cell: usize,
    path: &mut Vec<usize>,
    length: i32,
) -> bool {
    if cells[cell] != Some(Filling::Combat) || path.contains(&cell) {
        return false;
    }
    path.push(cell);
    let mut onward = layout.cells[cell].links.iter();
    let found =
        length == 1 || onward.any(|&next| starts_row(layout, cells, next, path, length - 1));
    path.pop();
    found
}

fn fill(delve: &Delve, site: Site, filling: Filling, dice: &mut Chance) -> Option<Holds> {
    let (dungeon, hoard) = (&site.dungeon.id, &site.floor.chests);
    Some(match filling {
        Filling::Combat => {
            Holds::Enemy(dice.pick(&delve.roster(Rank::Basic, dungeon, site.depth))?.id.clone())
        }
        Filling::Treasure => {
            let (locked, ornate) = (hoard.locked.get() as u32, hoard.ornate.get() as u32);
            let odds = [
                (Make::Locked, locked),
                (Make::Ornate, ornate),
                (Make::Plain, 100 - locked - ornate),
            ];
            Holds::Chest(Chest { make: dice.weighted(odds)?, seed: dice.seed() })
        }
        Filling::Event => {
            let events: Vec<_> =
                delve.events.iter().filter(|it| haunts(&it.floors, dungeon, site.depth)).collect();
            let event = dice.pick(&events)?;
            Holds::Event { id: event.id.clone(), stall: stall(delve, event, dice) }
        }
    })
}

fn stall(delve: &Delve, event: &Event, dice: &mut Chance) -> Vec<Ware> {
    let Some(stall) = event.stall else { return Vec::new() };
    let mut items: Vec<_> = delve.consumables().filter(|it| it.sold.is_some()).collect();
    dice.shuffle(&mut items);
    let wares = items.into_iter().take(stall.wares.get() as usize).map(|item| Ware {
        piece: Piece::new(&item.id),
        price: Exact::of(item.price()).percent(stall.price.get()).ceil(),
    });
    wares.collect()
}
