//! What the packages say of bags.

use serde_json::{Value, json};

use crate::{Game, state::Item};

/// Adds `bag` to an item's entry, if it is a bag, and `fixed` if it cannot be picked up. `budget` is
/// how many more items the package may list inside bags.
pub(super) fn amend(game: &Game, item: &Item, entry: &mut Value, budget: &mut usize) {
    if game.is_fixed(item) {
        entry["fixed"] = true.into();
    }
    if !game.is_bag(item) {
        return;
    }
    let mut contents = Vec::new();
    for inner in item.contents.iter().filter(|_| game.is_open(item)) {
        let Some(left) = budget.checked_sub(1) else { break };
        *budget = left;
        let (id, name) = (format!("!{}", inner.id), game.item_name(inner).to_string());
        let mut entry = json!({ "id": id, "handle": inner.handle(), "name": name });
        amend(game, inner, &mut entry, budget);
        contents.push(entry);
    }
    entry["bag"] = json!({
        "capacity": game.capacity(item),
        "lid": game.lid(item).map(|_| game.lid_state(item).name()),
        "contents": contents,
    });
}
