//! Locked doors that no player can get past. The check walks the world as a player would, picking
//! up every key, and reports the doors at which the walk ends.

use std::{cell::LazyCell, collections::BTreeSet};

use super::{Code, mentions, stock::Stock};
use crate::{Door, DoorState, Exit, Item, MobId, RoomId, loader::World};

/// A locked door that the walk has come to.
struct Obstacle<'a> {
    room: RoomId,
    /// The exit's place among the room's exits.
    place: usize,
    exit: &'a Exit,
    door: &'a Door,
}

struct Walk<'a> {
    world: World<'a>,
    reached: BTreeSet<RoomId>,
    stock: Stock<'a>,
    obstacles: Vec<Obstacle<'a>>,
}

impl Walk<'_> {
    /// Visits these rooms, and all that they lead to without a locked door.
    fn enter(&mut self, mut waiting: Vec<RoomId>) {
        let rooms = self.world.rooms().all();
        while let Some(id) = waiting.pop() {
            let Some(room) = rooms.get(&id).filter(|_| self.reached.insert(id)) else { continue };
            self.stock.add_room(id);
            for (place, exit) in room.exits.iter().enumerate() {
                match exit.door.as_deref().filter(|door| door.closure.state == DoorState::Locked) {
                    Some(door) => self.obstacles.push(Obstacle { room: id, place, exit, door }),
                    None => waiting.push(exit.to),
                }
            }
        }
    }

    /// Goes on until no door is left that a key at hand fits, or that `yields` in another way.
    fn pass(&mut self, yields: impl Fn(&Obstacle) -> bool) {
        loop {
            let Self { obstacles, stock, reached, .. } = self;
            let passed = obstacles.extract_if(.., |it| {
                reached.contains(&it.exit.to)
                    || it.door.closure.key.is_some_and(|key| stock.has(key))
                    || yields(it)
            });
            let beyond = Vec::from_iter(passed.map(|it| it.exit.to));
            if beyond.is_empty() {
                return;
            }
            self.enter(beyond);
        }
    }
}

pub(crate) fn check(world: World) -> Option<()> {
    // A world with no doors must not come to depend on all its rooms.
    world.doors_into().key_from(RoomId(i32::MIN)).filter(|_| !*world.rules_are_faulty())?;
    let mut walk =
        Walk { world, reached: BTreeSet::new(), stock: Stock::new(world), obstacles: Vec::new() };
    walk.stock.add_quests();
    walk.enter(world.ways_in().keys().copied().collect());
    walk.pass(|_| false);
    walk.obstacles.first()?;

    // A script may give any item or mob whose id it holds, and so may have a file that is broken.
    let numbers = mentions::all_numbers(world);
    numbers.iter().for_each(|&id| walk.stock.add_mob(MobId(id)));
    let levers = mentions::scripts(world)
        .filter(|it| it.contains("SetDoorState") || it.contains("SetLocked"));
    let levers = Vec::from_iter(levers.map(str::to_lowercase));
    let has_picks =
        LazyCell::new(|| world.items().all().values().any(|it| it.kind == Item::LOCKPICKS));
    walk.pass(|&Obstacle { room, exit, door, .. }| {
        let far = door.other_side.as_ref().and_then(|name| world.ways_of(exit.to)?.exit(name));
        let names = far.into_iter().chain([exit]).flat_map(|side| {
            let doors = side.door.iter().flat_map(|door| door.keywords.iter().chain([&door.name]));
            doors.chain([&side.name]).map(|name| name.to_lowercase())
        });
        let is_scripted =
            Vec::from_iter(names).iter().any(|name| levers.iter().any(|it| it.contains(name)));
        // The door's key may have been lost to a mistake that is reported already.
        let mut sides = [room, exit.to].into_iter().filter_map(|it| world.rooms().all().get(&it));
        is_scripted
            || sides.any(|side| world.damaged_in_linking().has(&side.file))
            || match door.closure.key {
                Some(key) => numbers.contains(&key.0),
                None => door.closure.pins.is_some() && *has_picks,
            }
    });
    walk.obstacles.iter().for_each(|obstacle| report(world, obstacle));
    Some(())
}

fn report(world: World, Obstacle { room, place, exit, door }: &Obstacle) {
    let (fault, help) = match door.closure.key {
        Some(key) => (
            format!("nothing on this side of it gives its key, item {key}"),
            format!(
                "add `- itemid: {key}` to a room's `spawninfo`, or to a mob's `items`, on this side"
            ),
        ),
        None => (
            "it has no key, and nothing else unlocks it".to_owned(),
            "give it a `key`, or have a script call `SetDoorState`".to_owned(),
        ),
    };
    let message =
        format!("the locked {} keeps players out of room {}: {fault}", door.name, exit.to);
    world.warn(*room, Some(*place), Code::LockedOut, message, help);
}
