//! Global functions for the world at large: its clock, its words, its maps and copies of its rooms.

use chitter_content::RoomId;
use chitter_map::{Knowledge, Marker};
use chitter_text::{Stride, markup};
use serde::Deserialize;

use super::{
    Args, Method,
    Param::{Any, Bool, Int, OptionalInt, Rest, Str},
    Reply, Value, global, method, reply,
};
use crate::{
    Game, commands,
    systems::{copies, readers},
};

const MOST_BLANKS: u64 = 1000;

pub(super) const FUNCTIONS: &[Method<()>] = &[
    method("UtilIsDay", &[], |game, (), _| reply(!game.time().is_night)),
    method("UtilGetTime", &[], time),
    method("UtilGetTimeString", &[], |game, (), _| reply(game.time().to_string())),
    method("UtilSetTime", &[Int, Int], |game, (), args| {
        reply(game.set_time(args.amount(0) % 24 * 60 + args.amount(1) % 60))
    }),
    method("UtilSetTimeDay", &[], |game, (), _| reply(game.set_time(game.dawn()))),
    method("UtilSetTimeNight", &[], |game, (), _| reply(game.set_time(game.dusk()))),
    method("UtilGetConfig", &[], |game, (), _| {
        Value::deserialize(game.rules.as_gomud_config()).map_err(|error| error.to_string())
    }),
    method("UtilApplyColorPattern", &[Str, Str, Bool], |game, (), args| {
        let stride = if args.bool(2) { Stride::Word } else { Stride::Letter };
        reply(markup::write(&game.in_pattern(&game.markup(args.str(0)), args.str(1), stride)))
    }),
    method("ExpandCommand", &[Str, OptionalInt], expand),
    method("ActorNames", &[Any], |game, (), args| {
        let actors = (0..args.list(0).len()).map(|at| Args(args.list(0)).actor(game, at));
        let names =
            actors.map(|it| Ok(game.tagged_name(it?))).collect::<Result<Vec<_>, String>>()?;
        reply(match names.split_last() {
            Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
            _ => names.concat(),
        })
    }),
    method("GetMap", &[Int, Int, Int, Int, Str, Bool, Rest], map),
    method("CreateInstancesFromRoomIds", &[Rest], |game, (), args| {
        let rooms = Vec::from_iter(Args::ids(args.list(0)).map(|id| game.real_room(RoomId(id))));
        copy(game, &rooms)
    }),
    method("CreateInstancesFromZone", &[Str], |game, (), args| {
        let rooms = game.content.zone_named(args.str(0)).map(|zone| zone.rooms.clone());
        copy(game, &rooms.unwrap_or_default())
    }),
    method("CreateEmptyRoomInstances", &[Int], |game, (), args| {
        let number = Some(args.amount(0)).filter(|&number| number <= MOST_BLANKS);
        let number =
            number.ok_or_else(|| format!("it makes at most {MOST_BLANKS} rooms at a time"))?;
        Ok(copies::make_blank(game, number as usize).into_iter().map(|room| room.0).collect())
    }),
    method("RaiseEvent", &[Str, Any], |game, (), args| {
        let (event, data) = (args.str(0), global::one_line(&args.value(1).to_json()));
        tracing::info!(script = game.running_script(), ?event, %data, "a script raised an event");
        reply(())
    }),
    method("modules.follow.GetFollowers", &[Any], |game, (), args| {
        Ok(game
            .followers(args.actor(game, 0)?)
            .into_iter()
            .map(|it| game.actor_value(it))
            .collect())
    }),
];

/// `(text, limit)`. With no limit, or one below zero, every word is spelt out.
fn expand(game: &mut Game, (): (), args: Args<'_>) -> Reply {
    let limit = usize::try_from(args.long(1)).ok().filter(|_| *args.value(1) != Value::Null);
    let words = args.str(0).split(' ').enumerate().map(|(at, word)| {
        let lower = word.to_lowercase();
        let full = commands::full_word(game, &lower);
        let is_spelt_out = full != lower && limit.is_none_or(|limit| at < limit);
        String::from(if is_spelt_out { full } else { word })
    });
    reply(Vec::from_iter(words).join(" "))
}

fn copy(game: &mut Game, rooms: &[RoomId]) -> Reply {
    Ok(copies::make(game, rooms)
        .into_iter()
        .map(|(source, copy)| (source.to_string(), copy.0.into()))
        .collect())
}

fn time(game: &mut Game, (): (), _: Args<'_>) -> Reply {
    let (time, rules) = (game.time(), &game.rules);
    reply(Value::map([
        ("RoundNumber", game.state.clock.round.into()),
        ("RoundsPerDay", rules.rounds_per_day.into()),
        ("NightHoursPerDay", rules.night_hours.into()),
        ("Year", time.year.into()),
        ("Month", time.month.into()),
        ("Week", time.week.into()),
        ("Day", time.day.into()),
        ("Hour", time.dial_hour().into()),
        ("Hour24", time.hour.into()),
        ("Minute", time.minute.into()),
        ("MinuteFloat", time.minute.into()),
        ("AmPm", time.half().into()),
        ("Night", time.is_night.into()),
        ("DayStart", (game.dawn() / 60).into()),
        ("NightStart", (game.dusk() / 60).into()),
    ]))
}

/// A cartographer, who has been everywhere.
struct Surveyor {
    shows_secrets: bool,
}

impl Knowledge for Surveyor {
    fn has_visited(&self, _: RoomId) -> bool {
        true
    }

    fn sees(&self, _: &chitter_content::Room, exit: &chitter_content::Exit) -> bool {
        self.shows_secrets || exit.visibility == chitter_content::Visibility::Open
    }
}

/// `(roomId, zoom, height, width, title, showSecrets, ...markers)`.
fn map(game: &mut Game, (): (), args: Args<'_>) -> Reply {
    let Some(room) = global::room_at(game, args) else { return reply("") };
    let markers = Args(args.list(6));
    let markers = (0..markers.0.len()).filter_map(|at| {
        let [room, symbol, legend] = markers.str(at).splitn(3, ',').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Marker { room: room.trim().parse().ok()?, symbol, legend })
    });
    // A room and the line to the next take two cells of GoMud's map at the closest zoom.
    let reach = (args.int(3) / 4, args.int(2) / 4);
    let surveyor = Surveyor { shows_secrets: args.bool(5) };
    let map = chitter_map::area_map(
        &game.content,
        game.source(room),
        reach,
        &surveyor,
        &markers.collect::<Vec<_>>(),
    );
    let description =
        format!("A map of the ways around {}. Type map for those near you.", game.room(room).title);
    reply(format!("{}\n{}", args.str(4), readers::art(&markup::write(&map), &description)))
}
