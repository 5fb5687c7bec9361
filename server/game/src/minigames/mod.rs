//! Joins the registered minigames to the world. While a player plays one, what they type goes to
//! it. A world that lacks a game's folder does not have that game, but keeps its records.

mod turns;
mod views;

use chitter_content::{InstalledGame, RoomId};
use chitter_minigame::{Player, PlayerId, Presence};
use chitter_text::Tone;

use self::turns::{play, play_for};
pub(crate) use self::views::{
    is_away, label, leaderboards, panels, played_by, played_in, presences, prompt, summaries,
    titles,
};
use crate::{Game, UserId, output::To, state::ActorId};

/// The registered minigame of this name.
pub(crate) fn named<'a>(game: &'a Game, name: &str) -> Option<&'a InstalledGame> {
    game.content.games.iter().find(|installed| installed.plugin.name() == name)
}

/// The room in which a minigame is played, if this world has the game.
pub(crate) fn room_of(installed: &InstalledGame) -> Option<RoomId> {
    installed.rules.as_ref().map(|rules| RoomId(rules.room()))
}

fn names(game: &Game) -> Vec<&'static str> {
    game.content.games.iter().map(|installed| installed.plugin.name()).collect()
}

pub(crate) fn enter(game: &mut Game, actor: ActorId, name: &'static str, words: &str) {
    game.state.set_in_minigame(actor, name, true);
    play_for(game, actor, name, |rules, turn, player| rules.enter(turn, player, words));
}

pub(crate) fn line(game: &mut Game, actor: ActorId, name: &'static str, line: &str) {
    play_for(game, actor, name, |rules, turn, player| rules.line(turn, player, line));
}

pub(crate) fn open(game: &mut Game, name: &'static str) {
    play(game, name, |rules, turn| rules.open(turn));
}

pub(crate) fn tick(game: &mut Game, name: &'static str) {
    play(game, name, |rules, turn| rules.tick(turn));
}

/// Puts a player who has logged in, or got their link back, where they were.
pub(crate) fn resume(game: &mut Game, actor: ActorId) {
    for name in names(game) {
        let is_here = named(game, name).and_then(room_of) == Some(game.state[actor].room());
        if is_here || game.state[actor].minigames().contains(&name) {
            play_for(game, actor, name, |rules, turn, player| rules.resume(turn, player));
        }
    }
}

/// Puts a player back in a minigame that they were playing before a restart, unless the game has
/// taken them back already.
pub(crate) fn reenter(game: &mut Game, actor: ActorId, name: &str) {
    let installed = named(game, name).filter(|installed| installed.rules.is_some());
    if let Some(name) = installed.map(|installed| installed.plugin.name())
        && !game.state[actor].minigames().contains(&name)
    {
        enter(game, actor, name, "");
    }
}

/// Takes an actor who is leaving their room, or the world, out of every minigame.
pub(crate) fn suspend(game: &mut Game, actor: ActorId) {
    for name in game.state[actor].minigames().to_vec() {
        play_for(game, actor, name, |rules, turn, player| rules.suspend(turn, player));
        game.state.set_in_minigame(actor, name, false);
    }
}

pub(crate) fn lose_link(game: &mut Game, actor: ActorId) {
    for name in game.state[actor].minigames().to_vec() {
        play_for(game, actor, name, |rules, turn, player| rules.lose_link(turn, player));
    }
}

/// Tells every minigame a player's name, and whether they use a screen reader.
pub(crate) fn update_player(game: &mut Game, actor: ActorId) {
    for name in names(game) {
        play_for(game, actor, name, |rules, turn, player| rules.update_player(turn, player));
    }
}

/// Tells every minigame the name of a player who is not in the world.
pub(crate) fn update_absent_player(game: &mut Game, user: UserId, name: &str) {
    let player =
        Player { id: PlayerId(user.0), name, uses_screen_reader: false, is_in_game: false };
    for minigame in names(game) {
        play(game, minigame, |rules, turn| rules.update_player(turn, player));
    }
}

/// Closes a minigame that the world lacks. Everyone is taken out at once, so that no game plays on
/// for those who left first.
pub(crate) fn close(game: &mut Game, installed: &InstalledGame) {
    let name = installed.plugin.name();
    let presence = |actor| Some((actor, views::presence(game, actor, installed)?));
    let inside = Vec::from_iter(game.state.players().filter_map(presence));
    for &(actor, _) in &inside {
        game.state.set_in_minigame(actor, name, false);
    }
    let mut storage = game.state.minigame(name).clone();
    storage.clear_transient();
    game.state.set_minigame(name, storage);
    let playing = inside.iter().filter(|(_, presence)| *presence >= Presence::Playing);
    let playing = Vec::from_iter(playing.map(|&(actor, _)| actor));
    game.send(To::Each(&playing), Tone::Alert.paint(installed.plugin.about().closing_notice));
}
