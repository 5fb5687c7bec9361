//! The second half of loading: formats become definitions, with every reference checked and every
//! default filled in. Whatever refers to nothing is left out, so all ids in the result resolve.

mod buff;
mod group_names;
mod index;
mod item;
mod linker;
mod mob;
mod named;
mod palette;
mod position;
mod powers;
mod quest;
mod race;
mod room;
mod rules;
mod script;
mod skill;
mod spawn;
mod terrain;
mod wording;
mod zone;

use std::collections::BTreeMap;

use self::{
    group_names::GroupNames,
    linker::{Context, Linker},
    named::NamedIndex,
    zone::Zones,
};
pub(crate) use self::{
    index::Index,
    linker::{Steps, folded},
    palette::Colors,
};
use crate::{
    Content, GameFolder, InstalledGame, Plugin, RuleOverrides, Rules,
    format::{Format, Id, NamedKind},
    report::Report,
    sources::{Definition, Sources},
};

pub(crate) fn link(
    sources: &Sources,
    colors: &Colors,
    steps: &Steps,
    overrides: &RuleOverrides,
    games: &[Plugin],
    report: &Report,
) -> (Content, Rules) {
    let index = &sources.index;
    let (rules, calendar) = rules::link(sources, overrides, steps, report);
    let named = &NamedIndex::of(sources);
    let scripts = script::link(&sources.scripts, index, named);
    let group_names = &GroupNames::of(sources);
    let world =
        &Context { index, colors, rules: &rules, steps, scripts: &scripts, group_names, named };

    // Items are priced by their buffs, and mobs take after their races and wares.
    let mut content = Content {
        buffs: each(world, &sources.buffs, |linker, id, file| linker.buff(id, file))
            .into_iter()
            .collect(),
        races: each(world, &sources.races, |linker, id, file| linker.race(id, file))
            .into_iter()
            .collect(),
        quests: each(world, &sources.quests, |linker, id, file| linker.quest(id, file))
            .into_iter()
            .collect(),
        biomes: terrain::or_built_in(named::each(
            world,
            sources,
            NamedKind::Biome,
            |it, id, file| it.biome(id, file),
        ))
        .into(),
        mutators: named::each(world, sources, NamedKind::Mutator, |it, id, file| {
            it.mutator(id, file)
        })
        .into(),
        spells: named::each(world, sources, NamedKind::Spell, |it, id, file| it.spell(id, file))
            .into(),
        pets: named::each(world, sources, NamedKind::Pet, |it, _, file| it.pet(file)).into(),
        skill_files: named::each(world, sources, NamedKind::Skill, |it, _, file| {
            it.skill_file(file)
        })
        .into_values()
        .flatten()
        .collect::<BTreeMap<_, _>>()
        .into(),
        calendar: calendar.into(),
        wording: wording::link(world, sources).into(),
        ..Content::default()
    };
    content.items = each(world, &sources.items, |it, id, file| it.item(id, file, &content.buffs))
        .into_iter()
        .collect();
    let mut mobs = each(world, &sources.mobs, |it, id, file| it.mob(id, file, &content));

    mob::price_mercenaries(&mut mobs, rules.mercenary_price);
    content.mobs = mobs.into_iter().collect();

    let mut zones = Zones::link(world, sources);
    let mut rooms = each(world, &sources.rooms, |linker, id, file| {
        // Boxed, because sorting a large world's rooms would copy each several times.
        Box::new(linker.room(id, file, zones.of_room(&file.zone, linker.report)))
    });
    room::lend_idle_messages(&mut rooms, &sources.rooms, rules.start_room);
    position::follow_coordinates(&mut rooms, &sources.rooms);
    room::infer_climbs(&mut rooms);
    for Definition { source, .. } in &sources.mobs {
        if let Some(zone) = source.file.zone.at() {
            zones.check_exists(zone, source.report);
        }
    }
    content.taught = rooms.values().flat_map(|room| room.training.keys().copied()).collect();
    content.zones = zones.finish(&rooms).into_iter().collect();
    item::check_keys(&sources.items, &rooms, report);
    content.rooms = rooms.into_iter().map(|(id, room)| (id, *room)).collect();
    content.games = Vec::from_iter(games.iter().map(|&plugin| {
        let rules = GameFolder::read(plugin.about().folder, sources, report, plugin.load);
        InstalledGame { plugin, rules }
    }));
    content.scripts = scripts.into_iter().collect();
    (Content { palette: colors.palette.clone().into(), ..content }, rules)
}

/// Links every file of one kind, and keeps those that are in the world.
fn each<F: Format, T>(
    world: &Context,
    definitions: &[Definition<F>],
    mut link: impl FnMut(&Linker, F::Id, &F) -> T,
) -> BTreeMap<F::Id, T> {
    let linked = definitions.iter().filter_map(|Definition { source, id }| {
        let written = source.file.id().or(Id::new(0));
        let definition = link(&Linker::new(world, source), written, &source.file);
        Some(((*id)?, definition))
    });
    linked.collect()
}
