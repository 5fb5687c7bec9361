//! Room methods.

use chitter_content::{ItemId, MobId, RoomId, Visibility, ZoneName, buff_flag};
use chitter_text::{Tone, text};

use super::{
    Args, Method,
    Param::{Any, Bool, Int, Rest, Str},
    Reply, Value, global, method, no_such, progress, reply, skip,
};
use crate::{
    Game,
    minigames::delve,
    output::To,
    script::data::{savable, store},
    state::{ActorId, FloorItem, FollowUp, Item, Origin},
    systems::{belongings, containers::STASH_DIFFICULTY, party, spawning},
};

/// The most mobs, and the most items, that scripts can fill one room with.
const FULL_ROOM: usize = 1000;

pub(super) const METHODS: &[Method<RoomId>] = &[
    method("RoomId", &[], |_, room, _| reply(room.0)),
    method("GetZone", &[], |game, room, _| reply(&*game.room(room).zone)),
    method("ResetZone", &[], |game, room, _| reset_zone(game, game.room(room).zone.clone())),
    method("SendText", &[Str, Rest], send_text),
    method("SendTextToExits", &[Str, Bool, Rest], send_to_exits),
    method("PlaySound", &[], super::no_audio),
    method("GetPlayers", &[], |game, room, _| {
        Ok(game.state.players_at(room).map(|it| game.actor_value(it)).collect())
    }),
    method("GetMobs", &[Int], |game, room, args| {
        Ok(mobs(game, room, args.int(0)).map(|it| game.actor_value(it)).collect())
    }),
    method("GetAllActors", &[], |game, room, _| {
        Ok(game
            .state
            .mobs_at(room)
            .chain(game.state.players_at(room))
            .map(|it| game.actor_value(it))
            .collect())
    }),
    method("GetMob", &[Int, Bool], |game, room, args| {
        let found = mobs(game, room, args.int(0)).next();
        if found.is_none() && args.bool(1) {
            spawn_mob(game, room, args)
        } else {
            reply(found.map(|it| game.actor_value(it)))
        }
    }),
    method("SpawnMob", &[Int], spawn_mob),
    method("GetItems", &[], |game, room, _| {
        let items: Vec<Item> =
            game.state.room(room).visible().map(|(_, lying)| lying.item.clone()).collect();
        Ok(game.item_values(items))
    }),
    method("DestroyItem", &[Any], |game, room, args| {
        let item = game.scripts.items.get(args.item(0)?).original.clone();
        let place = game
            .state
            .room(room)
            .visible()
            .find(|(_, lying)| lying.item == item)
            .map(|(place, _)| place);
        belongings::pick_up(game, room, place.as_slice());
        reply(())
    }),
    method("SpawnItem", &[Int, Bool], spawn_item),
    method("GetStashItems", &[], |game, room, _| {
        let stashed = game.state.room(room).saved.floor.iter().filter(|it| it.hidden.is_some());
        Ok(game.item_values(stashed.map(|it| it.item.clone()).collect()))
    }),
    method("MobCount", &[], |game, room, _| reply(game.state.mobs_at(room).count())),
    method("PlayerCount", &[], |game, room, _| reply(game.state.players_at(room).count())),
    method("IsCalm", &[], |game, room, _| reply(game.is_calm(room))),
    method("AreMobsAttacking", &[Int], |game, room, args| {
        reply(is_attacked(game, game.state.mobs_at(room), args))
    }),
    method("ArePlayersAttacking", &[Int], |game, room, args| {
        reply(is_attacked(game, game.state.players_at(room), args))
    }),
    method("HasRecentVisitors", &[], |game, room, _| {
        reply(game.state.room(room).tracks(game.state.clock.round).next().is_some())
    }),
    method("HasQuest", &[Str, Int], |game, room, args| by_quest(game, room, args, true)),
    method("MissingQuest", &[Str, Int], |game, room, args| by_quest(game, room, args, false)),
    method("SetTempData", &[Str, Any], |game, room, args| {
        let value = game.keepable(args.value(1))?;
        store(&mut game.state.scenery_mut(room).data, args.str(0), value)
    }),
    method("GetTempData", &[Str], |game, room, args| {
        game.revived(game.state.room(room).scenery.data.get(args.str(0)).cloned())
    }),
    method("SetPermData", &[Str, Any], |game, room, args| {
        store(&mut game.state.room_mut(room).data, args.str(0), savable(args.value(1))?)
    }),
    method("GetPermData", &[Str], |game, room, args| {
        reply(game.state.room(room).saved.data.get(args.str(0)).cloned())
    }),
];

/// Whether any of `actors` is attacking the user whose id is the first argument, or with 0 anyone.
fn is_attacked(game: &Game, actors: impl Iterator<Item = ActorId>, args: Args<'_>) -> bool {
    let victim = global::user(game, args.long(0));
    actors.filter_map(|it| game.foe(it)).any(|foe| args.long(0) == 0 || Some(foe) == victim)
}

pub(super) fn check_space(game: &Game, room: RoomId) -> Result<(), String> {
    let is_full = game.state.room(room).saved.floor.len() >= FULL_ROOM;
    if is_full { Err(format!("room {room} already holds {FULL_ROOM} items")) } else { Ok(()) }
}

/// The reset follows the hook, so that it never pulls the room from under a running script.
pub(super) fn reset_zone(game: &mut Game, zone: ZoneName) -> Reply {
    if game.state.agenda.just_reset.contains(&zone) {
        return Err(format!("{} has only just been reset (an endless loop?)", &*zone));
    }
    game.state.agenda.follow_up(FollowUp::Reset(zone));
    reply(())
}

/// The players whose user ids are listed.
fn excluded(game: &Game, ids: &[Value]) -> Vec<ActorId> {
    let id = |value: &Value| match value {
        Value::Int(id) => Some(*id),
        Value::Handle(actor) => Some(actor.id),
        Value::Str(digits) => digits.parse().ok(),
        _ => None,
    };
    ids.iter().filter_map(|value| global::user(game, id(value)?)).collect()
}

/// `(text, ...excludeUserIds)`.
pub(super) fn send_text(game: &mut Game, room: RoomId, args: Args<'_>) -> Reply {
    let excluded = excluded(game, args.list(1));
    let hears = |it: &ActorId| !excluded.contains(it) && !delve::is_below(game, *it);
    let hearers = Vec::from_iter(game.state.players_at(room).filter(hears));
    game.send_markup(&hearers, args.str(0));
    reply(())
}

/// `(text, isQuiet, ...excludeUserIds)`. Quiet text reaches only those with a `superhearing` buff.
pub(super) fn send_to_exits(game: &mut Game, room: RoomId, args: Args<'_>) -> Reply {
    let excluded = excluded(game, args.list(2));
    for neighbour in game.neighbours(room) {
        let Some(back) = game.room(neighbour).exits.iter().find(|exit| exit.to == room) else {
            continue;
        };
        let whence =
            if back.visibility == Visibility::Open { back.name.as_str() } else { "nearby" };
        let message = text!["(", Tone::Exit.paint(whence), ") ", game.markup(args.str(0))];
        let hears = |it: &ActorId| {
            !excluded.contains(it) && (!args.bool(1) || game.has_flag(*it, buff_flag::SUPERHEARING))
        };
        let hearers: Vec<ActorId> = game.state.players_at(neighbour).filter(hears).collect();
        game.send_verbatim(To::Each(&hearers), message);
    }
    reply(())
}

/// The mobs in the room of one id, or all of them for 0.
fn mobs(game: &Game, room: RoomId, id: i32) -> impl Iterator<Item = ActorId> {
    let is_wanted = move |&it: &ActorId| {
        id == 0 || game.state[it].mob().is_some_and(|mob| mob.origin.mob.0 == id)
    };
    game.state.mobs_at(room).filter(is_wanted)
}

fn spawn_mob(game: &mut Game, room: RoomId, args: Args<'_>) -> Reply {
    if game.state.room(room).natives().len() >= FULL_ROOM {
        return Err(format!("room {room} is already home to {FULL_ROOM} mobs"));
    }
    let mob =
        spawning::spawn_mob(game, Origin { mob: MobId(args.int(0)), home: room, entry: None });
    reply(mob.map(|mob| game.actor_value(mob)))
}

fn spawn_item(game: &mut Game, room: RoomId, args: Args<'_>) -> Reply {
    let id = ItemId(args.int(0));
    if !game.content.items.contains_key(&id) {
        return skip(game, no_such("item", id.0), ());
    }
    check_space(game, room)?;
    let hidden = args.bool(1).then_some(STASH_DIFFICULTY);
    game.state.room_mut(room).floor.push(FloorItem { hidden, ..FloorItem::dropped(Item::new(id)) });
    reply(())
}

/// The ids of the players present, or of one user's party, who have or lack a token.
fn by_quest(game: &Game, room: RoomId, args: Args<'_>, having: bool) -> Reply {
    let players = match global::user(game, args.long(1)) {
        Some(user) => party::members_or_self(game, user),
        None => game.state.players_at(room).collect(),
    };
    let chosen =
        players.into_iter().filter(|&it| progress::has_quest(game, it, args.str(0)) == having);
    Ok(chosen.filter_map(|it| game.state[it].user()).map(|user| user.0).collect())
}
