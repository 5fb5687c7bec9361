//! Locked bags that spawn with the only key to them inside.

use super::{Code, mentions, stock::Stock};
use crate::{DoorState, Item, ItemCopy, ItemId, MobId, Spawned, loader::World};

pub(crate) fn check(world: World) -> Option<()> {
    // A world with no locked bags must not come to depend on all its rooms.
    world.bag_outlines().keys().next()?;
    let items = world.items().all();
    items.values().find_map(|item| key_to(item))?;
    for room in world.rooms().all().values() {
        for spawn in &room.spawns {
            if let Spawned::Item(bag) = &spawn.what
                && let Some(key) = items.get(&bag.id).and_then(|item| key_to(item))
                && holds(bag, key)
                && !is_found_elsewhere(world, key, bag.id)
            {
                let message = format!(
                    "item {} is locked, and its key, item {key}, is only inside it",
                    bag.id
                );
                let help =
                    format!("move `itemid: {key}` out of its `contents`, to a room or a mob");
                world.warn(room.id, None, Code::LockedOut, message, help);
            }
        }
    }
    Some(())
}

/// The key to a bag that starts locked.
fn key_to(item: &Item) -> Option<ItemId> {
    item.bag.as_ref()?.lid.as_ref().filter(|lid| lid.state == DoorState::Locked)?.key
}

fn holds(bag: &ItemCopy, item: ItemId) -> bool {
    bag.contents.iter().any(|it| it.id == item || holds(it, item))
}

/// A script that holds either id may give the key or open the bag.
fn is_found_elsewhere(world: World, key: ItemId, bag: ItemId) -> bool {
    let (mut stock, numbers) = (Stock::outside(world, bag), mentions::all_numbers(world));
    stock.add_quests();
    world.rooms().all().keys().for_each(|&room| stock.add_room(room));
    numbers.iter().for_each(|&id| stock.add_mob(MobId(id)));
    stock.has(key) || numbers.contains(&key.0) || numbers.contains(&bag.0)
}
