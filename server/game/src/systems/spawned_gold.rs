//! Gold that a room spawns. Coins are all alike, so each spawn entry counts how much of the pile it
//! spawned. Gold that was dropped there then never holds up a respawn.

use chitter_content::{RoomId, Spawn, Spawned};

use super::spawning;
use crate::{Game, state::SpawnKey};

/// How much of the gold that an entry spawned still lies in the room.
pub(crate) fn still_there(game: &Game, room: RoomId, key: SpawnKey, spawn: &Spawn) -> u64 {
    let amount = match spawn.what {
        Spawned::Gold(amount) => amount,
        Spawned::Loot(_) => 0,
        _ => return 0,
    };
    let pile = game.state.room(room).saved.gold_in(spawn.container.as_deref());
    // A record from an earlier release has no count, so the entry is assumed to own whole spawns
    // only.
    let amount = u64::from(amount.max(1));
    let whole = (pile / amount).min(spawn.count.1.into()) * amount;
    spawning::roll_of(game, room, key).map_or(0, |roll| roll.gold.unwrap_or(whole).min(pile))
}

/// Brings an entry's gold up to `total`.
pub(crate) fn top_up(game: &mut Game, room: RoomId, key: SpawnKey, spawn: &Spawn, total: u64) {
    let lacking = total.saturating_sub(still_there(game, room, key, spawn));
    let pile = game.state.room_mut(room).gold_mut(spawn.container.as_deref());
    *pile = pile.saturating_add(lacking);
    set_count(game, room, key, total);
}

/// Takes away what is left of an entry's gold.
pub(super) fn withdraw(game: &mut Game, room: RoomId, key: SpawnKey, spawn: &Spawn) {
    let left = still_there(game, room, key, spawn);
    if left > 0 {
        *game.state.room_mut(room).gold_mut(spawn.container.as_deref()) -= left;
        set_count(game, room, key, 0);
    }
}

/// Takes gold from a pile: first what was dropped there, then what was spawned.
pub(crate) fn take(game: &mut Game, room: RoomId, container: Option<&str>, amount: u64) {
    let definition = game.try_room(room).cloned();
    let entries = definition.iter().flat_map(|room| spawning::entries(room));
    let entries = entries.filter(|(_, spawn)| spawn.container.as_deref() == container);
    let counts =
        Vec::from_iter(entries.map(|(key, spawn)| (key, still_there(game, room, key, spawn))));
    let pile = game.state.room_mut(room).gold_mut(container);
    *pile -= amount;
    let mut left = *pile;
    for (key, before) in counts.into_iter().filter(|&(_, before)| before > 0) {
        let after = before.min(left);
        left -= after;
        set_count(game, room, key, after);
        if after < before {
            spawning::start_respawn(game, room, key);
        }
    }
}

/// Starts counting an entry's gold, if its record is too old to have a count.
pub(crate) fn start_count(game: &mut Game, room: RoomId, key: SpawnKey, spawn: &Spawn) {
    let lacks_one = spawning::roll_of(game, room, key).is_some_and(|roll| roll.gold.is_none());
    if lacks_one && matches!(spawn.what, Spawned::Gold(_)) {
        set_count(game, room, key, still_there(game, room, key, spawn));
    }
}

fn set_count(game: &mut Game, room: RoomId, key: SpawnKey, gold: u64) {
    if let Some(roll) = game.state.room_mut(room).rolls.iter_mut().find(|it| it.entry == key) {
        roll.gold = Some(gold);
    }
}
