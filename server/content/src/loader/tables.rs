//! Everything that one task can learn from the others.

use std::{collections::BTreeMap, sync::Arc};

use imbl::OrdSet;

use super::{
    World,
    reads::Questions,
    table::{Counts, Groups, Single, Table, Tracked, View},
};
use crate::{
    Biome, Buff, BuffId, Calendar, Diagnostic, Direction, InstalledGame, Item, ItemId, LootTable,
    Mob, MobId, Mutator, Pet, Quest, QuestId, Race, RaceId, Room, RoomId, Rules, Script,
    ScriptOwner, Skill, SkillFile, Slots, Spell, Wording, Zone, ZoneName,
    audit::{CommandLines, Region, RoomWarning, Route, Ways},
    files::{FileId, role::Role},
    format::{Kind, NamedKind},
    layout::Cell,
    link::{
        BagOutline, Colors, IdleMessages, RaceOutline, RoomDraft, ZoneDraft, ZoneSettings, ZoneUse,
    },
    yaml::At,
};

/// Declares [`Tables`], and for each table the method of [`World`] by which tasks read it.
macro_rules! tables {
    ($($(#[$doc:meta])* $name:ident: $shape:ty,)*) => {
        #[derive(Clone, Default)]
        pub(super) struct Tables {
            $(pub(super) $name: $shape,)*
        }

        #[allow(non_camel_case_types, reason = "each variant is named after a field")]
        pub(super) enum TableId {
            /// The bytes of the world's files, which no task states.
            files,
            $($name,)*
        }

        impl Tables {
            /// The questions to which `old` had another answer.
            pub(super) fn changes_since(&self, old: &Self) -> Questions {
                let mut changed = Questions::default();
                $(self.$name.changes_since(&old.$name, TableId::$name as u8, &mut changed);)*
                changed
            }
        }

        impl<'a> World<'a> {
            $(
                $(#[$doc])*
                #[allow(dead_code, reason = "some tables are read only as the finished world")]
                pub(crate) fn $name(self) -> <$shape as Tracked>::Reading<'a> {
                    let (table, asked) = (&self.loader.tables.$name, &self.output.asked);
                    <$shape>::read(View { table, id: TableId::$name as u8, asked })
                }
            )*
        }
    };
}

tables! {
    /// The subfolder that is evidently the world meant. If there is one, no file is read.
    inner_world: Single<Option<String>>,
    /// The files of each role that one task reads together, such as the help pages.
    listed: Groups<Role, FileId>,

    /// The playable files that give each id. The first of them defines it.
    claims: Groups<(Kind, i32), FileId>,
    /// Each definition's file with the id that it claims, by the hash of its path without the extension.
    stems: Groups<u64, (FileId, Option<i32>)>,
    /// How many files there are of each kind, even broken ones.
    kinds: Counts<Kind>,
    /// The files that hold another id than their names begin with, each with that id's line and value.
    renumbered: Groups<(Kind, i32), (FileId, u32, i32)>,
    /// The ids that a broken file may have been meant to define.
    excused: Counts<(Kind, i32)>,
    excused_kinds: Counts<Kind>,
    /// The files that give each word as their id. The first of them defines it.
    named_claims: Groups<(NamedKind, Arc<str>), FileId>,
    named_ids: Groups<NamedKind, Arc<str>>,
    /// The kinds with a file whose id is lost, so that nothing of theirs can be called missing.
    damaged_kinds: Counts<NamedKind>,

    quest_steps: Table<FileId, Arc<[String]>>,
    race_outlines: Table<FileId, Arc<RaceOutline>>,
    mob_levels: Table<FileId, i32>,
    bag_outlines: Table<FileId, Arc<BagOutline>>,
    /// The groups that mobs are in, in lower case. `None` stands for a list that could not be read.
    groups: Counts<Option<String>>,
    /// In lower case, with the names that spawn entries give.
    mob_names: Counts<String>,
    /// The words in the names of mobs and of items.
    name_words: Counts<(Kind, String)>,

    colors: Single<Colors>,
    patterns: Single<BTreeMap<String, Vec<u8>>>,
    slots: Single<Slots>,
    rules: Single<Rules>,
    /// Whether the world's settings file has errors.
    rules_are_faulty: Single<bool>,
    calendar: Single<Calendar>,
    /// The scripts that claim each owner, with `true` for a claim by id alone. The first is used.
    script_claims: Groups<Arc<ScriptOwner>, (bool, FileId)>,
    /// Every script that has an owner, including those that cannot be parsed.
    written_scripts: Table<ScriptOwner, Arc<Script>>,

    /// The rooms' files by the key of the zone that they name.
    zone_uses: Groups<Arc<str>, (FileId, Arc<ZoneUse>)>,
    /// The rooms' files that name a zone, by folder.
    folder_uses: Groups<Arc<str>, (FileId, Arc<ZoneUse>)>,
    /// How many rooms' files name each zone, by key.
    zone_use_counts: Counts<Arc<str>>,
    /// The files with settings for each zone, by key, with `true` for a block in a room's file.
    zone_claims: Groups<Arc<str>, (bool, FileId)>,
    zone_settings: Table<FileId, Arc<ZoneSettings>>,
    /// The key of the zone of each `zone-config.yaml`, by folder.
    folder_zones: Groups<Arc<str>, (FileId, Arc<str>)>,
    zone_drafts: Table<Arc<str>, Arc<ZoneDraft>>,
    /// By key, the first spelling of each zone that rooms name, and roughly how many name it.
    zone_spellings: Table<Arc<str>, Arc<(Arc<str>, u32)>>,
    /// By key, the zone that was probably meant in place of one that has no settings.
    zone_slips: Table<Arc<str>, Arc<str>>,
    zone_rooms: Table<ZoneName, OrdSet<RoomId>>,

    room_drafts: Table<RoomId, Arc<RoomDraft>>,
    /// The rooms that give their own places on the map.
    cells: Table<RoomId, (ZoneName, Cell)>,
    /// The direction from one room to another, if the way back is up or down.
    climbs: Table<(RoomId, RoomId), Direction>,
    /// For each room, the rooms whose files put a door on an exit that leads there.
    doors_into: Groups<RoomId, RoomId>,
    /// The idle messages of the rooms that others borrow from.
    lent_messages: Table<RoomId, Arc<IdleMessages>>,
    /// The rooms where each mob spawns.
    homes: Groups<MobId, RoomId>,
    /// The names of the exits of all rooms and mutators.
    exit_names: Counts<String>,
    taught: Counts<Skill>,

    zones: Table<ZoneName, Arc<Zone>>,
    rooms: Table<RoomId, Arc<Room>>,
    mobs: Table<MobId, Arc<Mob>>,
    items: Table<ItemId, Arc<Item>>,
    lights: Counts<ItemId>,
    buffs: Table<BuffId, Arc<Buff>>,
    races: Table<RaceId, Arc<Race>>,
    quests: Table<QuestId, Arc<Quest>>,
    /// The quests in which players talk to each mob, or hand it things.
    quest_speakers: Groups<MobId, QuestId>,
    scripts: Table<ScriptOwner, Arc<Script>>,
    biomes: Single<BTreeMap<String, Biome>>,
    mutators: Single<BTreeMap<String, Mutator>>,
    spells: Single<BTreeMap<String, Spell>>,
    pets: Single<BTreeMap<String, Pet>>,
    loot: Single<BTreeMap<String, LootTable>>,
    skill_files: Single<BTreeMap<Skill, SkillFile>>,
    wording: Single<Wording>,
    /// The aliases are kept apart from the rest of the wording, because every script's lint reads them.
    aliases: Single<BTreeMap<String, String>>,
    /// The minigames, by their position in the list that the loader was given.
    games: Table<usize, Arc<InstalledGame>>,

    /// The lock that each item's file says it opens.
    keys: Table<FileId, Arc<At<String>>>,
    command_lines: Table<FileId, Arc<CommandLines>>,
    /// The paths of the files of which linking has left a part out.
    damaged_in_linking: Counts<String>,
    /// Likewise, with the files in which the lint has found errors.
    damaged: Counts<String>,
    /// Each use of each feature that the engine lacks, by message.
    unsupported_uses: Groups<Arc<str>, Arc<Diagnostic>>,
    unsupported_counts: Counts<Arc<str>>,

    /// The rooms again, for the checks that depend only on their exits.
    ways: Table<RoomId, Ways>,
    /// The rooms that may be entered other than by an exit.
    ways_in: Counts<RoomId>,
    /// The rooms that may be left other than by an exit.
    ways_out: Counts<RoomId>,
    /// The mobs whose scripts may move a player.
    guides: Counts<MobId>,
    /// The rooms that may have lost an exit, or have one that was meant to lead elsewhere.
    doubtful: Counts<RoomId>,
    /// The walks that mobs are sent on, by the path of the file that says so.
    routes: Groups<Arc<str>, Arc<Route>>,
    regions: Table<ZoneName, Arc<Region>>,
    room_warnings: Groups<RoomId, Arc<RoomWarning>>,
}
