//! What a room is stocked with.

use super::linker::{Linker, nonzero};
use crate::{
    MobId, MobSpawn, Period, Renewal, Spawn, Spawned, Zone,
    format::{self, Count, SpawnEntry, StashEntry},
    report::Code,
    yaml::At,
};

const ALWAYS: u32 = 100;
const DEFAULT_RESPAWN: Period = Period::RealSeconds(15 * 60);
const DEFAULT_STASH_DIFFICULTY: i32 = 2;

impl Linker<'_> {
    pub(super) fn spawns(&self, room: &format::Room, zone: &Zone) -> Vec<Spawn> {
        let renewed = room.spawninfo.iter().flat_map(|entry| self.spawn_entry(entry, zone));
        let items = room.items.iter().filter_map(|entry| self.item_entry(entry)).map(Spawned::Item);
        let loose = items.chain(room.gold.nonzero().map(Spawned::Gold));
        renewed
            .chain(loose.map(|what| single(what, ALWAYS, Renewal::Never)))
            .chain(room.stash.iter().filter_map(|entry| self.stash_entry(entry)))
            .collect()
    }

    /// An entry may bring both an item and gold, and so make two spawns.
    fn spawn_entry(&self, written: &At<SpawnEntry>, zone: &Zone) -> Vec<Spawn> {
        let entry = &written.value;
        let message = self.text(&entry.message);
        let Count(fewest, most) = entry.count.parsed().unwrap_or(Count(1, 1));
        let renewal = match zone.reset {
            Some(_) => {
                let message = "`respawnrate` does nothing in a zone with `reset`";
                self.doubt(&entry.respawnrate, message, "remove it: this comes back at each reset");
                Renewal::AtReset
            }
            None => Renewal::After(self.period(&entry.respawnrate).unwrap_or(DEFAULT_RESPAWN)),
        };
        if zone.autoscale.is_none() && entry.levelmod.nonzero().is_some() {
            let message = "`levelmod` does nothing in a zone without `autoscale`";
            self.doubt(&entry.levelmod, message, "give the entry a `level` instead");
        }
        let spawn = |what| Spawn {
            what,
            count: (fewest, most),
            chance: entry.chance.number().unwrap_or(ALWAYS),
            renewal,
            message: message.clone(),
        };
        self.spawned(written).into_iter().flatten().map(spawn).collect()
    }

    fn spawned(&self, At { span, value: entry }: &At<SpawnEntry>) -> [Option<Spawned>; 2] {
        if let Some(container) = entry.container.at() {
            let feature = "`container` in a spawn entry";
            self.report.unsupported(feature, container.span, "this entry spawns nothing");
            return [None, None];
        }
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
            (None, None, None) => {
                let help = "give it a `mobid`, an `itemid` or `gold`";
                self.report.error(Code::MissingKey, *span, "this entry spawns nothing", help);
            }
            (None, item, gold) => {
                return [
                    item.and_then(|it| self.id(it)).map(Spawned::Item),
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
        })
    }

    fn stash_entry(&self, At { span, value: entry }: &At<StashEntry>) -> Option<Spawn> {
        let item = self.id(entry.itemid.required("itemid", *span, self.report)?)?;
        let difficulty = entry.difficulty.number().unwrap_or(DEFAULT_STASH_DIFFICULTY);
        let chance = entry.chance.number().unwrap_or(ALWAYS);
        Some(single(Spawned::Stash { item, difficulty }, chance, Renewal::AtReset))
    }
}

fn single(what: Spawned, chance: u32, renewal: Renewal) -> Spawn {
    Spawn { what, count: (1, 1), chance, renewal, message: None }
}
