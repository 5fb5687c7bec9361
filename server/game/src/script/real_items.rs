//! Carries what a script does to its copy of an item over to the real item.

use std::mem;

use super::{Handle, Value, data::store};
use crate::{
    Game,
    state::{ActorId, ItemData, Location, Position, Store},
};

impl Game {
    /// Where the real item is. One that is newly made, destroyed or out of the world is nowhere.
    pub(crate) fn locate_item(&mut self, handle: Handle) -> Option<Position> {
        let copy = self.scripts.items.get(handle);
        let found = self.state.locate(&copy.original, copy.position.as_ref());
        let position = found.filter(|_| !copy.is_gone)?;
        copy.position = Some(position.clone());
        Some(position)
    }

    /// Follows the real item, and returns its serial number.
    pub(super) fn identify_item(&mut self, handle: Handle) -> Option<u64> {
        let position = self.locate_item(handle)?;
        let serial = self.state.identify_item_at(&position)?;
        self.refresh_item_data(handle);
        Some(serial)
    }

    /// Gives a copy the real item's data, which another hook may have changed.
    pub(crate) fn refresh_item_data(&mut self, handle: Handle) {
        let position = self.locate_item(handle);
        if let Some(real) = position.and_then(|position| self.state.item_at(&position)) {
            self.scripts.items.get(handle).catch_up(real);
        }
    }

    /// Makes a copy equal to the real item again, dropping any changes to the copy.
    pub(super) fn renew_item(&mut self, handle: Handle) {
        let position = self.locate_item(handle);
        if let Some(real) = position.and_then(|position| self.state.item_at(&position)) {
            let copy = self.scripts.items.get(handle);
            (copy.original, copy.current) = (real.clone(), real.clone());
        }
    }

    /// Stores a value with the real item at once, or with the copy if there is no real item yet.
    /// `part` picks the permanent or the temporary data.
    pub(crate) fn set_item_data(
        &mut self,
        handle: Handle,
        part: fn(&mut ItemData) -> &mut Store,
        key: &str,
        value: Value,
    ) -> Result<(), String> {
        let position = self.identify_item(handle).and_then(|_| self.locate_item(handle));
        match position.and_then(|position| self.state.item_mut(&position)) {
            Some(real) => store(part(&mut real.data), key, value)?,
            None => store(part(&mut self.scripts.items.get(handle).current.data), key, value)?,
        }
        self.refresh_item_data(handle);
        Ok(())
    }

    /// Saves the changes to a copy, if the real item is in this actor's pack or is a bag within the
    /// actor's reach.
    pub(crate) fn write_back(&mut self, actor: ActorId, handle: Handle) {
        let copy = self.scripts.items.get(handle);
        if copy.is_gone || copy.current == copy.original {
            return;
        }
        let original = copy.original.clone();
        let at_hand = Location::at_hand(self, actor)
            .filter(|(location, item)| matches!(location, Location::Pack(..)) || self.is_bag(item));
        if let Some(location) = original.find_among(at_hand) {
            self.replace_item(handle, &location.position(self));
        }
    }

    /// Saves the changes to a copy, wherever the real item is.
    pub(super) fn save_item(&mut self, handle: Handle) {
        let copy = self.scripts.items.get(handle);
        if copy.current != copy.original
            && let Some(position) = self.locate_item(handle)
        {
            self.replace_item(handle, &position);
        }
    }

    /// Puts a copy in the place of the real item. One whose uses have run out is destroyed.
    fn replace_item(&mut self, handle: Handle, position: &Position) {
        let Some(real) = self.state.item_mut(position) else { return };
        let copy = self.scripts.items.get(handle);
        copy.catch_up(real);
        copy.current.last_owner = real.last_owner;
        copy.original = copy.current.clone();
        let (changed, before) = (copy.current.clone(), mem::replace(real, copy.current.clone()));
        if before.shut != changed.shut || before.contents != changed.contents {
            self.note_disturbed_bag(position);
        }
        let is_kept = self.content.items.get(&changed.id).is_some_and(|it| it.is_kept_when_spent);
        if self.uses_left(&before) > 0 && self.uses_left(&changed) == 0 && !is_kept {
            self.destroy_item(handle, position);
        }
    }

    /// Destroys the real item, which is at this position.
    pub(crate) fn destroy_item(&mut self, handle: Handle, position: &Position) {
        self.scripts.items.get(handle).is_gone = true;
        self.destroy_item_at(position);
    }
}
