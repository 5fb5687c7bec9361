//! The game: a deterministic function with no I/O.
//!
//! A driver gives a [`Game`] typed lines, the time and reloaded worlds, and takes back [`Output`]
//! and [`Change`]s to store. The same seed and input always give the same result.

mod accounts;
mod agenda;
mod clients;
mod commands;
mod console;
mod cost;
mod formulas;
mod game;
mod inspect;
mod matching;
mod output;
mod overlay;
mod pastimes;
mod perception;
mod players;
mod prompts;
mod reconcile;
mod recovery;
mod reload;
mod repeats;
pub mod script;
mod state;
mod systems;
mod ties;
pub mod vocabulary;
mod words;

pub use chitter_breach::TableId;
pub use clients::Client;
pub use commands::{RoomChange, RoomEdit};
pub use console::{Presence, ZoneCensus};
pub use cost::Cost;
pub use formulas::MAX_LEVEL;
pub use game::{Game, NoRooms, Setup};
pub use inspect::{Adjustment, CharacterView, MobView, RoomView};
pub use output::{Fall, Moderation, Output, Request, StaffAct};
pub use perception::Sight;
pub use players::{Arrival, NameError, Newcomer, proper_name};
pub use reload::ReloadError;
pub use state::{
    Change, Circular, DefinitionId, Market, MobInstance, Profile, Role, SavedActor, SavedClock,
    SavedMob, SavedRoom, SavedZone, Snapshot, Urgency, UserId,
};
pub use systems::locks::has_lock;
pub use ties::Ties;
