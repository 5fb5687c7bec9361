//! Which zones there are, and which rooms are in them. A zone is looked up by its [`zone_key`].

use std::sync::Arc;

use chitter_text::{Text, closest, did_you_mean, quote};

use super::linker::Linker;
use crate::{
    Zone,
    files::role::split,
    loader::{Fact, World},
    report::{Code, Span},
    yaml::{At, Field},
    zone_key,
};

/// A slip in a zone's name is copied into a few files at most.
const FEW: u32 = 3;

/// A zone before it has its rooms, with what those inherit from it.
#[derive(Default, PartialEq)]
pub(crate) struct ZoneDraft {
    pub zone: Zone,
    pub(super) idle_messages: Vec<Text>,
    pub(super) biome: Option<String>,
    pub(super) has_settings: bool,
}

/// Chooses a zone's settings. A zone with none anywhere has the defaults, if some room is in it.
pub(crate) fn draft(world: World, key: &Arc<str>) -> Option<()> {
    let uses = || world.zone_uses().members(key.clone()).map(|(_, used)| used);
    if let Some(first) = uses().find(|used| used.is_written) {
        // Counting no further keeps each new room from changing this fact.
        let count = world.zone_use_counts().get(key).map_or(0, |&count| count.min(FEW + 1));
        world.state(Fact::ZoneSpelling(key.clone(), Arc::new((first.name.clone(), count))));
    }
    let mut claims = world.zone_claims().members(key.clone());
    let draft = if let Some((_, first)) = claims.next() {
        for (_, file) in claims.filter(|(is_block, _)| !is_block) {
            let (settings, first, path) =
                (world.zone_settings().get(file)?, first.path(), file.path());
            let name = quote(&settings.draft.zone.name);
            let message = format!("zone {name} is defined in both {first} and {path}");
            let help = format!("give one of them another `name`; {first} is used");
            world.report_on(path).error(Code::DuplicateId, settings.name_span, &message, &help);
        }
        world.zone_settings().get(first)?.draft.clone()
    } else {
        // The rooms in a folder with settings go into that folder's zone instead.
        let name = uses().find(|used| !world.folder_zones().has(&used.folder))?.name.clone();
        Arc::new(ZoneDraft { zone: Zone { name, ..Zone::default() }, ..ZoneDraft::default() })
    };
    world.state(Fact::ZoneDraft(key.clone(), draft));
    Some(())
}

/// Notices a zone that has no settings, and whose name is nearly that of one with settings or more rooms.
pub(crate) fn find_slip(world: World, key: &Arc<str>) -> Option<()> {
    world.zone_drafts().get(key).filter(|draft| !draft.has_settings)?;
    let own = world.zone_spellings().get(key).map(|used| used.1).filter(|&rooms| rooms <= FEW)?;
    let declared = world.zone_drafts().all().values().filter(|draft| draft.has_settings);
    let larger = world.zone_spellings().all().values().filter(|used| used.1 > own);
    let others = declared.map(|draft| &*draft.zone.name).chain(larger.map(|used| &*used.0));
    // `Floor 1` and `Floor 2` are a series, not a slip.
    let stem = |name: &str| zone_key(name).replace(|c: char| c.is_ascii_digit(), "");
    let meant = closest(key, others).filter(|&meant| stem(meant) != stem(key))?;
    world.state(Fact::ZoneSlip(Arc::new((key.clone(), meant.into()))));
    Some(())
}

pub(crate) fn finish(world: World, key: &str) -> Option<()> {
    let zone = &world.zone_drafts().get(key)?.zone;
    let rooms = world.zone_rooms().get(&zone.name).cloned().unwrap_or_default();
    world.state(Fact::Zone(Arc::new(Zone { rooms, ..zone.clone() })));
    Some(())
}

impl<'a> Linker<'a> {
    /// The zone of the room in this file. Scanning has seen to it that there is one.
    pub(super) fn zone_of_room(&self, field: &Field<String>) -> Option<&'a ZoneDraft> {
        let (world, folder) = (self.world, split(self.report.file).0);
        let written = field.required("zone", Span::FILE, self.report);
        let key = zone_key(field.name().as_deref().unwrap_or(split(folder).1));
        let named = world.zone_drafts().get(key.as_str()).map(|draft| &**draft);
        if written.is_some() && named.is_some_and(|draft| draft.has_settings) {
            return named;
        }
        if let Some((_, key)) = world.folder_zones().members(folder.into()).last() {
            let home = world.zone_drafts().get(key)?;
            if let Some(written) = written {
                let message = format!("there is no zone {}", quote(&written.value));
                let help = format!("did you mean `{}`, the zone of this folder?", home.zone.name);
                self.report.error(Code::MissingZone, written.span, &message, &help);
            }
            return Some(home);
        }
        if let Some((written, meant)) = written.zip(world.zone_slips().get(key.as_str())) {
            let message = format!("the zone {} has no zone-config.yaml", quote(&written.value));
            self.report.warning(Code::MissingZone, written.span, &message, &did_you_mean(meant));
        }
        named
    }

    /// Warns of a mob's zone that neither settings nor any room has.
    pub(super) fn check_zone_exists(&self, name: &At<String>) {
        let (wanted, drafts) = (zone_key(&name.value), self.world.zone_drafts());
        if !drafts.has(wanted.as_str()) {
            let names = drafts.all().values().map(|draft| &*draft.zone.name);
            let remove = "name a zone that has rooms, or remove the key: a mob needs no `zone`";
            let help = closest(&wanted, names).map_or(remove.into(), did_you_mean);
            let message = format!("there is no zone {}", quote(&name.value));
            self.report.warning(Code::MissingZone, name.span, &message, &help);
        }
    }
}
