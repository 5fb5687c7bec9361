//! What tasks find, and the tables in which each finding goes.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use super::{
    Task,
    table::{Counts, Edit},
    tables::Tables,
};
use crate::{
    Biome, Buff, Calendar, Diagnostic, Diagnostics, Direction, InstalledGame, Item, LootTable, Mob,
    MobId, Mutator, Pet, Quest, Race, Room, RoomId, Rules, Script, ScriptOwner, Skill, SkillFile,
    Slots, Spell, Wording, Zone,
    audit::{CommandLines, Region, RoomWarning, Route, Ways, words_in_name},
    files::{FileId, role::Role},
    format::{Kind, NamedKind},
    link::{
        BagOutline, Colors, IdleMessages, RaceOutline, RoomDraft, ZoneDraft, ZoneSettings, ZoneUse,
        folded, stem_hash,
    },
    report::is_damage,
    yaml::At,
};

/// Something that a task has found. The loader keeps each task's facts, so as to take them back when
/// the task runs again. The comments in `tables.rs` say what each one means.
#[derive(Clone, PartialEq)]
pub(crate) enum Fact {
    Listed(Role, FileId),
    /// A definition's file, with its id if it is playable.
    Definition(Kind, FileId, Option<i32>),
    /// The id in a file's name, and the line and value of the other id in the file.
    Renumbered(Kind, i32, FileId, u32, i32),
    Excused(Kind, i32),
    Named(NamedKind, Arc<str>, FileId),
    DamagedKind(NamedKind),
    QuestSteps(FileId, Arc<[String]>),
    RaceOutline(FileId, Arc<RaceOutline>),
    MobLevel(FileId, i32),
    BagOutline(FileId, Arc<BagOutline>),
    Group(Option<String>),
    MobName(String),

    Colors(Arc<Colors>),
    Patterns(Arc<BTreeMap<String, Vec<u8>>>),
    Slots(Arc<Slots>),
    Rules(Arc<Rules>, Arc<Calendar>),
    RulesAreFaulty,
    ScriptClaim(Arc<ScriptOwner>, bool, FileId),
    WrittenScript(Arc<ScriptOwner>, Arc<Script>),

    ZoneUse(FileId, Arc<ZoneUse>),
    /// This room's file has a block of settings for its zone.
    ZoneBlock(FileId),
    ZoneSettings(FileId, Arc<ZoneSettings>),
    ZoneDraft(Arc<str>, Arc<ZoneDraft>),
    ZoneSpelling(Arc<str>, Arc<(Arc<str>, u32)>),
    ZoneSlip(Arc<(Arc<str>, Arc<str>)>),

    RoomDraft(Arc<RoomDraft>),
    Climb(RoomId, RoomId, Direction),
    LentMessages(RoomId, Arc<IdleMessages>),

    Zone(Arc<Zone>),
    Room(Arc<Room>),
    Mob(Arc<Mob>),
    Item(Arc<Item>),
    Buff(Arc<Buff>),
    Race(Arc<Race>),
    Quest(Arc<Quest>),
    Script(Arc<ScriptOwner>, Arc<Script>),
    Biomes(Arc<BTreeMap<String, Biome>>),
    Mutators(Arc<BTreeMap<String, Mutator>>),
    Spells(Arc<BTreeMap<String, Spell>>),
    Pets(Arc<BTreeMap<String, Pet>>),
    Loot(Arc<BTreeMap<String, LootTable>>),
    SkillFiles(Arc<BTreeMap<Skill, SkillFile>>),
    Wording(Arc<Wording>),
    Game(usize, Arc<InstalledGame>),

    Key(FileId, Arc<At<String>>),
    CommandLines(FileId, Arc<CommandLines>),
    Diagnostic(Arc<Diagnostic>),
    Unsupported(Arc<Diagnostic>),

    WayIn(RoomId),
    WayOut(RoomId),
    Guide(MobId),
    Doubtful(RoomId),
    Route(Arc<str>, Arc<Route>),
    Region(Arc<str>, Arc<Region>),
    RoomWarning(RoomId, Arc<RoomWarning>),
}

/// The diagnostics of all tasks. Two tasks may find the same one, so each is counted.
#[derive(Clone, Default)]
pub(super) struct Found {
    counts: Counts<Arc<Diagnostic>>,
    pub(super) diagnostics: Diagnostics,
}

/// Enters one task's facts in the tables, or takes them out. One function does both, so that the two
/// cannot disagree.
pub(super) struct Ledger<'a> {
    pub(super) tables: &'a mut Tables,
    pub(super) found: &'a mut Found,
    /// A fact about a new room or zone adds the tasks that it needs, which have read nothing yet.
    pub(super) waiting: &'a mut BTreeSet<Task>,
}

impl Ledger<'_> {
    pub(super) fn enter(&mut self, edit: Edit, fact: &Fact, author: &Task) {
        let Self { tables, waiting, .. } = self;
        match fact {
            Fact::Listed(role, file) => tables.listed.edit(edit, *role, file.clone()),
            Fact::Definition(kind, file, id) => {
                tables.kinds.tally(edit, kind);
                tables.stems.edit(edit, stem_hash(file.stem()), (file.clone(), *id));
                if let Some(id) = *id {
                    tables.claims.edit(edit, (*kind, id), file.clone());
                    let rival = tables.claims.members((*kind, id)).nth(1);
                    waiting.extend(rival.map(|_| Task::DuplicateIds(*kind, id)));
                }
            }
            Fact::Renumbered(kind, named, file, line, id) => {
                tables.renumbered.edit(edit, (*kind, *named), (file.clone(), *line, *id));
            }
            Fact::Excused(kind, id) => {
                tables.excused.tally(edit, &(*kind, *id));
                tables.excused_kinds.tally(edit, kind);
            }
            Fact::Named(kind, id, file) => {
                tables.named_claims.edit(edit, (*kind, id.clone()), file.clone());
                tables.named_ids.edit(edit, *kind, id.clone());
            }
            Fact::DamagedKind(kind) => _ = tables.damaged_kinds.tally(edit, kind),
            Fact::QuestSteps(file, steps) => tables.quest_steps.edit(edit, file, steps),
            Fact::RaceOutline(file, race) => tables.race_outlines.edit(edit, file, race),
            Fact::MobLevel(file, level) => tables.mob_levels.edit(edit, file, level),
            Fact::BagOutline(file, bag) => tables.bag_outlines.edit(edit, file, bag),
            Fact::Group(group) => _ = tables.groups.tally(edit, group),
            Fact::MobName(name) => {
                tables.mob_names.tally(edit, name);
                self.enter_name(edit, Kind::Mob, name);
            }

            Fact::Colors(colors) => tables.colors.edit(edit, colors),
            Fact::Patterns(patterns) => tables.patterns.edit(edit, patterns),
            Fact::Slots(slots) => tables.slots.edit(edit, slots),
            Fact::Rules(rules, calendar) => {
                tables.rules.edit(edit, rules);
                tables.calendar.edit(edit, calendar);
            }
            Fact::RulesAreFaulty => tables.rules_are_faulty.edit(edit, &Arc::new(true)),
            Fact::ScriptClaim(owner, is_weak, file) => {
                tables.script_claims.edit(edit, owner.clone(), (*is_weak, file.clone()));
                waiting.insert(Task::Script(owner.clone()));
            }
            Fact::WrittenScript(owner, script) => {
                tables.written_scripts.edit(edit, owner, script);
                waiting.insert(Task::LintScript(owner.clone()));
            }

            Fact::ZoneUse(file, used) => {
                tables.zone_uses.edit(edit, used.key.clone(), (file.clone(), used.clone()));
                if used.is_written {
                    tables.folder_uses.edit(
                        edit,
                        used.folder.clone(),
                        (file.clone(), used.clone()),
                    );
                    tables.zone_use_counts.tally(edit, &used.key);
                }
                waiting.insert(Task::DraftZone(used.key.clone()));
            }
            Fact::ZoneBlock(file) => _ = waiting.insert(Task::ZoneSettings(file.clone())),
            Fact::ZoneSettings(file, settings) => {
                let (key, is_block) = (&settings.key, file.role() != Some(Role::Zone));
                tables.zone_settings.edit(edit, file, settings);
                tables.zone_claims.edit(edit, key.clone(), (is_block, file.clone()));
                if !is_block {
                    tables.folder_zones.edit(
                        edit,
                        file.folder().into(),
                        (file.clone(), key.clone()),
                    );
                }
                waiting.insert(Task::DraftZone(key.clone()));
            }
            Fact::ZoneDraft(key, draft) => {
                tables.zone_drafts.edit(edit, key, draft);
                waiting.extend([Task::ZoneSpelling(key.clone()), Task::Zone(key.clone())]);
            }
            Fact::ZoneSpelling(key, spelling) => tables.zone_spellings.edit(edit, key, spelling),
            Fact::ZoneSlip(slip) => tables.zone_slips.edit(edit, &slip.0, &slip.1),

            Fact::RoomDraft(draft) => self.enter_room_draft(edit, draft),
            Fact::Climb(from, to, way) => tables.climbs.edit(edit, &(*from, *to), way),
            Fact::LentMessages(room, lent) => tables.lent_messages.edit(edit, room, lent),

            Fact::Zone(zone) => {
                tables.zones.edit(edit, &zone.name, zone);
                waiting
                    .extend([Task::Directions(zone.name.clone()), Task::Region(zone.name.clone())]);
            }
            Fact::Room(room) => {
                tables.rooms.edit(edit, &room.id, room);
                tables.ways.edit(edit, &room.id, &Ways(room.clone()));
            }
            Fact::Mob(mob) => tables.mobs.edit(edit, &mob.id, mob),
            Fact::Item(item) => {
                tables.items.edit(edit, &item.id, item);
                if item.light.is_some() {
                    tables.lights.tally(edit, &item.id);
                }
                self.enter_name(edit, Kind::Item, &folded(&item.name));
                self.enter_name(edit, Kind::Item, &folded(&item.simple_name));
            }
            Fact::Buff(buff) => tables.buffs.edit(edit, &buff.id, buff),
            Fact::Race(race) => tables.races.edit(edit, &race.id, race),
            Fact::Quest(quest) => {
                tables.quests.edit(edit, &quest.id, quest);
                for mob in quest.speakers() {
                    tables.quest_speakers.edit(edit, mob, quest.id);
                }
                waiting.insert(Task::CheckQuest(quest.id));
            }
            Fact::Script(owner, script) => tables.scripts.edit(edit, owner, script),
            Fact::Biomes(biomes) => tables.biomes.edit(edit, biomes),
            Fact::Mutators(mutators) => {
                tables.mutators.edit(edit, mutators);
                for exit in mutators.values().flat_map(|mutator| &mutator.exits) {
                    tables.exit_names.tally(edit, &exit.name);
                }
            }
            Fact::Spells(spells) => tables.spells.edit(edit, spells),
            Fact::Pets(pets) => tables.pets.edit(edit, pets),
            Fact::Loot(loot) => tables.loot.edit(edit, loot),
            Fact::SkillFiles(files) => tables.skill_files.edit(edit, files),
            Fact::Wording(wording) => {
                tables.wording.edit(edit, wording);
                tables.aliases.edit(edit, &Arc::new(wording.aliases.clone()));
            }
            Fact::Game(position, game) => tables.games.edit(edit, position, game),

            Fact::Key(file, lock) => {
                tables.keys.edit(edit, file, lock);
                waiting.insert(Task::Key(file.clone()));
            }
            Fact::CommandLines(file, lines) => {
                tables.command_lines.edit(edit, file, lines);
                waiting.insert(Task::LintCommands(file.clone()));
            }
            Fact::Diagnostic(diagnostic) => self.enter_diagnostic(edit, diagnostic, author),
            Fact::Unsupported(diagnostic) => {
                let message = Arc::<str>::from(diagnostic.message.as_str());
                tables.unsupported_uses.edit(edit, message.clone(), diagnostic.clone());
                tables.unsupported_counts.tally(edit, &message);
                waiting.insert(Task::Unsupported(message));
            }

            Fact::WayIn(room) => _ = tables.ways_in.tally(edit, room),
            Fact::WayOut(room) => _ = tables.ways_out.tally(edit, room),
            Fact::Guide(mob) => {
                tables.guides.tally(edit, mob);
                waiting.insert(Task::Guide(*mob));
            }
            Fact::Doubtful(room) => _ = tables.doubtful.tally(edit, room),
            Fact::Route(path, route) => {
                tables.routes.edit(edit, path.clone(), route.clone());
                waiting.insert(Task::Routes(path.clone()));
            }
            Fact::Region(zone, region) => tables.regions.edit(edit, zone, region),
            Fact::RoomWarning(room, warning) => {
                tables.room_warnings.edit(edit, *room, warning.clone());
                waiting.insert(Task::PlaceWarnings(*room));
            }
        }
    }

    fn enter_name(&mut self, edit: Edit, kind: Kind, name: &str) {
        for word in words_in_name(name) {
            self.tables.name_words.tally(edit, &(kind, word.to_owned()));
        }
    }

    fn enter_room_draft(&mut self, edit: Edit, draft: &Arc<RoomDraft>) {
        let (Self { tables, waiting, .. }, room) = (self, &draft.room);
        tables.room_drafts.edit(edit, &room.id, draft);
        let members = tables.zone_rooms.0.entry(room.zone.clone()).or_default();
        match edit {
            Edit::Add => members.insert(room.id),
            Edit::Remove => members.remove(&room.id),
        };
        if members.is_empty() {
            tables.zone_rooms.0.remove(&room.zone);
        }
        if let Some(cell) = draft.cell {
            tables.cells.edit(edit, &room.id, &(room.zone.clone(), cell));
        }
        for exit in &room.exits {
            tables.exit_names.tally(edit, &exit.name);
        }
        let behind_doors = room.exits.iter().filter(|exit| exit.door.is_some()).map(|exit| exit.to);
        for beyond in BTreeSet::from_iter(behind_doors) {
            tables.doors_into.edit(edit, beyond, room.id);
        }
        for skill in room.training.keys() {
            tables.taught.tally(edit, skill);
        }
        for &mob in &draft.mobs {
            tables.homes.edit(edit, mob, room.id);
        }
        waiting.insert(Task::Room(room.id));
        waiting.extend(draft.may_climb().then_some(Task::Climbs(room.id)));
        waiting.extend(draft.lender.map(Task::LendMessages));
        waiting.extend(draft.has_lost_exits.then(|| Task::Doubts(room.file.as_str().into())));
    }

    fn enter_diagnostic(&mut self, edit: Edit, diagnostic: &Arc<Diagnostic>, author: &Task) {
        match (edit, self.found.counts.tally(edit, diagnostic)) {
            (Edit::Add, 1) => self.found.diagnostics.insert(Diagnostic::clone(diagnostic)),
            (Edit::Remove, 0) => self.found.diagnostics.remove(diagnostic),
            _ => {}
        }
        if is_damage(diagnostic) {
            self.tables.damaged.tally(edit, &diagnostic.file);
            if author.is_linking() {
                self.tables.damaged_in_linking.tally(edit, &diagnostic.file);
            }
            self.waiting.insert(Task::Doubts(diagnostic.file.as_str().into()));
        }
    }
}
