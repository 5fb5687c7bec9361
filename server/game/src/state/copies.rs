//! Private copies of rooms, which are never stored.

use std::{collections::BTreeMap, sync::Arc};

use chitter_content::{Room, RoomId};

#[derive(Default)]
pub(crate) struct Copies {
    pub(crate) rooms: BTreeMap<RoomId, RoomCopy>,
    pub(crate) groups: Vec<Group>,
    /// How many ids have been given out.
    pub(crate) made: i32,
}

pub(crate) struct RoomCopy {
    pub(crate) source: RoomId,
    /// The source's definition, with exits that lead to the other copies.
    pub(crate) room: Arc<Room>,
}

/// Copies that were made together, and end together.
pub(crate) struct Group {
    /// Each source, and its copy.
    pub(crate) rooms: BTreeMap<RoomId, RoomId>,
    /// The round after which it ends, unless a player is in it.
    pub(crate) lasts_until: u64,
}
