//! Rooms, with their exits, nouns and idle messages.

use std::{collections::BTreeMap, iter, num::NonZeroU16, sync::Arc};

use chitter_text::{Text, Tone, choose_from, quote};

use super::{
    definition,
    door::DoorDraft,
    linker::{Linker, folded},
    written_id,
    zone::ZoneDraft,
};
use crate::{
    Container, Direction, Exit, Interval, MobId, Room, RoomFlag, RoomFlags, RoomId, Skill,
    audit::{Speaker, lint},
    files::FileId,
    format::{self, Lock},
    layout::Cell,
    loader::{Fact, World},
    report::{Code, Span},
    room_tag,
    yaml::{At, Entries, Field, without_repeats},
};

/// One game hour.
const DEFAULT_RELOCK: Interval = Interval::GAME_HOUR;
/// How many aliases in a row are followed. More is taken for a circle.
pub(super) const MAX_HOPS: usize = 8;

/// A room as its own file gives it, with what later stages need so as not to parse that file again.
#[derive(PartialEq)]
pub(crate) struct RoomDraft {
    pub room: Arc<Room>,
    /// Its place on the map, if it gives one.
    pub cell: Option<Cell>,
    /// The room whose idle messages it borrows.
    pub lender: Option<RoomId>,
    /// The mobs that its spawn entries name, even in entries that are left out.
    pub mobs: Box<[MobId]>,
    pub has_lost_exits: bool,
    pub id_span: Span,
    /// Where the name of each of the room's exits is written.
    pub exit_spans: Box<[Span]>,
    /// The doors that are written here, each with its exit's name.
    pub(super) doors: Box<[(String, DoorDraft)]>,
}

impl RoomDraft {
    /// Whether any of its exits can turn out to lead up or down.
    pub(crate) fn may_climb(&self) -> bool {
        let climbs = |exit: &Exit| matches!(exit.direction, Some(Direction::Up | Direction::Down));
        self.cell.is_some() || self.room.exits.iter().any(climbs)
    }
}

pub(crate) fn draft(world: World, file: &FileId) -> Option<()> {
    let draft = definition(world, file, |linker, id, room: &format::Room| {
        let lines = room.spawninfo.iter().flat_map(|entry| entry.value.idlecommands.iter());
        lint::state_command_lines(world, file, Speaker::SpawnedIn(id), lines);
        linker.room_draft(room)
    })?;
    world.state(Fact::RoomDraft(draft));
    Some(())
}

impl Linker<'_> {
    fn room_draft(&self, file: &format::Room) -> RoomDraft {
        let names = Vec::from_iter(
            file.exits.iter().map(|(name, _)| At { span: name.span, value: folded(&name.value) }),
        );
        lint::exit_names(self.world, self.report, self.text, &names);
        let (exits, doors) = self.exits(&file.exits);
        let room = match self.zone_of_room(&file.zone) {
            Some(zone) => self.room(file, exits, zone),
            None => self.room(file, exits, &ZoneDraft::default()),
        };
        let id_span = file.roomid.at().map_or(Span::FILE, |id| id.span);
        let span_of = |exit: &Exit| {
            names.iter().find(|name| name.value == exit.name).map_or(id_span, |name| name.span)
        };
        let [x, y, z] = [&file.mapx, &file.mapy, &file.mapz].map(|axis| axis.or_zero());
        RoomDraft {
            cell: file.hascoordinates.or(false).then_some(Cell { x, y, z }),
            lender: lender(file).and_then(|lender| self.room_id(&lender)),
            mobs: file
                .spawninfo
                .iter()
                .filter_map(|entry| entry.value.mobid.get().copied())
                .collect(),
            has_lost_exits: names.len() > room.exits.len(),
            id_span,
            exit_spans: room.exits.iter().map(span_of).collect(),
            doors: doors.into(),
            room: Arc::new(room),
        }
    }

    fn room(&self, file: &format::Room, exits: Vec<Exit>, zone: &ZoneDraft) -> Room {
        let id = written_id(file);
        let required = |key, field: &Field<String>| {
            field.required(key, Span::FILE, self.report).map(|text| self.markup(text))
        };
        let idle_messages = match lender(file) {
            Some(_) => Vec::new(),
            None => self.texts(&file.idlemessages),
        };
        let training = file.skilltraining.iter().filter_map(|(skill, range)| {
            let skill = self.skill(skill)?;
            let top = if skill.is_custom() { Skill::MAX_CUSTOM_LEVEL } else { Skill::MAX_LEVEL };
            let lowest = range.get().and_then(|it| self.skill_level(skill, &it.min)).unwrap_or(1);
            let highest =
                range.get().and_then(|it| self.skill_level(skill, &it.max)).unwrap_or(top);
            Some((skill, (lowest, highest.max(lowest))))
        });
        let containers = self.named(file.containers.iter());
        let switches = [
            (room_tag::BANK, &file.isbank),
            (room_tag::STORAGE, &file.isstorage),
            (room_tag::CHARACTER, &file.ischaracterroom),
            (room_tag::PVP, &file.pvp),
        ];
        let switched = switches.into_iter().filter(|it| it.1.or(false)).map(|it| it.0.to_owned());
        let public = file.sign.iter().filter(|sign| sign.value.visibleuserid.nonzero().is_none());
        let nouns = self.nouns(&file.nouns);
        let description = required("description", &file.description).unwrap_or_default();
        Room {
            id,
            file: self.report.file.to_owned(),
            zone: zone.zone.name.clone(),
            title: required("title", &file.title).unwrap_or_else(|| format!("Room {id}").into()),
            description: match nouns.is_empty() {
                true => description,
                false => description.highlight(Tone::Noun, |word| nouns.contains_key(word)),
            },
            exits,
            nouns,
            idle_messages: match idle_messages.is_empty() {
                true => zone.idle_messages.clone(),
                false => idle_messages,
            },
            spawns: self.spawns(file, &zone.zone, &containers),
            training: training.collect(),
            no_mobs: file.nomobs.or(false),
            flags: self.room_flags(file),
            max_players: file.maxplayers.number().and_then(NonZeroU16::new),
            biome: self.biome_id(&file.biome).or_else(|| zone.biome.clone()),
            map_symbol: file.mapsymbol.name(),
            map_legend: file.maplegend.name(),
            containers: containers.iter().map(|(name, it)| self.container(name, it)).collect(),
            mutators: self.mutators(&file.mutators),
            tags: file.tags.iter().map(|tag| folded(&tag.value)).chain(switched).collect(),
            signs: public.filter_map(|sign| self.text(&sign.value.displaytext)).collect(),
        }
    }

    fn room_flags(&self, file: &format::Room) -> RoomFlags {
        if let Some(lit) = file.lit.at().filter(|lit| lit.value && file.dark.or(false)) {
            let message = "a room cannot be both `dark` and `lit`; it is dark";
            self.report.error(Code::ConflictingKeys, lit.span, message, "remove one of them");
        }
        if file.peaceful.or(false) && file.pvp.or(false) {
            self.doubt(&file.pvp, "nobody fights in a `peaceful` room", "remove one of the two");
        }
        let key = |flag| match flag {
            RoomFlag::Peaceful => &file.peaceful,
            RoomFlag::Soundproof => &file.soundproof,
            RoomFlag::NoMagic => &file.nomagic,
            RoomFlag::NoTrack => &file.notrack,
            RoomFlag::NoTeleport => &file.noteleport,
            RoomFlag::Indoors => &file.indoors,
            RoomFlag::Dark => &file.dark,
            RoomFlag::Lit => &file.lit,
        };
        let set = |flags: RoomFlags, flag| flags.with(flag, key(flag).or(false));
        RoomFlag::ALL.into_iter().fold(RoomFlags::default(), set)
    }

    fn container(&self, name: &At<String>, field: &Field<format::Container>) -> Container {
        let recipes = field.get().into_iter().flat_map(|it| it.recipes.iter());
        let recipes = recipes.filter_map(|(made, parts)| {
            let found = self.ids(parts);
            let is_whole = !found.is_empty() && found.len() == parts.fields().count();
            Some((self.id(made)?, found)).filter(|_| is_whole)
        });
        let lock = field.get().and_then(|it| it.lock.get());
        if let Some(lock) = lock {
            self.doubt(&lock.sequence, "only an exit can be hidden", "remove `sequence`");
        }
        let lock = lock.and_then(|lock| self.key_lock(lock));
        Container { name: name.value.clone(), lock, recipes: recipes.collect() }
    }

    pub(super) fn key_lock(&self, lock: &Lock) -> Option<crate::Lock> {
        Some(crate::Lock {
            relock: self
                .period(&lock.relockinterval)
                .unwrap_or(self.world.rules().period(DEFAULT_RELOCK)),
            traps: self.ids(&lock.trapbuffids),
            difficulty: lock.difficulty.nonzero().filter(|_| lock.sequence.is_absent())?,
        })
    }

    /// Entries under the names that players will type.
    pub(super) fn named<'e, V: 'e>(
        &self,
        entries: impl Iterator<Item = &'e (At<String>, Field<V>)>,
    ) -> Vec<(At<String>, &'e Field<V>)> {
        let entries =
            entries.map(|(key, it)| (At { span: key.span, value: folded(&key.value) }, it));
        without_repeats(entries.collect(), self.report)
    }

    fn nouns(&self, entries: &Entries<String, String>) -> BTreeMap<String, Text> {
        let (mut texts, mut aliases) = (BTreeMap::new(), BTreeMap::new());
        // GoMud tells capitals apart, so its worlds have aliases such as `CELLS: :cells`.
        let is_alias_of_itself = |(noun, text): &&(At<String>, Field<String>)| {
            let other = text.get().and_then(|text| text.strip_prefix(':'));
            other.is_some_and(|other| other != noun.value && folded(other) == folded(&noun.value))
        };
        let named = self.named(entries.iter().filter(|entry| !is_alias_of_itself(entry)));
        for (noun, field) in &named {
            let Some(text) = field.required(&noun.value, noun.span, self.report) else { continue };
            if let Some(other) = text.value.strip_prefix(':') {
                aliases.insert(&noun.value, (folded(other), text.span));
            } else {
                texts.insert(noun.value.clone(), self.markup(text));
            }
        }
        let mut names: Vec<_> = named.iter().map(|(noun, _)| noun.value.as_str()).collect();
        names.sort_unstable();
        for (&noun, (other, at)) in &aliases {
            let hops =
                iter::successors(Some(other), |name| aliases.get(name).map(|alias| &alias.0));
            let end = hops.take(MAX_HOPS).last().unwrap_or(other);
            if let Some(text) = texts.get(end).cloned() {
                texts.insert(noun.clone(), text);
            } else if names.binary_search(&other.as_str()).is_err() {
                let message = format!("this room has no noun {}", quote(other));
                self.report.error(Code::MissingNoun, *at, &message, &choose_from(other, &names));
            } else if aliases.contains_key(end) {
                let message = "this alias leads only to other aliases";
                self.report.error(Code::MissingNoun, *at, message, "name a noun that has a text");
            }
        }
        texts
    }
}

/// The room whose idle messages this one borrows, by giving its id as the first of its own.
fn lender(room: &format::Room) -> Option<At<RoomId>> {
    let first = room.idlemessages.iter().next()?;
    Some(At { span: first.span, value: first.value.trim().parse().ok()? })
}
