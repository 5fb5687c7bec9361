//! How bags and their contents are shown.

use chitter_content::{DoorState, ItemId};
use chitter_text::{Text, Tone, text};

use crate::{
    Game,
    state::Item,
    words::{count, tally},
};

impl Game {
    /// An item's name in a list of someone's own things. A bag's says what is in it, so that two
    /// bags can be told apart.
    pub(crate) fn listed_item(&self, item: &Item) -> Text {
        let name = self.item_name(item);
        if !self.is_bag(item) {
            return name;
        }
        let note = match (self.lid_state(item), item.contents.len()) {
            (DoorState::Open, 0) => text!["empty"],
            (DoorState::Open, _) => text!["holding ", self.listed_items(&item.contents)],
            (state, 0) => text![state.name(), ", empty"],
            (state, held) => text![state.name(), ", ", count(held, "item")],
        };
        text![name, " (", note, ")"]
    }

    pub(crate) fn listed_items<'a>(&'a self, items: impl IntoIterator<Item = &'a Item>) -> Text {
        tally(items.into_iter().map(|item| self.listed_item(item)))
    }

    /// An item's name as it lies on the floor.
    pub(crate) fn lying_item(&self, item: &Item) -> Text {
        match self.lid_state(item) {
            DoorState::Open => self.item_name(item),
            state => text![self.item_name(item), Tone::Faint.paint(text![" (", state.name(), ")"])],
        }
    }
}

/// What someone sees on looking into a bag.
pub(crate) fn inside(game: &Game, bag: &Item) -> Text {
    let name = game.the_item(bag);
    match game.lid_state(bag) {
        DoorState::Open if bag.contents.is_empty() => text!["In ", name, ": nothing"],
        DoorState::Open => text!["In ", name, ": ", game.listed_items(&bag.contents)],
        state => text![name, " is ", state.name(), "."].capitalized(),
    }
}

/// A new item as a merchant shows it, with those of its contents that do not depend on chance.
pub(crate) fn sample(game: &Game, id: ItemId) -> Item {
    let mut item = Item::new(id);
    if let Some(bag) = game.bag(id) {
        let certain = bag.contents.iter().filter(|it| it.chance.is_none_or(|it| it >= 100));
        item.contents = certain.map(|it| Item::new(it.id)).collect();
        item.set_lid(bag.lid.as_ref().map_or(DoorState::Open, |lid| lid.state));
    }
    item
}
