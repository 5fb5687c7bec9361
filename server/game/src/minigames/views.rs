//! What the rest of the game asks of the minigames. Nothing here changes anything.

use chitter_content::{InstalledGame, RoomId};
use chitter_minigame::{About, Panel, Player, PlayerId, Presence};
use chitter_text::{Text, text};
use serde_json::Value;

use super::{named, room_of};
use crate::{Game, UserId, state::ActorId};

/// An actor as a minigame sees them, or `None` for a mob.
pub(super) fn player<'a>(game: &'a Game, actor: ActorId, name: &str) -> Option<Player<'a>> {
    Some(Player {
        id: PlayerId(game.state[actor].user()?.0),
        name: &game.state[actor].vitals.name,
        uses_screen_reader: game.uses_screen_reader(actor),
        is_in_game: game.state[actor].minigames().contains(&name),
    })
}

/// How far an actor is taken up by one minigame, or `None` if they are not in it.
pub(super) fn presence(game: &Game, actor: ActorId, installed: &InstalledGame) -> Option<Presence> {
    let (actor, name) = (&game.state[actor], installed.plugin.name());
    let user = actor.user().filter(|_| actor.minigames().contains(&name))?;
    Some((installed.plugin.presence)(game.state.minigame(name), PlayerId(user.0)))
}

/// The name of each minigame that an actor is in, and how far it takes them up.
pub(crate) fn presences(
    game: &Game,
    actor: ActorId,
) -> impl Iterator<Item = (&'static str, Presence)> {
    let names = game.state[actor].minigames().iter();
    names.filter_map(move |&name| Some((name, presence(game, actor, named(game, name)?)?)))
}

/// Whether a minigame has taken a player elsewhere, though their character stands in its room.
#[inline]
pub(crate) fn is_away(game: &Game, actor: ActorId) -> bool {
    // This is asked about every hearer of every message, and few hearers are in any game.
    !game.state[actor].minigames().is_empty()
        && presences(game, actor).any(|(_, presence)| presence == Presence::Away)
}

/// The name of the minigame that takes a player's lines. A fight in the room comes first.
pub(crate) fn played_by(game: &Game, actor: ActorId) -> Option<&'static str> {
    let (name, _) = presences(game, actor).find(|&(_, it)| it >= Presence::Playing)?;
    (game.state[actor].is_standing() && !game.is_fighting(actor)).then_some(name)
}

/// The minigames whose room this is.
pub(crate) fn played_in(game: &Game, room: RoomId) -> impl Iterator<Item = &'static About> {
    let here = game.content.games.iter().filter(move |it| room_of(it) == Some(room));
    here.map(|installed| installed.plugin.about())
}

/// What others see beside the name of a player who is playing.
pub(crate) fn label(game: &Game, actor: ActorId) -> Option<&'static str> {
    Some(named(game, played_by(game, actor)?)?.plugin.about().label)
}

pub(crate) fn prompt(game: &Game, actor: ActorId) -> Option<Text> {
    let name = played_by(game, actor)?;
    named(game, name)?.rules.as_ref()?.prompt(game.state.minigame(name), player(game, actor, name)?)
}

/// The titles that a player has earned.
pub(crate) fn titles(game: &Game, actor: ActorId) -> impl Iterator<Item = Text> {
    game.content.games.iter().filter_map(move |InstalledGame { plugin, .. }| {
        let user = game.state[actor].user()?;
        (plugin.title)(game.state.minigame(plugin.name()), PlayerId(user.0))
    })
}

/// A line from each minigame that has a record of an account.
pub(crate) fn summaries(game: &Game, user: UserId) -> impl Iterator<Item = Text> {
    game.content.games.iter().filter_map(move |InstalledGame { plugin, rules }| {
        let summary = rules.as_ref()?.summary(game.state.minigame(plugin.name()), PlayerId(user.0));
        Some(text![plugin.name(), ": ", summary?])
    })
}

pub(crate) fn leaderboards(game: &Game, viewer: ActorId) -> Vec<Text> {
    let board = |InstalledGame { plugin, rules }: &InstalledGame| {
        let viewer = player(game, viewer, plugin.name())?;
        rules.as_ref()?.leaderboard(game.state.minigame(plugin.name()), viewer)
    };
    game.content.games.iter().filter_map(board).collect()
}

/// Each registered minigame's GMCP package, and its value for one player.
pub(crate) fn panels(game: &Game, actor: ActorId) -> impl Iterator<Item = (String, Value)> {
    game.content.games.iter().map(move |InstalledGame { plugin, rules }| {
        let player = player(game, actor, plugin.name()).filter(|player| player.is_in_game);
        let storage = game.state.minigame(plugin.name());
        let panel = rules.as_ref().zip(player).and_then(|(rules, it)| rules.panel(storage, it));
        (plugin.about().package(), Panel::package_value(panel))
    })
}
