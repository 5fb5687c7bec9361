//! The first half of loading: every file parsed into its format, and every id given to one file.

use std::{borrow::Cow, collections::BTreeMap};

use serde::de::DeserializeOwned;

use crate::{
    Plugin, RoomId, WorldFiles,
    files::role::Role,
    format::{self, FOREIGN, Format, Id, Kind, NamedKind},
    link::Index,
    notation::whole,
    report::{Code, NO_EFFECT, Report, Reporter, Span},
    yaml::{self, At, Field, Node, Value},
};

/// One file, parsed.
pub(crate) struct Source<'a, T> {
    pub report: Reporter<'a>,
    pub text: Cow<'a, str>,
    pub file: T,
}

/// The file of one definition.
pub(crate) struct Definition<'a, T: Format> {
    pub source: Source<'a, T>,
    /// `None` if it is left out of the world. It is still linked, to find its other faults.
    pub id: Option<T::Id>,
}

#[derive(Default)]
pub(crate) struct Sources<'a> {
    pub index: Index<'a>,
    /// The subfolder that is evidently the world meant. If there is one, nothing is read.
    pub inner_world: Option<&'a str>,
    pub rooms: Vec<Definition<'a, format::Room>>,
    /// Where in `rooms` each room of the world is.
    room_places: BTreeMap<RoomId, usize>,
    pub mobs: Vec<Definition<'a, format::Mob>>,
    pub items: Vec<Definition<'a, format::Item>>,
    pub buffs: Vec<Definition<'a, format::Buff>>,
    pub races: Vec<Definition<'a, format::Race>>,
    pub quests: Vec<Definition<'a, format::Quest>>,
    pub zones: Vec<Source<'a, format::Zone>>,
    /// `None` stands for a file of which nothing could be read.
    pub palettes: Vec<Option<Source<'a, format::Palette>>>,
    pub rules: Option<Source<'a, Node>>,
    /// Each with the kind of definition whose folder it is in.
    pub scripts: Vec<Source<'a, Option<Kind>>>,
    pub named: Vec<(NamedKind, Source<'a, Node>)>,
    pub help: Vec<Source<'a, ()>>,
    /// The folder, path and tree of each file of a game with rules of its own.
    pub game_files: Vec<(&'static str, &'a str, Node)>,
}

impl<'a> Sources<'a> {
    pub(crate) fn parse(files: &'a WorldFiles, games: &[Plugin], report: &'a Report) -> Self {
        let mut sources = Self { inner_world: files.inner_world(games), ..Self::default() };
        if sources.inner_world.is_some() {
            return sources;
        }
        files.report_failures(report);
        let roles: Vec<_> = files.roles(games).collect();
        // A room's format is large, and a list that grew would copy them all each time.
        sources
            .rooms
            .reserve(roles.iter().filter(|it| it.1 == Role::Definition(Kind::Room)).count());
        for (path, role) in roles {
            let open = || files.open(path, report);
            let report = report.on(path);
            let tree = || open().map(|text| Source::parse(text, role, report));
            match role {
                Role::Definition(kind) => match tree() {
                    Some(tree) => sources.add(kind, tree),
                    None => sources.index.excuse(kind, None, path),
                },
                Role::Zone => sources.zones.extend(tree().and_then(Source::into_format)),
                Role::Named(kind) => sources.named.extend(tree().map(|tree| (kind, tree))),
                Role::Help => {
                    sources.help.extend(open().map(|text| Source { report, text, file: () }));
                }
                Role::Palette => sources.palettes.push(tree().and_then(Source::into_format)),
                Role::Rules if sources.rules.is_none() => sources.rules = tree(),
                Role::Rules => stray(report, "the world has two settings files", "keep only one"),
                Role::Game(folder) => {
                    let unread = Node { span: Span::FILE, value: Value::Broken };
                    sources.game_files.push((folder, path, tree().map_or(unread, |it| it.file)));
                }
                Role::Script(kind) => {
                    sources.scripts.extend(open().map(|text| Source { report, text, file: kind }));
                }
                Role::Lua => {
                    let help = "rewrite it in JavaScript";
                    report.warning(Code::Unsupported, Span::FILE, "Lua scripts are not run", help);
                }
                Role::Unsupported(part) => {
                    let kind = if part.ends_with('/') { "folder" } else { "file" };
                    report.unsupported(&format!("the {kind} `{part}`"), Span::FILE, NO_EFFECT);
                }
                Role::Stray(meant) => {
                    let anywhere =
                        || format!("move it into {}", Kind::ALL.map(Kind::folder).join(", "));
                    let help = meant.map_or_else(anywhere, chitter_text::did_you_mean);
                    stray(report, "nothing reads a file in this place", &help);
                }
                Role::Misnamed => stray(report, "this file is not read", "end its name in `.yaml`"),
            }
        }
        let places = sources.rooms.iter().enumerate();
        sources.room_places = places.filter_map(|(place, room)| Some((room.id?, place))).collect();
        sources
    }

    /// The file of a room that is in the world.
    pub(crate) fn room(&self, id: RoomId) -> Option<&Source<'a, format::Room>> {
        self.room_places.get(&id).map(|&place| &self.rooms[place].source)
    }

    /// The file of each room that is in the world, in order of id.
    pub(crate) fn rooms_by_id(&self) -> impl Iterator<Item = (RoomId, &Source<'a, format::Room>)> {
        self.room_places.iter().map(|(&id, &place)| (id, &self.rooms[place].source))
    }

    /// The files of one named kind.
    pub(crate) fn on(&self, kind: NamedKind) -> impl Iterator<Item = &Source<'a, Node>> {
        self.named.iter().filter(move |(its, _)| *its == kind).map(|(_, source)| source)
    }

    fn add(&mut self, kind: Kind, tree: Source<'a, Node>) {
        let Source { report, file: root, .. } = &tree;
        let id_of = |kind: Kind| root.get(kind.id_key());
        let misplaced = Kind::ALL.into_iter().find_map(|other| Some((other, id_of(other)?)));
        if let (None, Some((other, id)), Value::Map { partial: false, .. }) =
            (id_of(kind), misplaced, &root.value)
        {
            let (key, folder) = (other.id_key(), other.folder());
            let message = format!("this file is under {}, but has `{key}`", kind.folder());
            let help = format!("move it under {folder}, or give it `{}`", kind.id_key());
            report.error(Code::MisplacedFile, id.span, &message, &help);
            let id = id.scalar().and_then(whole).and_then(|id| id.try_into().ok());
            self.index.excuse(other, id, report.file);
            return self.index.excuse(kind, None, report.file);
        }
        let index = &mut self.index;
        match kind {
            Kind::Room => self.rooms.extend(admit(tree, index, room_is_playable)),
            Kind::Mob => self.mobs.extend(admit(tree, index, mob_is_playable)),
            Kind::Item => self.items.extend(admit(tree, index, |it: &format::Item, report| {
                is_named(&it.name, Span::FILE, report)
            })),
            Kind::Buff => self.buffs.extend(admit(tree, index, |it: &format::Buff, report| {
                is_named(&it.name, Span::FILE, report)
            })),
            Kind::Race => self.races.extend(admit(tree, index, |it: &format::Race, report| {
                is_named(&it.name, Span::FILE, report)
            })),
            Kind::Quest => self.quests.extend(admit(tree, index, quest_is_playable)),
        }
    }
}

impl<'a> Source<'a, Node> {
    fn parse(text: Cow<'a, str>, role: Role, report: Reporter<'a>) -> Self {
        let file = match role {
            Role::Definition(Kind::Room) => yaml::parse(&yaml::realign_room(&text, report), report),
            _ => yaml::parse(&text, report),
        };
        yaml::check_texts(&file, &text.lines().collect::<Vec<_>>(), report);
        Self { report, text, file }
    }

    pub(crate) fn read<T: DeserializeOwned>(&self) -> Field<T> {
        yaml::read(&self.file, FOREIGN, self.report)
    }

    fn into_format<T: DeserializeOwned + Default>(self) -> Option<Source<'a, T>> {
        let file = match self.read() {
            Field::Given(given) => given.value,
            Field::Absent => T::default(),
            Field::Broken => return None,
        };
        Some(Source { report: self.report, text: self.text, file })
    }
}

pub(crate) fn stray(report: Reporter, message: &str, help: &str) {
    report.warning(Code::StrayFile, Span::FILE, message, help);
}

/// Reads a definition and enters it in the index, if it has an id of its own and is `playable`.
fn admit<'a, T: Format + Default>(
    tree: Source<'a, Node>,
    index: &mut Index<'a>,
    playable: fn(&T, Reporter) -> bool,
) -> Option<Definition<'a, T>> {
    let (kind, report) = (T::Id::KIND, tree.report);
    let empty = matches!(tree.file.value, Value::Null);
    if empty {
        let help = format!("describe a {} in it, or delete it", kind.name());
        report.error(Code::EmptyFile, Span::FILE, "this file is empty", &help);
    }
    let Some(source) = tree.into_format::<T>().filter(|_| !empty) else {
        index.excuse(kind, None, report.file);
        return None;
    };
    let written = source.file.id().required(kind.id_key(), Span::FILE, report);
    let playable = playable(&source.file, report);
    let id = written.filter(|_| playable).and_then(|id| {
        index.note_written(kind, At { span: id.span, value: id.value.number() }, report.file);
        let outcome = index.define(kind, id.value.number(), report.file);
        if let Err(first) = outcome {
            let (name, file) = (kind.name(), report.file);
            let message = format!("{name} {} is defined in both {first} and {file}", id.value);
            let help = format!("give one of them a free `{}`; {first} is used", kind.id_key());
            report.about(id.value.subject()).error(Code::DuplicateId, id.span, &message, &help);
        }
        outcome.ok().map(|()| id.value)
    });
    if id.is_none() {
        index.excuse(kind, written.map(|id| id.value.number()), report.file);
    }
    Some(Definition { source, id })
}

fn is_named(name: &Field<String>, within: Span, report: Reporter) -> bool {
    name.required("name", within, report).is_some()
}

fn room_is_playable(room: &format::Room, report: Reporter) -> bool {
    if let Some(id) = room.roomid.at().filter(|id| id.value == RoomId::START) {
        let help = "choose another: 0 stands for the start room";
        report.error(Code::BadValue, id.span, "a room's `roomid` cannot be 0", help);
        return false;
    }
    // A room that has lost all its exits would trap whoever walked in.
    !room.exits.is_broken()
}

fn mob_is_playable(mob: &format::Mob, report: Reporter) -> bool {
    let character = mob.character.required("character", Span::FILE, report);
    character.is_some_and(|it| is_named(&it.value.name, it.span, report))
}

fn quest_is_playable(quest: &format::Quest, report: Reporter) -> bool {
    let named = is_named(&quest.name, Span::FILE, report);
    let steps = quest.steps.required("steps", Span::FILE, report);
    if let Some(none) = steps.filter(|steps| steps.value.iter().all(Field::is_absent)) {
        let help = "give it a step with `id: start` and one with `id: end`";
        report.error(Code::QuestSteps, none.span, "this quest has no steps", help);
    }
    // Progress is a place in the list, so one lost step spoils the others.
    let sound = |step: &Field<format::QuestStep>| {
        step.at().is_some_and(|it| it.value.id.required("id", it.span, report).is_some())
    };
    let steps: Vec<_> = quest.steps.fields().filter(|step| !step.is_absent()).map(sound).collect();
    named && !steps.is_empty() && !steps.contains(&false)
}
