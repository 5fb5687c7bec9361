//! Stocks rooms from their spawn entries.
//!
//! A spawned mob counts against its entry for as long as it lives, wherever it goes. A spawned item
//! counts for as long as it lies where it was put. So rolling an entry again never stacks copies.

use std::{borrow::Cow, sync::Arc};

use chitter_content::{
    self as content, ItemCopy, MobSpawn, Period, Renewal, Room, RoomId, Spawn, Spawned, Stat,
};
use chitter_text::text;

use super::{bags, buffs, caps, gifts, loot, outfitting, spawned_gold, spawned_loot, stated};
use crate::{
    Game, MobInstance, SavedActor,
    formulas::MAX_LEVEL,
    output::To,
    state::{
        ActorId, Durable, FloorItem, Kind, Mob, Origin, Roll, Shortfall, SpawnKey, SpawnKind,
        Thing, Timer, Vitals,
    },
};

/// How often an item that is placed only once is tried again, while a `max` holds it back.
const RETRY_ONCE_ONLY: Period = Period::RealSeconds(15 * 60);

/// What a roll does with the copies that exceed the rolled number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Surplus {
    Keep,
    Remove,
}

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
pub(super) fn is_withheld(game: &Game, room: RoomId, key: SpawnKey) -> bool {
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
fn add_copies(game: &mut Game, room: RoomId, key: SpawnKey, spawn: &Spawn, number: usize) -> usize {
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
fn remove_copies(game: &mut Game, room: RoomId, key: SpawnKey, mut number: usize) {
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
