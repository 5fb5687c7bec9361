//! The steps of loading.

use std::{mem, sync::Arc};

use super::World;
use crate::{
    MobId, QuestId, RoomId, ScriptOwner, ZoneName, audit,
    files::{FileId, role::Role},
    format::{Kind, NamedKind},
    link, report, scan,
};

/// One step of loading, which is a pure function of what it reads from the [`World`].
///
/// Each variant is a stage, and the stages run in the order written here. A task may read only the
/// tables that earlier stages fill. It must also cope with its file, room or zone being gone.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Task {
    Scan(FileId),
    DuplicateIds(Kind, i32),
    Colors,
    Patterns,
    Slots,
    Rules,
    ClaimScript(FileId),
    Script(Arc<ScriptOwner>),
    ZoneSettings(FileId),
    /// This task and the next are given a zone's key.
    DraftZone(Arc<str>),
    ZoneSpelling(Arc<str>),
    Named(NamedKind),
    Wording,
    Buff(FileId),
    Race(FileId),
    Quest(FileId),
    /// Items are priced by their buffs.
    Item(FileId),
    /// Mobs take after their races and wares.
    Mob(FileId),
    DraftRoom(FileId),
    Climbs(RoomId),
    LendMessages(RoomId),
    Room(RoomId),
    /// This task is given a zone's key.
    Zone(Arc<str>),
    Game(usize),
    Key(FileId),

    LintAliases,
    LintCommands(FileId),
    LintScript(Arc<ScriptOwner>),
    CheckQuest(QuestId),
    /// This task is given the message that all uses of one feature share.
    Unsupported(Arc<str>),

    // The remaining stages check geography. They only ever warn, so an edit need not wait for them.
    Entrances,
    Guide(MobId),
    Directions(ZoneName),
    /// This task and the next are given a file's path.
    Doubts(Arc<str>),
    Routes(Arc<str>),
    Region(ZoneName),
    Reach,
    LockedDoors,
    LockedBags,
    PlaceWarnings(RoomId),
}

impl Task {
    /// The tasks that every world needs, whatever files it has.
    pub(super) fn of_world(games: usize) -> impl Iterator<Item = Self> {
        let single = [
            Self::Colors,
            Self::Patterns,
            Self::Slots,
            Self::Rules,
            Self::Wording,
            Self::LintAliases,
            Self::Entrances,
            Self::Reach,
            Self::LockedDoors,
            Self::LockedBags,
        ];
        let named = NamedKind::ALL.iter().copied().map(Self::Named);
        single.into_iter().chain(named).chain((0..games).map(Self::Game))
    }

    /// The tasks that a file needs. The facts that these state bring on the others.
    pub(super) fn of_file(file: FileId) -> impl Iterator<Item = Self> {
        let link: Option<fn(FileId) -> Self> = match file.role() {
            Some(Role::Definition(Kind::Room)) => Some(Self::DraftRoom),
            Some(Role::Definition(Kind::Mob)) => Some(Self::Mob),
            Some(Role::Definition(Kind::Item)) => Some(Self::Item),
            Some(Role::Definition(Kind::Buff)) => Some(Self::Buff),
            Some(Role::Definition(Kind::Race)) => Some(Self::Race),
            Some(Role::Definition(Kind::Quest)) => Some(Self::Quest),
            Some(Role::Zone) => Some(Self::ZoneSettings),
            Some(Role::Script(_)) => Some(Self::ClaimScript),
            _ => None,
        };
        link.map(|task| task(file.clone())).into_iter().chain([Self::Scan(file)])
    }

    pub(super) fn shares_stage_with(&self, other: &Self) -> bool {
        mem::discriminant(self) == mem::discriminant(other)
    }

    pub(super) fn is_scanning(&self) -> bool {
        *self < Self::Colors
    }

    pub(super) fn is_linking(&self) -> bool {
        *self < Self::LintAliases
    }

    pub(super) fn is_geography(&self) -> bool {
        *self >= Self::Entrances
    }

    /// Gives `None` if it stopped early because there was nothing more to do.
    pub(super) fn run(&self, world: World) -> Option<()> {
        match self {
            Self::Scan(file) => scan::file(world, file),
            Self::DuplicateIds(kind, id) => scan::duplicates(world, *kind, *id),
            Self::Colors => link::palette::link(world),
            Self::Patterns => link::named::link_patterns(world),
            Self::Slots => link::slots::link(world),
            Self::Rules => link::rules::link(world),
            Self::ClaimScript(file) => link::script::find_owner(world, file),
            Self::Script(owner) => link::script::link(world, owner),
            Self::ZoneSettings(file) => link::zone_settings::link(world, file),
            Self::DraftZone(key) => link::zone::draft(world, key),
            Self::ZoneSpelling(key) => link::zone::find_slip(world, key),
            Self::Named(kind) => link::named::link(world, *kind),
            Self::Wording => link::wording::link(world),
            Self::Buff(file) => link::buff::link(world, file),
            Self::Race(file) => link::race::link(world, file),
            Self::Quest(file) => link::quest::link(world, file),
            Self::Item(file) => link::item::link(world, file),
            Self::Mob(file) => link::mob::link(world, file),
            Self::DraftRoom(file) => link::room::draft(world, file),
            Self::Climbs(room) => link::neighbours::offer_climbs(world, *room),
            Self::LendMessages(room) => link::neighbours::lend_messages(world, *room),
            Self::Room(room) => link::neighbours::finish_room(world, *room),
            Self::Zone(key) => link::zone::finish(world, key),
            Self::Game(position) => link::game(world, *position),
            Self::Key(file) => link::item::check_key(world, file),
            Self::LintAliases => audit::lint::aliases(world),
            Self::LintCommands(file) => audit::lint::command_lines(world, file),
            Self::LintScript(owner) => audit::lint::script(world, owner),
            Self::CheckQuest(id) => audit::quests::check(world, *id),
            Self::Unsupported(message) => report::sum_up_unsupported(world, message),
            Self::Entrances => audit::reach::state_entrances(world),
            Self::Guide(mob) => audit::reach::follow_guide(world, *mob),
            Self::Directions(zone) => audit::directions::check(world, zone),
            Self::Doubts(path) => audit::doubts::gather(world, path),
            Self::Routes(path) => audit::routes::check(world, path),
            Self::Region(zone) => audit::region::summarise(world, zone),
            Self::Reach => audit::reach::check(world),
            Self::LockedDoors => audit::locked_doors::check(world),
            Self::LockedBags => audit::locked_bags::check(world),
            Self::PlaceWarnings(room) => audit::place_warnings(world, *room),
        }
    }
}
