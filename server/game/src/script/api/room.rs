//! Room methods.

use chitter_content::{ItemId, MobId, RoomId, Visibility, ZoneName};
use chitter_text::{Tone, text};

use super::{
    Args, Method,
    Param::{Any, Bool, Int, Rest, Str},
    Reply, Value, fetch, global, method, no_such, progress, reply, store,
};
use crate::{
    Game,
    agenda::FollowUp,
    output::To,
    state::{ActorId, Item, Lying, Origin},
    systems::{belongings, party, spawning},
};

/// The search skill that finds what a script has stashed.
const STASH_DIFFICULTY: i32 = 2;

/// The most mobs, and the most items, that scripts can fill one room with.
const FULL_ROOM: usize = 1000;

pub(super) const METHODS: &[Method<RoomId>] = &[
    method("RoomId", &[], |_, room, _| reply(room.0)),
    method("GetZone", &[], |game, room, _| reply(&*game.content.rooms[&room].zone)),
    method("ResetZone", &[], |game, room, _| {
        reset_zone(game, game.content.rooms[&room].zone.clone())
    }),
    method("SendText", &[Str, Rest], send_text),
    method("SendTextToExits", &[Str, Bool, Rest], send_to_exits),
    method("GetPlayers", &[], |game, room, _| {
        Ok(game.world.players_at(room).map(|it| game.actor_value(it)).collect())
    }),
    method("GetMobs", &[Int], |game, room, args| {
        Ok(mobs(game, room, args.int(0)).map(|it| game.actor_value(it)).collect())
    }),
    method("GetAllActors", &[], |game, room, _| {
        Ok(game
            .world
            .mobs_at(room)
            .chain(game.world.players_at(room))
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
            game.world.room(room).visible().map(|(_, lying)| lying.item.clone()).collect();
        Ok(items.into_iter().map(|item| game.item_value(item)).collect())
    }),
    method("DestroyItem", &[Any], |game, room, args| {
        let item = game.scripts.items.get(args.item(0)?).original.clone();
        let place = game
            .world
            .room(room)
            .visible()
            .find(|(_, lying)| lying.item == item)
            .map(|(place, _)| place);
        belongings::pick_up(game, room, place.as_slice());
        reply(())
    }),
    method("SpawnItem", &[Int, Bool], spawn_item),
    method("GetExits", &[], |game, room, _| {
        let exits = game.content.rooms[&room].exits.iter().map(|exit| {
            let lock = match exit.visibility {
                Visibility::Searchable(difficulty) => Value::map([
                    ("LockId", format!("{room}-{}", exit.name).into()),
                    ("Difficulty", difficulty.into()),
                    ("Sequence", "SEARCH".into()),
                ]),
                _ => Value::Null,
            };
            Value::map([
                ("Name", exit.name.as_str().into()),
                ("RoomId", exit.to.0.into()),
                ("Secret", (exit.visibility != Visibility::Open).into()),
                ("Lock", lock),
                ("temporary", false.into()),
            ])
        });
        Ok(exits.collect())
    }),
    method("HasQuest", &[Str, Int], |game, room, args| by_quest(game, room, args, true)),
    method("MissingQuest", &[Str, Int], |game, room, args| by_quest(game, room, args, false)),
    method("SetTempData", &[Str, Any], |game, room, args| {
        store(&mut game.world.scenery_mut(room).data, args)
    }),
    method("GetTempData", &[Str], |game, room, args| {
        fetch(&game.world.room(room).scenery.data, args)
    }),
    method("SetPermData", &[Str, Any], |game, room, args| {
        store(&mut game.world.room_mut(room).data, args)
    }),
    method("GetPermData", &[Str], |game, room, args| {
        fetch(&game.world.room(room).saved.data, args)
    }),
];

/// The reset follows the hook, so that it never pulls the room from under a running script.
pub(super) fn reset_zone(game: &mut Game, zone: ZoneName) -> Reply {
    if game.agenda.just_reset.contains(&zone) {
        return Err(format!("{} has only just been reset (an endless loop?)", &*zone));
    }
    game.agenda.follow_up(FollowUp::Reset(zone));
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
    game.send_verbatim(
        To::RoomExcept(room, &excluded(game, args.list(1))),
        game.markup(args.str(0)),
    );
    reply(())
}

/// `(text, isQuiet, ...excludeUserIds)`. Quiet text reaches only those with a `superhearing` buff.
pub(super) fn send_to_exits(game: &mut Game, room: RoomId, args: Args<'_>) -> Reply {
    let excluded = excluded(game, args.list(2));
    for neighbour in game.neighbours(room) {
        let Some(back) = game.content.rooms[&neighbour].exits.iter().find(|exit| exit.to == room)
        else {
            continue;
        };
        let whence =
            if back.visibility == Visibility::Open { back.name.as_str() } else { "nearby" };
        let message = text!["(", Tone::Exit.paint(whence), ") ", game.markup(args.str(0))];
        let hears = |it: &ActorId| {
            !excluded.contains(it) && (!args.bool(1) || game.has_flag(*it, "superhearing"))
        };
        let hearers: Vec<ActorId> = game.world.players_at(neighbour).filter(hears).collect();
        game.send_verbatim(To::Each(&hearers), message);
    }
    reply(())
}

/// The mobs in the room of one id, or all of them for 0.
fn mobs(game: &Game, room: RoomId, id: i32) -> impl Iterator<Item = ActorId> {
    let is_wanted = move |&it: &ActorId| {
        id == 0 || game.world[it].mob().is_some_and(|mob| mob.origin.mob.0 == id)
    };
    game.world.mobs_at(room).filter(is_wanted)
}

fn spawn_mob(game: &mut Game, room: RoomId, args: Args<'_>) -> Reply {
    if game.world.room(room).natives().len() >= FULL_ROOM {
        return Err(format!("room {room} is already home to {FULL_ROOM} mobs"));
    }
    let mob =
        spawning::spawn_mob(game, Origin { mob: MobId(args.int(0)), home: room, entry: None });
    reply(mob.map(|mob| game.actor_value(mob)))
}

fn spawn_item(game: &mut Game, room: RoomId, args: Args<'_>) -> Reply {
    let id = ItemId(args.int(0));
    if !game.content.items.contains_key(&id) {
        return Err(no_such("item", id.0));
    }
    if game.world.room(room).saved.floor.len() >= FULL_ROOM {
        return Err(format!("room {room} already holds {FULL_ROOM} items"));
    }
    let hidden = args.bool(1).then_some(STASH_DIFFICULTY);
    game.world.room_mut(room).floor.push(Lying { item: Item::new(id), entry: None, hidden });
    reply(())
}

/// The ids of the players present, or of one user's party, who have or lack a token.
fn by_quest(game: &Game, room: RoomId, args: Args<'_>, having: bool) -> Reply {
    let players = match global::user(game, args.long(1)) {
        Some(user) => party::members_or_self(game, user),
        None => game.world.players_at(room).collect(),
    };
    let chosen =
        players.into_iter().filter(|&it| progress::has_quest(game, it, args.str(0)) == having);
    Ok(chosen.filter_map(|it| game.world[it].user()).map(|user| user.0).collect())
}
