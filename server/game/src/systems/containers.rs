//! Chests and other containers. An item in a container is kept in the room's `floor` list, marked
//! with the container's name.

use chitter_content::{Container, RoomId};
use chitter_text::text;

use super::{
    belongings, caps, loot,
    refusal::{Refusal, refuse},
};
use crate::{
    Game,
    state::{ActorId, FloorItem, Item, Thing},
};

/// The level of the search skill that finds an item which someone has stashed.
pub(crate) const STASH_DIFFICULTY: i32 = 2;

pub(crate) fn inside(name: &str, item: Item) -> FloorItem {
    FloorItem { inside: Some(name.to_owned()), ..FloorItem::dropped(item) }
}

/// Replaces the parts in a container with the product of the first recipe that they satisfy, and
/// returns the product. A bag is a part only when it is empty, and a sample never is. It refuses, and
/// uses nothing up, if the product's `max` is reached.
pub(crate) fn craft(
    game: &mut Game,
    maker: ActorId,
    container: &Container,
) -> Result<Option<Item>, Refusal> {
    let room = game.state[maker].room();
    let found = container.recipes.iter().find_map(|(made, parts)| {
        let mut inside: Vec<_> = game.state.room(room).within(Some(&container.name)).collect();
        inside.retain(|(_, floor_item)| {
            floor_item.item.contents.is_empty() && floor_item.item.is_real()
        });
        let mut take = |part| {
            let at = inside.iter().position(|(_, floor_item)| floor_item.item.id == part)?;
            Some(inside.swap_remove(at).0)
        };
        let places = parts.iter().map(|&part| take(part)).collect::<Option<Vec<_>>>()?;
        Some((*made, parts.contains(made), places))
    });
    let Some((id, replaces_its_like, places)) = found else { return Ok(None) };
    if !replaces_its_like && caps::is_reached(game, Thing::Item(id)) {
        return refuse(text![
            "Nothing comes of that, for the world has no room for another ",
            game.item_name(id),
            "."
        ]);
    }
    belongings::pick_up(game, room, &places);
    let made = loot::new_item(game, id);
    belongings::leave(game, maker, room, [inside(&container.name, made.clone())]);
    Ok(Some(made))
}

/// Leaves on the floor whatever was in containers that the room no longer has.
pub(crate) fn spill_lost(game: &mut Game, id: RoomId) {
    let (room, saved) = (game.room(id).clone(), &game.state.room(id).saved);
    let is_lost = |name: &String| room.container(name).is_none();
    if saved.floor.iter().flat_map(|it| &it.inside).chain(saved.container_gold.keys()).any(is_lost)
    {
        let saved = game.state.room_mut(id);
        for floor_item in &mut saved.floor {
            floor_item.inside.take_if(|name| is_lost(name));
        }
        let coins =
            saved.container_gold.extract_if(.., |name, _| is_lost(name)).map(|(_, gold)| gold);
        saved.gold = coins.fold(saved.gold, u64::saturating_add);
    }
}
