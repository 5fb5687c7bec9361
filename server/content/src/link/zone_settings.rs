//! A zone's settings, in either of GoMud's layouts: a `zone-config.yaml`, or a block in a room's file.

use std::sync::Arc;

use chitter_text::quote;

use super::{linker::Linker, zone::ZoneDraft};
use crate::{
    CallForHelp, ResetWhen, RoomId, Zone,
    files::{
        FileId,
        role::{Role, split},
    },
    format::{self, Kind},
    loader::{Fact, World},
    report::{Code, Reporter, Span},
    yaml::Field,
    zone_key,
};

/// The zone that a room's file names.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ZoneUse {
    pub folder: Arc<str>,
    pub name: Arc<str>,
    pub key: Arc<str>,
    /// If the file names no zone, `name` is that of its folder.
    pub is_written: bool,
}

/// One file's settings for a zone. Another file's may be used instead.
#[derive(PartialEq)]
pub(crate) struct ZoneSettings {
    pub key: Arc<str>,
    pub(super) name_span: Span,
    pub(super) draft: Arc<ZoneDraft>,
}

pub(crate) fn scan_room(world: World, file: &FileId, room: &format::Room) {
    let (written, folder) = (room.zone.name(), file.folder());
    let (name, is_written) = (written.as_deref().unwrap_or(split(folder).1), written.is_some());
    let mut last = world.cache.last_zone_use.borrow_mut();
    last.take_if(|last| {
        (&*last.folder, &*last.name, last.is_written) != (folder, name, is_written)
    });
    let used = last.get_or_insert_with(|| {
        Arc::new(ZoneUse {
            folder: folder.into(),
            name: name.into(),
            key: zone_key(name).into(),
            is_written,
        })
    });
    world.state(Fact::ZoneUse(file.clone(), used.clone()));
    if own_block(room).is_some() {
        world.state(Fact::ZoneBlock(file.clone()));
    }
}

/// A room's block of settings, with its zone's name. GoMud saves the block into other rooms too, and
/// only the root room's own counts.
fn own_block(room: &format::Room) -> Option<(&format::Zone, String)> {
    let block = room.zoneconfig.get()?;
    let is_own = block.roomid.get().is_none_or(|root| Some(root) == room.roomid.get());
    Some((block, room.zone.name().filter(|_| is_own)?))
}

pub(crate) fn link(world: World, file: &FileId) -> Option<()> {
    let (draft, name_span) = if file.role() == Some(Role::Zone) {
        let source = world.tree(file)?;
        let (linker, zone) =
            (Linker::new(world, &source), source.read_or_default::<format::Zone>()?);
        let name = settle_name(world, file, &zone.name, source.report);
        linker.check_root(&name, &zone.roomid);
        (linker.zone(&name, &zone), zone.name.at().map_or(Span::FILE, |name| name.span))
    } else {
        let source = world.definition::<format::Room>(file)?.source;
        let (linker, (block, name)) = (Linker::new(world, &source), own_block(&source.file)?);
        let mut draft = linker.zone(&name, block);
        draft.biome = draft.biome.or_else(|| linker.biome_id(&source.file.biome));
        (draft, Span::FILE)
    };
    let settings =
        ZoneSettings { key: zone_key(&draft.zone.name).into(), name_span, draft: Arc::new(draft) };
    world.state(Fact::ZoneSettings(file.clone(), Arc::new(settings)));
    Some(())
}

/// The name of the zone that a `zone-config.yaml` is for. If no room agrees with it, the mistake is
/// taken to be its own, and not that of every room in its folder.
fn settle_name(world: World, file: &FileId, field: &Field<String>, report: Reporter) -> String {
    let own = field.name();
    if let Some(name) =
        own.as_ref().filter(|name| world.zone_use_counts().has(zone_key(name).as_str()))
    {
        return name.clone();
    }
    let theirs =
        world.folder_uses().first(&file.folder().into()).map(|(_, used)| used.name.to_string());
    if let (Some((name, written)), Some(theirs)) = (own.as_ref().zip(field.at()), &theirs) {
        let message = format!("no room is in the zone {}", quote(name));
        let help = format!("did you mean `{theirs}`, as the rooms in this folder say?");
        report.error(Code::MissingZone, written.span, &message, &help);
    }
    theirs.or(own).unwrap_or_else(|| split(file.folder()).1.to_owned())
}

impl Linker<'_> {
    /// A root in the zone's own folder is left alone, because there the room's `zone` is the slip.
    fn check_root(&self, name: &str, root: &Field<RoomId>) {
        let file = root.get().and_then(|id| self.world.index().file(Kind::Room, id.0));
        let file = file.filter(|file| file.folder() != split(self.report.file).0);
        let other = file.and_then(|file| self.zone_written_in(file));
        if let Some(other) = other.filter(|other| zone_key(other) != zone_key(name)) {
            let message = format!("this room is in the zone {}", quote(&other));
            self.doubt(root, &message, &format!("name a room of {}", quote(name)));
        }
    }

    fn zone_written_in(&self, room_file: &FileId) -> Option<String> {
        self.world.definition::<format::Room>(room_file)?.source.file.zone.name()
    }

    /// Reads `closed`, and warns if the zone has a room that players cannot do without.
    fn is_closed(&self, name: &str, field: &Field<bool>) -> bool {
        if !field.or(false) {
            return false;
        }
        let is_inside = |id: &RoomId| {
            let file = self.world.index().file(Kind::Room, id.0);
            let zone = file.and_then(|file| self.zone_written_in(file));
            zone.is_some_and(|zone| zone_key(&zone) == zone_key(name))
        };
        if let Some(room) = self.world.rules().entry_rooms().find(is_inside) {
            let message = format!(
                "players start or come back to life in room {room}, so its zone stays open"
            );
            self.doubt(field, &message, "remove `closed`, or move that room to another zone");
        }
        true
    }

    fn reset_when(&self, file: &format::Zone) -> ResetWhen {
        match file.resetwhen.or(format::ResetWhen::Always) {
            format::ResetWhen::Always => ResetWhen::Always,
            format::ResetWhen::Empty => {
                if file.reset.is_absent() {
                    let message = "`resetwhen` does nothing in a zone without `reset`";
                    let help = "say how often it resets, as in `reset: 30 real minutes`";
                    self.doubt(&file.resetwhen, message, help);
                }
                ResetWhen::Empty
            }
            format::ResetWhen::Start => {
                let message = "`reset` does nothing in a zone with `resetwhen: start`";
                self.doubt(&file.reset, message, "remove one of the two");
                ResetWhen::Start
            }
        }
    }

    fn zone(&self, name: &str, file: &format::Zone) -> ZoneDraft {
        let autoscale = file.autoscale.get().and_then(|range| {
            let lowest = range.minimum.nonzero().or(range.maximum.nonzero())?;
            if range.maximum.nonzero().is_some_and(|highest| highest < lowest) {
                let message =
                    format!("`minimum` is above `maximum`, so every mob is level {lowest}");
                self.doubt(&range.minimum, &message, "swap the two numbers");
            }
            Some((lowest, range.maximum.or_zero().max(lowest)))
        });
        let reset_when = self.reset_when(file);
        ZoneDraft {
            zone: Zone {
                name: name.into(),
                rooms: Default::default(),
                root: self.optional_id(&file.roomid),
                reset: self.period(&file.reset).filter(|_| reset_when != ResetWhen::Start),
                reset_when,
                reset_message: self.text(&file.resetmessage),
                is_closed: self.is_closed(name, &file.closed),
                call_for_help: match file.callforhelp.or(format::CallForHelp::Range) {
                    format::CallForHelp::Range => CallForHelp::Range,
                    format::CallForHelp::Count => CallForHelp::Count,
                },
                autoscale,
                mutators: self.mutators(&file.mutators),
            },
            biome: self.biome_id(&file.defaultbiome),
            idle_messages: self.texts(&file.idlemessages),
            has_settings: true,
        }
    }
}
