//! A floor as it stands in one run. It is stored whole, so a reload cannot move a wall.

use serde::{Deserialize, Serialize};

use super::{Foe, Piece, Ware, is_default};
use crate::defs::{Delve, Event, distances};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Map {
    /// From 1.
    pub depth: usize,
    pub rooms: Vec<Room>,
    /// The room that the player is in.
    pub here: usize,
}

impl Map {
    pub(crate) fn room(&self) -> &Room {
        &self.rooms[self.here]
    }

    pub(crate) fn room_mut(&mut self) -> &mut Room {
        &mut self.rooms[self.here]
    }

    /// How many moves each room is from the player.
    pub(crate) fn distances(&self) -> Vec<Option<usize>> {
        distances(self.rooms.len(), self.here, |it| &self.rooms[it].links)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Room {
    pub holds: Holds,
    /// Its column and row.
    pub at: (usize, usize),
    pub links: Vec<usize>,
    /// Which of the floor's scenery it has.
    pub scenery: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub known: Known,
    /// The room from which it was last walked into, which is where fleeing leads.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<usize>,
    /// An enemy that was fled from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub foe: Option<Foe>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub loot: Vec<Piece>,
}

impl Room {
    pub(crate) fn chest(&self) -> Option<Chest> {
        if let Holds::Chest(chest) = self.holds { Some(chest) } else { None }
    }

    pub(crate) fn event<'a>(&self, delve: &'a Delve) -> Option<&'a Event> {
        let Holds::Event { id, .. } = &self.holds else { return None };
        delve.events.get(id)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Holds {
    Entry,
    /// The id of the basic enemy that waits there, unless an elite takes its place.
    Enemy(String),
    Chest(Chest),
    Event {
        id: String,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        stall: Vec<Ware>,
    },
    /// Whatever the room held has been dealt with.
    Nothing,
    Stairs,
    Threshold,
    /// The id of the boss that waits there.
    Boss(String),
    /// A lair whose boss has been met.
    Lair,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Chest {
    pub make: Make,
    /// The chest's contents follow from this seed, so that looking inside rolls no dice.
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Make {
    Plain,
    Locked,
    Ornate,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Known {
    #[default]
    Not,
    /// The room has been seen from another room, so Dread can lie about it.
    Glimpsed,
    /// The player has been told what the room really holds.
    Revealed,
    Visited,
}
