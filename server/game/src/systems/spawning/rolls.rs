//! When spawn entries are rolled, and what each roll comes to.

use std::borrow::Cow;

use chitter_content::{Period, Renewal, RoomId, Spawn, Spawned};

use super::{
    entries, entry,
    stock::{add_copies, copies, remove_copies},
    thing,
};
use crate::{
    Game,
    state::{Roll, Shortfall, SpawnKey, SpawnKind, Timer},
    systems::{bags, outfitting, spawned_gold, spawned_loot},
};

/// How often an item that is placed only once is tried again, while a `max` holds it back.
const RETRY_ONCE_ONLY: Period = Period::RealSeconds(15 * 60);

/// What a roll does with the copies that exceed the rolled number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Surplus {
    Keep,
    Remove,
}

/// Starts the wait for an entry's next roll, if it respawns and is not waiting already.
pub(crate) fn start_respawn(game: &mut Game, room: RoomId, key: SpawnKey) {
    let spawn = game.try_room(room).and_then(|room| entry(room, key));
    let Some(period) = spawn.and_then(|spawn| wait(game, room, key, spawn)) else { return };
    let round_ms = game.rules.round_ms;
    let at = game.state.now.saturating_add(period.millis(round_ms).max(round_ms));
    if roll_of(game, room, key).is_some_and(|roll| roll.due.is_none_or(|due| due > at)) {
        set_due(game, room, key, Some(at));
        game.state.agenda.schedule(at, Timer::Respawn(room));
    }
}

/// How long an entry waits for its next roll, or `None` if no timer brings that.
fn wait(game: &Game, room: RoomId, key: SpawnKey, spawn: &Spawn) -> Option<Period> {
    match spawn.renewal {
        Renewal::After(period) => Some(period),
        Renewal::Never if is_withheld(game, room, key) => Some(RETRY_ONCE_ONLY),
        Renewal::Never | Renewal::AtReset => None,
    }
}

/// Whether a `max` held something back at an entry's last roll.
pub(crate) fn is_withheld(game: &Game, room: RoomId, key: SpawnKey) -> bool {
    roll_of(game, room, key).is_some_and(|roll| roll.shortfall.withheld > 0)
}

pub(crate) fn respawn_due(game: &mut Game, room: RoomId) {
    let Some(definition) = game.try_room(room).cloned() else { return };
    for (key, spawn) in entries(&definition) {
        if roll_of(game, room, key)
            .and_then(|roll| roll.due)
            .is_some_and(|due| due <= game.state.now)
        {
            roll(game, room, key, spawn, Surplus::Keep);
        }
    }
}

/// Rolls a room's new spawn entries, and resumes the respawn timers of the others.
pub(crate) fn reconcile(game: &mut Game, room: RoomId) {
    let definition = &game.room(room).clone();
    let is_gone = |roll: &Roll| entry(definition, roll.entry).is_none();
    if game.state.room(room).saved.rolls.iter().any(is_gone) {
        game.state.room_mut(room).rolls.retain(|roll| !is_gone(roll));
    }
    for (key, spawn) in entries(definition) {
        spawned_gold::start_count(game, room, key, spawn);
        if spawn.max.is_some() {
            // Otherwise the first count, which reads every room, would fall in the middle of play.
            game.state.start_tally();
        }
        match roll_of(game, room, key).map(|roll| roll.due) {
            None => roll(game, room, key, spawn, Surplus::Keep),
            Some(Some(_)) if wait(game, room, key, spawn).is_none() => {
                set_due(game, room, key, None)
            }
            Some(Some(due)) => {
                game.state.agenda.schedule(due, Timer::Respawn(room));
                // A builder may have shortened the wait.
                start_respawn(game, room, key);
            }
            Some(None) if copies(game, room, key, spawn) < spawn.count.0 as usize => {
                start_respawn(game, room, key);
            }
            Some(None) => {}
        }
    }
}

/// Rolls an entry's count and chances, and brings its copies to that number.
pub(crate) fn roll(game: &mut Game, room: RoomId, key: SpawnKey, spawn: &Spawn, surplus: Surplus) {
    let tries = game.state.chance.between(spawn.count.0 as i32, spawn.count.1 as i32) as usize;
    let wanted = (0..tries).filter(|_| game.state.chance.percent(spawn.chance)).count();
    set_due(game, room, key, None);
    let item = match spawn.what {
        Spawned::Item(ref copy) => Some(Cow::Borrowed(copy)),
        Spawned::Stash { item, .. } => Some(Cow::Owned(item.into())),
        Spawned::Mob(_) | Spawned::Gold(_) | Spawned::Loot(_) => None,
    };
    item.iter().for_each(|copy| bags::spawned::refill(game, room, key, copy));
    let shortfall = if let Spawned::Loot(tables) = &spawn.what {
        let Some(shortfall) = spawned_loot::replace(game, (room, key), spawn, tables, wanted)
        else {
            return start_respawn(game, room, key);
        };
        shortfall
    } else {
        let (have, mut withheld) = (copies(game, room, key, spawn), 0);
        if have < wanted {
            withheld = add_copies(game, room, key, spawn, wanted - have);
        } else if surplus == Surplus::Remove {
            remove_copies(game, room, key, have - wanted);
        }
        let kept = copies(game, room, key, spawn) + withheld;
        let missed = tries.max(1).saturating_sub(kept);
        let extra = (kept + missed).saturating_sub(spawn.count.0 as usize);
        let [missed, withheld, extra] = [missed, withheld, extra].map(small);
        Shortfall { missed, withheld, extra }
    };
    set_shortfall(game, room, key, shortfall);
    if shortfall.missed > 0
        || shortfall.withheld > 0
        || item.is_some_and(|copy| bags::spawned::is_short(game, room, key, &copy))
    {
        start_respawn(game, room, key);
    }
}

/// Brings in what was held back only because stored characters were still being counted.
pub(crate) fn make_up_for_count(game: &mut Game) {
    for room in game.state.rooms_where(|it| it.rolls.iter().any(|it| it.shortfall.withheld > 0)) {
        let Some(definition) = game.try_room(room).cloned() else { continue };
        for (key, spawn) in entries(&definition) {
            let Some(before) = roll_of(game, room, key).map(|it| it.shortfall) else { continue };
            if before.withheld > 0 && thing(spawn).is_some() {
                let withheld = small(add_copies(game, room, key, spawn, before.withheld.into()));
                set_shortfall(game, room, key, Shortfall { withheld, ..before });
                if withheld == 0 && spawn.renewal == Renewal::Never {
                    set_due(game, room, key, None);
                }
            }
        }
    }
    Vec::from_iter(game.state.mobs()).into_iter().for_each(|mob| outfitting::deliver(game, mob));
}

fn small(number: usize) -> u16 {
    number.try_into().unwrap_or(u16::MAX)
}

fn set_shortfall(game: &mut Game, room: RoomId, key: SpawnKey, shortfall: Shortfall) {
    if roll_of(game, room, key).is_some_and(|roll| roll.shortfall == shortfall) {
        return;
    }
    if let Some(roll) = game.state.room_mut(room).rolls.iter_mut().find(|it| it.entry == key) {
        roll.shortfall = shortfall;
    }
}

pub(crate) fn roll_of(game: &Game, room: RoomId, key: SpawnKey) -> Option<&Roll> {
    game.state.room(room).saved.rolls.iter().find(|roll| roll.entry == key)
}

fn set_due(game: &mut Game, room: RoomId, entry: SpawnKey, due: Option<u64>) {
    let rolls = &mut game.state.room_mut(room).rolls;
    match rolls.iter_mut().find(|roll| roll.entry == entry) {
        Some(roll) => roll.due = due,
        None => rolls.push(Roll {
            due,
            gold: matches!(entry.kind, SpawnKind::Gold | SpawnKind::Loot).then_some(0),
            ..Roll::new(entry)
        }),
    }
}
