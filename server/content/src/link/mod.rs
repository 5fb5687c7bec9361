//! The second half of loading: formats become definitions, with every reference checked and every
//! default filled in. Whatever refers to nothing is left out, so all ids in the result resolve.

mod buff;
mod index;
mod item;
mod kin;
mod linker;
mod mob;
mod palette;
mod quest;
mod race;
mod room;
mod rules;
mod script;
mod spawn;
mod zone;

use std::collections::BTreeMap;

pub(crate) use self::{
    index::Index,
    linker::{Steps, folded},
    palette::Colors,
};
use self::{
    kin::Kin,
    linker::{Context, Linker},
    zone::Zones,
};
use crate::{
    Content, GameFolder, RuleOverrides, Rules,
    files::role::{BREACH, DELVE},
    format::{Format, Id},
    report::Report,
    sources::{Definition, Sources},
};

pub(crate) fn link(
    sources: &Sources,
    colors: &Colors,
    steps: &Steps,
    overrides: &RuleOverrides,
    report: &Report,
) -> (Content, Rules) {
    let index = &sources.index;
    let rules = rules::link(sources, overrides, steps, report);
    let scripts = script::link(&sources.scripts, index);
    let kin = &Kin::of(sources);
    let world = &Context { index, colors, rules: &rules, steps, scripts: &scripts, kin };

    // Items are priced by their buffs, and mobs take after their races and wares.
    let mut content = Content {
        buffs: each(world, &sources.buffs, |linker, id, file| linker.buff(id, file)),
        races: each(world, &sources.races, |linker, id, file| linker.race(id, file)),
        quests: each(world, &sources.quests, |linker, id, file| linker.quest(id, file)),
        ..Content::default()
    };
    content.items = each(world, &sources.items, |it, id, file| it.item(id, file, &content.buffs));
    content.mobs = each(world, &sources.mobs, |it, id, file| it.mob(id, file, &content));

    let mut zones = Zones::link(world, sources);
    content.rooms = each(world, &sources.rooms, |linker, id, file| {
        linker.room(id, file, zones.of_room(&file.zone, linker.report))
    });
    room::lend_idle_messages(&mut content.rooms, &sources.rooms, rules.start_room);
    room::infer_climbs(&mut content.rooms);
    for Definition { source, .. } in &sources.mobs {
        if let Some(zone) = source.file.zone.at() {
            zones.check_exists(zone, source.report);
        }
    }
    content.zones = zones.finish(&content.rooms);
    content.delve = GameFolder::read(DELVE, sources, report, chitter_delve::load);
    content.breach = GameFolder::read(BREACH, sources, report, chitter_breach::load);
    (Content { scripts, palette: colors.palette.clone(), ..content }, rules)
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
