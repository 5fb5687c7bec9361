//! Which zones each mob appears in.

use std::collections::{BTreeMap, BTreeSet};

use chitter_content::{
    Loader, MobId, RoomId, ScriptOwner, Spawned, Ware, ZoneName,
    references::{Kind, Target},
};
use chitter_refactor::Index;

pub(super) struct Spawners<'a> {
    world: &'a Loader,
    index: Index,
    /// The zones whose spawn entries have each mob.
    entries: BTreeMap<MobId, BTreeSet<&'a ZoneName>>,
    scripts: BTreeMap<&'a str, &'a ScriptOwner>,
}

impl<'a> Spawners<'a> {
    pub(super) fn new(world: &'a Loader) -> Self {
        let content = &world.loaded().content;
        let mut entries = BTreeMap::<_, BTreeSet<_>>::new();
        for room in content.rooms.values() {
            for spawn in &room.spawns {
                if let Spawned::Mob(mob) = &spawn.what {
                    entries.entry(mob.id).or_default().insert(&room.zone);
                }
            }
        }
        let scripts = content.scripts.iter().map(|(owner, it)| (it.path.as_str(), owner)).collect();
        let index = Index::new(world.files(), content, &content.plugins());
        Self { world, index, entries, scripts }
    }

    pub(super) fn file_of(&self, mob: MobId) -> Option<String> {
        self.index.definition(&Target::Id(Kind::Mob, mob.0)).map(str::to_owned)
    }

    /// The zones whose spawn entries have a mob, whose merchants hire it out, or whose scripts name it.
    pub(super) fn zones_of(&self, mob: MobId) -> BTreeSet<&'a ZoneName> {
        let mobs = self.world.loaded().content.mobs.values();
        let sellers =
            mobs.filter(|it| it.shop.iter().any(|line| line.ware == Ware::Mercenary(mob)));
        let spawned = sellers.map(|it| it.id).chain([mob]).flat_map(|it| self.spawning(it));
        spawned.chain(self.scripting(mob)).collect()
    }

    /// The zones that have a room or a mob whose script names this mob, as one that summons it does.
    pub(super) fn scripting(&self, mob: MobId) -> BTreeSet<&'a ZoneName> {
        let places = self.index.places(self.world.files(), &Target::Id(Kind::Mob, mob.0), true);
        let owners = places.iter().filter_map(|place| self.scripts.get(place.file.as_str()));
        let zones = owners.flat_map(|owner| match owner {
            ScriptOwner::Room(room) => Vec::from_iter(self.zone_of(*room)),
            ScriptOwner::Mob(other, _) if *other != mob => self.spawning(*other).collect(),
            _ => Vec::new(),
        });
        zones.collect()
    }

    fn spawning(&self, mob: MobId) -> impl Iterator<Item = &'a ZoneName> {
        self.entries.get(&mob).into_iter().flatten().copied()
    }

    fn zone_of(&self, room: RoomId) -> Option<&'a ZoneName> {
        self.world.loaded().content.rooms.get(&room).map(|room| &room.zone)
    }
}
