//! Adding and removing items for scripts, so that a bag's contents are neither lost nor doubled.
//!
//! A script moves an item by destroying it in one place and adding its copy in another, in either
//! order, and it may do only one of the two. So a copy is added empty, and a bag that is destroyed
//! leaves its contents behind. When the second half of a move comes, the contents follow the bag.

use super::arguments::NewItem;
use crate::{
    Game,
    script::{HalfMove, Holder, ItemObject},
    state::Item,
    systems::belongings,
};

/// Adds an item, if it is one that the world has. Returns whether it did.
pub(super) fn add(game: &mut Game, holder: Holder, new: NewItem) -> bool {
    let Some(mut item) = new.item else { return false };
    if let Some(source) = new.source {
        let copy = game.scripts.items.get(source.0);
        match copy.half_move.take() {
            Some(HalfMove::Removed(from, contents)) => {
                item.contents = contents.iter().filter_map(|it| take(game, &from, it)).collect();
            }
            _ if copy.has_live_contents() => {
                copy.half_move = Some(HalfMove::Added(holder.clone(), Box::new(item.clone())));
            }
            _ => {}
        }
    }
    receive(game, &holder, item);
    true
}

/// Destroys the item that `source` is a copy of. Returns whether the holder had it.
pub(super) fn remove(game: &mut Game, holder: Holder, source: ItemObject) -> bool {
    let original = source.original(game);
    let Some(mut item) = take(game, &holder, &original) else { return false };
    let copy = game.scripts.items.get(source.0);
    copy.is_gone = true;
    copy.catch_up(&item);
    if item.contents.is_empty() {
        return true;
    }
    // Whatever the script has taken out of its copy is not to come back.
    if copy.current.contents != item.contents {
        item.contents.clone_from(&copy.current.contents);
        item.set_last_owner(item.last_owner.0);
    }
    let contents = item.take_contents();
    let twin = match copy.half_move.take() {
        Some(HalfMove::Added(to, twin)) => find_mut(game, &to, &twin),
        _ => None,
    };
    match twin {
        Some(twin) => twin.contents = contents,
        None => {
            contents.iter().for_each(|it| receive(game, &holder, it.clone()));
            game.scripts.items.get(source.0).half_move = Some(HalfMove::Removed(holder, contents));
        }
    }
    true
}

fn receive(game: &mut Game, holder: &Holder, item: Item) {
    match holder {
        Holder::Pack(actor) => belongings::gain(game, *actor, item),
        Holder::Pet(owner) => game.change_pet(*owner, |pet| pet.items.push(item)),
        Holder::Room(room, container) => belongings::lay(game, *room, container.clone(), item),
    }
}

/// Takes out one item that equals `item`.
fn take(game: &mut Game, holder: &Holder, item: &Item) -> Option<Item> {
    let place = position(game, holder, item)?;
    match *holder {
        Holder::Pack(actor) => belongings::lose(game, actor, &[place]).pop(),
        Holder::Pet(owner) => {
            let mut taken = None;
            game.change_pet(owner, |pet| taken = Some(pet.items.remove(place)));
            taken
        }
        Holder::Room(room, _) => belongings::pick_up(game, room, &[place]).pop(),
    }
}

fn position(game: &Game, holder: &Holder, item: &Item) -> Option<usize> {
    match holder {
        Holder::Pack(actor) => item.find_among(game.state[*actor].durable.pack.iter().enumerate()),
        Holder::Pet(owner) => item.find_among(game.pet(*owner)?.items.iter().enumerate()),
        Holder::Room(room, container) => {
            let within = game.state.room(*room).within(container.as_deref());
            item.find_among(within.map(|(place, it)| (place, &it.item)))
        }
    }
}

/// An item that equals `item`, and is about to be filled with what may be a player's.
fn find_mut<'a>(game: &'a mut Game, holder: &Holder, item: &Item) -> Option<&'a mut Item> {
    if matches!(*holder, Holder::Pack(it) | Holder::Pet(it) if !game.state.is_present(it)) {
        return None;
    }
    let place = position(game, holder, item)?;
    match *holder {
        Holder::Pack(actor) => {
            let is_mob = game.state[actor].mob().is_some();
            let durable = game.state.durable_mut(actor);
            durable.is_entrusted |= is_mob;
            durable.pack.get_mut(place)
        }
        Holder::Pet(owner) => game.state.durable_mut(owner).pet.as_mut()?.items.get_mut(place),
        Holder::Room(room, _) => belongings::bag_on_floor(game, room, place),
    }
}
