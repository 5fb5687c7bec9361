//! What has changed between two versions of a world's definitions.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use crate::{
    BuffId, Content, Definitions, ItemId, MobId, QuestId, RaceId, RoomId, ScriptOwner, ZoneName,
};

/// The ids of the definitions that were added, changed or removed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Difference {
    /// A zone has changed if its settings have, or if it has gained or lost a room.
    pub zones: BTreeSet<ZoneName>,
    pub rooms: BTreeSet<RoomId>,
    pub mobs: BTreeSet<MobId>,
    pub items: BTreeSet<ItemId>,
    pub buffs: BTreeSet<BuffId>,
    pub races: BTreeSet<RaceId>,
    pub quests: BTreeSet<QuestId>,
    pub scripts: BTreeSet<ScriptOwner>,
    pub mutators: BTreeSet<String>,
    pub spells: BTreeSet<String>,
    pub pets: BTreeSet<String>,
    /// Whether anything else has changed, such as the palette, a help page or a minigame.
    pub others: bool,
}

impl Difference {
    /// Compares any two worlds by value. If one [`Loader`](crate::Loader) made both, this costs only
    /// as much as has changed, because the definitions that they share are skipped.
    pub fn between(old: &Content, new: &Content) -> Self {
        // Naming every field makes the compiler point here when `Content` gains one.
        let Content {
            zones,
            rooms,
            mobs,
            items,
            buffs,
            races,
            quests,
            scripts,
            palette,
            biomes,
            mutators,
            spells,
            pets,
            loot,
            skill_files,
            slots,
            // These follow from the items.
            lights: _,
            taught,
            calendar,
            wording,
            games,
        } = new;
        Self {
            zones: changed(&old.zones, zones),
            rooms: changed(&old.rooms, rooms),
            mobs: changed(&old.mobs, mobs),
            items: changed(&old.items, items),
            buffs: changed(&old.buffs, buffs),
            races: changed(&old.races, races),
            quests: changed(&old.quests, quests),
            scripts: changed(&old.scripts, scripts),
            mutators: changed_names(&old.mutators, mutators),
            spells: changed_names(&old.spells, spells),
            pets: changed_names(&old.pets, pets),
            others: differs(&old.palette, palette)
                || differs(&old.loot, loot)
                || differs(&old.biomes, biomes)
                || differs(&old.skill_files, skill_files)
                || differs(&old.slots, slots)
                || differs(&old.calendar, calendar)
                || differs(&old.wording, wording)
                || old.taught != *taught
                || old.games != *games,
        }
    }

    /// Treats every definition of either world as changed.
    pub fn everything(old: &Content, new: &Content) -> Self {
        let [mut all, new] = [old, new].map(|world| Self::between(&Content::default(), world));
        all.zones.extend(new.zones);
        all.rooms.extend(new.rooms);
        all.mobs.extend(new.mobs);
        all.items.extend(new.items);
        all.buffs.extend(new.buffs);
        all.races.extend(new.races);
        all.quests.extend(new.quests);
        all.scripts.extend(new.scripts);
        all.mutators.extend(new.mutators);
        all.spells.extend(new.spells);
        all.pets.extend(new.pets);
        Self { others: true, ..all }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

fn changed<K: Ord + Clone, V: PartialEq>(
    old: &Definitions<K, V>,
    new: &Definitions<K, V>,
) -> BTreeSet<K> {
    new.changed_since(old).cloned().collect()
}

fn changed_names<V: PartialEq>(
    old: &Arc<BTreeMap<String, V>>,
    new: &Arc<BTreeMap<String, V>>,
) -> BTreeSet<String> {
    if Arc::ptr_eq(old, new) {
        return BTreeSet::new();
    }
    old.keys().chain(new.keys()).filter(|&id| old.get(id) != new.get(id)).cloned().collect()
}

fn differs<T: PartialEq>(old: &Arc<T>, new: &Arc<T>) -> bool {
    !Arc::ptr_eq(old, new) && old != new
}
