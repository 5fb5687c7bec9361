//! Where an item is in the world.

use chitter_content::{RoomId, Slot};

use super::{ActorId, Item};

/// An actor or a room, as something that has items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keeper {
    Actor(ActorId),
    Room(RoomId),
}

/// One of a keeper's lists of items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ItemList {
    Pack(ActorId),
    Worn(ActorId),
    /// What the actor's pet carries.
    Pet(ActorId),
    /// All that lies in the room, in its containers and hidden too.
    Floor(RoomId),
}

/// Where an item is that a command can name: carried, worn or on a floor, and in no bag. It holds
/// only until something is moved, or a script runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Location {
    Pack(ActorId, usize),
    Worn(ActorId, Slot),
    Floor(RoomId, usize),
}

/// Where any item is, on a pet or deep in bags too. Scripts keep one to find their item again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) list: ItemList,
    /// The index in the list of the item, or of the outermost bag that it is in.
    pub(crate) index: usize,
    /// The index within each bag, the outermost first.
    pub(crate) within: Vec<usize>,
}

/// A clone of an item, and where the item was when it was cloned.
#[derive(Clone)]
pub(crate) struct Found {
    pub(crate) position: Position,
    pub(crate) item: Item,
}

impl Position {
    /// The position of the bag that the item is directly in, if it is in one.
    pub(crate) fn bag(&self) -> Option<Self> {
        let (_, outer) = self.within.split_last()?;
        Some(Self { within: outer.to_vec(), ..*self })
    }

    /// The position of one of the contents of the bag that is here.
    pub(crate) fn inside(&self, index: usize) -> Self {
        Self { within: [&self.within[..], &[index]].concat(), ..*self }
    }
}

impl Keeper {
    pub(crate) fn lists(self) -> Vec<ItemList> {
        match self {
            Self::Actor(actor) => {
                vec![ItemList::Pack(actor), ItemList::Worn(actor), ItemList::Pet(actor)]
            }
            Self::Room(room) => vec![ItemList::Floor(room)],
        }
    }
}

impl ItemList {
    pub(crate) fn keeper(self) -> Keeper {
        match self {
            Self::Pack(actor) | Self::Worn(actor) | Self::Pet(actor) => Keeper::Actor(actor),
            Self::Floor(room) => Keeper::Room(room),
        }
    }

    pub(crate) fn at(self, index: usize) -> Position {
        Position { list: self, index, within: Vec::new() }
    }

    pub(crate) fn found(self, (index, item): (usize, &Item)) -> Found {
        Found { position: self.at(index), item: item.clone() }
    }
}
