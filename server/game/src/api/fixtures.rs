//! Room methods for what is built into a room: exits, locks, containers, mutators and words.

use chitter_content::{BuffId, Exit, Interval, ItemId, Lock, RoomId, Visibility, room_tag};
use chitter_text::{Stride, Text, markup};

use super::{
    Args, Method,
    Param::{Bool, Int, Rest, Str},
    Reply, Value, container, method, no_such, reply, skip,
};
use crate::{
    Game,
    state::{Item, Sign},
    systems::{access::harming, belongings, containers, locks, mutators, rooms},
};

/// The most exits, containers, nouns or tags that scripts can give one room.
const MOST_FIXTURES: usize = 200;

pub(super) const METHODS: &[Method<RoomId>] = &[
    method("RoomIdSource", &[], |game, room, _| reply(game.source(room).0)),
    method("IsEphemeral", &[], |game, room, _| reply(game.source(room) != room)),
    method("GetExits", &[], |game, room, _| {
        Ok(game.room(room).exits.iter().map(|it| exit(game, room, it)).collect())
    }),
    method("IsLocked", &[Str], |game, room, args| {
        reply(locks::is_locked(game, room, &args.word(0)))
    }),
    method("SetLocked", &[Str, Bool], |game, room, args| {
        reply(locks::set_locked(game, room, &args.word(0), args.bool(1)))
    }),
    method("AddTemporaryExit", &[Str, Str, Int, Str], add_exit),
    method("RemoveTemporaryExit", &[Str, Str, Int], |game, room, args| {
        let (title, to) = (title(game, args).to_string(), game.real_room(RoomId(args.int(2))));
        let before = rooms::passages(game, room).len();
        rooms::amend(game, room, |own| {
            own.passages.retain(|it| it.exit.to != to || it.title.to_string() != title)
        });
        reply(rooms::passages(game, room).len() < before)
    }),
    method("GetContainers", &[], |game, room, _| {
        let names = game.room(room).containers.iter().map(|it| it.name.as_str());
        let as_objects = game.rules.containers_are_objects;
        Ok(names
            .map(|it| if as_objects { container::value(room, it) } else { it.into() })
            .collect())
    }),
    method("GetContainer", &[Str], |game, room, args| {
        reply(game.room(room).container(&args.word(0)).map(|it| container::value(room, &it.name)))
    }),
    method("SpawnTempContainer", &[Str, Str, Int, Rest], spawn_container),
    method("RepeatSpawnItem", &[Int, Int, Str], repeat_spawn),
    method("HasMutator", &[Str], |game, room, args| {
        reply(mutators::active(game, game.room(room)).any(|it| it.id == args.word(0)))
    }),
    method("AddMutator", &[Str], |game, room, args| {
        match game.content.mutators.contains_key(&args.word(0)) {
            true => reply(mutators::add(game, room, &args.word(0))),
            false => skip(game, format!("there is no mutator {:?}", args.str(0)), ()),
        }
    }),
    method("RemoveMutator", &[Str], |game, room, args| {
        reply(mutators::remove(game, room, &args.word(0)))
    }),
    method("GetTitle", &[], |game, room, _| reply(game.room(room).title.to_string())),
    method("GetDescription", &[], |game, room, _| reply(game.room(room).description.to_string())),
    method("SetTitle", &[Str], |game, room, args| {
        let title = game.markup(args.str(0));
        reply(rooms::amend(game, room, |own| own.title = Some(title)))
    }),
    method("SetDescription", &[Str], |game, room, args| {
        let description = game.markup(args.str(0));
        reply(rooms::amend(game, room, |own| own.description = Some(description)))
    }),
    method("GetNouns", &[], |game, room, _| {
        Ok(game
            .room(room)
            .nouns
            .iter()
            .map(|(noun, text)| (noun.clone(), text.to_string().into()))
            .collect())
    }),
    method("AddNoun", &[Str, Str], |game, room, args| {
        check_count(game.room(room).nouns.len())?;
        let text = Some(game.markup(args.str(1)));
        reply(rooms::amend(game, room, |own| own.nouns.extend([(args.word(0), text)])))
    }),
    method("RemoveNoun", &[Str], |game, room, args| {
        let had = game.room(room).nouns.contains_key(&args.word(0));
        reply(rooms::amend(game, room, |own| own.nouns.extend(had.then(|| (args.word(0), None)))))
    }),
    method("HasTag", &[Str], |game, room, args| reply(game.room(room).has_tag(&args.word(0)))),
    method("SetTag", &[Str], |game, room, args| {
        check_count(game.room(room).tags.len())?;
        reply(rooms::amend(game, room, |own| own.tags.extend([(args.word(0), true)])))
    }),
    method("UnsetTag", &[Str], |game, room, args| {
        let had = game.room(room).has_tag(&args.word(0));
        reply(rooms::amend(game, room, |own| own.tags.extend(had.then(|| (args.word(0), false)))))
    }),
    method("IsBank", &[], |game, room, _| reply(game.room(room).has_tag(room_tag::BANK))),
    method("IsPvp", &[], |game, room, _| reply(harming::allows_pvp(game, game.room(room)))),
    method("GetVisibility", &[], |game, room, _| reply(game.light(game.room(room)).min(2))),
    method("GetSigns", &[], |game, room, _| {
        Ok(game.signs(room, None).iter().map(markup::write).collect())
    }),
    method("AddSign", &[Str, Int, Int], |game, room, args| {
        let reader = u32::try_from(args.long(1)).ok().filter(|&id| id > 0).map(crate::UserId);
        let until = game.state.now.saturating_add(args.amount(2).max(1).saturating_mul(86_400_000));
        let sign = Sign {
            author: game.quoted_in(game.markup(args.str(0))),
            words: args.str(0).to_owned(),
            reader,
            since: game.state.now,
            until,
        };
        reply(game.post_sign(room, sign))
    }),
    method("GetGold", &[], |game, room, _| reply(game.state.room(room).saved.gold)),
    method("AddGold", &[Int], |game, room, args| {
        reply(belongings::lay_down_gold(game, room, args.amount(0)))
    }),
    method("RemoveGold", &[Int], |game, room, args| {
        reply(belongings::pick_up_gold(game, room, None, args.amount(0)))
    }),
];

fn check_count(count: usize) -> Result<(), String> {
    if count < MOST_FIXTURES {
        Ok(())
    } else {
        Err(format!("a room holds at most {MOST_FIXTURES} of those"))
    }
}

fn exit(game: &Game, room: RoomId, exit: &Exit) -> Value {
    let id = locks::id(game, room, &exit.name);
    let lock = |difficulty: i32, sequence: String| {
        Value::map([
            ("LockId", id.as_str().into()),
            ("Difficulty", difficulty.into()),
            ("Sequence", sequence.into()),
        ])
    };
    let is_temporary = rooms::passages(game, room).iter().any(|it| it.exit.name == exit.name);
    let lock = match (exit.visibility, &exit.lock) {
        _ if is_temporary => false.into(),
        (Visibility::Searchable(difficulty), _) => lock(difficulty, "SEARCH".to_owned()),
        (_, Some(it)) => {
            let pins = locks::pins(&id, it.difficulty, &game.rules.lock_seed).into_iter();
            lock(it.difficulty, pins.map(|up| if up { 'U' } else { 'D' }).collect())
        }
        _ => Value::Null,
    };
    Value::map([
        ("Name", exit.name.as_str().into()),
        ("RoomId", exit.to.0.into()),
        ("Secret", (exit.visibility != Visibility::Open).into()),
        ("Lock", lock),
        ("temporary", is_temporary.into()),
    ])
}

/// From `(name, title)`, where a title of `:PATTERN` is the name in that pattern.
fn title(game: &Game, args: Args<'_>) -> Text {
    match args.str(1).strip_prefix(':') {
        Some(pattern) => game.in_pattern(&game.markup(args.str(0)), pattern, Stride::Letter),
        None if args.str(1).is_empty() => game.markup(args.str(0)),
        None => game.markup(args.str(1)),
    }
}

fn add_exit(game: &mut Game, room: RoomId, args: Args<'_>) -> Reply {
    let to = game.real_room(RoomId(args.int(2)));
    if game.try_room(to).is_none() {
        return skip(game, no_such("room", to.0), false);
    }
    check_count(game.room(room).exits.len())?;
    let exit = Exit::plain(&game.markup(args.str(0)).to_string(), to);
    reply(rooms::open_passage(game, room, exit, title(game, args), game.when(args.str(3))))
}

/// `(name, duration, difficulty, ...trapBuffIds)`. A name that is taken gets a number.
fn spawn_container(game: &mut Game, room: RoomId, args: Args<'_>) -> Reply {
    check_count(game.room(room).containers.len())?;
    let wanted = Some(args.word(0)).filter(|it| !it.is_empty()).ok_or("it takes a name")?;
    let (mut name, mut number) = (wanted.clone(), 0);
    // A lock is known by its name, so an exit's is taken too.
    while game.room(room).container(&name).is_some() || game.room(room).lock(&name).is_some() {
        number += 1;
        name = format!("{wanted}-{number}");
    }
    rooms::add_container(game, room, &name, game.when(args.str(1)));
    let traps = Args::ids(args.list(3)).map(BuffId);
    let (traps, missing): (Vec<_>, Vec<_>) =
        traps.partition(|it| game.content.buffs.contains_key(it));
    if args.int(2) > 0 {
        let relock = game.rules.period(Interval::GAME_HOUR);
        rooms::lock_container(game, room, &name, Lock { difficulty: args.int(2), relock, traps });
    }
    match missing.first() {
        Some(trap) => skip(game, no_such("buff", trap.0), name),
        None => reply(name),
    }
}

fn repeat_spawn(game: &mut Game, room: RoomId, args: Args<'_>) -> Reply {
    let id = ItemId(args.int(0));
    if !game.content.items.contains_key(&id) {
        return skip(game, no_such("item", id.0), false);
    }
    let (round, state) = (game.state.clock.round, game.state.room(room));
    let held = game.state.players_at(room).flat_map(|it| game.state[it].durable.items());
    let is_about = state.saved.floor.iter().map(|it| &it.item).chain(held).any(|it| it.id == id);
    let is_recent = state.scenery.spawned.get(&id).is_some_and(|&at| round - at < args.amount(1));
    if is_about || is_recent {
        return reply(false);
    }
    game.state.scenery_mut(room).spawned.insert(id, round);
    match game.room(room).container(&args.word(2)) {
        Some(_) => {
            game.state.room_mut(room).floor.push(containers::inside(&args.word(2), Item::new(id)))
        }
        None => belongings::lay_down(game, room, vec![Item::new(id)]),
    }
    reply(true)
}
