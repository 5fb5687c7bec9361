//! What is in a room now.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use chitter_content::{Exit, ItemId, Lock, RoomFlag, RoomId, ZoneName};
use chitter_text::Text;

use super::{ActorId, FloorItem, SavedRoom, Value};

/// How long tracks can be read.
const TRACK_ROUNDS: u64 = 45;

const MOST_TRACKS: usize = 10;

#[derive(Clone, Default, PartialEq)]
pub(crate) struct RoomState {
    /// The actors in the room, in order of arrival.
    pub(super) actors: Vec<ActorId>,
    /// The mobs whose home this is, wherever they are.
    pub(super) natives: Vec<ActorId>,
    pub(crate) saved: SavedRoom,
    pub(crate) transient: TransientRoom,
}

/// The part of a room's state that is never stored.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct TransientRoom {
    pub(crate) corpses: Vec<Corpse>,
    pub(crate) last_idle_message: Option<usize>,
    /// Scripts' temporary data about the room.
    pub(crate) data: BTreeMap<String, Value>,
    pub(crate) amendments: Option<Box<Amendments>>,
    /// The tracks of actors who have left, the oldest first.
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
    pub(crate) temporary_exits: Vec<TemporaryExit>,
    /// Temporary containers by name, each with the round in which it vanishes and its lock.
    pub(crate) containers: BTreeMap<String, (u64, Option<Lock>)>,
    pub(crate) title: Option<Text>,
    pub(crate) description: Option<Text>,
    /// Changed nouns. A text of `None` removes the noun.
    pub(crate) nouns: BTreeMap<String, Option<Text>>,
    /// Changed tags: `true` adds the tag, and `false` removes it.
    pub(crate) tags: BTreeMap<String, bool>,
    /// Flags that have been turned on or off.
    pub(crate) flags: BTreeMap<RoomFlag, bool>,
}

/// A temporary exit.
#[derive(Clone, PartialEq)]
pub(crate) struct TemporaryExit {
    pub(crate) exit: Exit,
    pub(crate) title: Text,
    pub(crate) until: u64,
}

/// The trace that an actor left by going out of a room.
#[derive(Clone, PartialEq)]
pub(crate) struct Track {
    pub(crate) name: String,
    pub(crate) is_player: bool,
    pub(crate) exit: String,
    pub(crate) round: u64,
}

impl TransientRoom {
    pub(crate) fn leave_track(&mut self, track: Track) {
        self.tracks.retain(|old| old.name != track.name);
        self.tracks.drain(..usize::from(self.tracks.len() >= MOST_TRACKS));
        self.tracks.push_back(track);
    }
}

/// A corpse is only for show. What the dead actor carried lies on the floor.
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

    /// The items in plain sight, each with its index in `floor`.
    pub(crate) fn visible(&self) -> impl Iterator<Item = (usize, &FloorItem)> {
        self.within(None)
    }

    /// The items in a container, or those in plain sight if `container` is `None`.
    pub(crate) fn within(
        &self,
        container: Option<&str>,
    ) -> impl Iterator<Item = (usize, &FloorItem)> {
        let floor = self.saved.floor.iter().enumerate();
        floor.filter(move |(_, it)| it.hidden.is_none() && it.inside.as_deref() == container)
    }

    pub(crate) fn tracks(&self, round: u64) -> impl DoubleEndedIterator<Item = &Track> {
        self.transient.tracks.iter().filter(move |track| track.round + TRACK_ROUNDS > round)
    }

    pub(crate) fn corpses(&self, round: u64) -> impl Iterator<Item = &Corpse> {
        self.transient.corpses.iter().filter(move |corpse| corpse.until_round > round)
    }
}
