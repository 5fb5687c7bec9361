//! Leaving the game, or this life.

use super::{Command, Outcome, refuse};
use crate::{
    Game,
    state::ActorId,
    systems::{death, spawning},
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new(
        "save",
        save,
        "save",
        "Saves your character, though the game does that as you play.",
    )
    .for_players()
    .while_downed(),
    Command::new(
        "quit",
        quit,
        "quit",
        "Leaves the game. You come back where you left, with all you had.",
    )
    .aliases(&["logout"])
    .in_pastimes()
    .for_players()
    .while_downed()
    .in_full(),
    Command::new("suicide", suicide, "suicide", "Dies at once, with the usual cost of dying.")
        .while_downed()
        .in_full(),
];

fn save(game: &mut Game, actor: ActorId, _: &str) -> Outcome {
    game.world.store_soon(actor);
    game.tell(actor, "Saved. The game also saves by itself, whenever you gain or lose anything.");
    Ok(())
}

fn quit(game: &mut Game, actor: ActorId, _: &str) -> Outcome {
    if game.is_fighting(actor) {
        return refuse("You can't quit in the middle of a fight.");
    }
    game.tell(actor, "Everything is saved. Goodbye!");
    game.leave(actor);
    Ok(())
}

fn suicide(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    if game.world[actor].mob().is_some() && rest == "vanish" {
        spawning::despawn(game, actor);
    } else {
        death::die(game, actor, None);
    }
    Ok(())
}
