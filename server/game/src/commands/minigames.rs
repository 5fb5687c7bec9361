//! The ways into the games within the game.

use chitter_content::RoomId;
use chitter_text::{Tone, text};

use super::{
    Command, Outcome,
    args::{FreeText, form},
    because, refuse,
};
use crate::{
    Game,
    minigames::{breach, delve},
    state::ActorId,
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new(
        "delve",
        &[form!("", start_delving)],
        "At the delvers' camp, starts or resumes the Delve: a dungeon that you enter alone, turn \
         by turn, and must leave in time. It has its own stats, purse and help.",
    )
    .for_players()
    .offered_if(|content| content.game::<chitter_delve::Delve>().is_some()),
    Command::new(
        "breach",
        &[form!("[TEXT]", approach_tables).shown_as("\n")],
        "At the card tables, lists them, and says how to open, join or watch a game of the \
         Breach. One to four players win or lose it together. It has its own help.",
    )
    .for_players()
    .offered_if(|content| content.game::<chitter_breach::Breach>().is_some()),
];

/// Refuses unless the actor is in the room where a game is played, and free to play it.
fn be_at(game: &Game, actor: ActorId, name: &str, room: Option<RoomId>) -> Outcome {
    let room = room.and_then(|room| game.content.rooms.get(&room));
    let room = room.ok_or_else(|| because(text!["This world has no ", name, "."]))?;
    if game.state[actor].room() != room.id {
        let title = Tone::RoomTitle.paint(&room.title);
        refuse(text!["The ", name, " is not played here. Find ", title, ", in ", &*room.zone, "."])
    } else if game.is_fighting(actor) {
        refuse("Not in the middle of a fight.")
    } else {
        Ok(())
    }
}

fn start_delving(game: &mut Game, actor: ActorId) -> Outcome {
    be_at(game, actor, "Delve", delve::camp(&game.content))?;
    delve::open(game, actor);
    Ok(())
}

fn approach_tables(game: &mut Game, actor: ActorId, words: Option<FreeText>) -> Outcome {
    be_at(game, actor, "Breach", breach::room(&game.content))?;
    breach::approach(game, actor, &words.unwrap_or_default().0);
    Ok(())
}
