//! Makes the items that spawns, drops and rewards bring into the world.

use chitter_content::ItemCopy;

use crate::{Game, state::Item};

/// Makes a live item, with its contents. Returns `None` if the copy fails its `chance`.
pub(crate) fn make(game: &mut Game, copy: &ItemCopy) -> Option<Item> {
    if copy.chance.is_some_and(|chance| !game.state.chance.percent(chance)) {
        return None;
    }
    let contents = copy.contents.iter().filter_map(|inner| make(game, inner)).collect();
    Some(Item { contents, ..Item::bare(copy) })
}
