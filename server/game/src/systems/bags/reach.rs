//! The bags that an actor can reach into, and moving items in and out of them.

use chitter_content::DoorState;

use crate::{
    Game,
    state::{ActorId, Item, Location},
    systems::belongings,
};

/// The bags among the items that an actor has at hand.
pub(crate) fn bags(game: &Game, actor: ActorId) -> impl Iterator<Item = (Location, &Item)> {
    Location::at_hand(game, actor).filter(|(_, item)| game.is_bag(item))
}

/// Where the bag with this handle is now, which may not be where it was last seen.
pub(crate) fn find(
    game: &Game,
    actor: ActorId,
    last_seen: Location,
    handle: &str,
) -> Option<Location> {
    let alike = bags(game, actor).filter(|(_, it)| it.handle() == handle);
    alike.map(|(location, _)| location).min_by_key(|&location| location != last_seen)
}

/// A bag that is about to be changed. If it is a spawned one, the wait for its refill starts.
fn disturb(game: &mut Game, location: Location) -> Option<&mut Item> {
    let position = location.position(game);
    game.note_disturbed_bag(&position);
    match location {
        Location::Floor(room, at) => belongings::bag_on_floor(game, room, at),
        _ => game.state.item_mut(&position),
    }
}

pub(crate) fn set_lid(game: &mut Game, location: Location, state: DoorState) {
    if let Some(bag) = disturb(game, location) {
        bag.set_lid(state);
    }
}

/// Moves the items at these indexes from the actor's pack into a bag, which is not among them and
/// has room.
pub(crate) fn put_in(game: &mut Game, actor: ActorId, location: Location, places: &[usize]) {
    let mut items = belongings::lose(game, actor, places);
    let location = match location {
        Location::Pack(_, at) => {
            Location::Pack(actor, at - places.iter().filter(|&&gone| gone < at).count())
        }
        Location::Worn(..) => location,
        Location::Floor(..) => {
            items.iter_mut().for_each(|item| belongings::claim(game, actor, item));
            location
        }
    };
    match disturb(game, location) {
        Some(bag) => bag.contents.extend(items),
        None => items.into_iter().for_each(|item| belongings::gain(game, actor, item)),
    }
}

/// Takes the items at these indexes out of a bag.
pub(crate) fn take_out(game: &mut Game, location: Location, places: &[usize]) -> Vec<Item> {
    let taken = disturb(game, location).map(|bag| belongings::extract(&mut bag.contents, places));
    taken.into_iter().flatten().map(Item::unpacked).collect()
}
