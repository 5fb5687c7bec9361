//! What every rule is handed: the definitions, the state, and what is worked out from them.

use std::{
    cell::OnceCell,
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
    sync::Arc,
};

use chitter_content::{self as content, Content, MobId, RoomId, Rules, ZoneName, layout::Cell};
use rustc_hash::FxHashMap;

use crate::{
    Output,
    script::{ScriptEngine, Scripts},
    state::{ActorId, Recovery, State},
    systems::{access::hearing::Quotation, cost::Costs},
};

/// A world to play: its definitions, its rules, and an engine that holds its scripts.
pub struct Setup {
    pub content: Rc<Content>,
    pub rules: Rules,
    pub scripts: Rc<dyn ScriptEngine>,
}

/// The world has no room for players to start in.
#[derive(Debug, thiserror::Error)]
#[error("the world has no room to start in")]
pub struct NoRooms;

impl Setup {
    pub(crate) fn verify(&self) -> Result<(), NoRooms> {
        let rooms = [self.rules.start_room, self.rules.death_room];
        rooms.iter().all(|room| self.content.rooms.contains_key(room)).then_some(()).ok_or(NoRooms)
    }
}

pub struct Game {
    /// The definitions, which forks share.
    pub(crate) content: Rc<Content>,
    pub(crate) rules: Rules,
    pub(crate) state: State,
    /// The scripts, with their variables.
    pub(crate) scripts: Scripts,
    pub(crate) caches: Caches,

    /// The player whose command the room is not to be told of.
    pub(crate) hushed: Option<ActorId>,
    /// What the player whose command is running has typed with it.
    pub(crate) quotation: Option<Quotation>,

    /// What the driver has yet to take.
    pub(crate) output: Vec<Output>,
    pub(crate) costs: Costs,
    pub(crate) recovery: Recovery,
}

/// What follows from the definitions and the state, and is kept only to save work.
#[derive(Clone, Default)]
pub(crate) struct Caches {
    /// Each mob's definition, shared by the instances whose spawn entry changes nothing in it.
    pub(crate) templates: BTreeMap<MobId, Rc<content::Mob>>,
    /// The rooms that mutators, scripts or portals have added to.
    pub(crate) amended: FxHashMap<RoomId, Arc<content::Room>>,
    /// Where rooms lie in their zones, worked out when a zone is first needed.
    pub(crate) cells: FxHashMap<RoomId, Cell>,
    /// The zone that spawns each kind of mob.
    pub(crate) homes: OnceCell<BTreeMap<MobId, ZoneName>>,
}

impl Game {
    /// The time that the game has reached, in Unix milliseconds.
    pub fn now(&self) -> u64 {
        self.state.now
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Room 0 stands for the start room.
    pub(crate) fn real_room(&self, room: RoomId) -> RoomId {
        if room == RoomId(0) { self.rules.start_room } else { room }
    }

    /// The other rooms that this one's exits lead to.
    pub(crate) fn neighbours(&self, room: RoomId) -> BTreeSet<RoomId> {
        self.room(room).exits.iter().map(|exit| exit.to).filter(|&to| to != room).collect()
    }
}
