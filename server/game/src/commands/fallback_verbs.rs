//! Words that players bring from other games and from life. Unlike aliases, they are tried only
//! after scripts have declined them, so a room can give `sit` or `open` a meaning of its own.

use chitter_text::text;

use super::{
    Outcome, Refusal,
    args::{self, Container, Other, Scenery},
    because, item_verbs, magic, refuse, socials,
};
use crate::{
    Game,
    state::{ActorId, Source},
    systems::{appearance, bags::reach, exits, locks},
    words::skip_word,
};

/// Does what a player most likely means by a lower-case word. Returns `None` if the word is not a
/// fallback verb.
pub(super) fn run(game: &mut Game, actor: ActorId, word: &str, rest: &str) -> Option<Outcome> {
    let line = meaning(game, actor, word, rest)?;
    Some(line.map(|line| super::run(game, actor, &line, Source::Implied)))
}

fn meaning(
    game: &mut Game,
    actor: ActorId,
    word: &str,
    rest: &str,
) -> Option<Result<String, Refusal>> {
    let container = || args::read::<Container>(game, actor, rest).ok();
    let is_bag = || game.find_item(rest, reach::bags(game, actor).map(|it| it.1)).is_some();
    Some(match (word, rest) {
        _ if game.state[actor].mob().is_some() => socials::line(game, actor, word, rest)?,
        ("sit" | "sleep", _) if rest.is_empty() || rest.eq_ignore_ascii_case("down") => {
            Ok("rest".to_owned())
        }
        ("sit" | "sleep", _) => args::read(game, actor, rest).map(|Scenery| "rest".to_owned()),
        ("loot", _) if rest.is_empty() || rest.eq_ignore_ascii_case("all") => {
            Ok("get all".to_owned())
        }
        ("loot", _) => Ok(format!("get all from {rest}")),
        ("assist", "") => Ok("attack".to_owned()),
        ("assist", _) => args::read(game, actor, rest).and_then(|Other(friend)| {
            let foe = game.foe(friend).or_else(|| game.attackers(friend).next());
            let foe = foe.ok_or_else(|| because(text![game.the(friend), " is not fighting."]))?;
            Ok(format!("attack {}", game.state[foe].shorthand()))
        }),
        ("hello" | "hi", "") => Ok("say Hello!".to_owned()),
        ("hello" | "hi", _) => Ok(format!("talk {rest}")),
        ("open", _) if exits::named(game, actor, &rest.to_lowercase()).is_some() => {
            Ok(format!("go {rest}"))
        }
        ("open", _) if container().is_some() => {
            let Container(name) = container()?;
            let is_able = game.state[actor].is_standing();
            let opened = if is_able { locks::open(game, actor, &name) } else { Ok(()) };
            opened.map(|()| format!("look {name}"))
        }
        ("open", _) if is_bag() => Ok(format!("look in {rest}")),
        ("close" | "shut", _) if is_bag() => refuse("That has no lid."),
        ("listen" | "smell", _) => refuse("You notice nothing more than you can see."),
        ("open" | "close" | "shut", "") => refuse(text![word, " what?"]),
        ("open" | "close" | "shut", _) => args::read(game, actor, skip_word(rest, &["on", "at"]))
            .or_else(|why| {
                exits::named(game, actor, &rest.to_lowercase()).map(|_| Scenery).ok_or(why)
            })
            .and_then(|Scenery| refuse("Nothing comes of that.")),
        ("push" | "pull" | "move" | "lift" | "knock" | "touch", _) => {
            appearance::noun(game.here(actor), skip_word(rest, &["on", "at"]))?;
            refuse("Nothing comes of that.")
        }
        _ if magic::known(game, actor).any(|spell| spell.id == word) => {
            Ok(format!("cast {word} {rest}"))
        }
        ("store", _) => Ok(format!("storage add {rest}")),
        ("unstore", _) => Ok(format!("storage remove {rest}")),
        ("hire", _) => Ok(format!("buy {rest}")),
        _ => item_verbs::meaning(game, actor, word, rest)
            .or_else(|| socials::line(game, actor, word, rest))?,
    })
}
