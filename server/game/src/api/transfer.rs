//! Adding and removing items for scripts, so that a bag's contents are neither lost nor doubled.
//!
//! A script moves an item by destroying it in one place and adding its copy in another, in either
//! order, and it may do only one of the two. So a copy is added empty, and a bag that is destroyed
//! leaves its contents behind. When the second half of a move comes, the contents follow the bag.

use super::arguments::NewItem;
use crate::{
    Game,
    script::{HalfMove, Holder, ItemObject},
    state::{Item, ItemList, Keeper, Position},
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
    let position = find_original(game, &holder, source);
    let Some(mut item) = position.and_then(|it| game.take_item(&it)) else { return false };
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
    game.take_item(&position(game, holder, item)?)
}

/// Where the holder has the item that `source` is a copy of, or else an equal one.
fn find_original(game: &mut Game, holder: &Holder, source: ItemObject) -> Option<Position> {
    let real = game.locate_item(source.0);
    let copy = game.scripts.items.get(source.0);
    let has_moved = real.is_none() && copy.position.is_some() && !copy.is_gone;
    let original = copy.original.clone();
    // As in GoMud, what is worn or hidden is spared, and of equal loose items the first is taken.
    let is_bagged = |position: &Position| !position.within.is_empty();
    let bagged = real.filter(|real| is_bagged(real) && keeps(game, holder, real));
    bagged.or_else(|| position(game, holder, &original)).or_else(|| match *holder {
        // An item that no script follows is not traced from one of an actor's lists to another.
        Holder::Pack(actor) if has_moved => (Keeper::Actor(actor).lists().into_iter())
            .find_map(|list| game.state.locate(&original, Some(&list.at(0))).filter(is_bagged)),
        _ => None,
    })
}

/// Whether the holder has what is at a position, even in a bag that is worn or on a pet.
fn keeps(game: &Game, holder: &Holder, position: &Position) -> bool {
    match holder {
        Holder::Pack(actor) => position.list.keeper() == Keeper::Actor(*actor),
        Holder::Pet(owner) => position.list == ItemList::Pet(*owner),
        Holder::Room(room, container) => {
            let floor = &game.state.room(*room).saved.floor;
            position.list == ItemList::Floor(*room)
                && (container.is_none() || floor[position.index].inside == *container)
        }
    }
}

/// The items that lie where [`receive`] puts them.
fn loose_items<'a>(game: &'a Game, holder: &Holder) -> Vec<(Position, &'a Item)> {
    let list = match holder {
        Holder::Pack(actor) => ItemList::Pack(*actor),
        Holder::Pet(owner) => ItemList::Pet(*owner),
        Holder::Room(room, container) => {
            let within = game.state.room(*room).within(container.as_deref());
            return within.map(|(at, it)| (ItemList::Floor(*room).at(at), &it.item)).collect();
        }
    };
    (0..).map(|at| list.at(at)).zip(game.state.items_in(list)).collect()
}

fn position(game: &Game, holder: &Holder, item: &Item) -> Option<Position> {
    item.find_among(loose_items(game, holder))
}

/// An item that equals `item`, and is about to be filled with what may be a player's.
fn find_mut<'a>(game: &'a mut Game, holder: &Holder, item: &Item) -> Option<&'a mut Item> {
    if matches!(*holder, Holder::Pack(it) | Holder::Pet(it) if !game.state.is_present(it)) {
        return None;
    }
    let place = position(game, holder, item)?.index;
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
