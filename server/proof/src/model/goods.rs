//! Items: what gives them, and what comes with them.

use chitter_content::{Item, ItemCopy, ItemId, Skill, references::Kind};

use super::Model;
use crate::{Renews, Source, Supplier, acts::Act, fact::Fact, logic::Basis};

#[derive(Clone, Copy)]
pub(crate) enum Goods<'a> {
    Item(ItemId),
    Copy(&'a ItemCopy),
    Table(&'a str),
}

/// Goods that a source gives if all its needs hold.
pub(crate) struct Supply<'a> {
    pub goods: Goods<'a>,
    pub needs: Vec<Fact<'a>>,
    pub source: Source,
}

impl<'a> Model<'a> {
    pub(super) fn supply(
        &mut self,
        goods: Goods<'a>,
        needs: &[Fact<'a>],
        source: Source,
        basis: Basis<'a>,
    ) {
        let is_on_floor = matches!(source.supplier, Supplier::Room(_));
        self.offer(goods, needs, is_on_floor, basis);
        self.supplies.push(Supply { goods, needs: needs.to_vec(), source });
    }

    pub(super) fn offer(
        &mut self,
        goods: Goods<'a>,
        needs: &[Fact<'a>],
        is_on_floor: bool,
        basis: Basis<'a>,
    ) {
        match goods {
            Goods::Table(name) => self.logic.add(Fact::Table(name), needs, basis),
            Goods::Item(id) => {
                let is_stuck =
                    is_on_floor && self.content.items.get(&id).is_some_and(cannot_be_taken);
                self.logic.add(
                    if is_stuck { Fact::Seen(id) } else { Fact::Held(id) },
                    needs,
                    basis,
                );
                self.rule(Fact::Made(id), &[]);
            }
            Goods::Copy(copy) if copy.chance == Some(0) => {}
            Goods::Copy(copy) => {
                self.offer(Goods::Item(copy.id), needs, is_on_floor, basis);
                self.fill(copy.id, (&copy.contents, &copy.loot), needs, basis);
            }
        }
    }

    fn fill(
        &mut self,
        bag: ItemId,
        (contents, tables): (&'a [ItemCopy], &'a [String]),
        needs: &[Fact<'a>],
        basis: Basis<'a>,
    ) {
        if contents.is_empty() && tables.is_empty() {
            return;
        }
        let needs = Vec::from_iter(needs.iter().copied().chain(self.add_lid(bag)));
        let goods =
            contents.iter().map(Goods::Copy).chain(tables.iter().map(|it| Goods::Table(it)));
        goods.for_each(|goods| self.offer(goods, &needs, false, basis));
    }

    pub(super) fn add_items(&mut self) {
        let content = self.content;
        for item in content.items.values() {
            let (held, seen) = ([Fact::Held(item.id)], [Fact::Seen(item.id)]);
            let basis = Basis::File(Kind::Item, item.id.0);
            self.rule(seen[0], &held);
            if cannot_be_taken(item) {
                self.loophole(held[0], &[seen[0], Fact::Done(Act::Lift)]);
            }
            if item.kind == Item::LOCKPICKS {
                self.rule(Fact::Picks, &held);
            }
            if let Some(bag) = &item.bag {
                self.fill(item.id, (&bag.contents, &bag.loot), &seen, basis);
            }
            if let Some(token) = &item.quest_token {
                self.grant(token, &held, basis);
            }
            if item.break_chance > 0 {
                self.supply_by_engine(self.rules.broken_item, seen[0]);
            }
        }
        self.supply_by_engine(self.rules.note_item, Fact::Skill(&Skill::Scribe));
        for (name, table) in content.loot.iter() {
            for entry in table.entries.iter().filter(|it| it.weight > 0) {
                let tables = entry.tables.iter().map(|it| Goods::Table(it));
                for goods in entry.item.iter().map(Goods::Copy).chain(tables) {
                    self.offer(goods, &[Fact::Table(name)], false, Basis::Engine);
                }
            }
        }
    }

    /// The item counts as made only if that can happen, as a world may have its id for anything.
    fn supply_by_engine(&mut self, item: ItemId, cause: Fact<'a>) {
        if self.content.items.contains_key(&item) {
            self.loophole(Fact::Held(item), &[cause]);
            self.loophole(Fact::Made(item), &[cause]);
            let source = Source { supplier: Supplier::Engine, renews: Renews::Unknown };
            self.supplies.push(Supply { goods: Goods::Item(item), needs: vec![cause], source });
        }
    }
}

fn cannot_be_taken(item: &Item) -> bool {
    item.is_fixed || item.gold > 0
}
