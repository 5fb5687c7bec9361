//! The Breach's place in the world: the room with its tables, and their clocks.

use chitter_breach::{Breach, Hall, Output, Player, PlayerId};
use chitter_content::{Content, RoomId};
use chitter_text::Text;
use serde_json::{Value, json};

use crate::{
    Game, UserId,
    output::To,
    state::{ActorId, Timer},
};

pub(crate) fn room(content: &Content) -> Option<RoomId> {
    content.game::<chitter_breach::Breach>().map(|breach| RoomId(breach.room()))
}

fn player(game: &Game, actor: ActorId) -> Option<PlayerId> {
    game.state[actor].user().map(|user| PlayerId(user.0.into()))
}

pub(super) fn is_seated(game: &Game, actor: ActorId) -> bool {
    player(game, actor).is_some_and(|who| game.state.hall().is_seated(who))
}

pub(super) fn prompt(game: &Game, actor: ActorId) -> Option<Text> {
    game.state.hall().prompt(game.content.game::<chitter_breach::Breach>()?, player(game, actor)?)
}

pub(super) fn panel(game: &Game, actor: ActorId) -> Option<Value> {
    Some(json!(
        game.state
            .hall()
            .panel(game.content.game::<chitter_breach::Breach>()?, player(game, actor)?)?
    ))
}

/// Tells the hall whether to word a player's screens for a screen reader.
pub(crate) fn note_reader(game: &mut Game, actor: ActorId) {
    if let Some(who) = player(game, actor) {
        let uses_screen_reader = game.uses_screen_reader(actor);
        game.state.change_hall(|hall| {
            hall.set_screen_reader(who, uses_screen_reader);
            Output::default()
        });
    }
}

/// What someone who is not at a table asks of the hall.
pub(crate) fn approach(game: &mut Game, actor: ActorId, words: &str) {
    let (name, seed) = (game.state[actor].vitals.name.clone(), game.state.chance.seed());
    as_player(game, actor, |hall, breach, id, now| {
        hall.approach(breach, Player { id, name: &name }, words, now, seed)
    });
}

pub(super) fn act(game: &mut Game, actor: ActorId, line: &str) {
    as_player(game, actor, |hall, breach, who, now| hall.act(breach, who, line, now));
}

pub(crate) fn step_away(game: &mut Game, actor: ActorId) {
    as_player(game, actor, Hall::step_away);
}

pub(super) fn come_back(game: &mut Game, actor: ActorId) {
    if room(&game.content) == Some(game.state[actor].room()) {
        as_player(game, actor, Hall::come_back);
    }
}

/// For a reload that takes the Breach away.
pub(crate) fn shut(game: &mut Game) {
    let seated: Vec<_> = game.state.players().filter(|&it| is_seated(game, it)).collect();
    game.state.empty_hall();
    let notice = "The tables have closed. Your game is kept until they open again.";
    game.send(To::Each(&seated), chitter_text::Tone::Alert.paint(notice));
}

pub(crate) fn tick(game: &mut Game) {
    run(game, Hall::tick);
}

fn as_player(
    game: &mut Game,
    actor: ActorId,
    step: impl FnOnce(&mut Hall, &Breach, PlayerId, u64) -> Output,
) {
    if let Some(who) = player(game, actor) {
        run(game, |hall, breach, now| step(hall, breach, who, now));
    }
}

fn run(game: &mut Game, step: impl FnOnce(&mut Hall, &Breach, u64) -> Output) {
    let (content, now) = (game.content.clone(), game.state.now);
    let Some(breach) = content.game::<chitter_breach::Breach>() else { return };
    let output = game.state.change_hall(|hall| step(hall, breach, now));
    for (who, message) in output.said {
        let user = who.0.try_into().ok().map(UserId);
        if let Some(actor) = user.and_then(|user| game.state.user(user)) {
            game.tell(actor, message);
        }
    }
    for news in output.room {
        let room = game.state.players_at(RoomId(breach.room()));
        let bystanders: Vec<_> = room.filter(|&it| !is_seated(game, it)).collect();
        game.send(To::Each(&bystanders), news);
    }
    if let Some(due) = game.state.hall().due() {
        game.state.agenda.schedule(due.max(now + 1), Timer::Tables);
    }
}
