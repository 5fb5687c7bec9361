//! Loot tables, and the keys that name them.

use std::collections::BTreeMap;

use chitter_text::quote;

use super::{linker::Linker, named::each};
use crate::{
    ItemCopy, LootEntry, LootTable,
    format::{self, Count, GoldRange, NamedKind},
    loader::World,
    report::{Code, Span},
    yaml::{At, List},
};

/// A table, with where it and each of its entries are written.
struct Draft {
    table: LootTable,
    span: Span,
    entry_spans: Vec<Span>,
}

/// The most that one roll of a table can come to.
#[derive(Clone, Copy, Default)]
struct Extent {
    drawn: u64,
    depth: u32,
}

pub(super) fn tables(world: World) -> BTreeMap<String, LootTable> {
    let drafts = each(world, NamedKind::Loot, |linker, _, file| linker.loot_table(file));
    let mut survey = Survey { world, drafts, extents: BTreeMap::new() };
    for id in Vec::from_iter(survey.drafts.keys().cloned()) {
        survey.measure(&id, 1);
    }
    survey.drafts.into_iter().map(|(id, draft)| (id, draft.table)).collect()
}

/// Follows tables into the tables that they name, to find circles and excess.
struct Survey<'a> {
    world: World<'a>,
    drafts: BTreeMap<String, Draft>,
    /// A table has `None` while it is being measured.
    extents: BTreeMap<String, Option<Extent>>,
}

impl Survey<'_> {
    /// Returns `None` for a table that leads here, or that lies too deep.
    fn measure(&mut self, id: &str, level: u32) -> Option<Extent> {
        if let Some(&known) = self.extents.get(id) {
            return known.filter(|it| level + it.depth <= LootTable::DEEPEST + 1);
        } else if level > LootTable::DEEPEST {
            return None;
        }
        let Some((mut draft, file)) =
            self.drafts.remove(id).zip(self.world.file_of(NamedKind::Loot, id))
        else {
            return Some(Extent::default());
        };
        self.extents.insert(id.to_owned(), None);
        let (report, mut most) = (self.world.report_on(file.path()), Extent::default());
        for (entry, &span) in draft.table.entries.iter_mut().zip(&draft.entry_spans) {
            let mut drawn = 1_u64;
            let named = entry.item.as_mut().map_or(&mut entry.tables, |item| &mut item.loot);
            named.retain(|other| {
                let Some(extent) = self.measure(other, level + 1) else {
                    let (other, deepest) = (quote(other), LootTable::DEEPEST);
                    let message = format!(
                        "the loot table {other} leads back here, or more than {deepest} tables deep"
                    );
                    let help = "name a table that does not, or list its entries here";
                    report.error(Code::ConflictingKeys, span, &message, help);
                    return false;
                };
                drawn = drawn.saturating_add(extent.drawn);
                most.depth = most.depth.max(extent.depth);
                true
            });
            most.drawn = most.drawn.max(drawn.saturating_mul(entry.count.1.into()));
        }
        let drawn = most.drawn.saturating_mul(draft.table.rolls.1.into());
        if drawn > LootTable::MOST_DRAWN.into() {
            let limit = LootTable::MOST_DRAWN;
            let message = format!("this table can make {drawn} draws, and stops at {limit}");
            let help = "lower `rolls` or `count`, here or in the tables that it names";
            report.warning(Code::DoubtfulValue, draft.span, &message, help);
        }
        let extent = Some(Extent { drawn, depth: most.depth + 1 });
        self.drafts.insert(id.to_owned(), draft);
        self.extents.insert(id.to_owned(), extent);
        extent
    }
}

impl Linker<'_> {
    /// The ids of the loot tables that exist.
    pub(super) fn loot(&self, list: &List<String>) -> Vec<String> {
        list.iter().filter_map(|id| self.by_name(NamedKind::Loot, id)).collect()
    }

    fn loot_table(&self, file: &format::LootTable) -> Draft {
        let span = file.lootid.at().map_or(Span::FILE, |id| id.span);
        file.entries.required("entries", span, self.report);
        let entries = Vec::from_iter(file.entries.iter().map(|entry| self.loot_entry(entry)));
        if entries.iter().all(|entry| entry.weight == 0) {
            let message = "no entry has any weight, so this table gives nothing";
            self.doubt(&file.entries, message, "add an entry with a `weight` of 1 or more");
        }
        let Count(fewest, most) = file.rolls.parsed().unwrap_or(Count(1, 1));
        let entry_spans = file.entries.iter().map(|entry| entry.span).collect();
        Draft { table: LootTable { rolls: (fewest, most), entries }, span, entry_spans }
    }

    /// A faulty entry keeps its weight, so that a slip makes no rare thing common.
    fn loot_entry(&self, At { span, value: entry }: &At<format::LootEntry>) -> LootEntry {
        let gives = !(entry.itemid.is_absent() && entry.gold.is_absent() && entry.loot.is_absent());
        let is_nothing = entry.nothing.or(false);
        if gives && is_nothing {
            let message = "this entry has `nothing: true`, so it cannot also give something";
            let help = "remove `nothing`, or start a new entry for it with `- `";
            self.report.error(Code::ConflictingKeys, *span, message, help);
        } else if !gives && !is_nothing && !entry.nothing.is_broken() {
            let help = "give it an `itemid`, `gold` or `loot`, or write `nothing: true`";
            self.report.error(Code::MissingKey, *span, "this entry gives nothing", help);
        }
        let item = entry.itemid.at().and_then(|id| self.id(id)).map(|id| ItemCopy {
            uses: entry.uses.nonzero(),
            writing: self.text(&entry.blob).and(entry.blob.get().cloned()),
            loot: self.bag_loot(id, &entry.loot),
            ..id.into()
        });
        let Count(fewest, most) = entry.count.parsed().unwrap_or(Count(1, 1));
        let GoldRange(least_gold, most_gold) = entry.gold.parsed().unwrap_or(GoldRange(0, 0));
        LootEntry {
            weight: entry.weight.number().unwrap_or(1),
            count: if is_nothing { (0, 0) } else { (fewest, most) },
            item,
            gold: (least_gold, most_gold),
            tables: if entry.itemid.is_absent() { self.loot(&entry.loot) } else { Vec::new() },
        }
    }
}
