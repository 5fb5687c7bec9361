//! The items that can be had in a room, by any luck and any means.

use std::collections::BTreeSet;

use crate::{ItemCopy, ItemId, MobId, RoomId, Spawned, Ware, loader::World};

pub(super) struct Stock<'a> {
    world: World<'a>,
    items: BTreeSet<ItemId>,
    /// The mobs and loot tables whose items have been added. Tables may lead to one another.
    mobs: BTreeSet<MobId>,
    tables: BTreeSet<&'a str>,
    /// A kind of bag whose contents cannot be had.
    sealed: Option<ItemId>,
}

impl<'a> Stock<'a> {
    pub(super) fn new(world: World<'a>) -> Self {
        Self {
            world,
            items: BTreeSet::new(),
            mobs: BTreeSet::new(),
            tables: BTreeSet::new(),
            sealed: None,
        }
    }

    /// A stock to which nothing inside this kind of bag is added.
    pub(super) fn outside(world: World<'a>, bag: ItemId) -> Self {
        Self { sealed: Some(bag), ..Self::new(world) }
    }

    pub(super) fn has(&self, item: ItemId) -> bool {
        self.items.contains(&item)
    }

    /// Adds an item, with what a new one holds if it is a bag.
    pub(super) fn add_item(&mut self, id: ItemId) {
        let item = self.world.items().all().get(&id).filter(|_| self.items.insert(id));
        if let Some(bag) =
            item.and_then(|item| item.bag.as_ref()).filter(|_| self.sealed != Some(id))
        {
            self.add_copies(&bag.contents);
            self.add_tables(&bag.loot);
        }
    }

    /// Adds what any quest provides or pays.
    pub(super) fn add_quests(&mut self) {
        for quest in self.world.quests().all().values() {
            let rewards = quest.steps.iter().map(|step| &step.rewards).chain([&quest.rewards]);
            self.add_copies(rewards.flat_map(|it| &it.items));
            quest.steps.iter().filter_map(|step| step.provides).for_each(|it| self.add_item(it));
        }
    }

    pub(super) fn add_room(&mut self, room: RoomId) {
        let Some(room) = self.world.rooms().all().get(&room) else { return };
        let recipes = room.containers.iter().flat_map(|container| &container.recipes);
        recipes.for_each(|&(made, _)| self.add_item(made));
        for spawn in &room.spawns {
            match &spawn.what {
                Spawned::Mob(mob) => {
                    self.add_mob(mob.id);
                    if let Some(gear) = &mob.gear {
                        self.add_copies(gear.items.iter().chain(gear.equipment.values()));
                        self.add_tables(&gear.loot);
                    }
                }
                Spawned::Item(copy) => self.add_copies([copy]),
                Spawned::Stash { item, .. } => self.add_item(*item),
                Spawned::Loot(tables) => self.add_tables(tables),
                Spawned::Gold(_) => {}
            }
        }
    }

    pub(super) fn add_mob(&mut self, id: MobId) {
        let Some(mob) = self.world.mobs().all().get(&id).filter(|_| self.mobs.insert(id)) else {
            return;
        };
        self.add_copies(mob.items.iter().chain(mob.equipment.values()));
        self.add_tables(&mob.loot);
        for line in &mob.shop {
            match line.ware {
                Ware::Item(item) => self.add_item(item),
                Ware::Mercenary(mob) => self.add_mob(mob),
                Ware::Buff(_) | Ware::Pet(_) => {}
            }
        }
    }

    pub(super) fn add_copies(&mut self, copies: impl IntoIterator<Item = &'a ItemCopy>) {
        let mut waiting = Vec::from_iter(copies);
        while let Some(copy) = waiting.pop() {
            self.add_item(copy.id);
            if self.sealed != Some(copy.id) {
                self.add_tables(&copy.loot);
                waiting.extend(&copy.contents);
            }
        }
    }

    fn add_tables(&mut self, ids: &'a [String]) {
        for id in ids {
            let table = self.world.loot().get(id).filter(|_| self.tables.insert(id));
            for entry in table.into_iter().flat_map(|table| &table.entries) {
                self.add_copies(&entry.item);
                self.add_tables(&entry.tables);
            }
        }
    }
}
