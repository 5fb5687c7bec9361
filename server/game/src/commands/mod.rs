//! Commands, for players and mobs alike. Each file has its rows of the table, with their help,
//! beside the code that runs them.

mod admin;
mod alts;
mod banking;
mod building;
mod character;
mod clients;
mod comforts;
mod company;
mod containers;
mod dispatch;
mod fighting;
mod gear;
mod habits;
mod help;
mod items;
mod locks;
mod looking;
mod magic;
mod map;
mod mob;
mod moderation;
mod moving;
mod party;
mod pastimes;
mod post;
mod powers;
mod records;
mod session;
mod settings;
mod shopping;
mod skills;
mod socials;
mod talking;
mod training;

pub use building::{RoomChange, RoomEdit};
use chitter_content::{Content, Skill};
use chitter_text::{Text, text};
pub(crate) use containers::STASH_DIFFICULTY;
pub use dispatch::split;
pub(crate) use dispatch::{Source, full_word, known_words, named, run, run_at_console, take_line};
pub(crate) use socials::is_social;

use crate::{Game, Role, state::ActorId, words};

/// A prefix means the first command that starts with it, so the order here is a fixed priority.
const GROUPS: &[(&str, &[Command])] = &[
    ("Looking", looking::COMMANDS),
    ("Items", items::COMMANDS),
    ("Gear", gear::COMMANDS),
    ("Fighting", fighting::COMMANDS),
    ("Moving", moving::COMMANDS),
    ("Moving", map::COMMANDS),
    ("Talking", talking::COMMANDS),
    ("Character", character::COMMANDS),
    ("Character", training::COMMANDS),
    ("Shops", shopping::COMMANDS),
    ("Parties", party::COMMANDS),
    ("Game", help::COMMANDS),
    ("Game", session::COMMANDS),
    ("Pastimes", pastimes::COMMANDS),
    ("Items", containers::COMMANDS),
    ("Locks", locks::COMMANDS),
    ("Magic", magic::COMMANDS),
    ("Money", banking::COMMANDS),
    ("Money", post::COMMANDS),
    ("Parties", company::COMMANDS),
    ("Records", records::COMMANDS),
    ("Game", settings::COMMANDS),
    ("Game", alts::COMMANDS),
    ("Skills", skills::brawling::COMMANDS),
    ("Skills", skills::skulduggery::COMMANDS),
    ("Skills", skills::protection::COMMANDS),
    ("Skills", skills::wayfaring::COMMANDS),
    ("Skills", skills::crafts::COMMANDS),
    ("Talking", comforts::COMMANDS),
    ("Moving", map::JOURNEYS),
    ("Game", clients::COMMANDS),
    ("Staff", admin::COMMANDS),
    ("Staff", powers::COMMANDS),
    ("Moderation", moderation::COMMANDS),
    ("Building", building::COMMANDS),
    ("Mobs", mob::COMMANDS),
];

fn table() -> impl Iterator<Item = &'static Command> {
    GROUPS.iter().flat_map(|(_, commands)| *commands)
}

/// Each word of each staff command, with the role that it needs.
pub fn staff_words() -> impl Iterator<Item = (&'static str, Role)> {
    let roles = table().filter_map(|command| match command.who {
        Who::Role(role) if command.is_for_staff() => Some((command, role)),
        _ => None,
    });
    roles.flat_map(|(command, role)| command.words().map(move |word| (word, role)))
}

/// One way to type a command, as its help gives it.
#[derive(Clone, Copy, Debug)]
pub struct Usage {
    pub name: &'static str,
    pub form: &'static str,
    pub is_for_mobs: bool,
}

/// Every form of every command.
pub fn usages() -> impl Iterator<Item = Usage> {
    table().flat_map(|command| {
        let (name, is_for_mobs) = (command.name, command.who == Who::Mobs);
        command.usage.lines().map(move |form| Usage { name, form, is_for_mobs })
    })
}

/// Gets the actor and everything after the command's word.
type Handler = fn(&mut Game, ActorId, &str) -> Outcome;

pub(crate) struct Command {
    pub(crate) name: &'static str,
    aliases: &'static [&'static str],
    who: Who,
    /// Its forms, one to a line.
    usage: &'static str,
    help: &'static str,
    handler: Handler,
    while_downed: bool,
    /// A prefix of its name will not do, because it cannot be taken back.
    in_full: bool,
    /// It keeps its meaning while the Delve or the Breach takes the player's other lines.
    in_pastimes: bool,
    /// The console may run it, though it is not for staff alone.
    at_console: bool,
    /// What is typed with it may be a secret, so no script is offered it.
    is_private: bool,
    /// Whether `help` lists it in this world.
    is_offered: fn(&Content) -> bool,
    /// The skill, and the level of it, that a player needs.
    skill: Option<(Skill, i32)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Who {
    Anyone,
    Mobs,
    /// Players with at least this role.
    Role(Role),
}

impl Command {
    /// A command for any player or mob who is on their feet.
    const fn new(
        name: &'static str,
        handler: Handler,
        usage: &'static str,
        help: &'static str,
    ) -> Self {
        let (aliases, who) = (&[], Who::Anyone);
        Self {
            name,
            aliases,
            who,
            usage,
            help,
            handler,
            while_downed: false,
            in_full: false,
            in_pastimes: false,
            at_console: false,
            is_private: false,
            is_offered: |_| true,
            skill: None,
        }
    }

    const fn aliases(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    const fn needs(self, role: Role) -> Self {
        Self { who: Who::Role(role), ..self }
    }

    const fn for_players(self) -> Self {
        self.needs(Role::Player)
    }

    const fn for_mobs(self) -> Self {
        Self { who: Who::Mobs, ..self }
    }

    const fn while_downed(self) -> Self {
        Self { while_downed: true, ..self }
    }

    const fn in_full(self) -> Self {
        Self { in_full: true, ..self }
    }

    const fn skill(self, skill: Skill, level: i32) -> Self {
        Self { skill: Some((skill, level)), ..self }
    }

    /// The skill and level that the actor lacks for it. Mobs need none.
    fn lacking(&self, game: &Game, actor: ActorId) -> Option<(Skill, i32)> {
        let is_player = game.world[actor].player().is_some();
        self.skill.filter(|&(skill, level)| is_player && game.skill(actor, skill) < level)
    }

    const fn in_pastimes(self) -> Self {
        Self { in_pastimes: true, ..self }
    }

    const fn at_console(self) -> Self {
        Self { at_console: true, ..self }
    }

    const fn private(self) -> Self {
        Self { is_private: true, ..self }
    }

    /// Whether it keeps its meaning whatever a world's aliases, exits and scripts say.
    fn is_reserved(&self) -> bool {
        self.is_private || self.is_for_staff()
    }

    fn suits_console(&self) -> bool {
        self.at_console || self.is_for_staff()
    }

    const fn offered_if(self, is_offered: fn(&Content) -> bool) -> Self {
        Self { is_offered, ..self }
    }

    /// `role` is `None` for a mob.
    fn is_open_to(&self, role: Option<Role>) -> bool {
        match self.who {
            Who::Anyone => true,
            Who::Mobs => role.is_none(),
            Who::Role(needed) => role.is_some_and(|role| role >= needed),
        }
    }

    fn is_for_staff(&self) -> bool {
        matches!(self.who, Who::Role(role) if role > Role::Player)
    }

    fn words(&self) -> impl Iterator<Item = &'static str> + use<> {
        std::iter::once(self.name).chain(self.aliases.iter().copied())
    }

    fn usage(&self) -> Text {
        text!["Usage: ", Text::join(self.usage.lines().map(words::command), "\n       ")]
    }
}

pub(crate) type Outcome = Result<(), Refusal>;

/// Why a command did nothing.
pub(crate) enum Refusal {
    /// It was not typed in any of its forms.
    Usage,
    Because(Text),
}

pub(crate) fn refuse<T>(reason: impl Into<Text>) -> Result<T, Refusal> {
    Err(because(reason))
}

fn because<T: Into<Text>>(reason: T) -> Refusal {
    Refusal::Because(reason.into())
}

/// `rest`, which the command cannot do without.
fn required(rest: &str) -> Result<&str, Refusal> {
    if rest.is_empty() { Err(Refusal::Usage) } else { Ok(rest) }
}

/// The other actor in the room whom `typed` means.
fn someone(game: &Game, actor: ActorId, typed: &str) -> Result<ActorId, Refusal> {
    let found = game.find_actor(actor, required(typed)?);
    found.ok_or_else(|| because(text!["There is nobody called \"", typed, "\" here."]))
}

impl Refusal {
    pub(crate) fn explain(self, game: &mut Game, actor: ActorId, command: Option<&Command>) {
        match self {
            Self::Usage => game.tell(actor, command.map(Command::usage).unwrap_or_default()),
            Self::Because(reason) => game.tell(actor, reason),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::systems::exits;

    #[test]
    fn no_word_has_two_meanings() {
        let mut seen = BTreeSet::new();
        for word in table().flat_map(Command::words) {
            assert!(
                seen.insert(word) && exits::direction(word).is_none() && !is_social(word),
                "{word}"
            );
        }
    }

    #[test]
    fn every_usage_shows_its_own_command() {
        for command in table() {
            assert!(command.usage.starts_with(command.name), "{}", command.name);
        }
    }
}
