//! Words that players bring from other games and from life. Unlike aliases, they are tried only
//! after scripts have declined them, so a room can give `sit` or `open` a meaning of its own.

use super::{Outcome, Source, refuse};
use crate::{
    Game,
    state::ActorId,
    systems::{exits, sight},
    words::{first_word, skip_word},
};

const GESTURES: [&str; 9] =
    ["wave", "smile", "bow", "nod", "laugh", "grin", "shrug", "cheer", "sigh"];

/// Does what a player most likely means by a lower-case word. `None` if it is no habit.
pub(super) fn indulge(game: &mut Game, actor: ActorId, word: &str, rest: &str) -> Option<Outcome> {
    let line = match (word, first_word(rest)) {
        ("sit" | "sleep", _) => "rest".to_owned(),
        ("loot", _) => "get all".to_owned(),
        ("assist", _) => "attack".to_owned(),
        ("put", ("on", item)) => format!("equip {item}"),
        ("put", ("down", item)) => format!("drop {item}"),
        ("hello" | "hi", ("", _)) => "say Hello!".to_owned(),
        ("hello" | "hi", _) => format!("talk {rest}"),
        ("open", _) if exits::named(game, actor, rest).is_some() => format!("go {rest}"),
        ("listen" | "smell", _) => {
            return Some(refuse("You notice nothing more than you can see."));
        }
        ("open" | "push" | "pull" | "move" | "lift" | "knock" | "touch", _) => {
            let thing = skip_word(rest, &["on", "at"]);
            return sight::noun(game.here(actor), thing).map(|_| refuse("Nothing comes of that."));
        }
        _ if GESTURES.contains(&word) => {
            let target = game.find_actor(actor, skip_word(rest, &["at", "to"]));
            let at = target.map(|it| format!(" at {}", game.the(it))).unwrap_or_default();
            format!("emote {word}s{at}.")
        }
        _ => return None,
    };
    super::run(game, actor, &line, Source::Script);
    Some(Ok(()))
}
