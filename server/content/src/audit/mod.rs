//! Checks on a world that is already linked, and the way in for those that need to know the game
//! or JavaScript, as this crate does not. They leave nothing out of the world.

mod directions;
mod doubts;
mod graph;
mod reach;
mod routes;
mod site;
mod words;

use std::{cell::OnceCell, collections::BTreeSet};

pub use self::site::Site;
pub use crate::report::{Code, Span};
use crate::{
    Content, MobId, RoomId, Rules, Script, WorldFiles, format,
    link::{Colors, Steps, folded},
    report::Report,
    sources::{Definition, Source, Sources},
    yaml::At,
};

/// How scripts and mob commands carry someone, besides by exits.
#[derive(Debug, Default)]
pub struct Passages {
    /// Rooms that may be entered that way.
    pub into: BTreeSet<RoomId>,
    /// Rooms that may be left that way.
    pub out_of: BTreeSet<RoomId>,
}

/// Who is given a line of commands. `None` is one that is left out of the world, or unknown.
#[derive(Clone, Copy)]
pub enum Speaker {
    Mob(Option<MobId>),
    /// The mob of one of this room's spawn entries.
    SpawnedIn(Option<RoomId>),
}

/// A linked world, with the files that it came from.
pub struct Audit<'a> {
    pub content: &'a Content,
    pub(crate) rules: &'a Rules,
    pub(crate) files: &'a WorldFiles,
    pub(crate) sources: &'a Sources<'a>,
    pub(crate) steps: &'a Steps<'a>,
    pub(crate) colors: &'a Colors,
    pub(crate) report: &'a Report,
    /// In lower case, with those that spawn entries give.
    pub(crate) mob_names: OnceCell<BTreeSet<String>>,
}

impl Audit<'_> {
    /// A place in a script.
    pub fn site<'s>(&'s self, script: &'s Script, span: Span) -> Site<'s> {
        Site { audit: self, report: self.report.on(&script.path), text: &script.source, span }
    }

    /// Every line of commands that a file gives to a mob.
    pub fn command_lines(&self) -> impl Iterator<Item = (Speaker, (&str, Site<'_>))> {
        let own = self.sources.mobs.iter().flat_map(move |Definition { source, id }| {
            let format::Mob { idlecommands, combatcommands, giftrefusal, angrycommands, .. } =
                &source.file;
            let lines = idlecommands.iter().chain(combatcommands.iter()).chain(giftrefusal.at());
            let lines = lines.chain(angrycommands.iter());
            lines.map(move |line| (Speaker::Mob(*id), self.located(line, source)))
        });
        let overrides = self.sources.rooms.iter().flat_map(move |Definition { source, id }| {
            let lines = source.file.spawninfo.iter().flat_map(|it| it.value.idlecommands.iter());
            lines.map(move |line| (Speaker::SpawnedIn(*id), self.located(line, source)))
        });
        own.chain(overrides)
    }

    /// The name of every exit, as players type it.
    pub fn exit_names(&self) -> impl Iterator<Item = (String, Site<'_>)> {
        self.sources.rooms.iter().flat_map(move |Definition { source, .. }| {
            let names = source.file.exits.iter().map(move |(name, _)| self.located(name, source));
            names.map(|(name, site)| (folded(name), site))
        })
    }

    /// Each command in `keywords.yaml` that has aliases.
    pub fn aliased_commands(&self) -> impl Iterator<Item = (&str, Site<'_>)> {
        self.sources.on(format::NamedKind::Keywords).flat_map(move |source| {
            let commands =
                source.file.get("command-aliases").into_iter().flat_map(|it| it.entries());
            commands.map(move |(command, _)| self.located(command, source))
        })
    }

    /// The rooms where one of `mobs` spawns.
    pub fn homes_of(&self, mobs: &BTreeSet<MobId>) -> impl Iterator<Item = RoomId> {
        let is_home = |room: &&Definition<format::Room>| {
            let entries = room.source.file.spawninfo.iter();
            entries.filter_map(|it| it.value.mobid.get()).any(|mob| mobs.contains(mob))
        };
        self.sources.rooms.iter().filter(is_home).filter_map(|room| room.id)
    }

    /// Warns of exits that no map could draw, and of rooms with no way in or no way out.
    pub(crate) fn check_geography(&self, passages: &Passages) {
        let rooms = RoomFiles(self.sources);
        let suspects = directions::check(self.content, &rooms);
        reach::check(self, &rooms, passages, &suspects);
    }

    fn located<'s, T>(&'s self, line: &'s At<String>, file: &'s Source<T>) -> (&'s str, Site<'s>) {
        (&line.value, Site { audit: self, report: file.report, text: &file.text, span: line.span })
    }

    fn mob_names(&self) -> &BTreeSet<String> {
        self.mob_names.get_or_init(|| {
            let characters =
                self.sources.mobs.iter().filter_map(|it| it.source.file.character.get());
            let entries = self.sources.rooms.iter().flat_map(|it| it.source.file.spawninfo.iter());
            let names = characters.map(|it| &it.name).chain(entries.map(|it| &it.value.name));
            names.filter_map(|name| name.name()).map(|name| folded(&name)).collect()
        })
    }
}

/// The file of each room that is in the world.
struct RoomFiles<'a>(&'a Sources<'a>);

impl RoomFiles<'_> {
    /// Warns at an exit of a room, or with no exit's name, at its `roomid`.
    fn warn(&self, room: RoomId, exit: Option<&str>, code: Code, message: &str, help: &str) {
        let Some(Source { report, file, .. }) = self.0.room(room) else { return };
        let key = file.exits.iter().find(|(key, _)| Some(&*folded(&key.value)) == exit);
        let at = key.map(|(key, _)| key.span).or(file.roomid.at().map(|id| id.span));
        report.warning(code, at.unwrap_or(Span::FILE), message, help);
    }
}
