//! Item methods for bags. Like the others, they act on the script's copy.

use chitter_content::DoorState;

use super::{arguments::NewItem, row::methods};
use crate::{Game, script::ItemObject, state::Item};

methods!(
    /// How many items it can hold, which is 0 unless it is a bag.
    fn GetCapacity(game: &mut Game, bag: ItemObject) -> usize {
        let id = bag.current(game).id;
        game.bag(id).map_or(0, |it| it.capacity)
    }

    /// Copies of the items that are directly inside it, even if it is closed.
    fn GetContents(game: &mut Game, bag: ItemObject) -> Vec<ItemObject> {
        let (outside, contents) = (game.locate_item(bag.0), bag.current(game).contents.clone());
        let copy = |(index, item)| {
            let position = outside.as_ref().map(|outside| outside.inside(index));
            ItemObject(game.scripts.items.add_at(item, position))
        };
        contents.into_iter().enumerate().filter(|(_, item)| item.is_real()).map(copy).collect()
    }

    /// Puts a new item in this copy, even if it is closed. Says whether the item fitted. Nothing fits
    /// in a bag that is inside another.
    fn AddItem(game: &mut Game, bag: ItemObject, item_or_id: NewItem) -> bool {
        let holder = bag.current(game).clone();
        let is_itself = item_or_id.source.is_some_and(|it| it.0 == bag.0);
        let is_packed = game.locate_item(bag.0).is_some_and(|it| !it.within.is_empty());
        let fits = |it: &Item| !is_itself && !is_packed && game.why_no_room(&holder, it).is_none();
        let item = item_or_id.item.filter(fits);
        item.map(|item| bag.current(game).contents.push(item)).is_some()
    }

    /// Destroys one such item in this copy, unless it has contents of its own. Says whether it did.
    fn RemoveItem(game: &mut Game, bag: ItemObject, item: ItemObject) -> bool {
        let (item, contents) = (item.original(game).unpacked(), &mut bag.current(game).contents);
        let is_it = |held: &Item| held.contents.is_empty() && held.clone().unpacked() == item;
        contents.iter().position(is_it).map(|at| contents.remove(at)).is_some()
    }

    /// Whether it has a lid that is closed or locked.
    fn IsClosed(game: &mut Game, bag: ItemObject) -> bool {
        bag.lid_state(game) != DoorState::Open
    }

    /// Whether it has a lid that is locked.
    fn IsLocked(game: &mut Game, bag: ItemObject) -> bool {
        bag.lid_state(game) == DoorState::Locked
    }

    /// Closes this copy's lid, or if `closed` is false unlocks and opens it.
    fn SetClosed(game: &mut Game, bag: ItemObject, closed: bool) {
        bag.move_lid(game, |now| if closed { now.max(DoorState::Closed) } else { DoorState::Open });
    }

    /// Closes and locks this copy's lid, or if `locked` is false unlocks it.
    fn SetLocked(game: &mut Game, bag: ItemObject, locked: bool) {
        bag.move_lid(
            game,
            |now| if locked { DoorState::Locked } else { now.min(DoorState::Closed) },
        );
    }

    /// Whether it cannot be picked up.
    fn IsFixed(game: &mut Game, item: ItemObject) -> bool {
        let item = Item::new(item.current(game).id);
        game.is_fixed(&item)
    }
);

impl ItemObject {
    fn lid_state(self, game: &mut Game) -> DoorState {
        let bag = self.current(game).clone();
        game.lid_state(&bag)
    }

    /// Changes the state of the copy's lid, if it has one.
    fn move_lid(self, game: &mut Game, change: impl FnOnce(DoorState) -> DoorState) {
        let bag = self.current(game).clone();
        if game.lid(&bag).is_some() {
            let state = change(game.lid_state(&bag));
            self.current(game).set_lid(state);
        }
    }
}
