//! Chooses the ids of new rooms, items and mobs, without going through those that exist.

use std::{
    collections::{BTreeSet, HashMap},
    iter,
};

use chitter_content::{Content, Difference, ItemId, Loader, MobId, RoomId, Subject};
use chitter_game::DefinitionId;
use rangemap::RangeInclusiveSet;

use crate::HeldIds;

/// GoMud keeps the ids from here up for weapons, armour and food.
const FIRST_BANDED_ITEM: i32 = 10_000;

/// The ids that a world defines, or that its files are evidently meant for. A new thing must not
/// inherit a stray script, or take the id of a file that fails to load.
pub(crate) struct UsedIds {
    /// The world that has been counted.
    world: Loader,
    rooms: Tally,
    items: Tally,
    mobs: Tally,
}

/// Ids, each with the number of reasons why it is in use.
#[derive(Default)]
struct Tally {
    reasons: HashMap<i32, i32>,
    runs: RangeInclusiveSet<i32>,
}

impl UsedIds {
    pub(crate) fn new(world: &Loader) -> Self {
        let [rooms, items, mobs] = Default::default();
        let mut used = Self { world: world.clone(), rooms, items, mobs };
        let loaded = world.loaded();
        let faulty = BTreeSet::from_iter(loaded.diagnostics.iter().map(|it| it.file.as_str()));
        let everything = Difference::between(&Content::default(), &loaded.content);
        used.count(world, &everything, world.files().paths_under(""), faulty, 1);
        used
    }

    /// Takes up another version of the world, at the cost of what differs.
    pub(crate) fn follow(&mut self, new: &Loader) {
        let old = self.world.clone();
        let difference = Difference::between(&old.loaded().content, &new.loaded().content);
        let changes = new.files().changes_since(old.files());
        let paths = || changes.keys().map(String::as_str);
        let mut faulty = new.loaded().diagnostics.files_changed_since(&old.loaded().diagnostics);
        faulty.extend(paths());
        for (world, step) in [(new, 1), (&old, -1)] {
            let present = paths().filter(|path| world.files().has(path));
            self.count(world, &difference, present, faulty.iter().copied(), step);
        }
        self.world = new.clone();
    }

    /// Counts these definitions, the names of the files at `paths`, and the text of those among
    /// `faulty` that give no room.
    fn count<'a>(
        &mut self,
        world: &Loader,
        ids: &Difference,
        paths: impl Iterator<Item = &'a str>,
        faulty: impl IntoIterator<Item = &'a str>,
        step: i32,
    ) {
        let content = &world.loaded().content;
        let rooms = ids.rooms.iter().filter(|id| content.rooms.contains_key(id));
        rooms.for_each(|id| self.rooms.add(id.0, step));
        let items = ids.items.iter().filter(|id| content.items.contains_key(id));
        items.for_each(|id| self.items.add(id.0, step));
        let mobs = ids.mobs.iter().filter(|id| content.mobs.contains_key(id));
        mobs.for_each(|id| self.mobs.add(id.0, step));
        for path in paths {
            room_id_in_name(path).into_iter().for_each(|id| self.rooms.add(id.0, step));
            id_in_name(path, "items/").into_iter().for_each(|id| self.items.add(id, step));
            id_in_name(path, "mobs/").into_iter().for_each(|id| self.mobs.add(id, step));
        }
        for path in faulty {
            ids_in_broken_room(world, path).into_iter().for_each(|id| self.rooms.add(id, step));
        }
    }
}

impl Tally {
    fn add(&mut self, id: i32, step: i32) {
        let reasons = self.reasons.entry(id).or_default();
        *reasons += step;
        if *reasons == 0 {
            self.reasons.remove(&id);
            self.runs.remove(id..=id);
        } else if *reasons == step {
            self.runs.insert(id..=id);
        }
    }

    /// The unused ids from `first` upwards.
    fn unused_from(&self, first: i32) -> impl Iterator<Item = i32> {
        let skip_run =
            |id: i32| self.runs.get(&id).map_or(Some(id), |run| run.end().checked_add(1));
        iter::successors(skip_run(first), move |id| skip_run(id.checked_add(1)?))
    }

    /// The unused ids above all those in use below `limit`.
    fn unused_past_all(&self, limit: i32) -> impl Iterator<Item = i32> {
        let highest = self.runs.iter().rev().find(|run| *run.start() < limit);
        self.unused_from(highest.map_or(1, |run| (*run.end()).clamp(1, limit - 1)))
    }
}

/// Gives ids that are not used, that no file refers to, and that no stored record holds.
pub(crate) struct FreeIds<'a> {
    pub(crate) used: &'a UsedIds,
    pub(crate) held: &'a HeldIds,
}

impl FreeIds<'_> {
    pub(crate) fn room_above(&self, near: RoomId) -> Option<RoomId> {
        // Room 0 stands for the start room.
        let mut ids = self.used.rooms.unused_from(near.0).filter(|&id| id != 0).map(RoomId);
        ids.find(|&id| self.is_free(Subject::Room(id), DefinitionId::Room(id)))
    }

    pub(crate) fn item(&self) -> Option<ItemId> {
        let rules = &self.used.world.loaded().rules;
        let ids = self.used.items.unused_past_all(FIRST_BANDED_ITEM).map(ItemId);
        ids.filter(|id| ![rules.note_item, rules.broken_item].contains(id))
            .find(|&id| self.is_free(Subject::Item(id), DefinitionId::Item(id)))
    }

    pub(crate) fn mob(&self) -> Option<MobId> {
        let rules = &self.used.world.loaded().rules;
        let ids = self.used.mobs.unused_past_all(i32::MAX).map(MobId);
        ids.filter(|id| ![rules.guide_mob, rules.alt_mob].contains(id))
            .find(|&id| self.is_free(Subject::Mob(id), DefinitionId::Mob(id)))
    }

    fn is_free(&self, subject: Subject, id: DefinitionId) -> bool {
        !self.used.world.loaded().diagnostics.names_missing(subject) && !self.held.contains(&id)
    }
}

/// The room id that a file's name begins with.
pub(crate) fn room_id_in_name(path: &str) -> Option<RoomId> {
    let name = path.strip_prefix("rooms/")?.rsplit('/').next()?;
    name.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}

fn id_in_name(path: &str, folder: &str) -> Option<i32> {
    path.strip_prefix(folder)?.rsplit('/').next()?.split(['-', '.']).next()?.parse().ok()
}

/// The ids that a room's file asks for, if it fails to load.
fn ids_in_broken_room(world: &Loader, path: &str) -> Vec<i32> {
    let is_broken = path.starts_with("rooms/")
        && world.loaded().diagnostics.in_file(path).next().is_some()
        && world.room_in(path).is_none();
    let Some(source) = is_broken.then(|| world.files().source(path)).flatten() else {
        return Vec::new();
    };
    let ids = source.lines().filter_map(|line| line.strip_prefix("roomid:"));
    ids.filter_map(|id| id.split_whitespace().next()?.parse().ok()).collect()
}
