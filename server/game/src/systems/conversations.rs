//! Mobs talking to each other.

use chitter_content::{Conversation, zone_key};

use super::mobs;
use crate::{
    Game,
    state::{ActorId, Dialogue},
};

/// How long the second speaker waits, so as to answer the first.
const REPLY_MS: u64 = 1000;

/// Spends the mob's round on starting or continuing a conversation. Returns whether it did.
pub(crate) fn take_turn(game: &mut Game, actor: ActorId) -> bool {
    let Some(mob) = game.state[actor].mob() else { return false };
    if mob.dialogue.is_some() {
        carry_on(game, actor);
        return true;
    }
    mob.listens_until > game.state.clock.round
        || (game.content.wording.conversations.contains_key(&mob.origin.mob)
            && game.is_watched(actor)
            && game.state.chance.percent(game.rules.converse_chance)
            && start(game, actor, None))
}

/// Starts the conversation of this number, or else the least heard one, with a suitable mob in the
/// room.
pub(crate) fn start(game: &mut Game, actor: ActorId, number: Option<usize>) -> bool {
    let content = game.content.clone();
    let Some(origin) = game.state[actor].mob().map(|mob| mob.origin) else { return false };
    let zone = game.try_room(origin.home).map(|home| zone_key(&home.zone)).unwrap_or_default();
    let talks = content.wording.conversations.get(&origin.mob).and_then(|it| it.get(&zone));
    let talks = talks.into_iter().flatten().enumerate();
    let possible = talks
        .filter(|(at, _)| number.is_none_or(|number| number == *at))
        .filter_map(|(at, talk)| Some((at, talk, partner(game, actor, talk)?)));
    let heard = |at| game.state.conversations_heard.get(&(origin.mob, at)).copied();
    let Some((at, talk, partner)) = possible.min_by_key(|&(at, ..)| heard(at)) else {
        return false;
    };
    *game.state.conversations_heard.entry((origin.mob, at)).or_default() += 1;
    let until = game.state.clock.round + talk.rounds.len() as u64 + 1;
    if let Some(mob) = game.state.transient_mut(partner).mob_mut() {
        mob.listens_until = until;
    }
    if let Some(mob) = game.state.transient_mut(actor).mob_mut() {
        mob.dialogue = Some(Dialogue { partner, rounds: talk.rounds.iter().cloned().collect() });
    }
    true
}

fn partner(game: &Game, actor: ActorId, talk: &Conversation) -> Option<ActorId> {
    let is = |wanted: &str, it: ActorId| {
        wanted == "*" || game.state[it].vitals.name.eq_ignore_ascii_case(wanted)
    };
    game.state.others(actor).find(|&other| {
        let mob = game.state[other].mob();
        mob.is_some_and(|it| it.dialogue.is_none() && it.listens_until <= game.state.clock.round)
            && talk.pairs.iter().any(|(first, second)| is(first, actor) && is(second, other))
            && !game.is_fighting(other)
    })
}

fn carry_on(game: &mut Game, actor: ActorId) {
    let dialogue = game.state.transient_mut(actor).mob_mut().and_then(|mob| mob.dialogue.take());
    let Some(mut dialogue) = dialogue else { return };
    let speakers = [actor, dialogue.partner];
    if !game.can_be_hit_by(dialogue.partner, actor) || game.is_fighting(dialogue.partner) {
        return;
    }
    for (speaker, line) in dialogue.rounds.pop_front().unwrap_or_default() {
        let words = line.split(' ').map(|word| match word {
            "#1" => game.state[actor].shorthand(),
            "#2" => game.state[dialogue.partner].shorthand(),
            _ => word.to_owned(),
        });
        let line = words.collect::<Vec<_>>().join(" ");
        mobs::order(game, speakers[speaker], &line, speaker as u64 * REPLY_MS);
    }
    if let Some(mob) =
        game.state.transient_mut(actor).mob_mut().filter(|_| !dialogue.rounds.is_empty())
    {
        mob.dialogue = Some(dialogue);
    }
}
