//! Private copies of rooms. Of these, only what players have left in them, or with their mobs,
//! is stored.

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
    /// Those that have a record in the store, which must be emptied when they end.
    pub(crate) stored: BTreeSet<RoomId>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct RoomCopy {
    pub(crate) source: RoomId,
    /// The source's definition, with exits that lead to the other copies.
    pub(crate) room: Arc<Room>,
    /// Each source in its group, and its copy.
    pub(crate) fellows: Rc<BTreeMap<RoomId, RoomId>>,
}

/// Copies that were made together, and end together.
#[derive(Clone, PartialEq)]
pub(crate) struct Group {
    /// Each source, and its copy.
    pub(crate) rooms: BTreeMap<RoomId, RoomId>,
    /// Rooms that are copies of nothing, for scripts to furnish.
    pub(crate) blanks: Vec<RoomId>,
    /// The round after which it ends, unless a player is in it.
    pub(crate) lasts_until: u64,
}

impl Group {
    pub(crate) fn ids(&self) -> impl Iterator<Item = RoomId> {
        self.rooms.values().chain(&self.blanks).copied()
    }
}
