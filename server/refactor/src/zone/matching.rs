//! Decides what each definition in an archive becomes in the world that takes it.

use std::collections::{BTreeMap, BTreeSet};

use chitter_content::{
    RaceId,
    references::{Kind, NamedKind, Target, leading_id},
};
use chitter_editing::HeldIds;
use chitter_game::DefinitionId;

use crate::{Refusal, World, renumber::MAX_ID, rewrite::Renames, rules::default_rules};

/// Rooms that must move keep their distances, and start a new hundred.
const BLOCK: i64 = 100;

/// These have a meaning for players, or for a whole world, so the world's own is used if it has
/// one of the same name.
const COMMON: [NamedKind; 4] =
    [NamedKind::Biome, NamedKind::Skill, NamedKind::Spell, NamedKind::Pet];

#[derive(Default)]
pub(super) struct Matching {
    pub(super) renames: Renames,
    /// The archive's definitions that are added.
    pub(super) added: BTreeSet<Target>,
    /// Those for which the world has one of the same name that is not the same.
    pub(super) replaced: BTreeSet<Target>,
}

/// Each definition's files.
type Files<'w> = BTreeMap<&'w Target, Vec<&'w str>>;

impl Matching {
    /// `outside` says what becomes of the rooms that the archive names and does not have.
    pub(super) fn new(
        zone: &World,
        world: &World,
        held: &HeldIds,
        outside: Renames,
    ) -> Result<Self, Refusal> {
        let (theirs, ours) = (zone.index.by_owner(), world.index.by_owner());
        let mut matching = Self { renames: outside, ..Self::default() };
        let is_same = |target: &Target| {
            let texts = |world: &World, files: &Files| {
                let paths = files.get(target).into_iter().flatten();
                let paths = paths.filter(|path| !world.index.0[**path].is_conversation());
                Vec::from_iter(
                    paths.filter_map(|path| Some(world.files.source(path)?.into_owned())),
                )
            };
            BTreeSet::from_iter(texts(zone, &theirs)) == BTreeSet::from_iter(texts(world, &ours))
        };
        let mut same = Vec::new();
        for &target in theirs.keys() {
            if let Some(namesake) = namesake(target, zone, world, &ours) {
                matching.replaced.extend((!is_same(target)).then(|| target.clone()));
                matching.renames.set(target, &namesake);
            } else if !matches!(target, Target::Id(Kind::Room, _)) && is_same(target) {
                same.push(target);
            } else {
                matching.added.insert(target.clone());
            }
        }
        // A file that reads the same is another thing if what it names is.
        let differs = |matching: &Self, target: &Target| {
            let mut named = theirs[target].iter().flat_map(|&path| zone.index.0[path].targets());
            named.any(|it| matching.added.contains(it) || matching.renames.of(it) != *it)
        };
        while let Some(place) = same.iter().position(|target| differs(&matching, target)) {
            matching.added.insert(same.swap_remove(place).clone());
        }
        Kind::ALL.into_iter().try_for_each(|kind| matching.choose_ids(kind, zone, world, held))?;
        matching.choose_words(&theirs, &ours);
        Ok(matching)
    }

    /// Gives each added thing of a kind its own id if that is free, and else a new one.
    fn choose_ids(
        &mut self,
        kind: Kind,
        zone: &World,
        world: &World,
        held: &HeldIds,
    ) -> Result<(), Refusal> {
        let of_kind = |target: &Target| match *target {
            Target::Id(its, id) if its == kind => Some(id),
            _ => None,
        };
        let mut taken = used_ids(world, kind);
        taken.extend(held.iter().filter_map(held_target).filter_map(|it| of_kind(&it)));
        let own = Vec::from_iter(self.added.iter().filter_map(of_kind));
        // What the archive names and lacks must not come to mean something that this world has.
        let defined = BTreeSet::from_iter(zone.index.0.values().filter_map(|it| it.owner.as_ref()));
        let named = zone.index.0.values().flat_map(|source| source.targets());
        let lacked = named.filter(|it| !defined.contains(it) && !self.renames.0.contains_key(it));
        let lacked = lacked.filter_map(of_kind).filter(|&id| id > 0);
        let all = BTreeSet::from_iter(own.iter().copied().chain(lacked));
        let (Some(&lowest), true) = (all.first(), all.iter().any(|id| taken.contains(id))) else {
            return Ok(());
        };
        let highest =
            |ids: &BTreeSet<i32>| i64::from(ids.range(..=MAX_ID).last().map_or(0, |&it| it.max(0)));
        let shift = (highest(&taken) / BLOCK + 1 - i64::from(lowest).div_euclid(BLOCK)) * BLOCK;
        let mut unused = highest(&taken).max(highest(&all))..;
        for &old in all.iter().filter(|id| kind == Kind::Room || taken.contains(id)) {
            let new = if kind == Kind::Room {
                Some(i64::from(old) + shift)
            } else {
                unused.next().map(|it| it + 1)
            };
            let new = new.and_then(|it| i32::try_from(it).ok()).filter(|&it| it <= MAX_ID);
            let full =
                || Refusal(format!("there are no free {} ids above this world's", kind.name()));
            self.renames.set(&Target::Id(kind, old), &Target::Id(kind, new.ok_or_else(full)?));
        }
        Ok(())
    }

    /// Adds a number to each added thing's name that the world has already.
    fn choose_words(&mut self, theirs: &Files, ours: &Files) {
        for target in self.added.iter().filter(|it| ours.contains_key(it)) {
            let Target::Word(kind, word) = target else { continue };
            let mut others = (2..).map(|number| Target::Word(*kind, format!("{word}-{number}")));
            let free = others.find(|it| !ours.contains_key(it) && !theirs.contains_key(it));
            free.into_iter().for_each(|free| self.renames.set(target, &free));
        }
    }
}

/// The world's own definition that stands in for one of the archive's, whatever its file says.
fn namesake(target: &Target, zone: &World, world: &World, ours: &Files) -> Option<Target> {
    let content = &world.loaded.content;
    match target {
        Target::Id(Kind::Race, id) => {
            let name = &zone.loaded.content.races.get(&RaceId(*id))?.name;
            let race = content.races.values().find(|it| it.name.eq_ignore_ascii_case(name))?;
            Some(Target::Id(Kind::Race, race.id.0))
        }
        Target::Word(NamedKind::Biome, id) => {
            // A world's first biome file would take the place of all the built-in biomes.
            let has_own = ours.keys().any(|it| matches!(it, Target::Word(NamedKind::Biome, _)));
            (!has_own || content.biomes.contains_key(id)).then(|| target.clone())
        }
        // A spell that only files name can take another id, and so go on doing what it did.
        Target::Word(NamedKind::Spell, _)
            if !zone.index.mentions().any(|(_, it)| it.target == *target && !it.is_sure) =>
        {
            None
        }
        Target::Word(kind, _) if COMMON.contains(kind) => {
            ours.contains_key(target).then(|| target.clone())
        }
        _ => None,
    }
}

/// The ids that a world's files have, name or are named after, and those that its rules would take.
fn used_ids(world: &World, kind: Kind) -> BTreeSet<i32> {
    let sources = world.index.0.values();
    let named = sources.flat_map(|it| it.targets().chain(&it.owner)).filter_map(|it| match *it {
        Target::Id(its, id) if its == kind => Some(id),
        _ => None,
    });
    let in_names = world.files.paths_under(kind.folder()).filter_map(leading_id);
    named.chain(in_names).chain(default_rules(world, kind).flat_map(|(_, ids)| ids)).collect()
}

fn held_target(id: &DefinitionId) -> Option<Target> {
    Some(match id {
        DefinitionId::Room(id) => Target::Id(Kind::Room, id.0),
        DefinitionId::Mob(id) => Target::Id(Kind::Mob, id.0),
        DefinitionId::Item(id) => Target::Id(Kind::Item, id.0),
        DefinitionId::Buff(id) => Target::Id(Kind::Buff, id.0),
        DefinitionId::Race(id) => Target::Id(Kind::Race, id.0),
        DefinitionId::Quest(id) => Target::Id(Kind::Quest, id.0),
        _ => return None,
    })
}
