//! Zones: their settings, in either of GoMud's layouts, and which rooms are in them.

use std::collections::BTreeMap;

use chitter_text::{Text, closest, did_you_mean, quote};

use super::linker::{Context, Linker};
use crate::{
    CallForHelp, Room, RoomId, Zone, ZoneName,
    files::role::split,
    format,
    report::{Code, Reporter, Span},
    sources::Sources,
    yaml::{At, Field},
    zone_key as key,
};

/// A zone, with what its rooms inherit.
pub(super) struct Draft {
    pub zone: Zone,
    pub idle_messages: Vec<Text>,
    pub biome: Option<String>,
    /// The file with its settings, if any has.
    settings: Option<String>,
}

#[derive(Default)]
pub(super) struct Zones {
    /// By [`key`].
    drafts: BTreeMap<String, Draft>,
    /// The key of the zone whose `zone-config.yaml` is in each folder.
    folders: BTreeMap<String, String>,
    /// By key, the first spelling of each name that rooms give, and how many give it.
    used: BTreeMap<String, (String, usize)>,
}

fn folder(report: Reporter<'_>) -> &str {
    split(report.file).0
}

impl Zones {
    pub(super) fn link(world: &Context, sources: &Sources) -> Self {
        let mut zones = Self::default();
        let rooms = || sources.rooms.iter().map(|room| &room.source);
        let mut first_in_folder = BTreeMap::new();
        for (report, name) in rooms().filter_map(|it| Some((it.report, it.file.zone.name()?))) {
            zones.used.entry(key(&name)).or_insert_with(|| (name.clone(), 0)).1 += 1;
            first_in_folder.entry(folder(report)).or_insert(name);
        }
        for source in &sources.zones {
            let report = source.report;
            let theirs = first_in_folder.get(folder(report)).cloned();
            let name = settle_name(&source.file.name, theirs, &zones.used, report);
            let linker = Linker::new(world, source);
            let draft = linker.zone(&name, &source.file);
            linker.check_root(&name, &source.file.roomid, sources);
            zones.folders.insert(folder(report).to_owned(), key(&name));
            if let Some(first) = zones.drafts.get(&key(&name)).and_then(|it| it.settings.as_ref()) {
                let at = source.file.name.at().map_or(Span::FILE, |name| name.span);
                let message =
                    format!("zone {} is defined in both {first} and {}", quote(&name), report.file);
                let help = format!("give one of them another `name`; {first} is used");
                report.error(Code::DuplicateId, at, &message, &help);
            } else {
                zones.drafts.insert(key(&name), draft);
            }
        }
        for source in rooms() {
            let room = &source.file;
            let (Some(block), Some(name)) = (room.zoneconfig.get(), room.zone.name()) else {
                continue;
            };
            // GoMud saves a block into other rooms too; only the root room's own counts.
            if block.roomid.get().is_none_or(|root| Some(root) == room.roomid.get()) {
                let linker = Linker::new(world, source);
                let mut draft = linker.zone(&name, block);
                draft.biome = draft.biome.or_else(|| linker.biome_id(&room.biome));
                zones.drafts.entry(key(&name)).or_insert(draft);
            }
        }
        zones
    }

    /// The zone of a room. One with no settings anywhere comes into being with the defaults.
    pub(super) fn of_room(&mut self, field: &Field<String>, report: Reporter) -> &Draft {
        let written = field.required("zone", Span::FILE, report);
        let mut name = field.name().unwrap_or_else(|| split(folder(report)).1.to_owned());
        let home = self.folders.get(folder(report)).and_then(|key| self.drafts.get(key));
        let declared = self.drafts.get(&key(&name)).is_some_and(|it| it.settings.is_some());
        match (home, written) {
            (Some(home), _) if written.is_none() || !declared => {
                name = home.zone.name.to_string();
                if let Some(written) = written {
                    let message = format!("there is no zone {}", quote(&written.value));
                    let help = format!("did you mean `{name}`, the zone of this folder?");
                    report.error(Code::MissingZone, written.span, &message, &help);
                }
            }
            (_, Some(written)) if !declared => self.check_spelling(written, report),
            _ => {}
        }
        self.drafts.entry(key(&name)).or_insert_with(|| Draft {
            zone: Zone {
                name: name.into(),
                rooms: Default::default(),
                root: None,
                reset: None,
                reset_message: None,
                call_for_help: CallForHelp::default(),
                autoscale: None,
                mutators: Vec::new(),
            },
            biome: None,
            idle_messages: Vec::new(),
            settings: None,
        })
    }

    /// Warns of a room's zone that has no settings, and is nearly one that more rooms are in.
    fn check_spelling(&self, name: &At<String>, report: Reporter) {
        /// A slip is copied into a few files at most.
        const FEW: usize = 3;
        let wanted = key(&name.value);
        let own = self.used.get(&wanted).map_or(0, |&(_, rooms)| rooms);
        if own > FEW {
            return;
        }
        let declared = self.drafts.values().filter(|it| it.settings.is_some());
        let larger = self.used.values().filter(|(_, rooms)| *rooms > own);
        let others = declared.map(|it| &*it.zone.name).chain(larger.map(|(name, _)| &**name));
        // `Floor 1` and `Floor 2` are a series, not a slip.
        let stem = |name: &str| key(name).replace(|c: char| c.is_ascii_digit(), "");
        if let Some(meant) = closest(&wanted, others).filter(|&it| stem(it) != stem(&wanted)) {
            let message = format!("the zone {} has no zone-config.yaml", quote(&name.value));
            report.warning(Code::MissingZone, name.span, &message, &did_you_mean(meant));
        }
    }

    /// Warns of a mob's zone that neither settings nor any room has.
    pub(super) fn check_exists(&self, name: &At<String>, report: Reporter) {
        let wanted = key(&name.value);
        if !self.drafts.contains_key(&wanted) {
            let names = self.drafts.values().map(|it| &*it.zone.name);
            let remove = "name a zone that has rooms, or remove the key: a mob needs no `zone`";
            let help = closest(&wanted, names).map_or(remove.into(), did_you_mean);
            let message = format!("there is no zone {}", quote(&name.value));
            report.warning(Code::MissingZone, name.span, &message, &help);
        }
    }

    pub(super) fn finish(self, rooms: &BTreeMap<RoomId, Box<Room>>) -> BTreeMap<ZoneName, Zone> {
        let drafts = self.drafts.into_values();
        let mut zones: BTreeMap<_, _> = drafts.map(|it| (it.zone.name.clone(), it.zone)).collect();
        for room in rooms.values() {
            if let Some(zone) = zones.get_mut(&room.zone) {
                zone.rooms.insert(room.id);
            }
        }
        zones
    }
}

/// The name of the zone that a `zone-config.yaml` is for. If no room agrees with it, the mistake
/// is taken to be its own, and not that of every room in its folder, which call the zone `theirs`.
fn settle_name(
    field: &Field<String>,
    theirs: Option<String>,
    used: &BTreeMap<String, (String, usize)>,
    report: Reporter,
) -> String {
    match (field.name().zip(field.at()), theirs) {
        (Some((name, written)), Some(theirs)) if !used.contains_key(&key(&name)) => {
            let message = format!("no room is in the zone {}", quote(&name));
            let help = format!("did you mean `{theirs}`, as the rooms in this folder say?");
            report.error(Code::MissingZone, written.span, &message, &help);
            theirs
        }
        (Some((name, _)), _) | (None, Some(name)) => name,
        (None, None) => split(folder(report)).1.to_owned(),
    }
}

impl Linker<'_> {
    /// A root in the zone's own folder is left alone: there, the room's `zone` is the slip.
    fn check_root(&self, name: &str, root: &Field<RoomId>, sources: &Sources) {
        let room = root.get().and_then(|&id| sources.room(id));
        let room = room.filter(|it| folder(it.report) != folder(self.report));
        if let Some(other) =
            room.and_then(|it| it.file.zone.name()).filter(|it| key(it) != key(name))
        {
            let message = format!("this room is in the zone {}", quote(&other));
            self.doubt(root, &message, &format!("name a room of {}", quote(name)));
        }
    }

    fn zone(&self, name: &str, file: &format::Zone) -> Draft {
        let autoscale = file.autoscale.get().and_then(|range| {
            let lowest = range.minimum.nonzero().or(range.maximum.nonzero())?;
            if range.maximum.nonzero().is_some_and(|highest| highest < lowest) {
                let message =
                    format!("`minimum` is above `maximum`, so every mob is level {lowest}");
                self.doubt(&range.minimum, &message, "swap the two numbers");
            }
            Some((lowest, range.maximum.or_zero().max(lowest)))
        });
        Draft {
            zone: Zone {
                name: name.into(),
                rooms: Default::default(),
                root: self.optional_id(&file.roomid),
                reset: self.period(&file.reset),
                reset_message: self.text(&file.resetmessage),
                call_for_help: match file.callforhelp.or(format::CallForHelp::Range) {
                    format::CallForHelp::Range => CallForHelp::Range,
                    format::CallForHelp::Count => CallForHelp::Count,
                },
                autoscale,
                mutators: self.mutators(&file.mutators),
            },
            biome: self.biome_id(&file.defaultbiome),
            idle_messages: self.texts(&file.idlemessages),
            settings: Some(self.report.file.to_owned()),
        }
    }
}
