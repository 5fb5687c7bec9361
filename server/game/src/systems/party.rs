//! Parties: who is in one, and who leads it.

use chitter_text::text;

use crate::{Game, output::To, state::ActorId};

/// The ranks in a party, from the least exposed to the most.
pub(crate) const RANKS: [&str; 3] = ["back", "middle", "front"];

/// The actor's party, its leader first.
pub(crate) fn members(game: &Game, actor: ActorId) -> Option<Vec<ActorId>> {
    game.state.parties().of(actor).map(<[ActorId]>::to_vec)
}

/// The actor's party, or the actor alone.
pub(crate) fn members_or_self(game: &Game, actor: ActorId) -> Vec<ActorId> {
    members(game, actor).unwrap_or_else(|| vec![actor])
}

/// Everyone on the actor's side: the actor, its party or its master's party, and then their
/// servants.
pub(crate) fn side(game: &Game, actor: ActorId) -> Vec<ActorId> {
    let players = members_or_self(game, game.master_or_self(actor));
    let servants: Vec<_> = players.iter().flat_map(|&player| game.servants(player)).collect();
    let others = players.into_iter().chain(servants).filter(|&it| it != actor);
    std::iter::once(actor).chain(others).collect()
}

pub(crate) fn are_on_one_side(game: &Game, one: ActorId, other: ActorId) -> bool {
    let [one, other] = [one, other].map(|it| game.master_or_self(it));
    one == other || leader(game, one).is_some_and(|it| leader(game, other) == Some(it))
}

pub(crate) fn side_here(game: &Game, actor: ActorId) -> Vec<ActorId> {
    let mut side = side(game, actor);
    side.retain(|&it| game.state[it].room() == game.state[actor].room());
    side
}

/// The actor's weight when a mob picks an enemy at random. It rises with the actor's rank in a
/// party.
pub(crate) fn exposure(game: &Game, actor: ActorId) -> usize {
    let rank = game.option(actor, "rank").unwrap_or("middle");
    game.state
        .parties()
        .of(actor)
        .and(RANKS.iter().position(|it| *it == rank))
        .map_or(1, |place| place + 1)
}

/// Who leads the actor's party, if it is in one.
pub(crate) fn leader(game: &Game, actor: ActorId) -> Option<ActorId> {
    game.state.parties().of(actor)?.first().copied()
}

pub(crate) fn leads(game: &Game, actor: ActorId) -> bool {
    leader(game, actor) == Some(actor)
}

/// Starts a party, unless the leader is in one. A party's member stops following anyone else.
pub(crate) fn found(game: &mut Game, leader: ActorId) {
    game.state.transient_mut(leader).following = None;
    game.state.parties_mut().found(leader);
}

pub(crate) fn join(game: &mut Game, leader: ActorId, guest: ActorId) {
    game.state.transient_mut(guest).following = None;
    game.state.parties_mut().join(leader, guest);
}

/// The other members of the actor's party who are in the same room.
pub(crate) fn companions_here(game: &Game, actor: ActorId) -> Vec<ActorId> {
    let members = game.state.parties().of(actor).unwrap_or_default().iter().copied();
    members.filter(|&it| it != actor && game.state[it].room() == game.state[actor].room()).collect()
}

/// Takes the actor out of their party, if they are in one. If they led it, the next member leads.
pub(crate) fn leave(game: &mut Game, actor: ActorId) {
    let Some(mut rest) = members(game, actor) else { return };
    let led = leads(game, actor);
    game.state.parties_mut().remove(actor);
    rest.retain(|&member| member != actor);
    game.tell(actor, "You are no longer in a party.");
    game.send(To::Each(&rest), text![game.the(actor), " has left the party."]);
    if let Some(&heir) = rest.first().filter(|_| led) {
        game.send(To::Each(&rest), text![game.the(heir), " now leads the party."]);
    }
}
