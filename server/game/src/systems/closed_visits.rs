//! A staff member's visit to a closed zone, which leaves no mark on their character.
//!
//! The character is copied on the way in and put back on the way out. That one rule covers items,
//! gold, experience, quests and whatever else a character may come to hold.

use chitter_text::{Tone, text};

use super::{combat, mail, party, travel};
use crate::{
    Game,
    state::{ActorId, CharacterSnapshot, Vitals},
};

impl Game {
    /// Whether the actor is a player who will be put back as they were on leaving this zone.
    pub(crate) fn is_visiting_closed_zone(&self, actor: ActorId) -> bool {
        self.state[actor].durable.snapshot().is_some()
    }
}

/// Starts a visit if the player is in a closed zone, and ends one if they are not.
pub(crate) fn fit(game: &mut Game, actor: ActorId) {
    let is_inside = game.is_room_closed(game.state[actor].room());
    match game.is_visiting_closed_zone(actor) {
        true if !is_inside => end(game, actor),
        false if is_inside && game.state[actor].player().is_some() => begin(game, actor),
        _ => {}
    }
}

fn instance(game: &Game, mob: ActorId) -> Option<u64> {
    game.state[mob].mob().map(|it| it.instance.0)
}

fn begin(game: &mut Game, actor: ActorId) {
    // A party shares experience, quests and scripts' gifts over any distance.
    party::leave(game, actor);
    let waiting = game.servants(actor).into_iter().filter_map(|it| instance(game, it)).collect();
    let (vitals, mut durable) =
        (game.state[actor].vitals.clone(), game.state[actor].durable.clone());
    durable.account = None;
    game.account_mut(actor).snapshot =
        Some(Box::new(CharacterSnapshot { vitals, durable, waiting }));
    let zone = &**game.state[actor].zone();
    let notice = text![zone, " is closed to players. You will leave it as you are now."];
    game.tell(actor, Tone::Alert.paint(notice));
}

/// Puts back a character who has just left a closed zone, if they were visiting one.
pub(crate) fn end(game: &mut Game, actor: ActorId) {
    if !game.is_visiting_closed_zone(actor) {
        return;
    }
    let Some(snapshot) = game.account_mut(actor).snapshot.take() else { return };
    let CharacterSnapshot { vitals, durable, waiting } = *snapshot;
    party::leave(game, actor);
    game.state.agenda.forget_gains(actor);
    let room = game.state[actor].room();
    for servant in game.servants(actor) {
        if !instance(game, servant).is_some_and(|it| waiting.contains(&it)) {
            combat::disengage(game, servant);
            game.state.remove(servant);
        } else if game.state[servant].room() != room {
            travel::put(game, servant, room);
        }
    }
    let Vitals { name, visited, copy_of, .. } = game.state[actor].vitals.clone();
    game.swap_character(actor, Vitals { name, visited, copy_of, ..vitals }, durable);
    let is_down = !game.state[actor].is_standing();
    game.state.transient_mut(actor).collapsed &= is_down;
    mail::update_profile(game, actor);
    game.tell(
        actor,
        Tone::Alert.paint("What you gained or lost in the closed zone has been undone."),
    );
}
