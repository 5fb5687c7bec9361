//! Works out which of a world's files a zone needs.

use std::collections::{BTreeMap, BTreeSet};

use chitter_content::{
    Skill, Zone,
    references::{Kind, NamedKind, Role, Target},
    zone_key,
};

use crate::{World, index::Source};

/// The key of a quest that names the mob who starts it.
const GIVER: &str = "giver";

/// The key of an item that names the lock that it opens.
const LOCK: &str = "keylockid";

/// A zone's rooms, and every definition that they lead to but the rooms of other zones.
pub(super) struct Needs<'w> {
    world: &'w World<'w>,
    zone: Target,
    /// The files of each definition.
    owned: BTreeMap<&'w Target, Vec<&'w str>>,
    pub(super) targets: BTreeSet<Target>,
    pub(super) paths: BTreeSet<&'w str>,
}

impl<'w> Needs<'w> {
    pub(super) fn of(world: &'w World, zone: &Zone) -> Self {
        let (owned, (targets, paths)) = (world.index.by_owner(), Default::default());
        let mut needs =
            Self { world, zone: Target::Zone(zone_key(&zone.name)), owned, targets, paths };
        needs.add(zone.rooms.iter().map(|id| Target::Id(Kind::Room, id.0)).collect());
        let settings = needs.files(|path, source| needs.is_zone_file(path, source));
        needs.paths.extend(&settings);
        needs.add(settings.into_iter().flat_map(|path| needs.needed_by(path)).collect());
        loop {
            let foreign = needs.named_elsewhere();
            let drawn = needs.files(|_, source| needs.belongs(source, &foreign));
            if drawn.is_empty() {
                break;
            }
            needs.add(drawn.iter().filter_map(|&path| world.index.0[path].owner.clone()).collect());
            needs.paths.extend(drawn);
        }
        while let Some(mob) = needs.missing_namesake() {
            needs.add(vec![mob]);
        }
        needs.paths.extend(needs.files(|_, source| needs.is_own_scenario(source)));
        needs
    }

    /// The files that are not needed yet, and fit a condition.
    fn files(&self, fits: impl Fn(&str, &Source) -> bool) -> Vec<&'w str> {
        let all = self.world.index.0.iter().map(|(path, source)| (&**path, source));
        all.filter(|(path, it)| !self.paths.contains(path) && fits(path, it))
            .map(|it| it.0)
            .collect()
    }

    fn add(&mut self, mut pending: Vec<Target>) {
        while let Some(target) = pending.pop() {
            let Some(paths) = self.owned.get(&target).filter(|_| !self.targets.contains(&target))
            else {
                continue;
            };
            let paths =
                Vec::from_iter(paths.iter().copied().filter(|path| !self.is_talk_elsewhere(path)));
            pending.extend(paths.iter().flat_map(|path| self.needed_by(path)));
            self.paths.extend(paths);
            self.targets.insert(target);
        }
    }

    fn needed_by(&self, path: &str) -> Vec<Target> {
        let mentions = self.world.index.0[path].mentions.iter();
        let needed = mentions.filter(|mention| match &mention.target {
            Target::Id(Kind::Room, _) | Target::Zone(_) | Target::MobName(_) => false,
            Target::Id(..) => mention.is_sure,
            // A file for one of the engine's skills is a rule of its world.
            Target::Word(NamedKind::Skill, id) => Skill::with_id(id).is_some_and(Skill::is_custom),
            Target::Word(NamedKind::Profession | NamedKind::CombatMessages, _) => false,
            Target::Word(NamedKind::Biome, _) => mention.is_sure,
            Target::Word(..) => true,
        });
        needed.map(|mention| mention.target.clone()).collect()
    }

    /// A mob that a needed file calls by name, if no needed mob has that name.
    fn missing_namesake(&self) -> Option<Target> {
        let mut named = self.paths.iter().flat_map(|&path| self.world.index.0[path].targets());
        named.find_map(|target| {
            let Target::MobName(name) = target else { return None };
            let mobs = self.world.loaded.content.mobs.values();
            let mobs = mobs.filter(|mob| mob.name.to_lowercase() == *name);
            let mobs = Vec::from_iter(mobs.map(|mob| Target::Id(Kind::Mob, mob.id.0)));
            mobs.first().cloned().filter(|_| !mobs.iter().any(|it| self.targets.contains(it)))
        })
    }

    /// Whether a file has the conversations of a mob whose home is in another zone.
    fn is_talk_elsewhere(&self, path: &str) -> bool {
        let folder = path.rsplit('/').nth(1).unwrap_or_default();
        self.world.index.0[path].is_conversation() && Target::Zone(zone_key(folder)) != self.zone
    }

    fn is_zone_file(&self, path: &str, source: &Source) -> bool {
        let folder = |path: &str| path.rsplit_once('/').map(|it| it.0.to_owned());
        let is_beside_rooms = || self.paths.iter().any(|room| folder(room) == folder(path));
        let name = source.targets().find(|it| matches!(it, Target::Zone(_)));
        source.role == Some(Role::Zone) && name.map_or_else(is_beside_rooms, |it| *it == self.zone)
    }

    /// What is named by files that stay behind, quests and scenarios apart.
    fn named_elsewhere(&self) -> BTreeSet<&'w Target> {
        let counts =
            |_: &str, it: &Source| !matches!(it.role, None | Some(Role::Definition(Kind::Quest)));
        self.files(counts).into_iter().flat_map(|path| self.world.index.0[path].targets()).collect()
    }

    /// Whether a definition belongs to the zone although nothing in the zone names it.
    fn belongs(&self, source: &Source, foreign: &BTreeSet<&Target>) -> bool {
        let mut own =
            source.mentions.iter().filter(|it| it.is_sure && self.targets.contains(&it.target));
        match source.role {
            Some(Role::Definition(Kind::Room | Kind::Mob)) => {
                source.targets().any(|it| *it == self.zone)
            }
            Some(Role::Definition(Kind::Item)) => own.any(|it| it.key == LOCK),
            Some(Role::Definition(Kind::Quest)) => own.any(|it| match it.target {
                Target::Id(Kind::Room, _) => true,
                Target::Id(Kind::Mob, _) if it.key == GIVER => true,
                Target::Id(Kind::Mob | Kind::Item, _) => !foreign.contains(&it.target),
                _ => false,
            }),
            _ => false,
        }
    }

    /// Whether a scenario starts in the zone, and names nothing that stays behind.
    fn is_own_scenario(&self, source: &Source) -> bool {
        source.role.is_none()
            && source.targets().any(|it| matches!(it, Target::Id(Kind::Room, _)))
            && source.targets().all(|it| self.targets.contains(it) || *it == self.zone)
    }
}
