//! `import zone`.

use std::{collections::BTreeSet, io::Read};

use chitter_content::{
    Diagnostic, RaceId, RoomId, RuleOverrides, edit,
    references::{Kind, NamedKind, Role, Target},
    zone_key,
};
use chitter_editing::{Edits, HeldIds, NewFile};
use chitter_playtest::scaffold::{Name, with_exit};
use chitter_text::{count, quote};

use super::{
    archive::{self, Manifest},
    matching::Matching,
};
use crate::{Place, Refusal, World, index::Source, new_errors, refuse, rewrite::Renames};

/// The exit that a joined zone gets if it has no other way out.
const WAY_OUT: &str = "way-out";

#[derive(Default)]
pub struct ImportOptions {
    /// Another name for the zone.
    pub name: Option<String>,
    /// The room that gets an exit to the zone, and that its ways out lead to.
    pub join: Option<RoomId>,
    pub allows_errors: bool,
}

/// What taking a zone in changes in a world's files.
pub struct Import {
    pub edits: Edits,
    pub zone: String,
    pub entrance: RoomId,
    /// The name of the exit that leads to it, if one was asked for.
    pub way_in: Option<String>,
    /// Each added definition, as the archive has it and as the world will.
    pub added: Vec<(Target, Target)>,
    /// The definitions for which the world's own of the same name is used.
    pub replaced: Vec<String>,
    /// The room that stands in for those that the world lacks, and the places that now name it.
    pub redirected: (RoomId, Vec<(Target, Place)>),
    /// The numbers in scripts that may be old ids, each with what it would now have to be.
    pub doubts: Vec<(Target, Target, Place)>,
    /// What `check` will say of the new files.
    pub diagnostics: Vec<Diagnostic>,
}

pub fn import(
    world: &World,
    archive: impl Read,
    held: &HeldIds,
    options: &ImportOptions,
) -> Result<Import, Refusal> {
    let (manifest, files) = archive::unpack(archive)?;
    let no_rules = RuleOverrides::default();
    let zone = World::new(files, &no_rules, &[]);
    require_one_zone(&zone, &manifest)?;
    let name = choose_name(world, options.name.as_ref().unwrap_or(&manifest.zone))?;
    let stand_in = options.join.unwrap_or(world.loaded.rules.start_room);
    let lost = Vec::from_iter(lost_rooms(world, &manifest));
    let outside = |&id: &i32| {
        let to = if lost.contains(&id) { stand_in.0 } else { id };
        (Target::Id(Kind::Room, id), to.to_string())
    };
    let outside = Renames(manifest.outside.keys().map(outside).collect());
    let Matching { mut renames, added, replaced } = Matching::new(&zone, world, held, outside)?;
    if options.name.is_some() {
        renames.0.insert(Target::Zone(zone_key(&manifest.zone)), name.full.clone());
    }
    renames.0.retain(|target, new| !matches!(target, Target::Id(_, id) if id.to_string() == *new));

    let is_taken =
        |it: &Source| it.is_conversation() || it.owner.as_ref().is_none_or(|it| added.contains(it));
    let sources = zone.index.0.iter().filter(|(_, source)| is_taken(source));
    let new_path =
        |path: &str| placed(&renames.path(path, &zone.index.0[path]), &manifest.zone, &name);
    let mut edits = Edits::new();
    for (path, source) in sources.clone() {
        let file = NewFile { bytes: renames.apply(&zone.files, path, source)?, model: None };
        let to = new_path(path);
        if world.files.has(&to) || edits.insert(to.clone(), Some(file)).is_some() {
            refuse!(
                "{path} would become {to}, which exists already. `--name` gives the zone other folders"
            );
        }
    }
    let written = BTreeSet::from_iter(edits.keys().cloned());
    close_races(&zone, &added, &mut edits, new_path);
    manifest.shared.add_to(world, &mut edits)?;
    let entrance = match renames.of(&Target::Id(Kind::Room, manifest.entrance)) {
        Target::Id(_, id) => RoomId(id),
        _ => stand_in,
    };
    let way_in = options.join.map(|_| name.exit());
    if let Some((room, exit)) = options.join.zip(way_in.as_ref()) {
        add_exit(world, room, exit, entrance, &mut edits)?;
    }

    let mut after = world.after(&edits);
    for (path, source) in sources.clone() {
        renames.verify(path, source, after.index.0.get(&new_path(path)))?;
    }
    if let Some(room) = options.join.filter(|_| manifest.outside.is_empty()) {
        add_exit(&after, entrance, WAY_OUT, room, &mut edits)?;
        after = world.after(&edits);
    }
    let brought = manifest.errors.iter().filter(|(path, _)| zone.index.0.contains_key(path));
    let known = world.errors().map(|it| (it.file.clone(), it.code.to_owned()));
    let known = known.chain(brought.map(|(path, code)| (new_path(path), code.clone())));
    let errors = new_errors(&after, known.collect());
    if !errors.is_empty() && !options.allows_errors {
        let (number, list) = (count(errors.len(), "error"), chitter_editing::listing(&errors));
        refuse!(
            "the zone would have {number} in this world. `--allow-errors` takes it all the same{list}"
        );
    }

    let (mut redirected, mut doubts) = (Vec::new(), Vec::new());
    for (path, source) in sources {
        for mention in source.mentions.iter().filter(|it| renames.0.contains_key(&it.target)) {
            let place = || Place { file: new_path(path), ..mention.place(&zone.files, path) };
            match mention.target {
                _ if !mention.is_sure => {
                    doubts.push((mention.target.clone(), renames.of(&mention.target), place()))
                }
                Target::Id(Kind::Room, id) if lost.contains(&id) => {
                    redirected.push((mention.target.clone(), place()))
                }
                _ => {}
            }
        }
    }
    let diagnostics = after.loaded.diagnostics.iter().filter(|it| written.contains(&it.file));
    let describe = |target: &Target| match (target, zone.index.definition(target)) {
        (Target::Id(..), Some(path)) => format!("{} for {path}", renames.of(target)),
        _ => target.to_string(),
    };
    Ok(Import {
        added: added.iter().map(|target| (target.clone(), renames.of(target))).collect(),
        replaced: replaced.iter().map(describe).collect(),
        redirected: (stand_in, redirected),
        diagnostics: diagnostics.cloned().collect(),
        zone: name.full,
        edits,
        entrance,
        way_in,
        doubts,
    })
}

/// Refuses an archive with anything that would reach beyond its zone, such as a world's rules.
fn require_one_zone(zone: &World, manifest: &Manifest) -> Result<(), Refusal> {
    let suits = |source: &Source| match source.role {
        None | Some(Role::Definition(_) | Role::Zone | Role::Script(Some(_))) => true,
        Some(Role::Named(NamedKind::Profession | NamedKind::CombatMessages)) => false,
        Some(Role::Named(_) | Role::Script(None)) => source.owner.is_some(),
        Some(_) => false,
    };
    if let Some((path, _)) =
        zone.files.iter().find(|(path, _)| !zone.index.0.get(*path).is_some_and(suits))
    {
        refuse!(
            "the archive has {}, which is no part of a zone, or is not text of up to 1 MiB",
            quote(path)
        );
    }
    let content = &zone.loaded.content;
    let Some(own) = content.zone_named(&manifest.zone).filter(|it| !it.rooms.is_empty()) else {
        refuse!("the archive has no room of its zone, {}", quote(&manifest.zone));
    };
    if let Some(other) = content.zones.keys().find(|name| **name != own.name) {
        refuse!("the archive of {} also has files of the zone {}", quote(&own.name), quote(other));
    } else if !own.rooms.contains(&RoomId(manifest.entrance)) {
        refuse!("the archive's entrance, room {}, is not in it", manifest.entrance);
    }
    Ok(())
}

fn choose_name(world: &World, wanted: &str) -> Result<Name, Refusal> {
    let name = Name::new(wanted).map_err(|it| Refusal(it.to_string()))?;
    let folder = format!("rooms/{}/", name.folder);
    if world.loaded.content.zone_named(wanted).is_some()
        || world.files.paths_under(&folder).next().is_some()
    {
        refuse!(
            "this world has a zone {} already. `--name` gives the new one another name",
            quote(wanted)
        );
    }
    Ok(name)
}

/// The rooms outside the zone for which this world has no room of the same id, zone and title.
fn lost_rooms(world: &World, manifest: &Manifest) -> impl Iterator<Item = i32> {
    let is_here = |id, (zone, title): &(String, String)| {
        let room = world.loaded.content.rooms.get(&RoomId(id));
        room.is_some_and(|room| *room.zone == **zone && room.title.to_string() == *title)
    };
    manifest.outside.iter().filter(move |(id, room)| !is_here(**id, room)).map(|(id, _)| *id)
}

/// A file's path in a folder of the zone's own, just below its top folder.
fn placed(path: &str, old_zone: &str, name: &Name) -> String {
    let (top, rest) = path.split_once('/').unwrap_or(("scenarios", path));
    let is_old = |folder: &str| {
        zone_key(folder) == zone_key(old_zone)
            || Name::new(old_zone).is_ok_and(|it| it.folder == folder)
    };
    let rest = rest.split_once('/').filter(|(folder, _)| is_old(folder)).map_or(rest, |it| it.1);
    // Conversations are found by the zone's name, which the usual folder may have simplified.
    let is_talk = format!("{top}/") == NamedKind::Conversations.place();
    let folder = if is_talk { zone_key(&name.full).replace(' ', "_") } else { name.folder.clone() };
    format!("{top}/{folder}/{rest}")
}

/// Keeps the races that come with a zone's mobs out of the choice that new players get.
fn close_races(
    zone: &World,
    added: &BTreeSet<Target>,
    edits: &mut Edits,
    new_path: impl Fn(&str) -> String,
) {
    let is_open = |target: &&Target| match target {
        Target::Id(Kind::Race, id) => {
            zone.loaded.content.races.get(&RaceId(*id)).is_some_and(|it| it.selectable)
        }
        _ => false,
    };
    for path in added.iter().filter(is_open).filter_map(|race| zone.index.definition(race)) {
        if let Some(Some(file)) = edits.get_mut(&new_path(path))
            && let Ok(text) = chitter_content::decode(&file.bytes)
            && let Ok(closed) = edit::set(&text.text, &["selectable"], "false")
        {
            file.bytes = closed.into_bytes();
        }
    }
}

fn add_exit(
    world: &World,
    from: RoomId,
    exit: &str,
    to: RoomId,
    edits: &mut Edits,
) -> Result<(), Refusal> {
    let Some(room) = world.loaded.content.rooms.get(&from) else {
        refuse!("there is no room {from} to join the zone to");
    };
    let (path, text) =
        with_exit(&world.files, room, exit, to).map_err(|it| Refusal(it.to_string()))?;
    // A file that is new has nothing on the disk to take after.
    let model = (!edits.contains_key(&path)).then(|| path.clone());
    edits.insert(path, Some(NewFile { bytes: text.into_bytes(), model }));
    Ok(())
}
