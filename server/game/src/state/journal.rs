//! Which records have changed since they were last stored, and the records as a driver stores them.

use std::{
    collections::{BTreeMap, BTreeSet},
    iter, mem,
    rc::Rc,
};

use chitter_content::{RoomId, ZoneName};
use chitter_minigame::{Record, Storage};

use super::{
    ActorId, LetterToAll, Market, MobInstance, Profile, SavedActor, SavedClock, SavedMob,
    SavedRoom, SavedZone, UserId, holdings::Holdings,
};

/// A record that replaces the stored one of the same key.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Character(UserId, SavedActor),
    /// The record is `None` once the mob is dead or gone.
    Mob(MobInstance, Option<SavedMob>),
    Room(RoomId, SavedRoom),
    Zone(ZoneName, SavedZone),
    Clock(SavedClock),
    Profile(UserId, Profile),
    /// A letter to everyone, with its number.
    LetterToAll(u64, LetterToAll),
    Market(Market),
    /// One of a minigame's records, which is `None` once the game has removed it.
    Minigame {
        game: String,
        key: String,
        record: Option<Record>,
    },
}

/// Which changes to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    /// The changes that must be stored before their output is shown: possessions, gold, XP, quests
    /// and what zones hold.
    BeforeOutput,
    /// The urgent changes, and the next few positions and vitals of those that had changed when
    /// this sweep began.
    Sweep,
    /// The urgent changes, and all positions and vitals.
    All,
}

/// A world's stored state, without its characters.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedWorld {
    pub(crate) mobs: BTreeMap<MobInstance, SavedMob>,
    /// What each character holds, for the count of the things that have a `max`.
    pub(super) holdings: BTreeMap<UserId, Holdings>,
    pub(crate) rooms: BTreeMap<RoomId, SavedRoom>,
    pub(crate) zones: BTreeMap<ZoneName, SavedZone>,
    pub(crate) clock: SavedClock,
    pub(crate) profiles: BTreeMap<UserId, Profile>,
    pub(crate) letters_to_all: BTreeMap<u64, LetterToAll>,
    pub(crate) market: Market,
    pub(crate) minigames: BTreeMap<Rc<str>, Storage>,
}

impl SavedWorld {
    /// Adds a stored record. A character is brought in at its login, so here it is only counted. A
    /// driver may leave characters out unless the world [has caps](chitter_content::Content::has_caps).
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Character(user, saved) => {
                drop(self.holdings.insert(user, Holdings::of_actor(&saved.durable)))
            }
            Change::Mob(instance, Some(mob)) => drop(self.mobs.insert(instance, mob)),
            Change::Mob(instance, None) => drop(self.mobs.remove(&instance)),
            Change::Room(id, room) => drop(self.rooms.insert(id, room)),
            Change::Zone(name, zone) => drop(self.zones.insert(name, zone)),
            Change::Clock(clock) => self.clock = clock,
            Change::Profile(user, profile) => drop(self.profiles.insert(user, profile)),
            Change::LetterToAll(number, letter_to_all) => {
                drop(self.letters_to_all.insert(number, letter_to_all))
            }
            Change::Market(market) => self.market = market,
            Change::Minigame { game, key, record } => {
                self.minigames.entry(game.into()).or_default().restore(key, record);
            }
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Journal {
    pub(super) vitals: BTreeSet<ActorId>,
    /// The actors whose vitals the present sweep has not taken yet.
    pub(super) unswept: BTreeSet<ActorId>,
    pub(super) durables: BTreeSet<ActorId>,
    pub(super) rooms: BTreeSet<RoomId>,
    pub(super) zones: BTreeSet<ZoneName>,
    pub(super) profiles: BTreeSet<UserId>,
    /// The accounts whose profiles are to be stored along with their characters' next records.
    pub(super) late_profiles: BTreeSet<UserId>,
    /// The players who have entered or left the world.
    pub(super) visitors: BTreeSet<UserId>,
    pub(super) letters_to_all: BTreeSet<u64>,
    pub(super) market: bool,
    /// The minigames' changed records, each as a minigame's name and a record's key.
    pub(super) minigame_records: BTreeSet<(&'static str, String)>,
    /// The final records of actors who have left and of private copies that have ended, and the
    /// records of offline characters that an admin has changed.
    pub(super) departures: Vec<Change>,
}

impl Journal {
    /// The actors whose records are to be stored.
    pub(super) fn take_actors(&mut self, urgency: Urgency) -> BTreeSet<ActorId> {
        /// A batch of this many actors is quick enough to copy and write that nobody waits for it.
        const LOT: usize = 32;
        let mut actors = mem::take(&mut self.durables);
        match urgency {
            Urgency::BeforeOutput => {}
            Urgency::Sweep => {
                if self.unswept.is_empty() {
                    self.unswept = mem::take(&mut self.vitals);
                }
                actors.extend(iter::from_fn(|| self.unswept.pop_first()).take(LOT));
            }
            Urgency::All => {
                actors.append(&mut self.unswept);
                actors.append(&mut self.vitals);
            }
        }
        actors
    }
}
