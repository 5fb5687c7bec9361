//! What a room is stocked with.

use chitter_text::{closest, did_you_mean, quote};

use super::linker::{Linker, folded, nonzero};
use crate::{
    Gear, ItemCopy, MobId, MobSpawn, Period, Renewal, ResetWhen, Spawn, Spawned, Zone,
    format::{self, Amount, Count, ItemEntry, SpawnEntry, StashEntry},
    report::Code,
    yaml::{At, Field, List},
};

const ALWAYS: u32 = 100;
const DEFAULT_RESPAWN: Period = Period::RealSeconds(15 * 60);
const DEFAULT_STASH_DIFFICULTY: i32 = 2;

impl Linker<'_> {
    pub(super) fn spawns(
        &self,
        room: &format::Room,
        zone: &Zone,
        containers: &[(At<String>, &Field<format::Container>)],
    ) -> Vec<Spawn> {
        let names: Vec<_> = containers.iter().map(|(name, _)| name.value.as_str()).collect();
        let renewed = room.spawninfo.iter().flat_map(|it| self.spawn_entry(it, zone, &names));
        let mut spawns: Vec<_> = renewed.chain(self.loose(&room.items, &room.gold, None)).collect();
        spawns.extend(room.stash.iter().filter_map(|entry| self.stash_entry(entry)));
        for (name, file) in containers.iter().filter_map(|(name, it)| Some((name, it.get()?))) {
            // GoMud saves what a spawn entry has put in a container as if it were there once more.
            let is_renewed = |once: &Spawn| {
                spawns
                    .iter()
                    .any(|it| it.container == once.container && it.what.is_like(&once.what))
            };
            let mut once = self.loose(&file.items, &file.gold, Some(&name.value));
            once.retain(|it| !is_renewed(it));
            spawns.extend(once);
        }
        spawns
    }

    fn loose(
        &self,
        items: &List<ItemEntry>,
        gold: &Field<Amount>,
        within: Option<&str>,
    ) -> Vec<Spawn> {
        let once = |what| Spawn {
            container: within.map(str::to_owned),
            ..single(what, ALWAYS, Renewal::Never)
        };
        // The spawn takes over the copy's `chance` and `max`, so that it can tell why it is absent.
        let items = items.iter().filter_map(|entry| self.item_entry(entry)).map(|mut copy| {
            let (chance, max) = (copy.chance.take().unwrap_or(ALWAYS), copy.max.take());
            Spawn { chance, max, ..once(Spawned::Item(copy)) }
        });
        items.chain(gold.nonzero().map(Spawned::Gold).map(once)).collect()
    }

    /// An entry may bring both an item and gold, and so make two spawns.
    fn spawn_entry(
        &self,
        written: &At<SpawnEntry>,
        zone: &Zone,
        containers: &[&str],
    ) -> Vec<Spawn> {
        let entry = &written.value;
        let container = entry.container.get().map(|name| folded(name));
        if let Some((name, at)) = container.as_deref().zip(entry.container.at())
            && !containers.contains(&name)
        {
            let message = format!("this room has no container {}", quote(name));
            let help = closest(name, containers.iter().copied());
            let help = help.map_or("add it under `containers`".to_owned(), did_you_mean);
            self.report.error(Code::UnknownValue, at.span, &message, &help);
            return Vec::new();
        }
        let message = self.text(&entry.message);
        let Count(fewest, most) = entry.count.parsed().unwrap_or(Count(1, 1));
        let renewal = match zone.reset.is_some() || zone.reset_when == ResetWhen::Start {
            true => {
                let message = "`respawnrate` does nothing in a zone with `reset`";
                self.doubt(&entry.respawnrate, message, "remove it: this comes back at each reset");
                Renewal::AtReset
            }
            false => Renewal::After(self.period(&entry.respawnrate).unwrap_or(DEFAULT_RESPAWN)),
        };
        if zone.autoscale.is_none() && entry.levelmod.nonzero().is_some() {
            let message = "`levelmod` does nothing in a zone without `autoscale`";
            self.doubt(&entry.levelmod, message, "give the entry a `level` instead");
        }
        if entry.itemid.is_absent() {
            let message = "`contents` does nothing in an entry with no `itemid`";
            self.doubt(&entry.contents, message, "give the entry the `itemid` of a bag");
        }
        self.doubt_misplaced_keys(entry);
        let spawn = |what| Spawn {
            what,
            count: (fewest, most),
            chance: entry.chance.number().unwrap_or(ALWAYS),
            max: entry.max.number(),
            renewal,
            message: message.clone(),
            container: container.clone(),
        };
        self.spawned(written).into_iter().flatten().map(spawn).collect()
    }

    fn doubt_misplaced_keys(&self, entry: &SpawnEntry) {
        if !entry.mobid.is_absent() {
            return;
        }
        let help = "move it to an entry that has a `mobid`";
        self.doubt(&entry.items, "`items` is what a mob carries, and this entry has no mob", help);
        self.doubt(
            &entry.equipment,
            "`equipment` is what a mob wears, and this entry has no mob",
            help,
        );
        if entry.itemid.is_absent() {
            let message = "`max` counts a mob or an item, and this entry has neither";
            self.doubt(&entry.max, message, "remove it, or put `max` in the item's own file");
        }
    }

    fn spawned(&self, At { span, value: entry }: &At<SpawnEntry>) -> [Option<Spawned>; 2] {
        let broken = entry.mobid.is_broken() || entry.itemid.is_broken() || entry.gold.is_broken();
        match (nonzero(&entry.mobid), nonzero(&entry.itemid), entry.gold.nonzero()) {
            (Some(mob), None, None) => {
                return [self.id(mob).map(|id| self.mob_spawn(id, entry)), None];
            }
            (Some(mob), ..) => {
                let message = "this entry spawns a mob, so it cannot also have `itemid` or `gold`";
                let help = "start a new entry for them with `- `";
                self.report.error(Code::ConflictingKeys, mob.span, message, help);
            }
            (None, None, None) if broken => {}
            (None, None, gold) if !entry.loot.is_absent() && !broken => {
                let tables = Some(self.loot(&entry.loot)).filter(|it| !it.is_empty());
                return [tables.map(Spawned::Loot), gold.map(Spawned::Gold)];
            }
            (None, None, None) => {
                let help = "give it a `mobid`, an `itemid`, `gold` or `loot`";
                self.report.error(Code::MissingKey, *span, "this entry spawns nothing", help);
            }
            (None, item, gold) => {
                let copy = |id| ItemCopy {
                    contents: self.contents(id, &entry.contents),
                    loot: self.bag_loot(id, &entry.loot),
                    ..id.into()
                };
                return [
                    item.and_then(|it| self.id(it)).map(|id| Spawned::Item(copy(id))),
                    gold.map(Spawned::Gold),
                ];
            }
        }
        [None, None]
    }

    fn mob_spawn(&self, id: MobId, entry: &SpawnEntry) -> Spawned {
        Spawned::Mob(MobSpawn {
            id,
            level: entry.level.nonzero(),
            level_mod: entry.levelmod.or_zero(),
            force_hostile: entry.forcehostile.or(false),
            max_wander: entry.maxwander.nonzero(),
            name: entry.name.name(),
            script_tag: self.script_tag(id, &entry.scripttag),
            idle_commands: Some(self.commands(&entry.idlecommands)).filter(|it| !it.is_empty()),
            buffs: Some(self.ids(&entry.buffids)).filter(|it| !it.is_empty()),
            quest_flags: Some(self.tokens(&entry.questflags)).filter(|it| !it.is_empty()),
            gear: self.gear(entry),
        })
    }

    fn gear(&self, entry: &SpawnEntry) -> Option<Box<Gear>> {
        let worn = entry
            .equipment
            .iter()
            .filter_map(|(slot, copy)| Some((self.slot(slot)?, self.item_entry(copy.at()?)?)));
        let gear = Gear {
            items: entry.items.iter().filter_map(|copy| self.item_entry(copy)).collect(),
            equipment: worn.collect(),
            loot: self.loot(&entry.loot),
        };
        (gear != Gear::default()).then(|| Box::new(gear))
    }

    fn stash_entry(&self, At { span, value: entry }: &At<StashEntry>) -> Option<Spawn> {
        let item = self.id(entry.itemid.required("itemid", *span, self.report)?)?;
        let difficulty = entry.difficulty.number().unwrap_or(DEFAULT_STASH_DIFFICULTY);
        let chance = entry.chance.number().unwrap_or(ALWAYS);
        Some(single(Spawned::Stash { item, difficulty }, chance, Renewal::AtReset))
    }
}

fn single(what: Spawned, chance: u32, renewal: Renewal) -> Spawn {
    Spawn { what, count: (1, 1), chance, max: None, renewal, message: None, container: None }
}
