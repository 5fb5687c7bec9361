//! Brings stored characters into the count of the things that have a `max`.

use std::collections::BTreeSet;

use chitter_content::{Content, Difference, RoomId};

use crate::{Game, SavedActor, SavedWorld, UserId, state::Thing, systems::spawning};

impl Game {
    /// Whether a reload has given something a `max`, and the driver has yet to end the count with an
    /// [`Input::Count`](crate::Input::Count). Until it does, no more of that thing is made.
    pub fn wants_characters(&self) -> bool {
        !self.state.pending_counts().is_empty()
    }

    pub(super) fn count_characters(&mut self, characters: &[(UserId, SavedActor)], is_last: bool) {
        characters.iter().for_each(|(user, saved)| self.state.count_stored(*user, saved));
        if is_last && self.wants_characters() {
            self.state.finish_counting();
            spawning::make_up_for_count(self);
            self.settle();
        }
    }

    pub(super) fn count_at_start(&mut self, saved: &mut SavedWorld) {
        let Content { items, mobs, .. } = &*self.content;
        self.state.count_offline(Thing::capped(items.values(), mobs.values()));
        self.state.count_all_stored(saved);
        if self.content.has_caps() {
            self.release_stranded(&self.state.rooms_where(|room| !room.floor.is_empty()));
        }
    }

    /// Starts the count of the edited things that have a `max`.
    pub(super) fn count_edited(&mut self, difference: &Difference) {
        let Content { items, mobs, .. } = &*self.content;
        let items = difference.items.iter().filter_map(|id| items.get(id));
        let mobs = difference.mobs.iter().filter_map(|id| mobs.get(id));
        self.state.count_offline(Thing::capped(items, mobs));
        self.release_stranded(&difference.rooms);
    }

    fn release_stranded(&mut self, rooms: &BTreeSet<RoomId>) {
        for &room in rooms {
            if !self.content.rooms.contains_key(&room) {
                spawning::release_stranded(self, room);
            }
        }
    }
}
