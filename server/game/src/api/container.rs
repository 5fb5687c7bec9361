//! Container methods.

use std::hash::BuildHasher;

use chitter_content::{BuffId, Container, ItemId, RoomId};
use rustc_hash::FxBuildHasher;

use super::{
    Fallible,
    arguments::NewItem,
    room,
    row::{This, methods},
    transfer,
};
use crate::{
    Game,
    script::{Handle, Holder, ItemObject, Receiver, Type, Value, to_script},
    state::{Found, Item, ItemList},
    systems::{belongings, locks},
};

methods!(
    /// Its name.
    fn Name(_: &Game, it: Placed) -> String {
        it.container.name
    }

    /// Whether it is still there. Its other methods throw if it is not.
    fn Exists(game: &Game, it: ContainerObject) -> bool {
        it.placed(game).is_some()
    }

    /// Whether it has a lock.
    fn HasLock(_: &Game, it: Placed) -> bool {
        it.container.lock.is_some()
    }

    /// Its lock's difficulty, or 0.
    fn GetLockDifficulty(_: &Game, it: Placed) -> i32 {
        it.container.lock.map_or(0, |lock| lock.difficulty)
    }

    /// The buffs that a slip in picking its lock gives.
    fn GetTrapBuffIds(_: &Game, it: Placed) -> Vec<BuffId> {
        it.container.lock.map(|lock| lock.traps).unwrap_or_default()
    }

    /// Whether it is locked now.
    fn IsLocked(game: &Game, it: Placed) -> bool {
        locks::is_locked(game, it.room, it.name())
    }

    /// Locks it, if it has a lock.
    fn Lock(game: &mut Game, it: Placed) {
        locks::set_locked(game, it.room, it.name(), true);
    }

    /// Unlocks it until it is locked or the zone resets.
    fn Unlock(game: &mut Game, it: Placed) {
        locks::set_locked(game, it.room, it.name(), false);
    }

    /// Whether `SpawnTempContainer` made it.
    fn IsTemporary(game: &Game, it: Placed) -> bool {
        it.last_round(game).is_some()
    }

    /// The round in which it fades, or 0.
    fn GetDespawnRound(game: &Game, it: Placed) -> u64 {
        it.last_round(game).unwrap_or(0)
    }

    /// The gold inside.
    fn GetGold(game: &Game, it: Placed) -> u64 {
        game.state.room(it.room).saved.gold_in(Some(it.name()))
    }

    /// Puts gold in.
    fn AddGold(game: &mut Game, it: Placed, amount: u64) {
        let gold = game.state.room_mut(it.room).gold_mut(Some(it.name()));
        *gold = gold.saturating_add(amount);
    }

    /// Takes gold out. Gives how much was taken.
    fn RemoveGold(game: &mut Game, it: Placed, amount: u64) -> u64 {
        belongings::pick_up_gold(game, it.room, Some(it.name()), amount)
    }

    /// How many items of this kind are inside.
    fn Count(game: &Game, it: Placed, item_id: ItemId) -> usize {
        it.items(game).filter(|item| item.id == item_id).count()
    }

    /// Copies of the items inside.
    fn GetItems(game: &Game, it: Placed) -> Vec<Found> {
        let within = game.state.room(it.room).within(Some(it.name()));
        let real = within.filter(|(_, held)| held.item.is_real());
        real.map(|(place, held)| ItemList::Floor(it.room).found((place, &held.item))).collect()
    }

    /// A copy of the item inside that a player would mean by `name`.
    fn FindItem(game: &Game, it: Placed, name: &str) -> Option<Found> {
        game.state.found_in(ItemList::Floor(it.room), game.find_item(name, it.items(game))?)
    }

    /// Puts a new item in. Gives `true`, unless the world has no such item.
    fn AddItem(game: &mut Game, it: Placed, item_or_id: NewItem) -> Fallible<bool> {
        if item_or_id.item.is_some() {
            room::check_space(game, it.room)?;
        }
        Ok(transfer::add(game, it.holder(), item_or_id))
    }

    /// Destroys one such item inside. Says whether there was one.
    fn RemoveItem(game: &mut Game, it: Placed, item: ItemObject) -> bool {
        transfer::remove(game, it.holder(), item)
    }
);

/// A container as a script holds it, which may be gone. The number holds the room's id and a hash
/// of the name, so that it outlasts other containers' coming and going.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct ContainerObject(i64);

/// With a room's id, this many bits make an integer that JavaScript holds exactly.
const NAME_BITS: u32 = 21;

impl ContainerObject {
    pub(super) fn new(room: RoomId, name: &str) -> Self {
        let hash = FxBuildHasher.hash_one(name) >> (64 - NAME_BITS);
        Self(i64::from(room.0) << NAME_BITS | hash as i64)
    }

    fn placed(self, game: &Game) -> Option<Placed> {
        let room = game.try_room(RoomId((self.0 >> NAME_BITS) as i32))?;
        let container = room.containers.iter().find(|it| Self::new(room.id, &it.name) == self)?;
        Some(Placed { room: room.id, container: container.clone() })
    }
}

to_script! {
    ContainerObject: Type::Object(Receiver::Container), |ContainerObject(id), _| {
        Value::Handle(Handle { kind: Receiver::Container, id })
    };
}

impl This for ContainerObject {
    const RECEIVER: Receiver = Receiver::Container;

    fn find(_: &Game, handle: Handle) -> Fallible<Self> {
        Ok(Self(handle.id))
    }
}

/// A container that is still there, and its room.
pub(super) struct Placed {
    room: RoomId,
    container: Container,
}

impl This for Placed {
    const RECEIVER: Receiver = Receiver::Container;

    fn find(game: &Game, handle: Handle) -> Fallible<Self> {
        Ok(ContainerObject(handle.id).placed(game).ok_or("that container is gone")?)
    }
}

impl Placed {
    fn name(&self) -> &str {
        &self.container.name
    }

    fn holder(&self) -> Holder {
        Holder::Room(self.room, Some(self.name().to_owned()))
    }

    fn items<'a>(&'a self, game: &'a Game) -> impl Iterator<Item = &'a Item> {
        let within = game.state.room(self.room).within(Some(self.name()));
        within.map(|(_, floor_item)| &floor_item.item).filter(|item| item.is_real())
    }

    fn last_round(&self, game: &Game) -> Option<u64> {
        let amendments = game.state.room(self.room).transient.amendments.as_ref()?;
        amendments.containers.get(self.name()).map(|it| it.0)
    }
}
