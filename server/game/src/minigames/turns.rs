//! Runs one turn of a minigame, and carries out its effects.

use chitter_minigame::{Effect, Minigame, Player, PlayerId, Presence, Turn};
use chitter_text::{Tone, text};

use super::{named, room_of, views};
use crate::{
    Game, UserId,
    output::To,
    state::{ActorId, Timer},
    systems::appearance,
};

const DAMAGED: &str = "Your saved game cannot be read, and has been left as it is. Tell an admin.";

/// Gives a minigame a turn that concerns one player.
pub(super) fn play_for(
    game: &mut Game,
    actor: ActorId,
    name: &'static str,
    turn: impl FnOnce(&dyn Minigame, &mut Turn, Player),
) {
    let Some(player) = views::player(game, actor, name) else { return };
    let Player { id, uses_screen_reader, is_in_game, .. } = player;
    let own_name = player.name.to_owned();
    let player = Player { id, name: &own_name, uses_screen_reader, is_in_game };
    if play(game, name, |rules, it| turn(rules, it, player)) {
        game.state.store_position_with_minigames(actor);
    } else if is_in_game {
        // A player who stayed in a game that cannot answer would have no way out of it.
        game.state.set_in_minigame(actor, name, false);
        game.tell(actor, Tone::Alert.paint(DAMAGED));
    }
}

/// Gives a minigame a turn, if this world has the game. Returns `false` if the turn met a damaged
/// record, and so was discarded.
pub(super) fn play(
    game: &mut Game,
    name: &'static str,
    take: impl FnOnce(&dyn Minigame, &mut Turn),
) -> bool {
    let Some(rules) = named(game, name).and_then(|installed| installed.rules.clone()) else {
        return true;
    };
    let mut storage = game.state.minigame(name).clone();
    // A prompt or a title may have met a damaged record since the last turn.
    storage.take_damage();
    let mut turn = Turn::new(storage, game.state.now, &mut game.state.chance);
    take(&*rules, &mut turn);
    let (mut storage, effects) = turn.finish();
    if storage.take_damage() {
        return false;
    }
    game.state.set_minigame(name, storage);
    for effect in effects {
        carry_out(game, name, effect);
    }
    true
}

/// An effect on a player who is not in the world is dropped.
fn carry_out(game: &mut Game, name: &'static str, effect: Effect) -> Option<()> {
    let actor = |PlayerId(user)| game.state.user(UserId(user));
    match effect {
        Effect::Tell(player, message) => game.tell(actor(player)?, message),
        Effect::TellRoom(message) => {
            let installed = named(game, name)?;
            let is_free = |&it: &_| views::presence(game, it, installed) < Some(Presence::Playing);
            let hearers =
                Vec::from_iter(game.state.players_at(room_of(installed)?).filter(is_free));
            game.send(To::Each(&hearers), message);
        }
        Effect::TellZoneOf(player, deed) => {
            let actor = actor(player)?;
            let zone = game.state[actor].zone().clone();
            game.send(To::Zone(&zone), text![game.the(actor), " ", deed]);
        }
        Effect::Join(player) => {
            let actor = actor(player)?;
            game.state.set_in_minigame(actor, name, true);
        }
        Effect::Leave(player) => {
            let actor = actor(player).filter(|&it| game.state[it].minigames().contains(&name))?;
            game.state.set_in_minigame(actor, name, false);
            appearance::show_room(game, actor);
        }
        Effect::TickAt(time) => {
            game.state.agenda.schedule(time.max(game.state.now + 1), Timer::Minigame(name));
        }
    }
    Some(())
}
