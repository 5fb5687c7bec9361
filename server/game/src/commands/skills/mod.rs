//! The commands that skills bring.

pub(super) mod brawling;
pub(super) mod crafts;
pub(super) mod protection;
pub(super) mod skulduggery;
pub(super) mod wayfaring;

use chitter_content::{BuffId, Period, Stat};
use chitter_text::text;

use super::{Outcome, refuse};
use crate::{
    Game,
    state::{ActorId, FollowUp},
    words::duration,
};

const A_MINUTE: Period = Period::RealSeconds(60);

/// Starts a skill's cooldown, or refuses if it is running. Call it after every other check that can
/// refuse.
fn start_cooldown(game: &mut Game, actor: ActorId, name: &str, rest: Period) -> Outcome {
    if game.try_cooldown(actor, name, rest) {
        return Ok(());
    }
    let wait = duration(game.cooldown(actor, name).saturating_mul(game.rules.round_ms));
    refuse(text!["You can do that again in ", wait, "."])
}

/// Refuses if the world lacks the buff that a skill depends on.
fn needs_buff(game: &Game, buff: BuffId) -> Outcome {
    match game.content.buffs.contains_key(&buff) {
        true => Ok(()),
        false => refuse(text!["That does not work in this world, which has no buff ", buff.0, "."]),
    }
}

fn give_buff(game: &mut Game, actor: ActorId, buff: BuffId) {
    game.state.agenda.follow_up(FollowUp::GiveBuff(actor, buff));
}

fn needs_calm(game: &Game, actor: ActorId) -> Outcome {
    match game.is_calm(game.state[actor].room()) {
        true => Ok(()),
        false => refuse("Not while there is fighting here."),
    }
}

fn sum(game: &Game, actor: ActorId, stats: &[Stat]) -> i32 {
    stats.iter().fold(0, |sum, &stat| sum.saturating_add(game.stat(actor, stat)))
}
