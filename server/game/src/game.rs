//! The value that every rule is handed. It holds the definitions, the state and the caches.

use std::{cell::OnceCell, collections::BTreeSet, rc::Rc, sync::Arc};

use chitter_content::{self as content, Content, MobId, RoomId, Rules, ZoneName, layout::Cell};
use rustc_hash::FxHashMap;

use crate::{
    Output,
    script::{ScriptEngine, Scripts},
    state::{ActorId, Recovery, Shared, State},
    systems::{access::hearing::Quotation, cost::Costs, dependents::Dependents, lights::Burner},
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

pub(crate) fn verify(content: &Content, rules: &Rules) -> Result<(), NoRooms> {
    let rooms = [rules.start_room, rules.death_room];
    rooms.iter().all(|room| content.rooms.contains_key(room)).then_some(()).ok_or(NoRooms)
}

pub struct Game {
    /// The definitions, which forks share.
    pub(crate) content: Rc<Content>,
    pub(crate) rules: Rules,
    pub(crate) state: State,
    /// The world's scripts, with their variables.
    pub(crate) scripts: Scripts,
    pub(crate) caches: Caches,

    /// The player whose running command is hidden from the rest of the room.
    pub(crate) hushed: Option<ActorId>,
    /// The words that were typed after the running command, so that a script which repeats them
    /// counts as their author's speech.
    pub(crate) quotation: Option<Quotation>,

    /// The output that the driver has not taken yet.
    pub(crate) output: Vec<Output>,
    pub(crate) costs: Costs,
    pub(crate) recovery: Recovery,
}

/// Values that follow from the definitions and the state, and are kept only to save work.
#[derive(Clone, Default)]
pub(crate) struct Caches {
    /// The rooms that mutators, scripts or portals have added to.
    pub(crate) amended: FxHashMap<RoomId, Arc<content::Room>>,
    /// The rooms that have temporary exits, which depend on the rooms that they lead to.
    pub(crate) with_temporary_exits: BTreeSet<RoomId>,
    /// Where rooms lie in each zone, worked out when the zone is first needed.
    pub(crate) cells: FxHashMap<ZoneName, Shared<FxHashMap<RoomId, Cell>>>,
    /// Each kind of mob with each room that spawns it, worked out when first needed.
    pub(crate) homes: OnceCell<Shared<BTreeSet<(MobId, RoomId)>>>,
    pub(crate) dependents: Shared<Dependents>,
    /// The actors and rooms that may have a light burning fuel.
    pub(crate) burners: BTreeSet<Burner>,
    /// The zones that are closed to players.
    pub(crate) closed: BTreeSet<ZoneName>,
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

    /// Resolves room 0, which stands for the start room.
    pub(crate) fn real_room(&self, room: RoomId) -> RoomId {
        if room == RoomId(0) { self.rules.start_room } else { room }
    }

    /// The other rooms that this one's exits lead to.
    pub(crate) fn neighbours(&self, room: RoomId) -> BTreeSet<RoomId> {
        self.room(room).exits.iter().map(|exit| exit.to).filter(|&to| to != room).collect()
    }
}
