//! What an experienced player knows of the ways through a world, for the simulator's bots.

use std::collections::BTreeSet;

use chitter_content::{ItemId, Loaded, QuestId, RoomId, ZoneName};

use crate::ExploreError;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Guide {
    /// The rooms that the search reached.
    pub reached: BTreeSet<RoomId>,
    /// Each way that was found between two rooms, where it takes more than an exit's name or the
    /// opening of a door.
    pub passages: Vec<Passage>,
}

/// A way past a lock, a lever or a guard, or one that a script makes.
#[derive(Clone, Debug, PartialEq)]
pub struct Passage {
    pub from: RoomId,
    pub to: RoomId,
    /// What the character must carry. Passing may use it up.
    pub items: Vec<ItemId>,
    /// The position of the step that the character must be at in each of these quests.
    pub quests: Vec<(QuestId, usize)>,
    /// What to do, in order, from a fresh world. The last act is in `from`, and ends in `to`.
    pub acts: Vec<Act>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Act {
    pub room: RoomId,
    /// What to type there. An act with no line only waits.
    pub line: Option<String>,
    /// The rounds to wait afterwards.
    pub rounds: u32,
}

/// Searches for the ways to the rooms of a zone, or else of every zone.
pub fn guide(_world: &Loaded, _zone: Option<&ZoneName>) -> Result<Guide, ExploreError> {
    Ok(Guide::default())
}
