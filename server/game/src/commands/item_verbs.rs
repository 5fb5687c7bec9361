//! Other games' words for using lights, flasks and wands. They are fallback verbs, and mean nothing
//! in a world that lacks such items.

use chitter_content::Aim;
use chitter_text::text;

use super::{Refusal, liquids::has_vessels, refuse};
use crate::{
    Game,
    matching::{Fit, Named},
    state::{ActorId, Item},
    words::skip_word,
};

/// The most words that name an item and a target, which bounds the search for where one ends.
const MOST_WORDS: usize = 24;

/// The line that a lower-case word stands for, if it is one of these.
pub(super) fn meaning(
    game: &Game,
    actor: ActorId,
    word: &str,
    rest: &str,
) -> Option<Result<String, Refusal>> {
    let content = &game.content;
    match word {
        "sip" if has_vessels(content) => Some(Ok(format!("drink {rest}"))),
        "light" if !content.lights.is_empty() => Some(for_light(game, actor, "equip", rest)),
        "douse" | "extinguish" if !content.lights.is_empty() => {
            Some(for_light(game, actor, "remove", rest))
        }
        "recite" | "zap" | "brandish" if content.items.values().any(|it| it.spells.is_some()) => {
            Some(Ok(format!("use {}", item_and_target(game, actor, word, rest))))
        }
        _ => None,
    }
}

fn for_light(game: &Game, actor: ActorId, command: &str, rest: &str) -> Result<String, Refusal> {
    match game.find_item(rest, game.state[actor].durable.items()) {
        Some(item) if !game.content.lights.contains(&item.id) => {
            refuse(text![game.the_item(item), " is not a light."])
        }
        _ => Ok(format!("{command} {rest}")),
    }
}

/// Reads `scroll rat` as `scroll on rat`, and a bare `rat` as meant for the wand or staff at hand.
fn item_and_target(game: &Game, actor: ActorId, word: &str, rest: &str) -> String {
    let durable = &game.state[actor].durable;
    let aim_of = |id| Some(game.content.items.get(&id)?.spells.as_ref()?.aim);
    let names_item = |typed: &str| {
        let magic = durable.items().filter(|it| aim_of(it.id).is_some());
        let ranking = game.rank(typed, magic.map(|it| ((), Named::Item(it))));
        ranking.best().is_some_and(|fit| fit < Fit::Inside)
    };
    let words = Vec::from_iter(rest.split_whitespace().take(MOST_WORDS));
    let named = (1..=words.len()).rev().find(|&count| names_item(&words[..count].join(" ")));
    let (item, target) = match named {
        Some(count) => (words[..count].join(" "), words[count..].join(" ")),
        None => {
            let wanted = if word == "brandish" { Aim::Room } else { Aim::Chosen };
            let suits = |it: &&Item| aim_of(it.id) == Some(wanted);
            let mut carried = durable.pack.iter().filter(suits);
            let only_kind = carried.next().filter(|first| carried.all(|it| it.id == first.id));
            let held = durable.worn.values().find(suits).or(only_kind);
            let Some(held) = held else { return rest.to_owned() };
            (held.handle(), rest.to_owned())
        }
    };
    match skip_word(&target, &["on", "at"]) {
        "" => item,
        target => format!("{item} on {target}"),
    }
}
