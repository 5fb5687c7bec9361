//! Commands, for players and mobs alike. Each file has its rows of the table, with their help,
//! beside the code that runs them. A row declares the forms of its arguments, which [`args`] reads.

mod absences;
mod admin;
mod alts;
mod args;
mod asking;
mod bags;
mod banking;
mod building;
mod building_doors;
mod catalogue;
mod character;
mod chat_controls;
mod clients;
mod closing;
mod consuming;
mod containers;
mod data;
mod debugging;
mod dispatch;
mod fallback_verbs;
mod fighting;
mod followers;
mod gear;
mod getting;
mod giving;
mod help;
mod item_verbs;
mod items;
mod liquids;
mod locks;
mod looking;
mod lookup;
mod magic;
mod mail;
mod map;
mod minigames;
mod mob;
mod moderation;
mod moving;
mod party;
mod pets;
mod picking;
mod player;
mod powers;
mod records;
mod roles;
mod row;
mod searching;
mod secrets;
mod session;
mod settings;
mod shopping;
mod skills;
mod socials;
mod talking;
mod training;
mod zone_info;
mod zones;

use std::sync::LazyLock;

use chitter_content::{InstalledGame, Plugin};
pub use closing::works_closables;
pub(crate) use dispatch::{run, run_at_console, take_line};
pub use lookup::split;
pub(crate) use lookup::{built_in, full_word, is_reserved, known_words, named};
pub(crate) use picking::next_pin;
pub(crate) use row::Command;
use row::Who;
pub(crate) use socials::is_social;

use crate::{
    Game, Role,
    state::ActorId,
    systems::refusal::{Outcome, Refusal, because, refuse, unless},
};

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
    (MINIGAMES_GROUP, &[]),
    ("Items", containers::COMMANDS),
    ("Locks", locks::COMMANDS),
    ("Magic", magic::COMMANDS),
    ("Money", banking::COMMANDS),
    ("Money", mail::COMMANDS),
    ("Parties", followers::COMMANDS),
    ("Parties", pets::COMMANDS),
    ("Records", records::COMMANDS),
    ("Game", settings::COMMANDS),
    ("Game", alts::COMMANDS),
    ("Skills", skills::brawling::COMMANDS),
    ("Skills", skills::skulduggery::COMMANDS),
    ("Skills", skills::protection::COMMANDS),
    ("Skills", skills::wayfaring::COMMANDS),
    ("Skills", skills::crafts::COMMANDS),
    ("Talking", chat_controls::COMMANDS),
    ("Moving", map::JOURNEYS),
    ("Game", clients::COMMANDS),
    ("Staff", zones::COMMANDS),
    ("Staff", admin::COMMANDS),
    ("Staff", roles::COMMANDS),
    ("Staff", powers::COMMANDS),
    ("Moderation", moderation::COMMANDS),
    ("Moderation", player::COMMANDS),
    ("Building", building::COMMANDS),
    ("Locks", closing::COMMANDS),
    ("Building", debugging::COMMANDS),
    ("Gear", liquids::COMMANDS),
    ("Mobs", mob::COMMANDS),
];

/// The group of the commands that enter minigames. Its rows come from the registered games.
const MINIGAMES_GROUP: &str = "Pastimes";

/// Every command but those that enter minigames.
fn built_in_table() -> impl Iterator<Item = &'static Command> {
    GROUPS.iter().flat_map(|(_, commands)| *commands)
}

/// Every command in order of priority, each with the name of its group.
fn table(games: &[InstalledGame]) -> impl Iterator<Item = (&'static str, Command)> {
    GROUPS.iter().flat_map(move |&(group, commands)| {
        let games = if commands.is_empty() { games } else { &[] };
        let commands = commands.iter().copied().chain(games.iter().map(minigames::command));
        commands.map(move |command| (group, command))
    })
}

/// Each word of each staff command, with the role that it needs.
pub fn staff_words() -> impl Iterator<Item = (&'static str, Role)> {
    let roles = built_in_table().filter_map(|command| match command.who {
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
pub fn usages(games: &[Plugin]) -> impl Iterator<Item = Usage> {
    static ALL: LazyLock<Vec<(&str, String, bool)>> = LazyLock::new(|| {
        let forms = built_in_table().flat_map(|it| it.forms.iter().map(move |form| (it, form)));
        let lines = forms.flat_map(|(command, form)| {
            let is_for_mobs = command.who == Who::Mobs || form.who == Who::Mobs;
            form.usage(command.name).into_iter().map(move |it| (command.name, it, is_for_mobs))
        });
        lines.collect()
    });
    let built_in =
        ALL.iter().map(|(name, form, is_for_mobs)| Usage { name, form, is_for_mobs: *is_for_mobs });
    let names = games.iter().map(Plugin::name);
    built_in.chain(names.map(|name| Usage { name, form: name, is_for_mobs: false }))
}

impl Refusal {
    pub(crate) fn explain(self, game: &mut Game, actor: ActorId, command: Option<&Command>) {
        if !matches!(self, Self::Vetoed) {
            game.tell(actor, self.reason(command));
        }
    }

    fn reason(&self, command: Option<&Command>) -> chitter_text::Text {
        match self {
            Self::Usage => command.map(Command::usage).unwrap_or_default(),
            Self::Because(reason) => reason.clone(),
            Self::Vetoed => Default::default(),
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
        for word in built_in_table().flat_map(Command::words) {
            assert!(
                seen.insert(word) && exits::direction(word).is_none() && !is_social(word),
                "{word}"
            );
        }
    }

    #[test]
    fn help_shows_a_form_of_every_command() {
        for command in built_in_table() {
            let shown = command.usage().to_string();
            assert!(shown.starts_with(&format!("Usage: {}", command.name)), "{shown}");
        }
    }
}
