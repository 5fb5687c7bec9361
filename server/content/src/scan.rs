//! The first stage of loading. Each file is parsed by itself, and states what other files may need to
//! know of it before they are linked, such as its id.

use std::sync::Arc;

use crate::{
    RoomId,
    files::{
        FileId,
        role::{Role, leading_id},
    },
    format::{self, Format, Id, Kind},
    link::{self, RaceOutline, folded},
    loader::{Fact, World},
    report::{Code, NO_EFFECT, Reporter, Span},
    sources::{Unusable, parse, parse_definition, stray},
    yaml::Field,
};

pub(crate) fn file(world: World, file: &FileId) -> Option<()> {
    let report = world.report_on(file.path());
    match world.failure(file.path()) {
        Some(reason) => {
            let help = "check its permissions and, if it is a link, where it leads";
            report.error(
                Code::Unreadable,
                Span::FILE,
                &format!("this cannot be read: {reason}"),
                help,
            );
        }
        None => _ = world.bytes(file.path())?,
    }
    let role = file.role()?;
    if matches!(role, Role::Named(_) | Role::Help | Role::Palette | Role::Rules | Role::Game(_)) {
        world.state(Fact::Listed(role, file.clone()));
    }
    match role {
        Role::Definition(Kind::Room) => definition(world, file, scan_room),
        Role::Definition(Kind::Mob) => definition(world, file, scan_mob),
        Role::Definition(Kind::Item) => {
            definition(world, file, |world, file, item: &format::Item, report| {
                link::bag::scan(world, file, item);
                is_named(&item.name, Span::FILE, report)
            })
        }
        Role::Definition(Kind::Buff) => {
            definition(world, file, |_, _, buff: &format::Buff, report| {
                is_named(&buff.name, Span::FILE, report)
            })
        }
        Role::Definition(Kind::Race) => definition(world, file, scan_race),
        Role::Definition(Kind::Quest) => definition(world, file, scan_quest),
        Role::Zone | Role::Named(_) | Role::Palette | Role::Game(_) => {
            let tree = parse(&world.open(file)?, report);
            if let Role::Named(kind) = role {
                link::named::scan(world, kind, file, &tree);
            }
            world.cache.keep(file, tree);
        }
        Role::Help | Role::Script(_) => _ = world.open(file),
        // Only the first settings file is parsed, which is left to the task that reads it.
        Role::Rules => {}
        Role::Lua => {
            let help = "rewrite it in JavaScript";
            report.warning(Code::Unsupported, Span::FILE, "Lua scripts are not run", help);
        }
        Role::Unsupported(part) => {
            let kind = if part.ends_with('/') { "folder" } else { "file" };
            report.unsupported(&format!("the {kind} `{part}`"), Span::FILE, NO_EFFECT);
        }
        Role::Stray(meant) => {
            let anywhere = || format!("move it into {}", Kind::ALL.map(Kind::folder).join(", "));
            let help = meant.map_or_else(anywhere, chitter_text::did_you_mean);
            stray(report, "nothing reads a file in this place", &help);
        }
        Role::Misnamed => stray(report, "this file is not read", "end its name in `.yaml`"),
    }
    Some(())
}

/// Scans a definition's file. `scan` states what is special to its kind, and says whether it is playable.
fn definition<T: Format>(
    world: World,
    file: &FileId,
    scan: fn(World, &FileId, &T, Reporter) -> bool,
) {
    let (kind, report) = (T::Id::KIND, world.report_on(file.path()));
    let parsed = world
        .open(file)
        .ok_or(Unusable::Broken)
        .and_then(|text| parse_definition::<T>(&text, report));
    let format = match parsed {
        Ok(format) => format,
        Err(why) => {
            if let Unusable::Misplaced(other, id) = why {
                excuse(world, other, id, file);
            }
            excuse(world, kind, None, file);
            return world.state(Fact::Definition(kind, file.clone(), None));
        }
    };
    let written = format.id().required(kind.id_key(), Span::FILE, report);
    let is_playable = scan(world, file, &format, report);
    let id = written.map(|id| id.value.number());
    world.state(Fact::Definition(kind, file.clone(), id.filter(|_| is_playable)));
    match written.filter(|_| is_playable) {
        Some(written) => {
            let id = written.value.number();
            if let Some(named) = leading_id(file.path()).filter(|&named| named != id) {
                world.state(Fact::Renumbered(kind, named, file.clone(), written.span.line, id));
            }
        }
        None => excuse(world, kind, id, file),
    }
    world.cache.keep(file, format);
}

/// Notes that a file is left out, so that what refers to it is not blamed as well.
fn excuse(world: World, kind: Kind, id: Option<i32>, file: &FileId) {
    for id in id.into_iter().chain(leading_id(file.path())) {
        world.state(Fact::Excused(kind, id));
    }
}

/// Leaves out all but the first of the files that give one id. Linking reports them.
pub(crate) fn duplicates(world: World, kind: Kind, id: i32) -> Option<()> {
    world.claims().members((kind, id)).skip(1).for_each(|file| excuse(world, kind, Some(id), file));
    Some(())
}

fn is_named(name: &Field<String>, within: Span, report: Reporter) -> bool {
    name.required("name", within, report).is_some()
}

fn state_mob_name(world: World, name: &Field<String>) {
    if let Some(name) = name.name() {
        world.state(Fact::MobName(folded(&name)));
    }
}

fn scan_room(world: World, file: &FileId, room: &format::Room, report: Reporter) -> bool {
    link::zone_settings::scan_room(world, file, room);
    room.spawninfo.iter().for_each(|entry| state_mob_name(world, &entry.value.name));
    if let Some(id) = room.roomid.at().filter(|id| id.value == RoomId::START) {
        let help = "choose another: 0 stands for the start room";
        report.error(Code::BadValue, id.span, "a room's `roomid` cannot be 0", help);
        return false;
    }
    // A room that has lost all its exits would trap whoever walked in.
    !room.exits.is_broken()
}

fn scan_mob(world: World, file: &FileId, mob: &format::Mob, report: Reporter) -> bool {
    mob.groups.iter().for_each(|group| world.state(Fact::Group(Some(folded(&group.value)))));
    if mob.groups.is_broken() {
        world.state(Fact::Group(None));
    }
    let Some(character) = mob.character.required("character", Span::FILE, report) else {
        return false;
    };
    state_mob_name(world, &character.value.name);
    world.state(Fact::MobLevel(file.clone(), link::mob::level(&character.value)));
    is_named(&character.value.name, character.span, report)
}

fn scan_race(world: World, file: &FileId, race: &format::Race, report: Reporter) -> bool {
    let outline = RaceOutline {
        id: race.raceid.get().copied(),
        name: race.name.name().map(|name| folded(&name)),
        is_selectable: race.selectable.or(false),
    };
    world.state(Fact::RaceOutline(file.clone(), Arc::new(outline)));
    is_named(&race.name, Span::FILE, report)
}

fn scan_quest(world: World, file: &FileId, quest: &format::Quest, report: Reporter) -> bool {
    let names = quest.steps.iter().filter_map(|step| Some(step.value.id.get()?.trim().to_owned()));
    world.state(Fact::QuestSteps(file.clone(), names.collect()));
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
