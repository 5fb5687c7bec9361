//! Makes the items that spawns, drops and rewards bring into the world.

use chitter_content::{Bag, ItemCopy, ItemId};

use crate::{Game, state::Item};

/// Makes a live item, with its contents. Returns `None` if the copy fails its `chance`.
pub(crate) fn make(game: &mut Game, copy: &ItemCopy) -> Option<Item> {
    make_within(game, copy, 0)
}

/// Makes an item that a merchant, a recipe, a script or an admin is sure to give.
pub(crate) fn new_item(game: &mut Game, id: ItemId) -> Item {
    let mut item = Item::new(id);
    furnish(game, &mut item, &id.into());
    item
}

/// Gives a bag the lid's state and the contents of a new `copy`, as far as it has room for them.
pub(crate) fn furnish(game: &mut Game, bag: &mut Item, copy: &ItemCopy) {
    furnish_within(game, bag, copy, 0);
}

/// `outer` is the number of bags that the item is to be inside.
fn make_within(game: &mut Game, copy: &ItemCopy, outer: usize) -> Option<Item> {
    if copy.chance.is_some_and(|chance| !game.state.chance.percent(chance)) {
        return None;
    }
    let mut item = Item::bare(copy);
    furnish_within(game, &mut item, copy, outer);
    Some(item)
}

fn furnish_within(game: &mut Game, bag: &mut Item, copy: &ItemCopy, outer: usize) {
    let definition = game.content.items.shared(&copy.id).filter(|it| it.bag.is_some()).cloned();
    let Some(kind) = definition.as_ref().and_then(|it| it.bag.as_ref()) else { return };
    kind.lid.iter().for_each(|lid| bag.set_lid(lid.state));
    for inner in kind.contents_of(copy).iter().filter(|_| outer < Bag::MOST_DEPTH) {
        let item = make_within(game, inner, outer + 1);
        let item = item.filter(|item| game.why_no_room(bag, item).is_none());
        bag.contents.extend(item.map(|item| Item { came_with_bag: true, ..item }));
    }
}
