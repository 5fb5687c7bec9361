//! Why a room lacks what its spawn entries would put there, for `zone info`.

use chitter_content::{Renewal, RoomId, Spawn, Spawned};
use chitter_text::{Pen, Text, text};

use super::building::name_spawned;
use crate::{
    Game,
    state::{Holder, Roll, Shortfall, SpawnKey, Thing},
    systems::{caps, reset, spawning},
    words::duration,
};

/// How many holders of a capped thing are named.
const MOST_HOLDERS: usize = 3;
/// How many holders are looked at, so that a common thing does not slow the answer.
const MOST_COUNTED: usize = 50;

/// A line for each reason why something is absent from a room.
pub(super) fn of_room(game: &mut Game, room: RoomId) -> Vec<Text> {
    let (definition, mut lines) = (game.room(room).clone(), Vec::new());
    for (key, spawn) in spawning::entries(&definition) {
        let name = name_spawned(game, &spawn.what);
        let reasons = shortfalls(game, room, key, spawn);
        if !reasons.is_empty() {
            lines.push(text![
                &name,
                ": ",
                Text::join(reasons, "; "),
                "; ",
                next_try(game, room, key, spawn)
            ]);
        }
        for mob in Vec::from_iter(spawning::mobs_of(game, room, key)) {
            if game.state[mob].room() != room {
                lines.push(text![&name, ": strayed to ", place(game, game.state[mob].room())]);
            }
            let awaited =
                Vec::from_iter(game.state[mob].durable.awaited().iter().map(|it| it.item.id));
            for item in awaited {
                let why = capped(game, Thing::Item(item), None);
                lines.push(text![
                    &name,
                    " lacks item ",
                    item.0,
                    " (",
                    game.item_name(item),
                    "): ",
                    why
                ]);
            }
        }
    }
    lines
}

/// Why an entry has fewer copies than it could have.
fn shortfalls(game: &mut Game, room: RoomId, key: SpawnKey, spawn: &Spawn) -> Vec<Text> {
    let Some(&Roll { shortfall: Shortfall { missed, withheld, extra }, due, .. }) =
        spawning::roll_of(game, room, key)
    else {
        return Vec::new();
    };
    let (have, mut reasons) = (spawning::copies(game, room, key, spawn), Vec::new());
    let some = |number: usize| if spawn.count.1 > 1 { format!("{number} ") } else { String::new() };
    if let Spawned::Loot(_) = spawn.what {
        let reason = match (have, missed, withheld) {
            (1.., ..) => due.map(|_| "partly taken"),
            (_, 1.., _) => Some("failed roll, which drew nothing"),
            (.., 1..) => Some("capped, since what it drew was at its max"),
            _ => Some("taken"),
        };
        return Vec::from_iter(reason.map(Text::from));
    }
    let (missed, withheld) = (usize::from(missed), usize::from(withheld));
    let rolled = usize::from(extra) + spawn.count.0 as usize;
    let lost = rolled.saturating_sub(have + missed + withheld);
    if missed > 0 && spawn.count.1 > 0 {
        let odds = match spawn.chance {
            100.. => format!("count {}-{}", spawn.count.0, spawn.count.1),
            chance => format!("chance {chance}%"),
        };
        reasons.push(text![some(missed), "failed roll (", odds, ")"]);
    }
    if let Some(thing) = spawning::thing(spawn).filter(|_| withheld > 0) {
        reasons.push(text![some(withheld), capped(game, thing, spawn.max)]);
    }
    if lost > 0 {
        let fate = if matches!(spawn.what, Spawned::Mob(_)) { "dead or gone" } else { "taken" };
        reasons.push(text![some(lost), fate]);
    }
    reasons
}

/// Says which `max` holds a thing back, and who has the copies.
fn capped(game: &mut Game, thing: Thing, entry_max: Option<u32>) -> Text {
    if game.state.pending_counts().contains(&thing) {
        return text!["capped until offline players' copies have been counted"];
    }
    let (count, is_world_full) = (caps::count(game, thing), caps::is_reached(game, thing));
    let limit = match (caps::max(game, thing), entry_max) {
        (Some(max), _) if is_world_full => {
            text![count.in_play + count.offline, " of max ", max, " in the world"]
        }
        (_, Some(max)) if count.in_play >= max as usize => {
            text![count.in_play, " of this entry's max ", max, " in play"]
        }
        _ => return text!["was capped, and has room now"],
    };
    text!["capped, with ", limit, " (", holders(game, thing), ")"]
}

/// Who has the copies of a thing. Holders that read alike are named once, with their number.
fn holders(game: &mut Game, thing: Thing) -> Text {
    let found = caps::holders(game, thing, MOST_COUNTED + 1);
    let names = found.iter().take(MOST_COUNTED).map(|&it| holder(game, it));
    let names = Vec::from_iter(Pen::Screen.tally(names));
    let more =
        (names.len() > MOST_HOLDERS || found.len() > MOST_COUNTED).then(|| text!["and others"]);
    Text::join(names.into_iter().take(MOST_HOLDERS).chain(more), "; ")
}

fn holder(game: &Game, holder: Holder) -> Text {
    let player = |user| {
        let name = game.state.profiles().get(&user).map_or("a player", |it| &it.name);
        text![name, if game.is_playing(user) { "" } else { ", offline" }]
    };
    match holder {
        Holder::Character(user) => text!["held by ", player(user)],
        Holder::Inbox(user) => text!["in a letter to ", player(user)],
        Holder::Market => text!["at auction"],
        Holder::Room(room) => text!["in ", place(game, room)],
        Holder::Mob(instance) => game.state.instance(instance).map_or_else(Text::default, |mob| {
            text![game.a(mob), " in ", place(game, game.state[mob].room())]
        }),
    }
}

fn place(game: &Game, room: RoomId) -> Text {
    let source = game.source(room);
    match game.try_room(room) {
        Some(it) if source != room => text!["a private copy of room ", source.0, ", ", &it.title],
        Some(it) => text!["room ", room.0, ", ", &it.title],
        None => text!["room ", room.0, ", which is gone"],
    }
}

/// When an entry is next rolled.
fn next_try(game: &Game, room: RoomId, key: SpawnKey, spawn: &Spawn) -> Text {
    let roll = spawning::roll_of(game, room, key);
    let zone = &game.room(room).zone;
    let wait = |at: u64| duration(at.saturating_sub(game.state.now));
    match (roll.and_then(|it| it.due), game.state.zone(zone).next_reset) {
        (Some(due), _) => text!["its timer rolls it again in ", wait(due)],
        _ if spawn.renewal == Renewal::Never => text!["it is placed only once"],
        _ if reset::is_waiting(game, zone) => {
            text!["the reset is due, and waits for the zone to empty"]
        }
        (_, Some(at)) => text!["the reset timer rolls it again in ", wait(at)],
        (_, None) => text!["the next reset rolls it again"],
    }
}
