//! The packages about where a player is. They tell no more than `look` and `map` would.

use std::hash::Hash;

use chitter_content::{DoorState, Exit, RoomFlag, Skill, Visibility, buff_flag, layout, room_tag};
use chitter_map::{Knowledge, Place, stride};
use chitter_text::text;
use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use crate::{
    Game,
    state::{ActorId, Find, Opener},
    systems::{closables, doors, exits, locks, mutators, navigation::KnownRooms, quests},
};

/// The most entries in each list of a room's contents, so that a crowd costs no more than this.
const MOST_LISTED: usize = 50;

/// The most rooms in `Chitter.Map`.
const MOST_MAPPED: usize = 120;

/// A list of the words whose condition is true.
pub(super) fn details<const N: usize>(all: [(bool, &str); N]) -> Value {
    all.into_iter().filter(|it| it.0).map(|it| it.1).collect()
}

/// Works out the coordinates of the rooms in the actor's zone, unless they are cached. Parts of the
/// zone that no direction joins are set side by side.
pub(super) fn lay_out(game: &mut Game, actor: ActorId) {
    let zone = game.content.zones.get(game.state[actor].zone());
    let Some(zone) = zone.filter(|zone| !game.caches.cells.contains_key(&zone.name)) else {
        return;
    };
    let (mut cells, mut free_from) = (FxHashMap::default(), None);
    for part in layout::lay_out_zone(&game.content, zone) {
        let columns = || part.cells.values().map(|cell| cell.x);
        let x = free_from.map_or(0, |free| free - columns().min().unwrap_or(0));
        free_from = Some(x + columns().max().unwrap_or(0) + 2);
        let shift = layout::Cell { x, y: 0, z: 0 };
        cells.extend(part.cells.iter().map(|(&room, &cell)| (room, cell + shift)));
    }
    game.caches.cells.insert(zone.name.clone(), cells.into());
}

/// `Room.Info` without its contents. A private copy has its source's number, so that a client maps
/// it only once.
pub(super) fn info(game: &Game, actor: ActorId) -> Value {
    let (room, can_see) = (game.here(actor), game.can_see(actor));
    let source = game.source(room.id);
    let cells = game.caches.cells.get(&room.zone);
    let cell = cells.and_then(|cells| cells.get(&source)).copied().unwrap_or_default();
    let listed = || exits::listed(game, actor).filter(move |_| can_see);
    let describe = |exit: &Exit| {
        let (step, opener) = (stride(exit).unwrap_or_default(), opener(game, actor, &exit.name));
        let state = doors::state(game, room.id, exit);
        let has_key = exit.door.as_ref().map_or(opener == Some(Opener::Key), |door| {
            closables::has_key(game, actor, &door.closure, &locks::id(game, room.id, &exit.name))
        });
        let details = details([
            (exit.visibility != Visibility::Open, "secret"),
            (state.is_some(), "door"),
            (state > Some(DoorState::Open), "closed"),
            (
                state == Some(DoorState::Locked) || locks::is_locked(game, room.id, &exit.name),
                "locked",
            ),
            (has_key, "player_has_key"),
            (opener == Some(Opener::Picks), "player_has_pick_combo"),
        ]);
        let mut entry = json!({ "num": game.source(exit.to), "dx": step.x, "dy": step.y, "dz": step.z, "details": details });
        if let Some(name) = door_name(game, exit) {
            entry["door"] = json!({ "name": name, "state": state });
        }
        entry
    };
    let flag = |flag: RoomFlag| (room.flags.has(flag), flag.name());
    json!({
        "num": source,
        "name": if can_see { mutators::describe(game, room).0.to_string() } else { "Darkness".into() },
        "area": &*room.zone,
        "environment": game.biome(room).map_or("", |biome| &biome.name),
        "coords": format!("{}, {}, {}, {}", room.zone, cell.x, cell.y, cell.z),
        "exits": listed().map(|it| (it.name.clone(), json!(game.source(it.to)))).collect::<Value>(),
        "exitsv2": listed().map(|it| (it.name.clone(), describe(it))).collect::<Value>(),
        "details": details([
            (!room.training.is_empty(), "trainer"),
            (room.has_tag(room_tag::BANK), "bank"),
            (room.has_tag(room_tag::STORAGE), "storage"),
            (room.has_tag(room_tag::CHARACTER), "character"),
            (source != room.id, "ephemeral"),
            (!can_see, "dark"),
            flag(RoomFlag::Peaceful),
            flag(RoomFlag::Soundproof),
            flag(RoomFlag::NoMagic),
            flag(RoomFlag::NoTrack),
            flag(RoomFlag::NoTeleport),
            flag(RoomFlag::Indoors),
        ]),
    })
}

fn door_name(game: &Game, exit: &Exit) -> Option<String> {
    exit.door.as_ref().map(|door| game.markup(&door.name).to_string())
}

fn opener(game: &Game, actor: ActorId, lock: &str) -> Option<Opener> {
    let id = locks::id(game, game.state[actor].room(), lock);
    game.state[actor].durable.keyring.get(&id).copied()
}

pub(super) fn contents(game: &Game, viewer: ActorId) -> Value {
    let (room, most) = (game.here(viewer), if game.can_see(viewer) { MOST_LISTED } else { 0 });
    let company = |of_players: bool| -> Value {
        game.noticed_by(viewer)
            .filter(|&id| game.state[id].player().is_some() == of_players)
            .take(most)
            .map(|id| person(game, viewer, id))
            .collect()
    };
    let mut budget = most;
    let items = game.state.room(room.id).visible().take(most).map(|(_, floor_item)| {
        let mut entry = json!({
            "id": format!("!{}", floor_item.item.id),
            "handle": floor_item.item.handle(),
            "name": game.item_name(&floor_item.item).to_string(),
            "quest_flag": game.spec(&floor_item.item).is_some_and(|it| it.quest_token.is_some()),
        });
        if let Some(level) = game.level(&floor_item.item) {
            entry["liquid"] = level.liquid.map_or("", |it| &it.name).into();
        }
        super::bags::amend(game, &floor_item.item, &mut entry, &mut budget);
        entry
    });
    let containers = room.containers.iter().take(most).map(|it| {
        json!({
            // A player may have typed the name, so it may need unescaping.
            "name": text![&it.name].to_string(),
            "locked": locks::is_locked(game, room.id, &it.name),
            "haskey": opener(game, viewer, &it.name) == Some(Opener::Key),
            "haspickcombo": opener(game, viewer, &it.name) == Some(Opener::Picks),
            "usable": !it.recipes.is_empty(),
        })
    });
    json!({
        "Players": company(true),
        "Npcs": company(false),
        "Items": items.collect::<Value>(),
        "Containers": containers.collect::<Value>(),
        "Gold": if most > 0 { game.state.room(room.id).saved.gold } else { 0 },
    })
}

fn person(game: &Game, viewer: ActorId, id: ActorId) -> Value {
    let template = game.state[id].mob().map(|mob| &mob.template);
    let states = [
        (template.is_some_and(|mob| !mob.shop.is_empty()), "shop"),
        (template.is_some_and(|mob| mob.hostile) && !game.is_charmed(id), "hostile"),
        (game.is_charmed(id), "charmed"),
        (game.has_flag(id, buff_flag::HIDDEN), "hidden"),
        (!game.state[id].is_standing(), "downed"),
    ];
    let own = game.adjectives(id).map(|word| game.markup(word).to_string());
    let states = states.into_iter().filter(|it| it.0).map(|it| it.1.to_owned());
    json!({
        "id": game.state[id].shorthand(),
        "name": game.name(id).to_string(),
        "adjectives": own.chain(states).collect::<Value>(),
        "aggro": game.foe(id).is_some(),
        "quest_flag": quests::is_marked(game, viewer, id),
    })
}

pub(super) fn enemies(game: &Game, actor: ActorId) -> Value {
    let foe = game.foe(actor);
    let others = game.attackers(actor).filter(|&id| Some(id) != foe && game.notices(actor, id));
    let entry = |id: ActorId| {
        json!({
            "id": game.state[id].shorthand(),
            "name": game.name(id).to_string(),
            "level": game.state[id].durable.level,
            "hp": game.state[id].vitals.health,
            "hp_max": game.max_health(id),
            "engaged": Some(id) == foe,
        })
    };
    foe.into_iter().chain(others).take(MOST_LISTED).map(entry).collect()
}

pub(super) fn time(game: &Game) -> Value {
    let time = game.time();
    let month = game.content.calendar.months.get(time.month as usize - 1);
    json!({
        "hour": time.dial_hour(),
        "hour24": time.hour,
        "minute": time.minute,
        "ampm": time.half(),
        "day": time.day,
        "month": time.month,
        "month_name": month.map_or("", String::as_str),
        "year": time.year,
        "night": time.is_night,
        "day_start": game.dawn() / 60,
        "night_start": game.dusk() / 60,
    })
}

/// Everything that [`map`] depends on besides the room. Hashing this is much cheaper than building
/// the map.
pub(super) fn knowledge(game: &Game, actor: ActorId) -> impl Hash {
    let lasts = |find: &Find| {
        let exit = game.content.rooms.get(&find.room).and_then(|room| room.exit(&find.exit));
        exit.is_some_and(|exit| exits::is_known(game, actor, find.room, exit))
    };
    let finds: Vec<_> = game.state[actor].durable.finds.iter().map(lasts).collect();
    let shut =
        Vec::from_iter(game.caches.closed.iter().filter(|it| !game.builds_in(actor, it)).cloned());
    (finds, shut, game.state[actor].vitals.visited.len(), game.skill(actor, Skill::Map))
}

pub(super) fn map(game: &Game, actor: ActorId) -> Value {
    let known_rooms = KnownRooms::of(game, actor);
    let way = |exit: &Exit| {
        let step = stride(exit).unwrap_or_default();
        let mut entry =
            json!({ "name": exit.name, "to": exit.to, "dx": step.x, "dy": step.y, "dz": step.z });
        if let Some(name) = door_name(game, exit) {
            entry["door"] = name.into();
        }
        entry
    };
    let entry = |&Place { room, is_visited, cell, .. }: &Place| {
        let known = room.exits.iter().filter(|exit| is_visited && known_rooms.sees(room, exit));
        cell.map(|cell| {
            json!({
                "num": room.id,
                "name": if is_visited { room.title.to_string() } else { "Unexplored".into() },
                "x": cell.x,
                "y": cell.y,
                "z": cell.z,
                "symbol": if is_visited { chitter_map::symbol(&game.content, room) } else { "?" },
                "visited": is_visited,
                "exits": known.map(way).collect::<Value>(),
            })
        })
    };
    let rooms: Value = known_rooms.survey(MOST_MAPPED).places.iter().filter_map(entry).collect();
    json!({ "here": known_rooms.here(), "zone": &**game.state[actor].zone(), "rooms": rooms })
}
