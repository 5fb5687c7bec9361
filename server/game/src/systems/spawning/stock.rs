//! Counts, adds and removes a spawn entry's copies.

use chitter_content::{RoomId, Spawn, Spawned};
use chitter_text::text;

use super::{spawn_mob, thing, withdraw};
use crate::{
    Game,
    output::To,
    state::{ActorId, FloorItem, Origin, SpawnKey, Thing},
    systems::{bags, caps, loot, spawned_gold, spawned_loot},
};

pub(crate) fn mobs_of(game: &Game, room: RoomId, key: SpawnKey) -> impl Iterator<Item = ActorId> {
    let natives = game.state.room(room).natives().iter().copied();
    natives.filter(move |&id| game.state[id].mob().is_some_and(|mob| mob.origin.entry == Some(key)))
}

pub(crate) fn copies(game: &Game, room: RoomId, key: SpawnKey, spawn: &Spawn) -> usize {
    let saved = &game.state.room(room).saved;
    match spawn.what {
        Spawned::Mob(_) => mobs_of(game, room, key).count(),
        Spawned::Gold(amount) => {
            (spawned_gold::still_there(game, room, key, spawn) / u64::from(amount.max(1))) as usize
        }
        Spawned::Loot(_) if spawned_loot::is_left(game, room, key, spawn) => spawn.count.1 as usize,
        _ => saved.floor.iter().filter(|floor_item| floor_item.entry == Some(key)).count(),
    }
}

/// Adds up to `number` copies, and returns how many a `max` held back.
pub(super) fn add_copies(
    game: &mut Game,
    room: RoomId,
    key: SpawnKey,
    spawn: &Spawn,
    number: usize,
) -> usize {
    let added = if let Spawned::Gold(amount) = spawn.what {
        let total = (copies(game, room, key, spawn) + number) as u64 * u64::from(amount.max(1));
        spawned_gold::top_up(game, room, key, spawn, total);
        number
    } else {
        (0..number).take_while(|_| add_copy(game, room, key, spawn).is_some()).count()
    };
    if let Some(message) = spawn.message.as_ref().filter(|_| added > 0) {
        game.send(To::Room(room), message);
    }
    number - added
}

/// Returns `None` if a `max` is reached.
fn add_copy(game: &mut Game, room: RoomId, key: SpawnKey, spawn: &Spawn) -> Option<()> {
    if caps::fills_play(game, thing(spawn)?, spawn.max, 0) {
        return None;
    }
    let (item, hidden) = match spawn.what {
        Spawned::Mob(ref mob) => {
            let actor = spawn_mob(game, Origin { mob: mob.id, home: room, entry: Some(key) })?;
            if spawn.message.is_none() {
                game.send(To::Room(room), text![game.a(actor), " arrives."]);
            }
            return Some(());
        }
        Spawned::Item(ref item) => (loot::make(game, item)?, None),
        Spawned::Stash { item, difficulty } => (loot::make(game, &item.into())?, Some(difficulty)),
        Spawned::Gold(_) | Spawned::Loot(_) => return None,
    };
    let (entry, inside) = (Some(key), spawn.container.clone());
    let laid = FloorItem { entry, hidden, inside, ..FloorItem::dropped(item) };
    game.state.room_mut(room).floor.push(laid);
    Some(())
}

/// Removes up to `number` of an entry's copies. It spares gold, anything in a room with a player,
/// mobs that are fighting or in service, and bags that someone has put things in.
pub(super) fn remove_copies(game: &mut Game, room: RoomId, key: SpawnKey, mut number: usize) {
    let unwatched = |game: &Game, room| game.state.players_at(room).next().is_none();
    let spare = mobs_of(game, room, key)
        .filter(|&mob| unwatched(game, game.state[mob].room()))
        .filter(|&mob| !game.is_fighting(mob) && !game.is_charmed(mob));
    for mob in spare.take(number).collect::<Vec<_>>() {
        withdraw(game, mob);
    }
    if unwatched(game, room) {
        game.state.room_mut(room).floor.retain(|floor_item| {
            let goes = number > 0
                && floor_item.entry == Some(key)
                && !bags::spawned::has_additions(&floor_item.item);
            number -= usize::from(goes);
            !goes
        });
    }
}

/// Takes back what was spawned with a `max` in a room whose file is gone, since nobody could fetch
/// it and no other could be made. Its entry is rolled afresh if the room comes back.
pub(crate) fn release_stranded(game: &mut Game, room: RoomId) {
    let is_capped = |it: &&FloorItem| {
        it.item.with_contents().any(|item| caps::max(game, Thing::Item(item.id)).is_some())
    };
    let floor = game.state.room(room).saved.floor.iter();
    let keys = Vec::from_iter(floor.filter(is_capped).filter_map(|it| it.entry));
    if !keys.is_empty() {
        bags::spawned::remove(game, room, |it| it.entry.is_some_and(|key| keys.contains(&key)));
        game.state.room_mut(room).rolls.retain(|roll| !keys.contains(&roll.entry));
    }
}
