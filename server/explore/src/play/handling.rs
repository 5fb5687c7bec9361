//! Takes, makes, buys and sells things.

use chitter_content::{Content, DoorState, ItemCopy, ItemId, LootTable, Spawned, Ware};
use chitter_game::Figure;

use super::Play;
use crate::{
    need::Need,
    plan::{Action, Move, Place, Spot},
};

impl Play<'_> {
    /// How to name an item in a scenario's check.
    pub(crate) fn item_in_check(&self, item: ItemId) -> String {
        let word = self.world().item_word(item);
        if word.starts_with('!') { format!("item {item}") } else { word }
    }

    /// Whether an item is in the room, or in a bag at hand.
    pub(crate) fn is_within_reach(&self, item: ItemId) -> bool {
        self.scene().is_some_and(|it| it.things.iter().any(|it| it.item == item))
            || self.view().is_some_and(|it| it.bags.iter().any(|bag| bag.items.contains(&item)))
    }

    /// Takes an item from wherever it is in the room, after waiting for it to spawn if need be.
    pub(super) fn take(&mut self, item: ItemId) -> Option<()> {
        if !self.is_within_reach(item) {
            let content = self.world().content();
            let limit =
                self.respawn_rounds(self.room()?, |it| spawned_items(content, it).contains(&item))?;
            self.wait_for(limit, None, |it| it.is_within_reach(item))?.then_some(())?;
        }
        let (had, gold, word) = (self.count(item), self.gold(), self.world().item_word(item));
        let things = self.scene()?.things.into_iter().filter(|it| it.item == item);
        match things.min_by_key(|it| (it.hidden, it.container.is_some())) {
            Some(thing) => {
                if thing.hidden.is_some() {
                    self.search()?;
                }
                self.get(&word, thing.container.as_deref())?;
            }
            None => self.unpack(item)?,
        }
        (self.count(item) > had || self.gold() > gold).then_some(())
    }

    fn get(&mut self, what: &str, container: Option<&str>) -> Option<()> {
        let Some(container) = container else { return self.type_line(format!("get {what}")) };
        self.open_container(container)?;
        self.type_line(format!("get {what} from {container}"))
    }

    fn open_container(&mut self, name: &str) -> Option<()> {
        self.open(name, |it| it.scene()?.shut.get(name).copied())
    }

    fn open_bag(&mut self, bag: ItemId) -> Option<()> {
        self.open(&self.world().item_word(bag), |it| {
            let mut bags = it.view()?.bags.into_iter();
            bags.find(|it| it.itemid == bag).map(|it| it.state).filter(|&it| it != DoorState::Open)
        })
    }

    fn unpack(&mut self, item: ItemId) -> Option<()> {
        let bag = self.view()?.bags.into_iter().find(|bag| bag.items.contains(&item))?.itemid;
        self.open_bag(bag)?;
        let [item, bag] = [item, bag].map(|it| self.world().item_word(it));
        self.type_line(format!("get {item} from {bag}"))
    }

    pub(super) fn put(&mut self, item: ItemId, spot: &Spot) -> Option<()> {
        let word = self.world().item_word(item);
        let line = match spot {
            Spot::Floor => format!("drop {word}"),
            Spot::Container(name) => {
                self.open_container(name).map(|()| format!("put {word} in {name}"))?
            }
            Spot::Bag(bag) => self
                .open_bag(*bag)
                .map(|()| format!("put {word} in {}", self.world().item_word(*bag)))?,
        };
        self.type_line(line)
    }

    pub(super) fn fill(&mut self, vessel: ItemId, source: ItemId) -> Option<()> {
        let [vessel, source] = [vessel, source].map(|it| self.world().item_word(it));
        self.type_line(format!("pour {vessel}"))?;
        self.type_line(format!("fill {vessel} from {source}"))
    }

    pub(super) fn take_gold(&mut self) -> Option<()> {
        let before = self.gold();
        for (container, _) in self.scene()?.heaps {
            self.succeeds(|it| it.get("gold", container.as_deref()));
        }
        (self.gold() > before).then_some(())
    }

    pub(super) fn craft(&mut self, container: &str, item: ItemId) -> Option<()> {
        let room = self.scene()?.room;
        let recipes = &room.container(container)?.recipes;
        let has_all = |parts: &[ItemId]| self.meets(&Need::Parts(parts.into())) == Some(true);
        let (_, parts) = recipes.iter().find(|(made, parts)| *made == item && has_all(parts))?;
        for &part in parts {
            self.put(part, &Spot::Container(container.to_owned()))?;
        }
        self.type_line(format!("use {container}"))?;
        self.is_within_reach(item).then_some(())?;
        self.take(item)
    }

    /// The gold that a move takes.
    pub(super) fn price_of(&self, made: &Move) -> Option<u64> {
        match (&made.action, &made.place) {
            (Action::Pay(gold) | Action::Earn(gold), _) => Some(*gold),
            (Action::Buy(ware), Place::Mob(kind)) => {
                let shop = &self.world().content().mobs.get(&kind.id)?.shop;
                let second_hand = || match ware {
                    Ware::Item(item) => Some(self.world().content().items.get(item)?.value),
                    _ => None,
                };
                let listed = shop.iter().find(|line| line.ware == *ware).map(|line| line.price);
                listed.or_else(second_hand).map(u64::from)
            }
            _ => None,
        }
    }

    pub(super) fn buy(&mut self, merchant: &Figure, ware: &Ware) -> Option<()> {
        let content = self.world().content();
        let is_stocked =
            |it: &Self| it.game.for_sale(merchant.instance).iter().any(|it| it.ware == *ware);
        let line = merchant.template.shop.iter().find(|line| line.ware == *ware);
        let restock = line.map_or(0, |it| it.restock.rounds(self.game.rules().round_ms) + 1);
        self.wait_for(restock.try_into().ok()?, None, is_stocked)?.then_some(())?;
        let name = match ware {
            Ware::Item(item) => self.world().item_word(*item),
            Ware::Buff(buff) => content.buffs.get(buff)?.name.to_lowercase(),
            Ware::Mercenary(mob) => content.mobs.get(mob)?.name.to_lowercase(),
            Ware::Pet(pet) => pet.clone(),
        };
        let before = self.view()?;
        self.type_line(format!("buy {name}{}", self.naming(merchant, "from")?))?;
        let after = self.view()?;
        (after.gold < before.gold || after.items != before.items || after.buffs != before.buffs)
            .then_some(())
    }

    pub(super) fn sell(&mut self, merchant: &Figure, item: ItemId) -> Option<()> {
        let before = self.gold();
        self.type_line(format!(
            "sell {}{}",
            self.world().item_word(item),
            self.naming(merchant, "to")?
        ))?;
        (self.gold() > before).then_some(())
    }

    /// The words that say which merchant is meant, where there are several.
    fn naming(&self, merchant: &Figure, preposition: &str) -> Option<String> {
        let merchants = self.scene()?.mobs.iter().filter(|it| !it.template.shop.is_empty()).count();
        Some(if merchants > 1 {
            format!(" {preposition} {}", self.mob_word(merchant)?)
        } else {
            String::new()
        })
    }
}

/// The items that a spawn entry may leave in its room.
pub(crate) fn spawned_items(content: &Content, what: &Spawned) -> Vec<ItemId> {
    match what {
        Spawned::Item(copy) => possible_items(content, [copy], &[]),
        Spawned::Stash { item, .. } => vec![*item],
        Spawned::Loot(tables) => possible_items(content, [], tables),
        Spawned::Mob(_) | Spawned::Gold(_) => Vec::new(),
    }
}

/// The items that some copies and loot tables may come to, with those in bags.
pub(crate) fn possible_items<'a>(
    content: &'a Content,
    copies: impl IntoIterator<Item = &'a ItemCopy>,
    tables: &'a [String],
) -> Vec<ItemId> {
    let (mut copies, mut tables) = (Vec::from_iter(copies), Vec::from_iter(tables));
    let (mut items, mut rolled) = (Vec::new(), Vec::new());
    while !copies.is_empty() || !tables.is_empty() {
        for copy in std::mem::take(&mut copies).into_iter().filter(|it| it.chance != Some(0)) {
            let is_new = !items.contains(&copy.id);
            items.extend(is_new.then_some(copy.id));
            let bag = content.items.get(&copy.id).and_then(|it| it.bag.as_deref());
            if let Some(bag) = bag.filter(|_| is_new || !copy.contents.is_empty()) {
                copies.extend(bag.contents_of(copy));
                tables.extend(bag.loot_of(copy));
            }
        }
        for name in std::mem::take(&mut tables) {
            let table = content.loot.get(name).filter(|_| !rolled.contains(&name));
            for entry in table.into_iter().flat_map(|it: &LootTable| &it.entries) {
                copies.extend(&entry.item);
                tables.extend(&entry.tables);
            }
            rolled.push(name);
        }
    }
    items
}
