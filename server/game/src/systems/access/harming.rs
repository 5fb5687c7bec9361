//! Who may harm whom, by any means and from any distance.

use chitter_content::{Pvp, Room, RoomFlag, buff_flag, room_tag};
use chitter_text::{Text, text};

use super::moving;
use crate::{
    Game,
    state::ActorId,
    systems::{doors, mutators, party},
};

pub(crate) fn allows_pvp(game: &Game, room: &Room) -> bool {
    let usual = game.rules.pvp == Pvp::Enabled || room.has_tag(room_tag::PVP);
    game.rules.pvp != Pvp::Disabled
        && mutators::active(game, room).filter_map(|it| it.pvp).last().unwrap_or(usual)
}

/// Why the attacker may not harm the target, or `None` if it may.
pub(crate) fn why_cannot_harm(game: &Game, attacker: ActorId, target: ActorId) -> Option<Text> {
    why_target_is_safe(game, attacker, target).or_else(|| why_cannot_fight(game, attacker))
}

/// Why the actor may harm nobody at all, or `None` if it is free to fight.
pub(crate) fn why_cannot_fight(game: &Game, actor: ActorId) -> Option<Text> {
    let modes = game.staff_modes(actor);
    if modes.is_unseen {
        return Some(text!["You can't fight while you are unseen."]);
    } else if modes.is_unharmed && !game.builds_in(actor, game.state[actor].zone()) {
        return Some(text!["While nothing can harm you, you can fight only in your own zones."]);
    }
    let is_restrained = game.has_flag(actor, buff_flag::NO_COMBAT);
    why_peace_reigns(game.here(actor))
        .or_else(|| is_restrained.then(|| text!["You can't fight just now."]))
}

/// Why nobody in this room may fight, or `None` if it is not peaceful.
pub(crate) fn why_peace_reigns(room: &Room) -> Option<Text> {
    room.flags.has(RoomFlag::Peaceful).then(|| {
        text![&room.title, " is a peaceful place. Nobody can be harmed in it, or from it."]
    })
}

/// Why the target's `protected` flag stops this attacker, if it does. A protected player who
/// attacks is not protected from the victim.
pub(crate) fn why_target_is_protected(
    game: &Game,
    attacker: ActorId,
    target: ActorId,
) -> Option<Text> {
    let has_begun_it =
        || game.state[target].player().is_some() && game.foe(target) == Some(attacker);
    (game.has_flag(target, buff_flag::PROTECTED) && !has_begun_it())
        .then(|| text![game.the(target), " is not someone to fight."])
}

/// Why the target is safe from this attacker, if it is.
pub(crate) fn why_target_is_safe(game: &Game, attacker: ActorId, target: ActorId) -> Option<Text> {
    if game.is_unharmed(target) {
        return Some(text![game.the(target), " cannot be harmed."]);
    }
    let [here, there] = [attacker, target].map(|it| game.state[it].room());
    if game.is_sealed_between(here, there) {
        return Some(text!["No attack reaches into a closed zone, or out of one."]);
    }
    why_peace_reigns(game.here(target))
        .or_else(|| why_target_is_protected(game, attacker, target))
        .or_else(|| between_players(game, attacker, target))
        .or_else(|| unanswerable(game, attacker, target))
}

fn between_players(game: &Game, attacker: ActorId, target: ActorId) -> Option<Text> {
    let is_a_players = |it: ActorId| game.state[it].player().is_some() || game.is_charmed(it);
    let is_young = |it| game.state[game.master_or_self(it)].durable.level < game.rules.pvp_level;
    if !is_a_players(attacker) || !is_a_players(target) {
        None
    } else if party::are_on_one_side(game, attacker, target) {
        Some(text![game.the(target), " is on your side."])
    } else if game.is_unharmed(game.master_or_self(attacker)) {
        Some(text!["While nothing can harm you, you can't fight players."])
    } else if ![attacker, target].iter().all(|&it| allows_pvp(game, game.here(it))) {
        Some(text!["Players cannot fight each other here."])
    } else {
        let why = text!["Players can fight each other only from level ", game.rules.pvp_level, "."];
        (is_young(attacker) || is_young(target)).then_some(why)
    }
}

/// A mob in another room can be hurt only if it could come and fight back.
fn unanswerable(game: &Game, attacker: ActorId, target: ActorId) -> Option<Text> {
    let here = game.state[attacker].room();
    if game.state[target].room() == here || game.state[target].mob().is_none() {
        None
    } else if !moving::admits_mobs(game, here) {
        Some(text!["Nothing can attack you here, and you can attack nothing from here."])
    } else {
        let why = || text![game.the(target), " cannot come to you. You must go in to fight."];
        let there = game.here(target);
        let ways = || there.exits.iter().filter(|exit| exit.to == here);
        let is_shut_in = ways().any(|exit| !moving::is_open_to_mobs(game, there.id, exit))
            || ways().map(|exit| doors::is_shut(game, there.id, exit)).min() == Some(true);
        (is_shut_in || moving::why_cannot_move(game, target).is_some()).then(why)
    }
}
