//! The changes that a reload makes to what is not stored, each with a way to take it back.

use std::{mem, sync::Arc};

use chitter_content as content;

use super::State;
use crate::state::{ActorId, Group, RoomCopy};

impl State {
    pub(crate) fn unsettled_mobs(&self) -> impl Iterator<Item = ActorId> {
        self.unsettled.iter().copied().filter(|&id| self.is_present(id))
    }

    /// Gives a mob a new definition. Given `None`, the mob keeps its old definition and is marked
    /// as outlived.
    pub(crate) fn redefine_mob(&mut self, id: ActorId, template: Option<Arc<content::Mob>>) {
        let Some(mob) = self.transient_mut(id).mob_mut() else { return };
        let before = (mob.template.clone(), mob.outlived);
        mob.outlived = template.is_none();
        match template {
            Some(template) => {
                mob.template = template;
                self.unsettled.remove(&id);
            }
            None => _ = self.unsettled.insert(id),
        }
        self.undo.push(move |state| {
            state.unsettled.insert(id);
            if let Some(mob) = state.transient_mut(id).mob_mut() {
                (mob.template, mob.outlived) = before;
            }
        });
    }

    /// Puts a group of private copies, and its rooms, in place of the group at `at`.
    pub(crate) fn replace_copies(&mut self, at: usize, group: Group, rooms: Vec<RoomCopy>) {
        let old_group = mem::replace(&mut self.copies.groups[at], group);
        let old_rooms =
            Vec::from_iter(old_group.ids().filter_map(|id| self.copies.rooms.remove(&id)));
        self.copies.rooms.extend(rooms.into_iter().map(|copy| (copy.room.id, copy)));
        self.undo.push(move |state| state.replace_copies(at, old_group, old_rooms));
    }
}
