//! How one run went.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use chitter_content::{ItemId, MobId, RoomId};
use chitter_game::Fall;
use chitter_text::Text;

use crate::stuck::{Obstacle, Stuck};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Won,
    Died(Fall),
    /// The party tried again and again in this room, and could not get the better of it.
    DrivenOff(RoomId),
    /// Time ran out with the leader in this room.
    OutOfTime(RoomId),
    /// The run says nothing of how hard the zone is.
    Stuck(Stuck),
}

pub(crate) struct Outcome {
    pub(crate) ending: Ending,
    pub(crate) millis: u64,
    /// The XP and gold that the whole party gained, up to the last round that everyone survived.
    pub(crate) xp: u64,
    pub(crate) gold: u64,
    /// How many of each item were eaten or drunk.
    pub(crate) consumed: BTreeMap<ItemId, u32>,
    /// The items that bots were handed for the guide's passages.
    pub(crate) lent: BTreeSet<ItemId>,
    pub(crate) skipped: BTreeMap<RoomId, Obstacle>,
    /// How many foes the zone held at the start, and the kind of each that outlived the run.
    pub(crate) foes: usize,
    pub(crate) survivors: Vec<MobId>,
    pub(crate) script_errors: BTreeSet<String>,
    pub(crate) transcript: Option<Vec<Arc<Text>>>,
}

impl Outcome {
    pub(crate) fn is_win(&self) -> bool {
        self.ending == Ending::Won
    }

    pub(crate) fn stuck(&self) -> Option<&Stuck> {
        if let Ending::Stuck(stuck) = &self.ending { Some(stuck) } else { None }
    }
}
