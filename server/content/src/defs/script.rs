//! Scripts, as source text.

use super::{BuffId, ItemId, MobId, RoomId};

/// The definition that a script belongs to.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ScriptOwner {
    Room(RoomId),
    /// A mob, and the `scripttag` of this variant of it.
    Mob(MobId, Option<String>),
    Item(ItemId),
    Buff(BuffId),
    Spell(String),
    Pet(String),
    /// Every player.
    User,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script {
    /// Relative to the world, with `/` between folders.
    pub path: String,
    pub source: String,
}
