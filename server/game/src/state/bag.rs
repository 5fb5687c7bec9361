//! Items as holders of other items.

use std::{iter, mem};

use chitter_content::DoorState;

use super::{Item, LastOwner, UserId};

impl Item {
    /// The item itself and everything inside it, depth first.
    pub(crate) fn with_contents(&self) -> impl Iterator<Item = &Self> {
        let (mut first, mut waiting) = (Some(self), Vec::new());
        iter::from_fn(move || {
            let item = first.take().or_else(|| waiting.pop())?;
            waiting.extend(item.contents.iter().rev());
            Some(item)
        })
    }

    /// How many items are inside, at any depth.
    pub(crate) fn count_inside(&self) -> usize {
        self.contents.iter().map(|it| 1 + it.count_inside()).sum()
    }

    pub(crate) fn set_lid(&mut self, state: DoorState) {
        self.shut = Some(state).filter(|&it| it != DoorState::Open);
    }

    /// Notes who last had the item and everything inside it.
    pub(crate) fn set_last_owner(&mut self, user: Option<UserId>) {
        self.last_owner = LastOwner(user);
        self.contents.iter_mut().for_each(|it| it.set_last_owner(user));
    }

    /// Whether someone has put this item in the bag that holds it.
    pub(crate) fn was_added(&self) -> bool {
        !self.came_with_bag || self.is_from_player()
    }

    /// Empties the item.
    pub(crate) fn take_contents(&mut self) -> Vec<Self> {
        mem::take(&mut self.contents).into_iter().map(Self::unpacked).collect()
    }

    /// Takes out, from any depth, the items that `goes` picks. Each keeps its own contents.
    pub(crate) fn take_inside(&mut self, goes: &impl Fn(&Self) -> bool) -> Vec<Self> {
        let taken = self.contents.extract_if(.., |it| goes(it));
        let mut taken = Vec::from_iter(taken.map(Self::unpacked));
        taken.extend(self.contents.iter_mut().flat_map(|it| it.take_inside(goes)));
        taken
    }

    /// The item as it is once it has left a bag.
    pub(crate) fn unpacked(self) -> Self {
        Self { came_with_bag: false, ..self }
    }
}
