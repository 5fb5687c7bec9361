//! One row of the command table: who may give a command, when, and in what forms.

use chitter_content::{Content, Skill};
use chitter_text::{Text, text};

use super::{
    Outcome, Refusal,
    args::{self, Form},
};
use crate::{Game, Role, state::ActorId, words};

#[derive(Clone, Copy)]
pub(crate) struct Command {
    pub(crate) name: &'static str,
    /// Which of its words the command was given by.
    pub(super) word: &'static str,
    pub(super) aliases: &'static [&'static str],
    pub(super) who: Who,
    pub(super) forms: &'static [Form],
    pub(super) help: &'static str,
    pub(super) while_downed: bool,
    /// The whole name must be typed, because running the command by mistake would cost too much.
    pub(super) in_full: bool,
    /// The command cannot be undone, so the player is asked when a name fits two different things.
    pub(super) is_irreversible: bool,
    /// The command still works while a minigame takes the player's other lines.
    pub(super) in_minigames: bool,
    /// The console may run the command, though it is not a staff command.
    at_console: bool,
    /// The command's arguments may be secret, so it is never offered to scripts.
    is_private: bool,
    /// The command is private talk. Scripts are offered it, but builders are not shown what they log.
    pub(super) is_confidential: bool,
    /// The command reaches what an account keeps elsewhere, so a closed zone does not allow it.
    needs_open_zone: bool,
    /// Whether `help` lists the command in this world.
    pub(super) is_offered: fn(&Content) -> bool,
    /// Whether the words that follow are this command's business. If they are not, the line is read
    /// as if there were no such command.
    pub(super) applies: fn(&Game, ActorId, &str) -> bool,
    /// The skill, and the level of it, that a player needs.
    pub(super) skill: Option<(Skill, i32)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Who {
    Anyone,
    Mobs,
    /// Players with at least this role.
    Role(Role),
}

impl Who {
    /// Whether an actor of this role is included. `role` is `None` for a mob.
    pub(super) fn admits(self, role: Option<Role>) -> bool {
        match self {
            Self::Anyone => true,
            Self::Mobs => role.is_none(),
            Self::Role(needed) => role.is_some_and(|role| role >= needed),
        }
    }
}

impl Command {
    /// A command for any player or mob who is on their feet.
    pub(super) const fn new(
        name: &'static str,
        forms: &'static [Form],
        help: &'static str,
    ) -> Self {
        let (aliases, who) = (&[], Who::Anyone);
        Self {
            name,
            word: name,
            aliases,
            who,
            forms,
            help,
            while_downed: false,
            in_full: false,
            is_irreversible: false,
            in_minigames: false,
            at_console: false,
            is_private: false,
            is_confidential: false,
            needs_open_zone: false,
            is_offered: |_| true,
            applies: |_, _, _| true,
            skill: None,
        }
    }

    pub(super) const fn aliases(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    /// The command as given by `typed`, which is one of its words or the start of one.
    pub(super) fn given_as(self, typed: &str) -> Self {
        Self { word: self.words().find(|it| it.starts_with(typed)).unwrap_or(self.name), ..self }
    }

    pub(super) const fn needs(self, role: Role) -> Self {
        Self { who: Who::Role(role), ..self }
    }

    pub(super) const fn for_players(self) -> Self {
        self.needs(Role::Player)
    }

    pub(super) const fn for_mobs(self) -> Self {
        Self { who: Who::Mobs, ..self }
    }

    pub(super) const fn while_downed(self) -> Self {
        Self { while_downed: true, ..self }
    }

    pub(super) const fn in_full(self) -> Self {
        Self { in_full: true, ..self.irreversible() }
    }

    pub(super) const fn irreversible(self) -> Self {
        Self { is_irreversible: true, ..self }
    }

    pub(super) const fn skill(self, skill: Skill, level: i32) -> Self {
        Self { skill: Some((skill, level)), ..self }
    }

    /// The skill and level that the command needs, if the actor lacks them. Mobs need no skills.
    pub(super) fn lacking(&self, game: &Game, actor: ActorId) -> Option<(Skill, i32)> {
        let is_player = game.state[actor].player().is_some();
        self.skill.filter(|&(skill, level)| is_player && game.skill(actor, skill) < level)
    }

    pub(super) const fn in_minigames(self) -> Self {
        Self { in_minigames: true, ..self }
    }

    pub(super) const fn at_console(self) -> Self {
        Self { at_console: true, ..self }
    }

    pub(super) const fn private(self) -> Self {
        Self { is_private: true, ..self }
    }

    pub(super) const fn confidential(self) -> Self {
        Self { is_confidential: true, ..self }
    }

    pub(super) const fn in_open_zones(self) -> Self {
        Self { needs_open_zone: true, ..self }
    }

    /// Whether the command keeps its meaning whatever a world's aliases, exits and scripts say.
    pub(super) fn is_reserved(&self) -> bool {
        self.is_private || self.is_for_staff()
    }

    /// Whether the command's word, typed alone, takes an exit whose name ends in that word, such as
    /// "hay stash". It does if the bare command would do nothing. So does `portal`, because GoMud's
    /// worlds enter every portal that way.
    pub(super) fn yields_to_exits(&self) -> bool {
        self.name == "portal" || !self.forms.iter().any(Form::can_be_bare)
    }

    pub(super) fn suits_console(&self) -> bool {
        self.at_console || self.is_for_staff()
    }

    pub(super) const fn only_when(self, applies: fn(&Game, ActorId, &str) -> bool) -> Self {
        Self { applies, ..self }
    }

    pub(super) const fn offered_if(self, is_offered: fn(&Content) -> bool) -> Self {
        Self { is_offered, ..self }
    }

    /// Whether an actor of this role may run the command. `role` is `None` for a mob.
    pub(super) fn is_open_to(&self, role: Option<Role>) -> bool {
        self.who.admits(role)
    }

    /// Reads everything after the command's word, and does what it asks.
    pub(super) fn run(&self, game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
        if self.needs_open_zone && game.is_visiting_closed_zone(actor) {
            return super::refuse("You can't do that in a closed zone, which nothing may leave.");
        }
        let parse = |rest| args::parse(game, actor, self, rest);
        let action = match parse(rest) {
            // GoMud's mobs drop the words that a command cannot use, and its worlds rely on that.
            Err(Refusal::Usage) if game.state[actor].mob().is_some() => parse(""),
            parsed => parsed,
        };
        action?(game, actor)
    }

    pub(super) fn is_for_staff(&self) -> bool {
        matches!(self.who, Who::Role(role) if role > Role::Player)
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &'static str> + use<> {
        std::iter::once(self.name).chain(self.aliases.iter().copied())
    }

    pub(super) fn usage(&self) -> Text {
        let forms = self.forms.iter().filter(|form| form.who != Who::Mobs);
        let lines = forms.flat_map(|form| form.usage(self.name));
        text!["Usage: ", Text::join(lines.map(words::command), "\n       ")]
    }
}
