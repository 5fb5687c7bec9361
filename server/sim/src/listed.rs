//! What some rooms' spawn entries could bring, however unlikely.

use std::collections::BTreeSet;

use chitter_content::{Content, ItemCopy, ItemId, MobId, RoomId, Spawned};

pub(crate) struct Listed {
    pub(crate) mobs: BTreeSet<MobId>,
    pub(crate) items: BTreeSet<ItemId>,
    /// The items that the mobs could carry or wear.
    pub(crate) carried: BTreeSet<ItemId>,
}

impl Listed {
    pub(crate) fn in_rooms(content: &Content, rooms: &[RoomId]) -> Self {
        let none = || Items { content, ids: BTreeSet::new(), tables: BTreeSet::new() };
        let (mut mobs, mut lying, mut carried) = (BTreeSet::new(), none(), none());
        for spawn in rooms.iter().flat_map(|room| &content.rooms[room].spawns) {
            match &spawn.what {
                Spawned::Mob(entry) => {
                    let mob = entry.amend(&content.mobs[&entry.id]);
                    mobs.insert(mob.id);
                    mob.items.iter().chain(mob.equipment.values()).for_each(|it| carried.copy(it));
                    carried.tables(&mob.loot);
                }
                Spawned::Item(copy) => lying.copy(copy),
                Spawned::Stash { item, .. } => lying.copy(&(*item).into()),
                Spawned::Loot(tables) => lying.tables(tables),
                Spawned::Gold(_) => {}
            }
        }
        Self { mobs, items: lying.ids, carried: carried.ids }
    }
}

/// Gathers items from copies and from loot tables.
struct Items<'a> {
    content: &'a Content,
    ids: BTreeSet<ItemId>,
    /// The tables that have been gone through.
    tables: BTreeSet<String>,
}

impl Items<'_> {
    fn copy(&mut self, copy: &ItemCopy) {
        self.ids.insert(copy.id);
        copy.contents.iter().for_each(|inner| self.copy(inner));
        self.tables(&copy.loot);
    }

    fn tables(&mut self, ids: &[String]) {
        for id in ids {
            let table = self.content.loot.get(id).filter(|_| self.tables.insert(id.clone()));
            for entry in table.into_iter().flat_map(|table| &table.entries) {
                entry.item.iter().for_each(|copy| self.copy(copy));
                self.tables(&entry.tables);
            }
        }
    }
}
