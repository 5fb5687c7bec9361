//! Bags that lie where a spawn entry put them. Their own contents are renewed, and what anyone has
//! added is never destroyed.

use chitter_content::{ItemCopy, RoomId};

use crate::{
    Game,
    state::{FloorItem, Item, SpawnKey},
    systems::{belongings, loot},
};

/// Rolls afresh the contents of the bags that an entry has spawned, and shuts them as they were at
/// first.
pub(crate) fn refill(game: &mut Game, room: RoomId, key: SpawnKey, copy: &ItemCopy) {
    if game.bag(copy.id).is_none() {
        return;
    }
    for at in 0..game.state.room(room).saved.floor.len() {
        if game.state.room(room).saved.floor[at].entry == Some(key) {
            // The old contents go first, or they would count against the new ones' caps.
            let bag = &mut game.state.room_mut(room).floor[at].item;
            bag.contents = bag.take_inside(&Item::was_added);
            let mut bag = bag.clone();
            loot::furnish(game, &mut bag, copy);
            game.state.room_mut(room).floor[at].item = bag;
        }
    }
}

/// Whether a bag that an entry has spawned lacks something, by a failed chance or a cap, that
/// another roll might bring.
pub(crate) fn is_short(game: &Game, room: RoomId, key: SpawnKey, copy: &ItemCopy) -> bool {
    let Some(bag) = game.bag(copy.id) else { return false };
    let has_loot = !bag.loot_of(copy).is_empty();
    let wanted = (bag.contents_of(copy).len() + usize::from(has_loot)).min(bag.capacity);
    let spawned = game.state.room(room).saved.floor.iter().filter(|it| it.entry == Some(key));
    spawned
        .map(|it| it.item.contents.iter().filter(|it| !it.was_added()))
        .any(|it| it.count() < wanted)
}

/// Whether someone has put anything in an item.
pub(crate) fn has_additions(item: &Item) -> bool {
    item.with_contents().skip(1).any(Item::was_added)
}

/// Removes the spawned items that `goes` picks from a floor. What was added to them is left there.
pub(crate) fn remove(game: &mut Game, room: RoomId, goes: impl Fn(&FloorItem) -> bool) {
    let gone = Vec::from_iter(game.state.room_mut(room).floor.extract_if(.., |it| goes(it)));
    for item in gone.into_iter().flat_map(|mut it| it.item.take_inside(&Item::was_added)) {
        belongings::lay(game, room, None, item);
    }
}
