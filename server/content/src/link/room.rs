//! Rooms, with their exits, nouns and idle messages.

use std::{collections::BTreeMap, iter, sync::Arc};

use chitter_text::{Text, Tone, choose_from, quote};

use super::{
    definition,
    linker::{Linker, folded},
    written_id,
    zone::ZoneDraft,
};
use crate::{
    Container, Direction, Exit, Interval, MobId, Room, RoomId, Skill, Visibility,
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
const DEFAULT_SEARCH_DIFFICULTY: i32 = 10;
/// Past this, a search takes stats that hardly a player has.
const HARDEST_SEARCH: i32 = 40;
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
        let room = match self.zone_of_room(&file.zone) {
            Some(zone) => self.room(written_id(file), file, zone),
            None => self.room(written_id(file), file, &ZoneDraft::default()),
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
            room: Arc::new(room),
        }
    }

    fn room(&self, id: RoomId, file: &format::Room, zone: &ZoneDraft) -> Room {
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
            exits: self.exits(&file.exits),
            nouns,
            idle_messages: match idle_messages.is_empty() {
                true => zone.idle_messages.clone(),
                false => idle_messages,
            },
            spawns: self.spawns(file, &zone.zone, &containers),
            training: training.collect(),
            no_mobs: file.nomobs.or(false),
            biome: self.biome_id(&file.biome).or_else(|| zone.biome.clone()),
            map_symbol: file.mapsymbol.name(),
            map_legend: file.maplegend.name(),
            containers: containers.iter().map(|(name, it)| self.container(name, it)).collect(),
            mutators: self.mutators(&file.mutators),
            tags: file.tags.iter().map(|tag| folded(&tag.value)).chain(switched).collect(),
            signs: public.filter_map(|sign| self.text(&sign.value.displaytext)).collect(),
        }
    }

    pub(super) fn exits(&self, entries: &Entries<String, format::Exit>) -> Vec<Exit> {
        let exits = self.named(entries.iter()).into_iter();
        let mut exits: Vec<_> = exits.filter_map(|(name, exit)| self.exit(name, exit)).collect();
        exits.sort_by_cached_key(|exit| {
            let compass = Direction::from_name(&exit.name);
            (compass.is_none(), compass, exit.name.clone())
        });
        exits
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

    fn key_lock(&self, lock: &Lock) -> Option<crate::Lock> {
        Some(crate::Lock {
            relock: self
                .period(&lock.relockinterval)
                .unwrap_or(self.world.rules().period(DEFAULT_RELOCK)),
            traps: self.ids(&lock.trapbuffids),
            difficulty: lock.difficulty.nonzero().filter(|_| lock.sequence.is_absent())?,
        })
    }

    /// Entries under the names that players will type.
    fn named<'e, V: 'e>(
        &self,
        entries: impl Iterator<Item = &'e (At<String>, Field<V>)>,
    ) -> Vec<(At<String>, &'e Field<V>)> {
        let entries =
            entries.map(|(key, it)| (At { span: key.span, value: folded(&key.value) }, it));
        without_repeats(entries.collect(), self.report)
    }

    fn exit(&self, name: At<String>, field: &Field<format::Exit>) -> Option<Exit> {
        let blank = format::Exit::default();
        let exit = field.get().or(field.is_absent().then_some(&blank))?;
        let visibility = match exit.lock.get().and_then(|lock| self.search_difficulty(lock)) {
            Some(difficulty) => Visibility::Searchable(difficulty),
            None if exit.secret.or(false) => Visibility::Secret,
            None => Visibility::Open,
        };
        if visibility == Visibility::Open && exit.lock.is_absent() && !exit.secret.is_broken() {
            let message = "`foundmessage` is never shown, since this exit is not hidden";
            self.doubt(
                &exit.foundmessage,
                message,
                "add `secret: true`, or make it an `exitmessage`",
            );
        }
        let drawn = exit.mapdirection.parsed();
        Some(Exit {
            direction: drawn.map(|it| it.direction).or(Direction::from_name(&name.value)),
            length: drawn.map_or(1, |it| it.length),
            gap: drawn.is_some_and(|it| it.gap),
            visibility,
            message: self.text(&exit.exitmessage),
            found_message: self.text(&exit.foundmessage),
            lock: exit.lock.get().and_then(|lock| self.key_lock(lock)),
            to: self.room_id(exit.roomid.required("roomid", name.span, self.report)?)?,
            name: name.value,
        })
    }

    /// `None` for a lock that takes a key. A slip in `sequence` must not give the secret away.
    fn search_difficulty(&self, lock: &Lock) -> Option<i32> {
        if lock.sequence.is_absent() {
            return None;
        }
        if lock.difficulty.or_zero() > HARDEST_SEARCH {
            let help =
                format!("use {HARDEST_SEARCH} or less; the default is {DEFAULT_SEARCH_DIFFICULTY}");
            self.doubt(&lock.difficulty, "hardly any search will find this exit", &help);
        }
        Some(lock.difficulty.number().unwrap_or(DEFAULT_SEARCH_DIFFICULTY))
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
