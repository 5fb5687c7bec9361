//! The bags that an actor can reach into, and moving items in and out of them.

use chitter_content::DoorState;

use crate::{
    Game,
    state::{ActorId, Item, ItemList, Position, Spot},
    systems::{belongings, spawning},
};

/// The items that an actor carries, wears or sees on the floor, in the order in which `2.sack`
/// counts them.
pub(crate) fn items(game: &Game, actor: ActorId) -> impl Iterator<Item = (Spot, &Item)> {
    let (own, room) = (&game.state[actor].durable, game.state.room(game.state[actor].room()));
    (own.pack.iter().enumerate().map(|(at, item)| (Spot::Pack(at), item)))
        .chain(own.worn.iter().map(|(&slot, item)| (Spot::Worn(slot), item)))
        .chain(room.visible().map(|(at, it)| (Spot::Floor(at), &it.item)))
}

/// Those of [`items`] that are bags.
pub(crate) fn bags(game: &Game, actor: ActorId) -> impl Iterator<Item = (Spot, &Item)> {
    items(game, actor).filter(|(_, item)| game.is_bag(item))
}

pub(crate) fn item(game: &Game, actor: ActorId, spot: Spot) -> Option<&Item> {
    let own = &game.state[actor].durable;
    match spot {
        Spot::Pack(at) => own.pack.get(at),
        Spot::Worn(slot) => own.worn.get(&slot),
        Spot::Floor(at) => {
            let floor = &game.state.room(game.state[actor].room()).saved.floor;
            floor.get(at).filter(|it| it.hidden.is_none() && it.inside.is_none()).map(|it| &it.item)
        }
    }
}

pub(crate) fn position(game: &Game, actor: ActorId, spot: Spot) -> Option<Position> {
    Some(match spot {
        Spot::Pack(at) => ItemList::Pack(actor).at(at),
        Spot::Worn(slot) => {
            let mut slots = game.state[actor].durable.worn.keys();
            ItemList::Worn(actor).at(slots.position(|&it| it == slot)?)
        }
        Spot::Floor(at) => ItemList::Floor(game.state[actor].room()).at(at),
    })
}

/// Where the bag with this handle is now, which may not be where it was last seen.
pub(crate) fn find(game: &Game, actor: ActorId, last_seen: Spot, handle: &str) -> Option<Spot> {
    if item(game, actor, last_seen).is_some_and(|it| it.handle() == handle) {
        return Some(last_seen);
    }
    bags(game, actor).find(|(_, it)| it.handle() == handle).map(|(spot, _)| spot)
}

/// A bag that is about to be changed. If it is a spawned one, the wait for its refill starts.
fn disturb(game: &mut Game, actor: ActorId, spot: Spot) -> Option<&mut Item> {
    let room = game.state[actor].room();
    match spot {
        Spot::Pack(at) => game.state.durable_mut(actor).pack.get_mut(at),
        Spot::Worn(slot) => game.state.durable_mut(actor).worn.get_mut(&slot),
        Spot::Floor(at) => {
            if let Some(entry) = game.state.room(room).saved.floor.get(at)?.entry {
                spawning::start_respawn(game, room, entry);
            }
            belongings::bag_on_floor(game, room, at)
        }
    }
}

pub(crate) fn set_lid(game: &mut Game, actor: ActorId, spot: Spot, state: DoorState) {
    if let Some(bag) = disturb(game, actor, spot) {
        bag.set_lid(state);
    }
}

/// Moves the items at these indexes from the actor's pack into a bag, which is not among them and
/// has room.
pub(crate) fn put_in(game: &mut Game, actor: ActorId, spot: Spot, places: &[usize]) {
    let mut items = belongings::lose(game, actor, places);
    let spot = match spot {
        Spot::Pack(at) => Spot::Pack(at - places.iter().filter(|&&gone| gone < at).count()),
        Spot::Worn(_) => spot,
        Spot::Floor(_) => {
            items.iter_mut().for_each(|item| belongings::claim(game, actor, item));
            spot
        }
    };
    match disturb(game, actor, spot) {
        Some(bag) => bag.contents.extend(items),
        None => items.into_iter().for_each(|item| belongings::gain(game, actor, item)),
    }
}

/// Takes the items at these indexes out of a bag.
pub(crate) fn take_out(game: &mut Game, actor: ActorId, spot: Spot, places: &[usize]) -> Vec<Item> {
    let taken =
        disturb(game, actor, spot).map(|bag| belongings::extract(&mut bag.contents, places));
    taken.into_iter().flatten().map(Item::unpacked).collect()
}
