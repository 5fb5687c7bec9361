//! Checks the balance checklists. A broken checklist is left out, and nothing else is affected.

use std::collections::BTreeMap;

use chitter_minigame::{Catalog, Fault, Folder, Place};
use chitter_text::{choose_from, count, quote};

use super::Checker;
use crate::defs::{Checklist, Dungeon, Enemy, Item, Slot, Source};

impl<F: Folder> Checker<'_, F> {
    pub(super) fn checklist(
        &self,
        at: &Place,
        list: Checklist,
        dungeons: &Catalog<Dungeon>,
        enemies: &Catalog<Enemy>,
        items: &Catalog<Item>,
    ) -> Option<Checklist> {
        let deepest = dungeons.check(&list.dungeon, &at.key("dungeon"), self.0)?.floors.len();
        let worn = [Slot::Weapon, Slot::Armour, Slot::Helm, Slot::Accessory];
        let mut sound = true;
        for (name, build) in &list.heroes {
            let at = at.key("heroes").key(name).key("gear");
            for (index, id) in build.gear.iter().enumerate() {
                sound &= self.item_for(id, &at.index(index), items, &worn);
            }
        }
        for (name, trial) in &list.trials {
            let at = at.key("trials").key(name);
            let exists = trial.floor.get() as usize <= deepest;
            let message = format!("{} has {}", quote(&list.dungeon), count(deepest, "floor"));
            sound &= self.named("hero", &trial.hero, &at.key("hero"), &list.heroes)
                & self.require(
                    exists,
                    Fault::BadValue,
                    &at.key("floor"),
                    &message,
                    "name one of them",
                );
        }
        for (index, target) in list.targets.iter().enumerate() {
            let (key, source) = target.measure.source();
            let at = at.key("targets").index(index).key("measure").key(key);
            sound &= match source {
                Source::Trial(name) => self.named("trial", name, &at, &list.trials),
                Source::Duel(duel) => {
                    self.named("hero", &duel.hero, &at.key("hero"), &list.heroes)
                        & enemies.check(&duel.enemy, &at.key("enemy"), self.0).is_some()
                }
            };
        }
        sound.then_some(list)
    }

    fn named<T>(&self, kind: &str, name: &str, at: &Place, all: &BTreeMap<String, T>) -> bool {
        let names: Vec<_> = all.keys().map(String::as_str).collect();
        let message = format!("there is no {kind} {}", quote(name));
        self.require(
            all.contains_key(name),
            Fault::UnknownValue,
            at,
            &message,
            &choose_from(name, &names),
        )
    }
}
