//! Words that players bring from other games and from life. Unlike aliases, they are tried only
//! after scripts have declined them, so a room can give `sit` or `open` a meaning of its own.

use super::{Outcome, Source, magic, refuse, socials};
use crate::{
    Game,
    state::ActorId,
    systems::{containers, exits, locks, sight},
    words::{first_word, skip_word},
};

/// Does what a player most likely means by a lower-case word. `None` if it is no habit.
pub(super) fn indulge(game: &mut Game, actor: ActorId, word: &str, rest: &str) -> Option<Outcome> {
    let line = match (word, first_word(rest)) {
        _ if game.world[actor].mob().is_some() => socials::line(game, actor, word, rest)?,
        ("sit" | "sleep", _) => "rest".to_owned(),
        ("loot", _) => "get all".to_owned(),
        ("assist", _) => "attack".to_owned(),
        ("hello" | "hi", ("", _)) => "say Hello!".to_owned(),
        ("hello" | "hi", _) => format!("talk {rest}"),
        ("open", _) if exits::named(game, actor, rest).is_some() => format!("go {rest}"),
        ("open", _) if containers::find(game, actor, rest).is_some() => {
            let name = containers::find(game, actor, rest)?.name.clone();
            if game.world[actor].is_standing()
                && let Err(refusal) = locks::open(game, actor, &name)
            {
                return Some(Err(refusal));
            }
            format!("look {name}")
        }
        ("listen" | "smell", _) => {
            return Some(refuse("You notice nothing more than you can see."));
        }
        ("open" | "push" | "pull" | "move" | "lift" | "knock" | "touch", _) => {
            let thing = skip_word(rest, &["on", "at"]);
            return sight::noun(game.here(actor), thing).map(|_| refuse("Nothing comes of that."));
        }
        _ if magic::known(game, actor).any(|spell| spell.id == word) => {
            format!("cast {word} {rest}")
        }
        ("store", _) => format!("storage add {rest}"),
        ("unstore", _) => format!("storage remove {rest}"),
        ("hire", _) => format!("buy {rest}"),
        _ => socials::line(game, actor, word, rest)?,
    };
    super::run(game, actor, &line, Source::Implied);
    Some(Ok(()))
}
