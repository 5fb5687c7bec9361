//! The commands and hooks that the game understands, for checking a world against.

use std::collections::BTreeMap;

use chitter_content::{Direction, InstalledGame, ScriptOwner};
use chitter_text::quote;

use crate::{
    Role,
    commands::{self, named},
    script::{Signature, hooks},
    systems::exits,
};
pub use crate::{
    commands::{Usage, split, staff_words, usages, works_closables},
    script::hooks::{HookTable, is_for_commands, word_hook_start},
    systems::help_calls::Shout,
};

/// What a script belongs to, which decides its hooks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScriptKind {
    Room,
    Mob,
    Item,
    Buff,
    Spell,
    Pet,
    User,
}

impl ScriptKind {
    pub const ALL: [Self; 7] =
        [Self::Room, Self::Mob, Self::Item, Self::Buff, Self::Spell, Self::Pet, Self::User];

    pub fn of(owner: &ScriptOwner) -> Self {
        match owner {
            ScriptOwner::Room(_) => Self::Room,
            ScriptOwner::Mob(..) => Self::Mob,
            ScriptOwner::Item(_) => Self::Item,
            ScriptOwner::Buff(_) => Self::Buff,
            ScriptOwner::Spell(_) => Self::Spell,
            ScriptOwner::Pet(_) => Self::Pet,
            ScriptOwner::User => Self::User,
        }
    }

    /// The hooks of this kind of script.
    pub fn table(self) -> HookTable {
        match self {
            Self::Room => hooks::room::TABLE,
            Self::Mob => hooks::mob::TABLE,
            Self::Item => hooks::item::TABLE,
            Self::Buff => hooks::buff::TABLE,
            Self::Spell => hooks::spell::TABLE,
            Self::Pet => hooks::pet::TABLE,
            Self::User => hooks::user::TABLE,
        }
    }

    /// The hook that a function of this name defines, if any.
    pub fn hook(self, function: &str) -> Option<&'static Signature> {
        let name = word_hook_start(function).unwrap_or(function);
        self.table().hooks.iter().find(|hook| hook.name == name)
    }
}

/// The command or direction that a lower-case word means when a player types it.
pub fn player_word(games: &[InstalledGame], word: &str) -> Option<&'static str> {
    meaning(games, word, Some(Role::Player))
}

/// Whether a lower-case word is a direction, a social or a command of the engine's, to anyone.
pub fn is_built_in_word(word: &str) -> bool {
    mob_word(word).is_some() || meaning(&[], word, Some(Role::Admin)).is_some()
}

/// The word whose command hook runs when a player types `word`, which is in lower case and names no
/// exit. Returns `None` if no script is offered the word.
pub fn hook_word<'a>(
    games: &[InstalledGame],
    aliases: &'a BTreeMap<String, String>,
    word: &'a str,
) -> Option<&'a str> {
    // A command can also be reached by a prefix of its name, and any word by an alias that stands
    // for it. A command for doors has no meaning away from one, and so no prefix.
    let is_reached = player_word(games, word) == Some(word) && !works_closables(word)
        || aliases.values().any(|meant| split(meant).0 == word);
    let word = aliases.get(word).filter(|_| !is_reached).map_or(word, |meant| split(meant).0);
    let word = exits::direction(word).map_or(word, |way| way.name());
    (!commands::is_reserved(word, Some(Role::Player))).then_some(word)
}

/// The fault and its cure, if a world has an alias for a line that no alias may run.
pub fn alias_clash(aliases: &BTreeMap<String, String>, meant: &str) -> Option<(String, String)> {
    let meant = meant.trim().to_lowercase();
    let name = |word: &str| commands::built_in(word, Some(Role::Admin)).map(|command| command.name);
    let word = Some(split(&meant).0).filter(|it| commands::is_reserved(it, Some(Role::Admin)))?;
    // An alias that is one of the command's own words does no harm.
    let (alias, _) =
        aliases.iter().find(|&(alias, it)| *it == meant && name(alias) != name(word))?;
    Some((
        format!("{} does nothing: no alias of a world's runs `{word}`", quote(alias)),
        format!("whoever wants it can type {}", quote(&format!("alias {alias}={meant}"))),
    ))
}

/// The fault and its cure, if players type this lower-case exit name to mean something else.
pub fn exit_clash(games: &[InstalledGame], name: &str) -> Option<(String, String)> {
    // The commands `climb` and `portal` only move players too, so exits of those names cost
    // nothing. `open` and `close` take a line only when it names something that shuts.
    let takes_players = |word: &&str| !["climb", "portal", "open", "close"].contains(word);
    let meant = player_word(games, name).filter(takes_players)?;
    if meant == name && Direction::from_name(name).is_some() {
        return None;
    }
    let shown = quote(name);
    match Direction::from_name(meant) {
        Some(_) => Some((
            format!("{shown} is short for `{meant}`"),
            format!("call the exit `{meant}`; players can still type {shown}"),
        )),
        None => Some((
            format!("{shown} is what players type for the command `{meant}`"),
            "give the exit another name".to_owned(),
        )),
    }
}

/// The command or direction that a lower-case word means when a mob runs it.
pub fn mob_word(word: &str) -> Option<&'static str> {
    meaning(&[], word, None).or_else(|| commands::is_social(word).then_some("emote"))
}

/// The mob commands and their aliases that are long enough to be mistyped.
pub fn mob_commands() -> impl Iterator<Item = &'static str> {
    commands::known_words(&[], None)
}

fn meaning(games: &[InstalledGame], word: &str, role: Option<Role>) -> Option<&'static str> {
    exits::direction(word).map(|way| way.name()).or_else(|| Some(named(games, word, role)?.name))
}
