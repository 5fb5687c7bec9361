//! Where each item comes from.

use std::collections::{BTreeMap, BTreeSet};

use chitter_content::{ItemCopy, ItemId, MobId, QuestId, RoomId, ScriptOwner};

use crate::{
    fact::Fact,
    model::{Goods, Model},
};

/// One way in which a player may come by an item. What is in a bag has the bag's source.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Source {
    pub supplier: Supplier,
    pub renews: Renews,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Supplier {
    /// It spawns on the floor, in a container or in a stash.
    Room(RoomId),
    /// The mob carries or wears it.
    Mob(MobId),
    Shop(MobId),
    /// A container of this room makes it.
    Recipe(RoomId),
    /// A reward pays it, or a step provides it.
    Quest(QuestId),
    Script(ScriptOwner),
    /// The engine makes it, as it does a scribe's note.
    Engine,
}

/// Whether a player who has lost what a source gave can get another from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Renews {
    Yes,
    No,
    /// It depends on a script, on other items, or on how far a quest has got.
    Unknown,
}

/// Each possible item, with its sources.
pub(crate) fn of_items(model: &Model) -> BTreeMap<ItemId, Vec<Source>> {
    let possible = model.content.items.keys().filter(|&&it| model.holds(Fact::Seen(it)));
    let mut all = BTreeMap::from_iter(possible.map(|&item| (item, BTreeSet::new())));
    for supply in model.supplies.iter().filter(|it| it.needs.iter().all(|&it| model.holds(it))) {
        for item in items_in(model, supply.goods) {
            let mut source = supply.source.clone();
            let is_capped = model.content.items.get(&item).is_some_and(|it| it.max.is_some());
            // A copy that was sold or stored may keep the next from being made.
            if is_capped && source.renews == Renews::Yes {
                source.renews = Renews::Unknown;
            }
            all.get_mut(&item).map(|sources| sources.insert(source));
        }
    }
    all.into_iter().map(|(item, sources)| (item, Vec::from_iter(sources))).collect()
}

/// The items that some goods may come to, with what is inside them.
fn items_in<'a>(model: &Model<'a>, goods: Goods<'a>) -> BTreeSet<ItemId> {
    let inside = |contents: &'a [ItemCopy], tables: &'a [String]| {
        contents.iter().map(Goods::Copy).chain(tables.iter().map(|it| Goods::Table(it)))
    };
    let (mut items, mut tables, mut pending) = (BTreeSet::new(), BTreeSet::new(), vec![goods]);
    while let Some(goods) = pending.pop() {
        match goods {
            Goods::Item(id) if items.insert(id) => {
                let bag = model.content.items.get(&id).and_then(|it| it.bag.as_ref());
                pending.extend(bag.into_iter().flat_map(|it| inside(&it.contents, &it.loot)));
            }
            Goods::Copy(copy) => {
                pending.extend(inside(&copy.contents, &copy.loot).chain([Goods::Item(copy.id)]));
            }
            Goods::Table(name) if tables.insert(name) => {
                for entry in model.content.loot.get(name).into_iter().flat_map(|it| &it.entries) {
                    pending.extend(inside(entry.item.as_slice(), &entry.tables));
                }
            }
            Goods::Item(_) | Goods::Table(_) => {}
        }
    }
    items
}
