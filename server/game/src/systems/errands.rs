//! Steps taken on the way to somewhere, by a player who travels or a mob with a goal. Such a walker
//! sees to the doors without being told.

use chitter_content::{DoorState, Exit};

use super::{
    access::moving,
    closables,
    doors::{self, Mover},
    refusal::Outcome,
    travel,
};
use crate::{
    Game,
    state::{ActorId, Closable},
};

/// Takes an exit, unlocking and opening its door if need be. A mob leaves the door as it found it.
pub(crate) fn step(game: &mut Game, actor: ActorId, exit: &Exit) -> Outcome {
    let from = game.state[actor].room();
    let found = doors::state(game, from, exit).filter(|&state| state != DoorState::Open);
    let Some(found) = found.filter(|_| moving::why_cannot_leave(game, actor).is_none()) else {
        return travel::walk(game, actor, exit);
    };
    if closables::can_get_through(game, actor, from, exit) {
        work_door(game, actor, exit, DoorState::Locked, "unlock", closables::unlock)?;
        work_door(game, actor, exit, DoorState::Closed, "open", closables::open)?;
    }
    if !game.state.is_present(actor) || game.state[actor].room() != from {
        return Ok(());
    }
    let outcome = travel::walk(game, actor, exit);
    if game.state[actor].mob().is_some() {
        doors::set_state(game, from, exit, found, Mover::Nobody);
    }
    outcome
}

/// Does what a command would do to a door that is in this state. Scripts are offered the command,
/// so that one which guards a door guards it against travellers too.
fn work_door(
    game: &mut Game,
    actor: ActorId,
    exit: &Exit,
    state: DoorState,
    word: &str,
    action: fn(&mut Game, ActorId, &Closable) -> Outcome,
) -> Outcome {
    let (room, name) = (game.state[actor].room(), exit.door.as_ref().map_or("", |it| &it.name));
    let is_due = game.room(room).exit(&exit.name) == Some(exit)
        && doors::state(game, room, exit) == Some(state);
    if is_due && !game.intercept(actor, word, name) {
        action(game, actor, &Closable::Door(exit.name.clone()))?;
        game.command_done_hook(room, actor, word, name);
    }
    Ok(())
}
