//! The commands and hooks that the game understands, for checking a world against.

use std::collections::BTreeMap;

use chitter_content::{Direction, ScriptOwner};
use chitter_text::quote;

use crate::{
    Role,
    commands::{self, named},
    script::Receiver,
    systems::exits,
};
pub use crate::{
    commands::{Usage, split, staff_words, usages},
    systems::swarm::Shout,
};

/// The start of the name of a hook for one command. The command's word follows.
pub const COMMAND_HOOK: &str = "onCommand_";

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

/// A function that the game calls, if a script defines it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hook {
    pub name: &'static str,
    pub params: &'static [&'static str],
}

macro_rules! hooks {
    ($($name:ident($($param:ident),*)),* $(,)?) => {
        &[$(Hook { name: stringify!($name), params: &[$(stringify!($param)),*] }),*]
    };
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

    /// The hooks of this kind of script. [`COMMAND_HOOK`] stands for every name that starts with
    /// it.
    pub fn hooks(self) -> &'static [Hook] {
        match self {
            Self::Room => hooks! {
                onLoad(room),
                onEnter(user, room),
                onExit(user, room),
                onTryEnter(user, room),
                onTryExit(exitName, user, room),
                onIdle(room),
                onReset(room),
                onCommand(cmd, rest, user, room),
                onCommand_(rest, user, room),
                onCommandDone(cmd, rest, user, room),
            },
            Self::Mob => hooks! {
                onLoad(mob),
                onIdle(mob, room, d),
                onAsk(mob, room, d),
                onGive(mob, room, d),
                onShow(mob, room, d),
                onHurt(mob, room, d),
                onDie(mob, room, d),
                onPath(mob, room, d),
                onReset(mob, room, d),
                onPlayerDowned(mob, user, room),
                onCommand(cmd, rest, mob, room, d),
                onCommand_(rest, mob, room, d),
            },
            Self::Item => hooks! {
                onFound(user, item, room),
                onLost(user, item, room),
                onTryPurchase(user, item, room),
                onPurchase(user, item, room),
                onCommand(cmd, user, item, room),
                onCommand_(user, item, room),
            },
            Self::Buff => hooks! {
                onStart(actor, triggersLeft),
                onTrigger(actor, triggersLeft),
                onEnd(actor, triggersLeft),
            },
            Self::Spell => hooks! {
                onCast(actor, target),
                onWait(actor, target),
                onMagic(actor, target),
            },
            Self::Pet => hooks! {
                PetAct(pet, user, room),
                PetLeave(pet, user, room),
                PetReturn(pet, user, room),
                onCommand(cmd, rest, pet, user, room),
                onCommand_(rest, pet, user, room),
            },
            Self::User => hooks! {
                onLoad(),
                onLogin(user, room),
                onLogout(user, room),
                onLevel(user, room, d),
                onDying(user, room),
                onDie(user, room),
                onCommand(cmd, rest, user, room),
            },
        }
    }

    /// The hook that a function of this name defines, if any.
    pub fn hook(self, function: &str) -> Option<Hook> {
        let name = if function.starts_with(COMMAND_HOOK) { COMMAND_HOOK } else { function };
        self.hooks().iter().copied().find(|hook| hook.name == name)
    }
}

impl Hook {
    /// The kind of object that the hook is given at this position, or `None` for a plain value.
    pub fn receiver(self, place: usize) -> Option<Receiver> {
        match *self.params.get(place)? {
            "user" | "mob" | "actor" => Some(Receiver::Actor),
            "room" => Some(Receiver::Room),
            "item" => Some(Receiver::Item),
            "pet" => Some(Receiver::Pet),
            _ => None,
        }
    }
}

/// The command or direction that a lower-case word means when a player types it.
pub fn player_word(word: &str) -> Option<&'static str> {
    meaning(word, Some(Role::Player))
}

/// The word whose command hook runs when a player types `word`, which is in lower case and names no
/// exit. Returns `None` if no script is offered the word.
pub fn hook_word<'a>(aliases: &'a BTreeMap<String, String>, word: &'a str) -> Option<&'a str> {
    // A command can also be reached by a prefix of its name, and any word by an alias that stands
    // for it.
    let is_reached =
        player_word(word) == Some(word) || aliases.values().any(|meant| split(meant).0 == word);
    let word = aliases.get(word).filter(|_| !is_reached).map_or(word, |meant| split(meant).0);
    let word = exits::direction(word).map_or(word, |way| way.name());
    (!commands::is_reserved(word, Some(Role::Player))).then_some(word)
}

/// The fault and its cure, if a world has an alias for a line that no alias may run.
pub fn alias_clash(aliases: &BTreeMap<String, String>, meant: &str) -> Option<(String, String)> {
    let meant = meant.trim().to_lowercase();
    let name = |word: &str| named(word, Some(Role::Admin)).map(|command| command.name);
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
pub fn exit_clash(name: &str) -> Option<(String, String)> {
    // The commands `climb` and `portal` only move players too, so exits of those names cost
    // nothing.
    let takes_players = |word: &&str| !["climb", "portal"].contains(word);
    let (meant, shown) = (player_word(name).filter(takes_players)?, quote(name));
    match Direction::from_name(meant) {
        Some(_) if meant == name => None,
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
    meaning(word, None).or_else(|| commands::is_social(word).then_some("emote"))
}

/// The mob commands and their aliases that are long enough to be mistyped.
pub fn mob_commands() -> impl Iterator<Item = &'static str> {
    commands::known_words(None)
}

fn meaning(word: &str, role: Option<Role>) -> Option<&'static str> {
    exits::direction(word).map(|way| way.name()).or_else(|| Some(named(word, role)?.name))
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs, path::Path};

    use super::*;

    /// The strings such as `"onEnter"` in the source files under `path`.
    fn hook_names_in(path: &Path) -> BTreeSet<String> {
        if path.is_dir() {
            let entries = fs::read_dir(path).unwrap();
            return entries.flat_map(|entry| hook_names_in(&entry.unwrap().path())).collect();
        }
        let is_hook = |word: &&str| {
            word.strip_prefix("on")
                .or(word.strip_prefix("Pet"))
                .is_some_and(|rest| rest.starts_with(char::is_uppercase))
                && word.chars().all(char::is_alphabetic)
        };
        fs::read_to_string(path).unwrap().split('"').filter(is_hook).map(Into::into).collect()
    }

    #[test]
    fn the_hooks_listed_are_those_that_the_game_calls() {
        let listed = ScriptKind::ALL.iter().flat_map(|kind| kind.hooks()).map(|hook| hook.name);
        let listed = listed.filter(|&name| name != COMMAND_HOOK).map(String::from).collect();
        assert_eq!(hook_names_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")), listed);
    }
}
