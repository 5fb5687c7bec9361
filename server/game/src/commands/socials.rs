//! Emotes that take one word, for players and mobs alike.

use chitter_text::text;

use super::{
    Refusal,
    args::{self, Other},
    refuse,
};
use crate::{Game, state::ActorId, words::skip_word};

/// Each line has a word, its emote, and the words that go before a target's name.
const SOCIALS: &str = include_str!("socials.txt");

fn entry(word: &str) -> Option<(&'static str, &'static str)> {
    let line = SOCIALS.lines().find_map(|line| line.strip_prefix(word)?.strip_prefix(": "))?;
    Some(line.split_once(" | ").unwrap_or((line, "")))
}

pub(crate) fn is_social(word: &str) -> bool {
    entry(word).is_some()
}

pub(super) fn words() -> impl Iterator<Item = &'static str> {
    SOCIALS.lines().filter_map(|line| line.split(':').next())
}

/// The `emote` command that a lower-case word stands for. A mob whose target is missing emotes
/// anyway.
pub(super) fn line(
    game: &Game,
    actor: ActorId,
    word: &str,
    rest: &str,
) -> Option<Result<String, Refusal>> {
    let (deed, link) = entry(word)?;
    let aim = match (rest, link) {
        ("", _) => Ok(String::new()),
        (_, "") => refuse(text!["You can't ", word, " at anyone. Type it alone."]),
        _ => args::read(game, actor, skip_word(rest, &["at", "to", "with", link]))
            .map(|Other(other)| format!(" {link} {}", game.the(other))),
    };
    let aim = if game.state[actor].mob().is_some() { aim.or(Ok(String::new())) } else { aim };
    Some(aim.map(|aim| format!("emote {deed}{aim}.")))
}
