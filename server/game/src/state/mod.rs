//! Live state, and the records in which it is stored.

mod actor;
mod journal;
mod room;
mod saved;
mod world;

pub(crate) use actor::{Actor, ActorId, Errand, Kind, Mind, Mob, Player};
pub use actor::{MobInstance, Role, UserId};
pub use journal::{Change, Snapshot, Urgency};
pub(crate) use room::{Corpse, RoomState};
pub(crate) use saved::{
    ActiveBuff, Body, Estate, Find, Item, Lying, Origin, Roll, SpawnKey, SpawnKind, Stock,
};
pub use saved::{SavedActor, SavedClock, SavedMob, SavedRoom, SavedStanding, SavedZone};
pub(crate) use world::World;
