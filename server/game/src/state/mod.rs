//! Live state, and the records in which it is stored.

mod actor;
mod copies;
mod endowment;
mod item;
mod journal;
mod mentions;
mod names;
mod player;
mod profiles;
mod rankings;
mod room;
mod saved;
mod undo;
mod undoable;
mod world;

pub(crate) use actor::{
    Actor, ActorId, Casting, Dialogue, Errand, Kind, Mind, Mob, Path, Picking, Player,
};
pub use actor::{MobInstance, Role, UserId};
pub(crate) use copies::{Copies, Group, RoomCopy};
pub(crate) use endowment::{Endowment, Purses};
pub(crate) use item::{Changes, Item, LastOwner, Specimen};
pub use journal::{Change, Snapshot, Urgency};
pub use mentions::DefinitionId;
pub(crate) use player::{Alt, Holdings, Letter, Lot, Opener, Pet};
pub use player::{Circular, Market, Profile};
pub(crate) use room::{Amendments, Auras, Corpse, Passage, RoomState, Track};
pub(crate) use saved::{
    ActiveBuff, Body, Charm, Estate, Event, Find, Lying, Mutation, Origin, Roll, Sign, SpawnKey,
    SpawnKind, Stock,
};
pub use saved::{SavedActor, SavedClock, SavedMob, SavedRoom, SavedZone};
pub(crate) use undo::Record;
pub(crate) use undoable::Undoable;
pub(crate) use world::World;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
