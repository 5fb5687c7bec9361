//! Commands, for players and mobs alike. Each file has its rows of the table, with their help,
//! beside the code that runs them. A row declares the forms of its arguments, which [`args`] reads.

mod admin;
mod alts;
mod args;
mod asking;
mod banking;
mod building;
mod catalogue;
mod character;
mod clients;
mod comforts;
mod company;
mod consuming;
mod containers;
mod dispatch;
mod fighting;
mod gear;
mod getting;
mod giving;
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
mod pets;
mod post;
mod powers;
mod records;
mod secrets;
mod session;
mod settings;
mod shopping;
mod skills;
mod socials;
mod talking;
mod training;

use std::sync::LazyLock;

use args::Form;
pub use building::{RoomChange, RoomEdit};
use chitter_content::{Content, Skill};
use chitter_text::{Text, text};
pub(crate) use containers::STASH_DIFFICULTY;
pub use dispatch::split;
pub(crate) use dispatch::{
    Source, full_word, is_reserved, known_words, named, run, run_at_console, take_line,
};
pub(crate) use socials::is_social;

use crate::{Game, Role, state::ActorId, words};

/// A prefix means the first command that starts with it, so the order here is a fixed priority.
const GROUPS: &[(&str, &[Command])] = &[
    ("Looking", looking::COMMANDS),
    ("Items", items::COMMANDS),
    ("Items", getting::COMMANDS),
    ("Items", giving::COMMANDS),
    ("Gear", gear::COMMANDS),
    ("Gear", consuming::COMMANDS),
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
    ("Parties", pets::COMMANDS),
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
    static ALL: LazyLock<Vec<(&str, String, bool)>> = LazyLock::new(|| {
        let forms = table().flat_map(|it| it.forms.iter().map(move |form| (it, form)));
        let lines = forms.flat_map(|(command, form)| {
            let is_for_mobs = command.who == Who::Mobs || form.who == Who::Mobs;
            form.usage(command.name).into_iter().map(move |it| (command.name, it, is_for_mobs))
        });
        lines.collect()
    });
    ALL.iter().map(|(name, form, is_for_mobs)| Usage { name, form, is_for_mobs: *is_for_mobs })
}

pub(crate) struct Command {
    pub(crate) name: &'static str,
    aliases: &'static [&'static str],
    who: Who,
    forms: &'static [Form],
    help: &'static str,
    while_downed: bool,
    /// A prefix of its name will not do, because a slip would cost too much.
    in_full: bool,
    /// It cannot be taken back, so a name that fits two different things gets a question.
    is_irreversible: bool,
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

impl Who {
    /// `role` is `None` for a mob.
    fn admits(self, role: Option<Role>) -> bool {
        match self {
            Self::Anyone => true,
            Self::Mobs => role.is_none(),
            Self::Role(needed) => role.is_some_and(|role| role >= needed),
        }
    }
}

impl Command {
    /// A command for any player or mob who is on their feet.
    const fn new(name: &'static str, forms: &'static [Form], help: &'static str) -> Self {
        let (aliases, who) = (&[], Who::Anyone);
        Self {
            name,
            aliases,
            who,
            forms,
            help,
            while_downed: false,
            in_full: false,
            is_irreversible: false,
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
        Self { in_full: true, ..self.irreversible() }
    }

    const fn irreversible(self) -> Self {
        Self { is_irreversible: true, ..self }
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

    /// Whether its word alone takes an exit whose name ends in that word, such as a hay stash. It
    /// does if the command would do nothing, and GoMud's worlds enter every portal that way.
    fn yields_to_exits(&self) -> bool {
        self.name == "portal" || !self.forms.iter().any(Form::can_be_bare)
    }

    fn suits_console(&self) -> bool {
        self.at_console || self.is_for_staff()
    }

    const fn offered_if(self, is_offered: fn(&Content) -> bool) -> Self {
        Self { is_offered, ..self }
    }

    /// `role` is `None` for a mob.
    fn is_open_to(&self, role: Option<Role>) -> bool {
        self.who.admits(role)
    }

    /// Reads everything after the command's word, and does what it asks.
    fn run(&self, game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
        let parse = |rest| args::parse(game, actor, self.forms, rest, self.is_irreversible);
        let action = match parse(rest) {
            // GoMud's mobs drop the words that a command cannot use, and its worlds rely on that.
            Err(Refusal::Usage) if game.world[actor].mob().is_some() => parse(""),
            parsed => parsed,
        };
        action?(game, actor)
    }

    fn is_for_staff(&self) -> bool {
        matches!(self.who, Who::Role(role) if role > Role::Player)
    }

    fn words(&self) -> impl Iterator<Item = &'static str> + use<> {
        std::iter::once(self.name).chain(self.aliases.iter().copied())
    }

    fn usage(&self) -> Text {
        let forms = self.forms.iter().filter(|form| form.who != Who::Mobs);
        let lines = forms.flat_map(|form| form.usage(self.name));
        text!["Usage: ", Text::join(lines.map(words::command), "\n       ")]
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

/// Refuses for this reason, if there is one.
pub(crate) fn unless(objection: Option<Text>) -> Outcome {
    objection.map_or(Ok(()), refuse)
}

fn because<T: Into<Text>>(reason: T) -> Refusal {
    Refusal::Because(reason.into())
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
    fn help_shows_a_form_of_every_command() {
        for command in table() {
            let shown = command.usage().to_string();
            assert!(shown.starts_with(&format!("Usage: {}", command.name)), "{shown}");
        }
    }
}
