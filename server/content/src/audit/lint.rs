//! Shows a [`Linter`] one script or one line of commands at a time, so that an edit has only what it
//! affects checked again.

use std::{collections::BTreeMap, sync::Arc};

use super::{Site, Span};
use crate::{
    InstalledGame, MobId, RoomId, Script, ScriptOwner,
    files::{FileId, role::Role},
    format::NamedKind,
    loader::{Fact, World},
    report::Reporter,
    yaml::At,
};

/// The checks that need to know the game's commands, or JavaScript. Each must depend only on its
/// arguments and on what it asks of them.
pub trait Linter: Sync {
    /// Checks an exit's name, as players type it. No room is linked yet, so it may not ask about any.
    fn check_exit_name(&self, name: &str, site: Site);

    /// Checks a command that `keywords.yaml` gives aliases.
    fn check_aliased_command(&self, command: &str, site: Site);

    /// Checks a line of commands that a file gives to a mob.
    fn check_command_line(&self, line: &str, speaker: Speaker, site: Site);

    /// Checks a script, and says whether it can be parsed. One that cannot is left out of the world.
    fn check_script(&self, audit: Audit, owner: &ScriptOwner, script: &Script) -> bool;
}

/// Who is given a line of commands. `None` is one that is left out of the world, or unknown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Speaker {
    Mob(Option<MobId>),
    /// The mob of one of this room's spawn entries.
    SpawnedIn(Option<RoomId>),
}

/// What a [`Linter`] may ask about a linked world, and tell it.
#[derive(Clone, Copy)]
pub struct Audit<'a>(pub(super) World<'a>);

impl<'a> Audit<'a> {
    /// A place in a script.
    pub fn site(self, script: &'a Script, span: Span) -> Site<'a> {
        Site { world: self.0, report: self.0.report_on(&script.path), text: &script.source, span }
    }

    /// The registered minigames without their definitions, since their names are commands.
    pub fn games(self) -> &'a [InstalledGame] {
        self.0.registered_games()
    }

    pub fn aliases(self) -> &'a BTreeMap<String, String> {
        self.0.aliases()
    }

    /// Whether any room or mutator has an exit of this name.
    pub fn is_exit(self, name: &str) -> bool {
        self.0.exit_names().has(name)
    }

    /// The names of all exits, in order. Where it will do, [`Self::is_exit`] makes reloads cheaper.
    pub fn exit_names(self) -> impl Iterator<Item = &'a str> {
        self.0.exit_names().keys().map(String::as_str)
    }

    /// Whether a room has an exit of this name, or could be lent one by a mutator.
    pub fn may_have_exit(self, room: RoomId, name: &str) -> bool {
        let own = self.0.ways_of(room).into_iter().flat_map(|room| &room.exits);
        let lent = self.0.mutators().values().flat_map(|mutator| &mutator.exits);
        self.is_exit(name) && own.chain(lent).any(|exit| exit.name == name)
    }

    pub fn has_door(self, room: RoomId) -> bool {
        self.0.ways_of(room).is_some_and(|room| room.exits.iter().any(|exit| exit.door.is_some()))
    }

    /// Whether any quest's reward moves the player.
    pub fn quests_teleport(self) -> bool {
        self.0.quests().all().values().any(|quest| quest.teleports().next().is_some())
    }

    /// Notes that a room may be entered other than by an exit.
    pub fn note_way_in(self, room: RoomId) {
        self.0.state(Fact::WayIn(room));
    }

    /// Notes that a script may carry people out of its room, or out of its mob's rooms.
    pub fn note_way_out(self, owner: &ScriptOwner) {
        match *owner {
            ScriptOwner::Room(room) => self.0.state(Fact::WayOut(room)),
            ScriptOwner::Mob(mob, _) => self.0.state(Fact::Guide(mob)),
            _ => {}
        }
    }
}

/// The lines of commands in one file, kept until every exit's name is known.
#[derive(PartialEq)]
pub(crate) struct CommandLines {
    speaker: Speaker,
    lines: Vec<At<String>>,
}

pub(crate) fn state_command_lines<'l>(
    world: World,
    file: &FileId,
    speaker: Speaker,
    lines: impl Iterator<Item = &'l At<String>>,
) {
    let lines: Vec<_> = lines.cloned().collect();
    if !lines.is_empty() {
        world.state(Fact::CommandLines(file.clone(), Arc::new(CommandLines { speaker, lines })));
    }
}

pub(crate) fn exit_names(world: World, report: Reporter, text: &str, names: &[At<String>]) {
    let Some(linter) = world.linter() else { return };
    for name in names {
        linter.check_exit_name(&name.value, Site { world, report, text, span: name.span });
    }
}

pub(crate) fn aliases(world: World) -> Option<()> {
    let linter = world.linter()?;
    for source in world.trees(Role::Named(NamedKind::Keywords)) {
        for (command, _) in
            source.file.get("command-aliases").into_iter().flat_map(|it| it.entries())
        {
            let site =
                Site { world, report: source.report, text: &source.text, span: command.span };
            linter.check_aliased_command(&command.value, site);
        }
    }
    Some(())
}

pub(crate) fn command_lines(world: World, file: &FileId) -> Option<()> {
    let (linter, given) = (world.linter()?, world.command_lines().get(file)?);
    let (report, text) = (world.report_on(file.path()), &world.text(file.path())?);
    for line in &given.lines {
        linter.check_command_line(
            &line.value,
            given.speaker,
            Site { world, report, text, span: line.span },
        );
    }
    Some(())
}

pub(crate) fn script(world: World, owner: &Arc<ScriptOwner>) -> Option<()> {
    let script = world.written_scripts().get(&**owner)?;
    if world.linter().is_none_or(|linter| linter.check_script(Audit(world), owner, script)) {
        world.state(Fact::Script(owner.clone(), script.clone()));
    }
    Some(())
}
