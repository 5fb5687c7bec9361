//! Spawn entries, and the mobs that they make.
//!
//! A spawned mob counts against its entry for as long as it lives, wherever it goes. A spawned item
//! counts for as long as it lies where it was put. So rolling an entry again never stacks copies.

mod rolls;
mod stock;

use std::sync::Arc;

use chitter_content::{self as content, ItemCopy, MobSpawn, Room, Spawn, Spawned, Stat};

pub(crate) use self::{
    rolls::{
        Surplus, is_withheld, make_up_for_count, reconcile, respawn_due, roll, roll_of,
        start_respawn,
    },
    stock::{copies, mobs_of, release_stranded},
};
use super::{buffs, caps, gifts, outfitting, stated};
use crate::{
    Game, MobInstance, SavedActor,
    formulas::MAX_LEVEL,
    state::{ActorId, Durable, Kind, Mob, Origin, SpawnKey, SpawnKind, Thing, Vitals},
};

/// A room's spawn entries, each with its key.
pub(crate) fn entries(room: &Room) -> impl Iterator<Item = (SpawnKey, &Spawn)> {
    let kind = |spawn: &Spawn| match spawn.what {
        Spawned::Mob(ref mob) => SpawnKind::Mob(mob.id),
        Spawned::Item(ref item) => SpawnKind::Item(item.id),
        Spawned::Stash { item, .. } => SpawnKind::Stash(item),
        Spawned::Gold(_) => SpawnKind::Gold,
        Spawned::Loot(_) => SpawnKind::Loot,
    };
    room.spawns.iter().enumerate().map(move |(at, spawn)| {
        let nth = room.spawns[..at].iter().filter(|other| kind(other) == kind(spawn)).count();
        (SpawnKey { kind: kind(spawn), nth }, spawn)
    })
}

/// The mob or item that an entry spawns.
pub(crate) fn thing(spawn: &Spawn) -> Option<Thing> {
    match spawn.what {
        Spawned::Mob(ref mob) => Some(Thing::Mob(mob.id)),
        Spawned::Item(ItemCopy { id, .. }) | Spawned::Stash { item: id, .. } => {
            Some(Thing::Item(id))
        }
        Spawned::Gold(_) | Spawned::Loot(_) => None,
    }
}

fn entry(room: &Room, key: SpawnKey) -> Option<&Spawn> {
    entries(room).find(|&(candidate, _)| candidate == key).map(|(_, spawn)| spawn)
}

fn mob_entry(game: &Game, origin: Origin) -> Option<&MobSpawn> {
    match &entry(game.try_room(origin.home)?, origin.entry?)?.what {
        Spawned::Mob(spawn) => Some(spawn),
        _ => None,
    }
}

/// Whether a mob's home still exists, and so does its spawn entry if it has one.
pub(crate) fn has_place(game: &Game, origin: Origin) -> bool {
    game.try_room(origin.home).is_some()
        && (origin.entry.is_none() || mob_entry(game, origin).is_some())
}

/// A mob's definition with its spawn entry's overrides. Returns `None` if the definition, the home
/// or the entry is gone.
pub(crate) fn template(game: &Game, origin: Origin) -> Option<Arc<content::Mob>> {
    let shared = game.content.mobs.shared(&origin.mob)?;
    if origin.entry.is_none() {
        return game.try_room(origin.home).map(|_| shared.clone());
    }
    let spawn = mob_entry(game, origin)?;
    if !spawn.amends_its_mob() {
        return Some(shared.clone());
    }
    Some(Arc::new(spawn.amend(shared)))
}

/// Makes a mob in its home, silently, unless its `max` is reached.
pub(crate) fn spawn_mob(game: &mut Game, origin: Origin) -> Option<ActorId> {
    if caps::is_reached(game, Thing::Mob(origin.mob)) {
        return None;
    }
    spawn_mob_at_level(game, origin, None)
}

/// Makes a mob in its home, whatever its `max`. If `level` is `None`, the spawn entry, the zone or
/// the definition decides it.
pub(crate) fn spawn_mob_at_level(
    game: &mut Game,
    origin: Origin,
    level: Option<i32>,
) -> Option<ActorId> {
    let template = template(game, origin)?;
    let (content, home) = (game.content.clone(), &game.room(origin.home).clone());
    let (fixed, adjustment) =
        mob_entry(game, origin).map_or((None, 0), |it| (it.level, it.level_mod));
    let autoscale = content.zones.get(&home.zone).and_then(|zone| zone.autoscale);
    let level = level
        .or(fixed)
        .or_else(|| {
            autoscale
                .map(|(low, high)| game.state.chance.between(low, high).saturating_add(adjustment))
        })
        .unwrap_or(template.level)
        .clamp(1, MAX_LEVEL);
    let is_elite = template.elite_chance > 0 && game.state.chance.percent(template.elite_chance);
    let lead = if is_elite {
        (level.unsigned_abs() * game.rules.elite_level_percent).div_ceil(100)
    } else {
        0
    };
    let level = level.saturating_add_unsigned(lead).min(MAX_LEVEL);

    let mut durable = Durable {
        level,
        rolled_health: stated::roll_health(game, &template),
        training: template.training.clone(),
        skills: template.skills.clone(),
        spells: template.spells.clone(),
        ..Durable::default()
    };
    for turn in Stat::ALL.iter().cycle().take(level as usize) {
        if let Some(&stat) = if game.rules.mobs_train_evenly {
            Some(turn)
        } else {
            game.state.chance.pick(Stat::ALL)
        } {
            *durable.training.entry(stat).or_default() += 1;
        }
    }
    outfitting::outfit(game, &template, &mut durable);
    let vitals = Vitals {
        is_elite,
        ..Vitals::new(template.name.clone(), template.race, template.alignment)
    };
    let actor = bring_in(game, origin, template, SavedActor { room: home.id, vitals, durable });
    buffs::match_innate(game, actor);
    game.restore_vitals(actor);
    game.queue_spawn_hook(actor);
    Some(actor)
}

/// Puts a mob in the room that its record names, as a new instance.
pub(crate) fn bring_in(
    game: &mut Game,
    origin: Origin,
    template: Arc<content::Mob>,
    saved: SavedActor,
) -> ActorId {
    game.state.clock.mobs_spawned += 1;
    let mob = Mob::new(MobInstance(game.state.clock.mobs_spawned), origin, template);
    let room = game.room(saved.room).clone();
    let actor = game.state.add(Kind::Mob(mob), saved, &room);
    game.state.store_soon(actor);
    actor
}

/// Takes a mob out of the world, and starts the wait for the next one.
pub(crate) fn despawn(game: &mut Game, actor: ActorId) {
    if let Some(origin) = game.state[actor].mob().map(|mob| mob.origin) {
        gifts::leave_gifts(game, actor);
        game.state.remove(actor);
        if let Some(entry) = origin.entry {
            start_respawn(game, origin.home, entry);
        }
    }
}

/// Frees a mob's spawn entry for another mob, and gives the mob a home that is not a private copy.
pub(crate) fn detach(game: &mut Game, actor: ActorId) {
    if let Some(origin) = game.state[actor].mob().map(|mob| mob.origin) {
        let homes = [origin.home, game.state[actor].room()].map(|room| game.source(room));
        let home = homes.into_iter().find(|room| game.content.rooms.contains_key(room));
        game.state.rehome(actor, home.unwrap_or(game.rules.start_room));
        origin.entry.into_iter().for_each(|entry| start_respawn(game, origin.home, entry));
    }
}

/// Removes a mob that is no longer wanted, without starting a respawn.
pub(crate) fn withdraw(game: &mut Game, actor: ActorId) {
    gifts::leave_gains(game, actor);
    game.state.remove(actor);
}
