//! The Delve's place in the world: its camp, its leaderboard and its titles.

use chitter_content::{Content, RoomId};
use chitter_delve::{Delver, Request, Standing};
use chitter_text::{Text, Tone, text};
use serde_json::{Value, json};

use crate::{
    Game,
    output::To,
    state::ActorId,
    systems::{post, sight},
};

pub(crate) fn camp(content: &Content) -> Option<RoomId> {
    content.game::<chitter_delve::Delve>().map(|delve| RoomId(delve.camp_room()))
}

pub(crate) fn is_open(game: &Game, actor: ActorId) -> bool {
    // A first visit that was undone leaves the flag without a delver.
    let actor = &game.state[actor];
    actor.player().is_some_and(|player| player.delving) && actor.durable.delver.is_some()
}

/// Whether a player is down in a dungeon, though their character stands in the camp.
pub(crate) fn is_below(game: &Game, actor: ActorId) -> bool {
    is_open(game, actor) && is_on_run(game, actor)
}

fn is_on_run(game: &Game, actor: ActorId) -> bool {
    game.state[actor].durable.delver.as_ref().is_some_and(|delver| delver.is_on_run())
}

fn set_open(game: &mut Game, actor: ActorId, open: bool) {
    if let Some(player) = game.state.transient_mut(actor).player_mut() {
        player.delving = open;
    }
}

pub(crate) fn open(game: &mut Game, actor: ActorId) {
    let content = game.content.clone();
    let Some(delve) = content.game::<chitter_delve::Delve>() else { return };
    if game.state[actor].durable.delver.is_none() {
        let delver = Delver::new(delve, game.state.chance.seed());
        game.state.durable_mut(actor).delver = Some(Box::new(delver));
    }
    set_open(game, actor, true);
    let screen = delver(game, actor).map(|delver| delver.screen(delve));
    game.tell(actor, screen.unwrap_or_default());
}

/// A copy of the player's delver, which words its screens to suit them.
fn delver(game: &Game, actor: ActorId) -> Option<Box<Delver>> {
    let mut delver = game.state[actor].durable.delver.clone()?;
    delver.set_screen_reader(game.uses_screen_reader(actor));
    Some(delver)
}

/// For a player who is called away, rather than one who asked to leave.
pub(super) fn leave(game: &mut Game, actor: ActorId) {
    if is_open(game, actor)
        && let Some(mut delver) = delver(game, actor)
        && delver.close()
    {
        game.state.durable_mut(actor).delver = Some(delver);
    }
    close(game, actor);
}

fn close(game: &mut Game, actor: ActorId) {
    set_open(game, actor, false);
}

pub(super) fn resume(game: &mut Game, actor: ActorId) {
    let is_at_camp = camp(&game.content) == Some(game.state[actor].room());
    if is_open(game, actor) || (is_at_camp && is_on_run(game, actor)) {
        game.tell(actor, Tone::Heading.paint("\nYou are back in the Delve, where you left off."));
        open(game, actor);
    }
}

/// For a reload that takes the Delve away.
pub(crate) fn shut(game: &mut Game) {
    let delvers: Vec<_> = game.state.players().filter(|&it| is_open(game, it)).collect();
    delvers.iter().for_each(|&delver| close(game, delver));
    let notice = "The Delve has closed. All that you had in it is kept until it opens again.";
    game.send(To::Each(&delvers), Tone::Alert.paint(notice));
}

pub(super) fn act(game: &mut Game, actor: ActorId, line: &str) {
    let content = game.content.clone();
    // On a copy, so that a line which changes nothing waits for no disk, and a bug costs nothing.
    let Some((delve, mut delver)) = content.game::<chitter_delve::Delve>().zip(delver(game, actor))
    else {
        return;
    };
    let reply = delver.act(delve, line);
    if reply.changed {
        let has_risen = profile_standing(game, actor) != Some(&delver.standing());
        game.state.durable_mut(actor).delver = Some(delver);
        if has_risen {
            post::update_profile(game, actor);
        }
    }
    if !reply.text.is_empty() {
        game.tell(actor, reply.text);
    }
    if let Some(news) = reply.news {
        let news = text![game.the(actor), " ", Tone::Quest.paint(news)];
        let zone = game.state[actor].zone().clone();
        game.send(To::Zone(&zone), news);
    }
    match reply.request {
        Some(Request::Leave) => {
            close(game, actor);
            sight::show_room(game, actor);
        }
        Some(Request::Board) => show_board(game, actor),
        None => {}
    }
}

pub(super) fn prompt(game: &Game, actor: ActorId) -> Option<Text> {
    Some(
        game.state[actor]
            .durable
            .delver
            .as_ref()?
            .prompt(game.content.game::<chitter_delve::Delve>()?),
    )
}

pub(super) fn panel(game: &Game, actor: ActorId) -> Option<Value> {
    let delver = game.state[actor].durable.delver.as_ref().filter(|_| is_open(game, actor))?;
    Some(json!(delver.panel(game.content.game::<chitter_delve::Delve>()?)))
}

pub(crate) fn show_board(game: &mut Game, viewer: ActorId) {
    let (name, uses_screen_reader) =
        (game.state[viewer].vitals.name.clone(), game.uses_screen_reader(viewer));
    let delvers = game.state.rankings().delvers();
    let board = if uses_screen_reader { delvers.in_words(&name) } else { delvers.screen(&name) };
    game.tell(viewer, board);
}

/// What a player has earned the right to be called.
pub(crate) fn title(game: &Game, actor: ActorId) -> Option<Text> {
    profile_standing(game, actor)?.title().map(|title| Tone::Quest.paint(title))
}

fn profile_standing(game: &Game, actor: ActorId) -> Option<&Standing> {
    game.state.profiles().get(&game.state[actor].user()?)?.standing.as_ref()
}
