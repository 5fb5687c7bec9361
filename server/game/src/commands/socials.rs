//! Emotes that take one word, for players and mobs alike.

use crate::{Game, state::ActorId, words::skip_word};

/// Each line is a word, what is seen, and what comes before the name of someone it is aimed at.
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

/// The `emote` that a lower-case word stands for.
pub(super) fn line(game: &Game, actor: ActorId, word: &str, rest: &str) -> Option<String> {
    let (deed, link) = entry(word)?;
    let target =
        game.find_actor(actor, skip_word(rest, &["at", "to", "with"])).filter(|_| !link.is_empty());
    let aimed = target.map(|it| format!(" {link} {}", game.the(it))).unwrap_or_default();
    Some(format!("emote {deed}{aimed}."))
}
