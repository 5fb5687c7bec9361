//! What is in a room now.

use std::collections::BTreeMap;

use chitter_text::Text;

use super::{ActorId, Lying, SavedRoom};
use crate::script::Value;

#[derive(Default)]
pub(crate) struct RoomState {
    /// In order of arrival.
    pub(super) actors: Vec<ActorId>,
    /// The mobs whose home this is, wherever they are.
    pub(super) natives: Vec<ActorId>,
    pub(crate) saved: SavedRoom,
    pub(crate) scenery: Scenery,
}

/// What is not stored.
#[derive(Default)]
pub(crate) struct Scenery {
    pub(crate) corpses: Vec<Corpse>,
    pub(crate) last_idle_message: Option<usize>,
    /// Kept for scripts.
    pub(crate) data: BTreeMap<String, Value>,
}

/// Only a sight: what the dead carried lies on the floor.
pub(crate) struct Corpse {
    pub(crate) of: Text,
    pub(crate) until_round: u64,
}

impl RoomState {
    pub(crate) fn actors(&self) -> &[ActorId] {
        &self.actors
    }

    pub(crate) fn natives(&self) -> &[ActorId] {
        &self.natives
    }

    /// The items in plain sight, each with its place on the floor.
    pub(crate) fn visible(&self) -> impl Iterator<Item = (usize, &Lying)> {
        self.saved.floor.iter().enumerate().filter(|(_, lying)| lying.hidden.is_none())
    }

    pub(crate) fn corpses(&self, round: u64) -> impl Iterator<Item = &Corpse> {
        self.scenery.corpses.iter().filter(move |corpse| corpse.until_round > round)
    }
}
