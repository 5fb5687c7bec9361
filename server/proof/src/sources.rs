//! Where each item comes from.

use chitter_content::{MobId, QuestId, RoomId, ScriptOwner};

/// One way in which a player may come by an item. What is in a bag has the bag's source.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Source {
    pub supplier: Supplier,
    pub renews: Renews,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Supplier {
    /// It spawns on the floor, in a container or in a stash.
    Room(RoomId),
    /// The mob carries or wears it.
    Mob(MobId),
    Shop(MobId),
    /// A container of this room makes it.
    Recipe(RoomId),
    /// A reward pays it, or a step provides it.
    Quest(QuestId),
    Script(ScriptOwner),
    /// The engine makes it, as it does a scribe's note.
    Engine,
}

/// Whether a player who has lost what a source gave can get another from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Renews {
    Yes,
    No,
    /// It depends on a script, on other items, or on how far a quest has got.
    Unknown,
}
