//! Global functions.

use chitter_content::{ItemId, Period, RoomId};
use chitter_text::{printable, text};

use super::{
    Args, Method,
    Param::{Any, Bool, Int, Rest, Str},
    Reply, Value, method, reply, room, skip,
};
use crate::{
    Game, MobInstance,
    output::To,
    script::handles::room_value,
    state::{ActorId, Item},
};

const PREPOSITIONS: [&str; 13] = [
    "onto", "into", "over", "to", "toward", "towards", "from", "in", "under", "upon", "with",
    "the", "my",
];

pub(super) const FUNCTIONS: &[Method<()>] = &[
    method("GetUser", &[Int], |game, (), args| {
        reply(user(game, args.long(0)).map(|it| game.actor_value(it)))
    }),
    method("GetMob", &[Int], |game, (), args| {
        reply(game.state.instance(MobInstance(args.amount(0))).map(|it| game.actor_value(it)))
    }),
    method("GetRoom", &[Int], |game, (), args| reply(room_at(game, args).map(room_value))),
    method("CreateItem", &[Int], |game, (), args| {
        let id = Some(ItemId(args.int(0))).filter(|id| game.content.items.contains_key(id));
        reply(id.map(|id| game.item_value(Item::new(id))))
    }),
    method("SendUserMessage", &[Int, Str], |game, (), args| {
        if let Some(user) = user(game, args.long(0)) {
            game.send_markup(&[user], args.str(1));
        }
        reply(())
    }),
    method("SendRoomMessage", &[Int, Str, Rest], |game, (), args| {
        room_at(game, args).map_or(reply(()), |id| room::send_text(game, id, Args(&args.0[1..])))
    }),
    method("SendRoomExitsMessage", &[Int, Str, Bool, Rest], |game, (), args| {
        room_at(game, args)
            .map_or(reply(()), |id| room::send_to_exits(game, id, Args(&args.0[1..])))
    }),
    method("SendBroadcast", &[Str], |game, (), args| {
        game.send_verbatim(To::Everyone, game.markup(args.str(0)));
        reply(())
    }),
    method("ResetZone", &[Str], |game, (), args| {
        match game.content.zone_named(args.str(0)).map(|zone| zone.name.clone()) {
            Some(zone) => room::reset_zone(game, zone),
            None => skip(game, format!("there is no zone {:?}", args.str(0)), ()),
        }
    }),
    method("console.log", &[Rest], log),
    method("console.info", &[Rest], log),
    method("console.debug", &[Rest], log),
    method("console.warn", &[Rest], log),
    method("console.error", &[Rest], log),
    method("UtilFindMatchIn", &[Str, Any], |_, (), args| find_match(args.str(0), args.list(1))),
    method("UtilStripPrepositions", &[Str], |_, (), args| {
        let words = args.str(0).split_whitespace().filter(|word| !PREPOSITIONS.contains(word));
        reply(words.collect::<Vec<_>>().join(" "))
    }),
    method("ColorWrap", &[Str, Str, Str], |_, (), args| {
        let colors = [("fg", args.str(1)), ("bg", args.str(2))].into_iter();
        let given = colors.filter(|(_, color)| !color.is_empty());
        let keys: String = given.map(|(key, color)| format!(r#" {key}="{color}""#)).collect();
        let words = args.str(0);
        reply(if keys.is_empty() {
            words.to_owned()
        } else {
            format!("<ansi{keys}>{words}</ansi>")
        })
    }),
    method("UtilDiceRoll", &[Int, Int], |game, (), args| {
        reply(game.state.chance.dice(args.int(0).abs(), args.int(1)) * args.int(0).signum())
    }),
    method("RandInt", &[Int, Int], |game, (), args| {
        reply(game.state.chance.between(args.int(0).min(args.int(1)), args.int(0).max(args.int(1))))
    }),
    method("UtilGetRoundNumber", &[], |game, (), _| reply(game.state.clock.round)),
    method("UtilGetSecondsToRounds", &[Int], |game, (), args| steps(args, 1, game.rules.round_ms)),
    method("UtilGetMinutesToRounds", &[Int], |game, (), args| steps(args, 60, game.rules.round_ms)),
    method("UtilGetSecondsToTurns", &[Int], |game, (), args| steps(args, 1, game.rules.turn_ms)),
    method("UtilGetMinutesToTurns", &[Int], |game, (), args| steps(args, 60, game.rules.turn_ms)),
    method("UtilLocateUser", &[Str], |game, (), args| {
        let by_id = || user(game, args.str(0).parse().ok()?);
        reply(
            game.state
                .player_named(args.str(0))
                .or_else(by_id)
                .map_or(0, |it| game.state[it].room().0),
        )
    }),
];

/// The player with this user id.
pub(super) fn user(game: &Game, id: i64) -> Option<ActorId> {
    game.actor_with_id(id).filter(|_| id > 0)
}

/// The room whose id is the first argument.
pub(super) fn room_at(game: &Game, args: Args<'_>) -> Option<RoomId> {
    Some(game.real_room(RoomId(args.int(0)))).filter(|&room| game.try_room(room).is_some())
}

/// How many steps of `step_ms` cover the first argument, which counts units of `seconds`.
fn steps(args: Args<'_>, seconds: u64, step_ms: u64) -> Reply {
    reply(Period::RealSeconds(args.amount(0).saturating_mul(seconds)).rounds(step_ms))
}

fn log(game: &mut Game, (): (), args: Args<'_>) -> Reply {
    let shown = args.list(0).iter().map(|value| match value {
        Value::Str(text) => text.clone(),
        other => other.to_json(),
    });
    tracing::info!(
        script = game.running_script(),
        "{}",
        one_line(&Vec::from_iter(shown).join(" "))
    );
    reply(())
}

/// A script's words for the log. They may quote a player, who must not start a line there.
pub(super) fn one_line(words: &str) -> String {
    printable(text![words].as_str())
}

/// `lever#2` means the second entry that fits, unless that is an entry's own name.
fn find_match(search: &str, list: &[Value]) -> Reply {
    let entries = Vec::from_iter(list.iter().filter_map(|entry| match entry {
        Value::Str(text) => Some(text.clone()),
        Value::Int(number) => Some(number.to_string()),
        _ => None,
    }));
    let search = search.trim();
    let numbered = search.rsplit_once('#').and_then(|(name, number)| {
        Some((name.trim_end(), number.parse::<usize>().ok()?.saturating_sub(1)))
    });
    let is_whole_name = entries.iter().any(|entry| entry.eq_ignore_ascii_case(search));
    let (search, skipped) = numbered.filter(|_| !is_whole_name).unwrap_or((search, 0));
    let lower = search.to_lowercase();
    let nth = |fits: &dyn Fn(&str) -> bool| {
        let fitting = entries.iter().filter(|it| !search.is_empty() && fits(&it.to_lowercase()));
        fitting.map(String::as_str).nth(skipped)
    };
    let exact = nth(&|entry| entry == lower);
    let close = nth(&|entry| entry.starts_with(&lower)).filter(|entry| {
        entry.starts_with(search) && (search.len() >= 3 || search.len() == entry.len())
    });
    reply(Value::map([
        ("found", (exact.is_some() || close.is_some()).into()),
        ("exact", exact.unwrap_or("").into()),
        ("close", close.unwrap_or("").into()),
    ]))
}
