//! Finds a command in the table by a word.

use chitter_content::InstalledGame;
use chitter_text::{Text, closest, text};

use super::{Command, built_in_table, minigames, socials, table};
use crate::{
    Game, Role,
    words::{command, first_word},
};

/// Splits a line into its command word and the rest. Punctuation that stands for a command needs no
/// space after it.
pub fn split(line: &str) -> (&str, &str) {
    let line = line.trim();
    if line.starts_with(['.', '\'', ':', '`']) {
        (&line[..1], line[1..].trim_start())
    } else {
        first_word(line)
    }
}

/// The built-in command that a lower-case word names in full.
pub(crate) fn built_in(word: &str, role: Option<Role>) -> Option<&'static Command> {
    built_in_table().find(|it| it.words().any(|own| own == word) && it.is_open_to(role))
}

/// The command that a lower-case word names in full, which may be a minigame's.
pub(crate) fn named(games: &[InstalledGame], word: &str, role: Option<Role>) -> Option<Command> {
    built_in(word, role).copied().or_else(|| {
        let game = games.iter().find(|game| game.plugin.name() == word)?;
        Some(minigames::command(game)).filter(|command| command.is_open_to(role))
    })
}

/// The command that a lower-case word names in full, or else the first command that starts with it.
pub(super) fn look_up(games: &[InstalledGame], word: &str, role: Option<Role>) -> Option<Command> {
    named(games, word, role).or_else(|| begun_by(games, word, role, |_| true))
}

pub(super) fn begun_by(
    games: &[InstalledGame],
    word: &str,
    role: Option<Role>,
    usable: impl Fn(&Command) -> bool,
) -> Option<Command> {
    table(games).map(|(_, command)| command).find(|command| {
        command.name.starts_with(word)
            && !command.in_full
            && command.is_open_to(role)
            && usable(command)
    })
}

/// Whether a lower-case word is a command that no exit, script or world's alias may take over.
pub(crate) fn is_reserved(word: &str, role: Option<Role>) -> bool {
    built_in(word, role).is_some_and(Command::is_reserved)
}

/// The full word that command hooks are given when `word` is typed.
pub(crate) fn full_word<'a>(game: &'a Game, word: &'a str) -> &'a str {
    let own = &game.content.wording.aliases;
    let standard =
        || crate::vocabulary::player_word(&game.content.games, word).filter(|_| own.is_empty());
    own.get(word).map(String::as_str).or_else(standard).unwrap_or(word)
}

/// The command words open to a role, leaving out those too short to be mistyped.
pub(crate) fn known_words(
    games: &[InstalledGame],
    role: Option<Role>,
) -> impl Iterator<Item = &'static str> {
    table(games)
        .map(|(_, command)| command)
        .filter(move |it| it.is_open_to(role))
        .flat_map(|command| command.words())
        .chain(socials::words())
        .filter(|word| word.len() > 2)
}

/// Returns " Did you mean ...?" if one of `words` is close to `word`, and otherwise nothing.
pub(super) fn suggestion<'a>(word: &str, words: impl IntoIterator<Item = &'a str>) -> Text {
    closest(word, words)
        .map(|close| text![" Did you mean ", command(close), "?"])
        .unwrap_or_default()
}
