//! Spawn entries that stock a floor or a container from loot tables.

use chitter_content::{RoomId, Spawn};

use super::{bags, loot::Maker, spawned_gold};
use crate::{
    Game,
    output::To,
    state::{FloorItem, Shortfall, SpawnKey},
};

/// Whether anything from the entry's last draw still lies in the room.
pub(super) fn is_left(game: &Game, room: RoomId, key: SpawnKey, spawn: &Spawn) -> bool {
    game.state.room(room).saved.floor.iter().any(|it| it.entry == Some(key))
        || spawned_gold::still_there(game, room, key, spawn) > 0
}

/// Rolls the tables `times` over, in place of what is left of the last draw, so that the odds hold
/// however many resets go unvisited. Returns `None` if a player is there to see leftovers go.
pub(super) fn replace(
    game: &mut Game,
    (room, key): (RoomId, SpawnKey),
    spawn: &Spawn,
    tables: &[String],
    times: usize,
) -> Option<Shortfall> {
    if is_left(game, room, key, spawn) {
        if game.state.players_at(room).next().is_some() {
            return None;
        }
        bags::spawned::remove(game, room, |it| it.entry == Some(key));
        spawned_gold::withdraw(game, room, key, spawn);
    }
    let (mut maker, mut items, mut gold) = (Maker::default(), Vec::new(), 0);
    for _ in 0..times {
        let mut haul = maker.draw(game, tables);
        items.append(&mut haul.items);
        gold += haul.gold;
    }
    if items.is_empty() && gold == 0 {
        let is_capped = !maker.take_withheld().is_empty();
        return Some(Shortfall {
            missed: (!is_capped).into(),
            withheld: is_capped.into(),
            extra: 0,
        });
    }
    game.state.room_mut(room).floor.extend(items.into_iter().map(|item| FloorItem {
        entry: Some(key),
        inside: spawn.container.clone(),
        ..FloorItem::dropped(item)
    }));
    if gold > 0 {
        spawned_gold::top_up(game, room, key, spawn, gold);
    }
    if let Some(message) = &spawn.message {
        game.send(To::Room(room), message);
    }
    Some(Shortfall::default())
}
