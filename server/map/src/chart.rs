//! Cuts a zone into floors, and describes its rooms' exits and spawns.

use std::{cmp::Reverse, collections::BTreeMap};

use chitter_content::{
    Content, Door, Exit, Room, RoomFlag, RoomId, Spawn, Spawned, Visibility, Zone, layout,
};

/// A column and a row.
pub(crate) type Spot = (i32, i32);

/// Rooms that can be drawn on one grid.
pub(crate) struct Floor {
    /// The number of a connected part of the zone. Floors of one part lie above one another, and
    /// share their columns.
    pub(crate) part: usize,
    pub(crate) name: String,
    pub(crate) rooms: BTreeMap<RoomId, Spot>,
}

/// The zone's floors. Each part that directions connect lists its highest floor first. A room that
/// falls on another room's cell goes on an extra floor.
pub(crate) fn floors(content: &Content, zone: &Zone) -> Vec<Floor> {
    let mut floors = Vec::new();
    for (part, layout) in layout::lay_out_zone(content, zone).into_iter().enumerate() {
        let mut tenants = BTreeMap::new();
        let mut levels: BTreeMap<_, BTreeMap<_, _>> = BTreeMap::new();
        for (room, cell) in layout.cells {
            let earlier: &mut usize = tenants.entry(cell).or_default();
            levels.entry((Reverse(cell.z), *earlier)).or_default().insert(room, (cell.x, cell.y));
            *earlier += 1;
        }
        floors.extend(levels.into_iter().map(|((Reverse(z), layer), rooms)| {
            let mut name = if part == 0 {
                format!("Floor {z}")
            } else {
                format!("Part {}, floor {z}", part + 1)
            };
            if layer > 0 {
                name += ", on cells that are taken";
            }
            Floor { part, name, rooms }
        }));
    }
    floors
}

/// Where an exit from `from` ends, if a straight line on this grid would show it correctly.
pub(crate) fn line_end(rooms: &BTreeMap<RoomId, Spot>, from: Spot, exit: &Exit) -> Option<Spot> {
    let step = layout::Cell::from(exit.direction?) * exit.length;
    let end = (from.0 + step.x, from.1 + step.y);
    (step.z == 0 && !exit.gap && rooms.get(&exit.to) == Some(&end)).then_some(end)
}

/// How an exit is hidden, if it is.
pub(crate) fn secrecy(exit: &Exit) -> Option<String> {
    match exit.visibility {
        Visibility::Open => None,
        Visibility::Secret => Some("secret".to_owned()),
        Visibility::Searchable(difficulty) => Some(format!("search {difficulty}")),
    }
}

/// Describes an exit, as in "up to 12", adding the other zone's name, how the exit is hidden and
/// its door, if they apply.
pub(crate) fn describe_exit(content: &Content, zone: &Zone, exit: &Exit) -> String {
    let beyond = &content.rooms[&exit.to].zone;
    let elsewhere = if *beyond == zone.name { String::new() } else { format!(" in {beyond}") };
    let hidden = secrecy(exit).map(|how| format!(" ({how})")).unwrap_or_default();
    let door = exit.door.as_deref().map(describe_door).unwrap_or_default();
    format!("{} to {}{elsewhere}{hidden}{door}", exit.name, exit.to)
}

fn describe_door(Door { name, closure, .. }: &Door) -> String {
    let key = closure.key.map(|key| format!(", key {key}")).unwrap_or_default();
    format!(" ({} {name}{key})", closure.state.name())
}

/// What is special about a room's rules, as in "no mobs, peaceful".
pub(crate) fn describe_flags(room: &Room) -> Option<String> {
    let flags = room.flags.iter().map(RoomFlag::name);
    let words = Vec::from_iter(room.no_mobs.then_some("no mobs").into_iter().chain(flags));
    (!words.is_empty()).then(|| words.join(", "))
}

/// Describes a spawn entry, as in "2-3 rat (70%)".
pub(crate) fn describe_spawn(content: &Content, spawn: &Spawn) -> String {
    let what = match &spawn.what {
        Spawned::Mob(mob) => mob.name.as_ref().unwrap_or(&content.mobs[&mob.id].name).clone(),
        Spawned::Item(item) => content.items[&item.id].name.clone(),
        Spawned::Stash { item, .. } => format!("stashed {}", content.items[item].name),
        Spawned::Loot(tables) => format!("loot from {}", tables.join(", ")),
        Spawned::Gold(amount) => format!("{amount} gold"),
    };
    let number = match spawn.count {
        (1, 1) => String::new(),
        (fewest, most) if fewest == most => format!("{most} "),
        (fewest, most) => format!("{fewest}-{most} "),
    };
    let chance = if spawn.chance < 100 { format!(" ({}%)", spawn.chance) } else { String::new() };
    format!("{number}{what}{chance}")
}
