//! Container methods.

use std::hash::BuildHasher;

use chitter_content::{Container, RoomId};
use rustc_hash::FxBuildHasher;

use super::{
    Handle, Method,
    Param::{Any, Int, Str},
    Receiver, Value, method, reply,
};
use crate::{
    Game,
    state::Item,
    systems::{belongings, containers, locks},
};

/// A container and its room.
pub(super) type Placed = (RoomId, Container);

pub(super) const METHODS: &[Method<Placed>] = &[
    method("Name", &[], |_, (_, it), _| reply(it.name)),
    method("HasLock", &[], |_, (_, it), _| reply(it.lock.is_some())),
    method("GetLockDifficulty", &[], |_, (_, it), _| {
        reply(it.lock.map_or(0, |lock| lock.difficulty))
    }),
    method("GetTrapBuffIds", &[], |_, (_, it), _| {
        Ok(it.lock.into_iter().flat_map(|it| it.traps).map(|id| id.0).collect())
    }),
    method("IsLocked", &[], |game, (room, it), _| reply(locks::is_locked(game, room, &it.name))),
    method("Lock", &[], |game, (room, it), _| reply(locks::set_locked(game, room, &it.name, true))),
    method("Unlock", &[], |game, (room, it), _| {
        reply(locks::set_locked(game, room, &it.name, false))
    }),
    method("IsTemporary", &[], |game, it, _| reply(last_round(game, &it).is_some())),
    method("GetDespawnRound", &[], |game, it, _| reply(last_round(game, &it).unwrap_or(0))),
    method("GetGold", &[], |game, (room, it), _| {
        reply(game.state.room(room).saved.gold_in(Some(&it.name)))
    }),
    method("AddGold", &[Int], |game, (room, it), args| {
        let hoard = game.state.room_mut(room).gold_mut(Some(&it.name));
        *hoard = hoard.saturating_add(args.amount(0));
        reply(())
    }),
    method("RemoveGold", &[Int], |game, (room, it), args| {
        reply(belongings::pick_up_gold(game, room, Some(&it.name), args.amount(0)))
    }),
    method("Count", &[Int], |game, it, args| {
        reply(items(game, &it).filter(|it| it.1.id.0 == args.int(0)).count())
    }),
    method("GetItems", &[], |game, it, _| {
        let items = items(game, &it).map(|(_, item)| item.clone()).collect();
        Ok(game.item_values(items))
    }),
    method("FindItem", &[Str], |game, it, args| {
        let items = items(game, &it).map(|(_, item)| item.clone()).collect();
        super::progress::find(game, items, args)
    }),
    method("AddItem", &[Any], |game, (room, it), args| {
        let Some(item) = args.new_item(game, 0)? else { return reply(false) };
        super::room::check_space(game, room)?;
        game.state.room_mut(room).floor.push(containers::inside(&it.name, item));
        reply(true)
    }),
    method("RemoveItem", &[Any], |game, it, args| {
        let item = game.scripts.items.get(args.item(0)?).original.clone();
        let place = items(game, &it).find(|(_, held)| **held == item).map(|(place, _)| place);
        reply(!belongings::pick_up(game, it.0, place.as_slice()).is_empty())
    }),
];

/// The one method that may be called on a container that is gone.
pub(super) const EXISTS: Method<Handle> =
    method("Exists", &[], |game, handle, _| reply(of(game, handle).is_some()));

/// With a room's id, this many bits make an integer that JavaScript holds exactly.
const NAME_BITS: u32 = 21;

/// A handle holds the room's id and a hash of the name, so it outlasts other containers' coming
/// and going.
fn handle_id(room: RoomId, name: &str) -> i64 {
    i64::from(room.0) << NAME_BITS | (FxBuildHasher.hash_one(name) >> (64 - NAME_BITS)) as i64
}

pub(super) fn value(room: RoomId, name: &str) -> Value {
    Value::Handle(Handle { kind: Receiver::Container, id: handle_id(room, name) })
}

pub(super) fn of(game: &Game, handle: Handle) -> Option<Placed> {
    let room = game.try_room(RoomId((handle.id >> NAME_BITS) as i32))?;
    let container = room.containers.iter().find(|it| handle_id(room.id, &it.name) == handle.id)?;
    Some((room.id, container.clone()))
}

fn items<'a>(
    game: &'a Game,
    (room, container): &'a Placed,
) -> impl Iterator<Item = (usize, &'a Item)> {
    game.state.room(*room).within(Some(&container.name)).map(|(place, lying)| (place, &lying.item))
}

fn last_round(game: &Game, (room, container): &Placed) -> Option<u64> {
    game.state
        .room(*room)
        .scenery
        .amendments
        .as_ref()?
        .containers
        .get(&container.name)
        .map(|it| it.0)
}
