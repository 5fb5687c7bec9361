//! What is in a room now.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use chitter_content::{Exit, ItemId, Lock, RoomId, ZoneName};
use chitter_text::Text;

use super::{ActorId, FloorItem, SavedRoom, Value};

/// How long tracks can be read.
const TRACK_ROUNDS: u64 = 45;

const MOST_TRACKS: usize = 10;

#[derive(Clone, Default, PartialEq)]
pub(crate) struct RoomState {
    /// In order of arrival.
    pub(super) actors: Vec<ActorId>,
    /// The mobs whose home this is, wherever they are.
    pub(super) natives: Vec<ActorId>,
    pub(crate) saved: SavedRoom,
    pub(crate) scenery: Scenery,
}

/// What is not stored.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Scenery {
    pub(crate) corpses: Vec<Corpse>,
    pub(crate) last_idle_message: Option<usize>,
    /// Kept for scripts.
    pub(crate) data: BTreeMap<String, Value>,
    pub(crate) amendments: Option<Box<Amendments>>,
    /// The oldest first.
    tracks: VecDeque<Track>,
    /// The round in which `RepeatSpawnItem` last made each item.
    pub(crate) spawned: BTreeMap<ItemId, u64>,
}

/// The places where a mutator is giving out buffs.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Auras {
    pub(crate) rooms: BTreeSet<RoomId>,
    pub(crate) zones: BTreeSet<ZoneName>,
}

/// What scripts and portals have done to a room's definition.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Amendments {
    pub(crate) passages: Vec<Passage>,
    /// Each with the round in which it fades, and its lock.
    pub(crate) containers: BTreeMap<String, (u64, Option<Lock>)>,
    pub(crate) title: Option<Text>,
    pub(crate) description: Option<Text>,
    /// `None` takes a noun away.
    pub(crate) nouns: BTreeMap<String, Option<Text>>,
    /// Whether each is added, or taken away.
    pub(crate) tags: BTreeMap<String, bool>,
}

/// An exit that is there for a time.
#[derive(Clone, PartialEq)]
pub(crate) struct Passage {
    pub(crate) exit: Exit,
    pub(crate) title: Text,
    pub(crate) until: u64,
}

/// What someone left by going out of a room.
#[derive(Clone, PartialEq)]
pub(crate) struct Track {
    pub(crate) name: String,
    pub(crate) is_player: bool,
    pub(crate) exit: String,
    pub(crate) round: u64,
}

impl Scenery {
    pub(crate) fn leave_track(&mut self, track: Track) {
        self.tracks.retain(|old| old.name != track.name);
        self.tracks.drain(..usize::from(self.tracks.len() >= MOST_TRACKS));
        self.tracks.push_back(track);
    }
}

/// Only a sight: what the dead carried lies on the floor.
#[derive(Clone, PartialEq)]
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
    pub(crate) fn visible(&self) -> impl Iterator<Item = (usize, &FloorItem)> {
        self.within(None)
    }

    /// The items in a container, or with none in plain sight.
    pub(crate) fn within(
        &self,
        container: Option<&str>,
    ) -> impl Iterator<Item = (usize, &FloorItem)> {
        let floor = self.saved.floor.iter().enumerate();
        floor.filter(move |(_, it)| it.hidden.is_none() && it.inside.as_deref() == container)
    }

    pub(crate) fn tracks(&self, round: u64) -> impl DoubleEndedIterator<Item = &Track> {
        self.scenery.tracks.iter().filter(move |track| track.round + TRACK_ROUNDS > round)
    }

    pub(crate) fn corpses(&self, round: u64) -> impl Iterator<Item = &Corpse> {
        self.scenery.corpses.iter().filter(move |corpse| corpse.until_round > round)
    }
}
