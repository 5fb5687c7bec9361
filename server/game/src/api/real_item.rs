//! Item methods that reach the real item at once, wherever it is.

use chitter_content::RoomId;

use super::{Fallible, row::methods};
use crate::{
    Game,
    script::{ItemObject, Value, data::savable},
    state::{ActorId, ItemData, ItemList, Keeper},
};

methods!(
    /// Saves a copy of `value` with this one item, at once and wherever it is. `null` deletes it. An
    /// Actor or an Item throws. Not in GoMud.
    fn SetPermData(game: &mut Game, item: ItemObject, key: &str, value: &Value) -> Fallible {
        game.set_item_data(item.0, ItemData::permanent_mut, key, savable(value)?)
    }

    /// A copy of what `SetPermData` saved, or `null`. Not in GoMud.
    fn GetPermData(game: &mut Game, item: ItemObject, key: &str) -> Value {
        game.refresh_item_data(item.0);
        let data = game.scripts.items.get(item.0).current.data.permanent();
        data.get(key).cloned().unwrap_or_default()
    }

    /// Keeps a copy of `value` with this one item, at once and wherever it is, but unsaved. `null`
    /// deletes it.
    fn SetTempData(game: &mut Game, item: ItemObject, key: &str, value: &Value) -> Fallible {
        let value = game.keepable(value)?;
        game.set_item_data(item.0, ItemData::temporary_mut, key, value)
    }

    /// A copy of what `SetTempData` kept, or `null`.
    fn GetTempData(game: &mut Game, item: ItemObject, key: &str) -> Fallible<Value> {
        game.refresh_item_data(item.0);
        let kept = item.current(game).data.temporary().get(key).cloned();
        game.revived(kept)
    }

    /// The player or mob who has it now, in a bag or on a pet too. Not in GoMud.
    fn GetHolder(game: &mut Game, item: ItemObject) -> Option<ActorId> {
        match game.locate_item(item.0)?.list.keeper() {
            Keeper::Actor(actor) => Some(actor),
            Keeper::Room(_) => None,
        }
    }

    /// The id of the room that it or its holder is in now, or `null` if it is not in the world. Not
    /// in GoMud.
    fn GetRoomId(game: &mut Game, item: ItemObject) -> Option<RoomId> {
        Some(match game.locate_item(item.0)?.list.keeper() {
            Keeper::Actor(actor) => game.state[actor].room(),
            Keeper::Room(room) => room,
        })
    }

    /// Whether it is worn or wielded now. Not in GoMud.
    fn IsWorn(game: &mut Game, item: ItemObject) -> bool {
        let position = game.locate_item(item.0);
        position.is_some_and(|it| matches!(it.list, ItemList::Worn(_)) && it.within.is_empty())
    }

    /// Destroys this one item, wherever it is. Says whether it was in the world. Not in GoMud.
    fn Destroy(game: &mut Game, item: ItemObject) -> bool {
        game.locate_item(item.0).map(|position| game.destroy_item(item.0, &position)).is_some()
    }
);
