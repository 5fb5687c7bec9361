//! Private copies of rooms. Only what players have left in a copy, or with its mobs, is stored.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
    sync::Arc,
};

use chitter_content::{Room, RoomId};

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Copies {
    pub(crate) rooms: BTreeMap<RoomId, RoomCopy>,
    pub(crate) groups: Vec<Group>,
    /// How many ids have been given out.
    pub(crate) made: i32,
    /// The copies that have a stored record, which must be emptied when the copy ends.
    pub(crate) stored: BTreeSet<RoomId>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct RoomCopy {
    pub(crate) source: RoomId,
    /// The source's definition, with exits that lead to the other copies.
    pub(crate) room: Arc<Room>,
    /// A map from each source room in this copy's group to its copy.
    pub(crate) fellows: Rc<BTreeMap<RoomId, RoomId>>,
}

/// Copies that were made together, and end together.
#[derive(Clone, PartialEq)]
pub(crate) struct Group {
    /// A map from each source room to its copy.
    pub(crate) rooms: BTreeMap<RoomId, RoomId>,
    /// Empty rooms with no source, for scripts to furnish.
    pub(crate) blanks: Vec<RoomId>,
    /// The round after which the group ends, unless a player is in it.
    pub(crate) lasts_until: u64,
}

impl Group {
    pub(crate) fn ids(&self) -> impl Iterator<Item = RoomId> {
        self.rooms.values().chain(&self.blanks).copied()
    }
}
