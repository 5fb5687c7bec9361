//! The packages about other players.

use std::hash::{Hash, Hasher};

use jiff::Timestamp;
use rustc_hash::FxHasher;
use serde_json::{Value, json};

use super::character;
use crate::{Game, state::ActorId, systems::party};

/// The most players that `Game.Who` names.
const LONGEST_WHO: usize = 100;

pub(super) fn party(game: &Game, actor: ActorId) -> Value {
    let Some(members) = party::members(game, actor) else {
        return json!({ "Leader": "", "Members": [], "Invited": [] });
    };
    let entry = |id: ActorId, status: &str| {
        let position = game.option(id, "rank").unwrap_or("middle");
        json!({ "name": game.state[id].vitals.name, "status": status, "position": position })
    };
    let status = |id| if party::leads(game, id) { "Leader" } else { "In Party" };
    let invited = game.state.parties().invited(actor).filter(|&id| game.state.is_present(id));
    json!({
        "Leader": members.first().map(|&id| &game.state[id].vitals.name),
        "Members": members.iter().map(|&id| entry(id, status(id))).collect::<Value>(),
        "Invited": invited.map(|id| entry(id, "Invited")).collect::<Value>(),
    })
}

pub(super) fn vitals(game: &Game, actor: ActorId) -> Value {
    let entry = |id: ActorId| {
        let vitals = json!({
            "level": game.state[id].durable.level,
            "health": game.health_percent(id),
            "location": game.here(id).title.to_string(),
        });
        (game.state[id].vitals.name.clone(), vitals)
    };
    party::members(game, actor).into_iter().flatten().map(entry).collect()
}

/// The `Game` package. GoMud's Mudlet interface reads `logintime` in this format, and its later
/// versions read `login_time_epoch`.
pub(super) fn game(game: &Game, began: u64) -> Value {
    let moment = Timestamp::from_millisecond(began.cast_signed()).unwrap_or(Timestamp::MAX);
    json!({
        "Info": {
            "logintime": moment.strftime("%A, %Y-%m-%d %H:%M:%S UTC").to_string(),
            "login_time_epoch": began / 1000,
            "name": game.rules.name,
        },
        "Who": who(game),
    })
}

/// The players in `Game.Who`. Every client gets the same package, so it names no unseen staff.
fn listed(game: &Game) -> impl Iterator<Item = ActorId> {
    game.state.players().filter(|&it| !game.is_unseen(it)).take(LONGEST_WHO)
}

pub(super) fn who(game: &Game) -> Value {
    let entry = |id: ActorId| {
        let (actor, title) = (&game.state[id], character::class(game, id));
        json!({ "level": actor.durable.level, "name": actor.vitals.name, "title": title })
    };
    json!({ "Players": listed(game).map(entry).collect::<Value>() })
}

/// A fingerprint of everything that [`who`] is made from. It is much cheaper than building that
/// package.
pub(super) fn roster(game: &Game) -> u64 {
    let mut hasher = FxHasher::default();
    for player in listed(game).map(|id| &game.state[id]) {
        (&player.vitals.name, player.durable.level, &player.durable.skills).hash(&mut hasher);
    }
    hasher.finish()
}

/// What Mudlet shows as a player's activity in Discord.
pub(super) fn discord(game: &Game, actor: ActorId, began: u64) -> Value {
    let player = &game.state[actor];
    json!({
        "game": game.rules.name,
        "details": format!("{}, level {}", player.vitals.name, player.durable.level),
        "state": &**player.zone(),
        "starttime": (began / 1000).to_string(),
    })
}
