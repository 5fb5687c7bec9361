//! The game: a deterministic function with no I/O.
//!
//! A driver gives a [`Game`] each [`Input`], and takes back [`Output`] and [`Change`]s to store.
//! The same seed and inputs always give the same result.
//!
//! The modules are in four layers, and each uses only its own and those before it: the state, the
//! rules, what players and scripts call, and the drivers' face. `tests/layers.rs` holds them to that.

mod state;

mod formulas;
mod game;
mod matching;
mod minigames;
mod output;
mod requests;
pub mod script;
mod systems;
mod words;

pub mod api;
mod commands;
pub mod vocabulary;

mod driver;
mod gmcp;

pub use driver::{
    Adjustment, Applied, Arrival, BagView, BotView, CharacterView, Figure, Fitted, Footing,
    ForSale, Input, Lying, MobView, Moment, PlayerRestartState, Presence, ReloadError,
    RestartState, RoomView, Scene, SeenMob, Unforkable,
};
pub use formulas::MAX_LEVEL;
pub use game::{Game, NoRooms, Setup};
pub use output::{Fall, Output, ScriptLog, StaffAct};
pub use requests::{Moderation, Request, RoomChange, RoomEdit};
pub use state::{
    Change, Client, DefinitionId, LetterToAll, Market, MobInstance, Profile, Role, SavedActor,
    SavedClock, SavedMob, SavedRoom, SavedWorld, SavedZone, Urgency, UserId, split_lock_id,
};
pub use systems::{
    bags::lock_id as bag_lock_id,
    census::{RoomCensus, ZoneCensus},
    cost::Cost,
    locks::has_lock,
    mending::{
        Backup, Deposits, Mend, PlayerAction, PlayerJob, PlayerOrder, PlayerReport, PlayerTask,
    },
    players::{NameError, Newcomer, proper_name},
    rights::{Rights, RoleChange},
};
