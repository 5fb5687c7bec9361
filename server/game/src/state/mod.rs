//! Live state, and the records in which it is stored.

mod actor;
mod agenda;
mod backlog;
mod bag;
mod clients;
mod copies;
mod gmcp_client;
mod holdings;
mod item;
mod item_data;
mod journal;
mod live;
mod locks;
mod mentions;
mod names;
mod own_belongings;
mod parties;
mod player;
mod position;
mod profiles;
mod quest_log;
mod rankings;
mod recovery;
mod room;
mod saved;
mod saved_places;
mod shared;
mod shared_package;
mod slots;
mod staff;
mod tally;
mod undo;
mod value;

pub(crate) use actor::{
    Actor, ActorId, Casting, Dialogue, HelpCall, Journey, Kind, Mob, Path, Player, Transient,
};
pub use actor::{MobInstance, Role, UserId};
pub(crate) use agenda::{Agenda, FollowUp, Place, Source, Timer, TurnGroup};
pub(crate) use backlog::{Backlog, Channel, Heard};
pub use clients::Client;
pub(crate) use clients::{Clients, Stale};
pub(crate) use copies::{Copies, Group, RoomCopy};
pub(crate) use gmcp_client::{GmcpClient, fingerprint};
pub(crate) use holdings::{Holder, Thing};
pub(crate) use item::{Changes, Filling, Item, ItemRef, LastOwner};
pub(crate) use item_data::{ItemData, Store};
pub use journal::{Change, SavedWorld, Urgency};
pub(crate) use live::State;
pub(crate) use locks::{Closable, Lockable, MovedDoor, Picking};
pub use mentions::{DefinitionId, split_lock_id};
pub(crate) use names::is_same_name;
pub(crate) use own_belongings::{Awaited, GoldShares, OwnBelongings};
pub(crate) use parties::Parties;
pub(crate) use player::{AccountData, Alt, Letter, Lot, Opener, Pet, Renaming};
pub use player::{LetterToAll, Market, Profile};
pub(crate) use position::{Found, ItemList, Keeper, Location, Position};
pub(crate) use quest_log::{Counted, QuestLog};
pub(crate) use recovery::{Checkpoint, Recovery};
pub(crate) use room::{Amendments, Auras, Corpse, RoomState, TemporaryExit, Track};
pub(crate) use saved::{
    ActiveBuff, Charm, Durable, Event, Find, Origin, SpawnKey, SpawnKind, Stock, Vitals,
};
pub use saved::{SavedActor, SavedMob};
pub(crate) use saved_places::{FloorItem, Mutation, Roll, Shortfall, Sign};
pub use saved_places::{SavedClock, SavedRoom, SavedZone};
pub(crate) use shared::Shared;
pub(crate) use shared_package::SharedPackage;
pub(crate) use staff::{
    CharacterSnapshot, MerchantSnapshot, RoomSnapshot, Staff, StaffModes, Trace,
};
pub(crate) use tally::Count;
pub(crate) use undo::Record;
pub use value::{Handle, KeptItem, Receiver, Value};

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
