//! Checks on enemies, classes, items and events.

use std::collections::BTreeSet;

use chitter_minigame::{Catalog, Fault, Folder, Place};
use chitter_text::{count, quote};

use super::{Checker, every};
use crate::defs::{
    Boon, Class, Deed, Dungeon, Enemy, Event, Haunts, Item, Rank, Slot, Unlock, haunts,
};

/// The ids of the enemies that are met by name, unless a mistake elsewhere may hide one.
pub(super) fn summoned(
    watcher: Option<&str>,
    enemies: &Catalog<Enemy>,
    dungeons: &Catalog<Dungeon>,
    events: &Catalog<Event>,
) -> Option<BTreeSet<String>> {
    let lairs = dungeons.iter().flat_map(|it| &it.floors).filter_map(|it| it.boss.as_ref());
    let deeds = events.iter().flat_map(|it| &it.choices).flat_map(|it| &it.does);
    let provoked = deeds.filter_map(|it| match it {
        Deed::Provoke { enemy, .. } => Some(&**enemy),
        _ => None,
    });
    let ids: BTreeSet<_> =
        lairs.map(|it| &*it.enemy).chain(provoked).chain([watcher?]).map(str::to_owned).collect();
    let are_known = ids.iter().all(|id| enemies.get(id).is_some());
    (are_known && dungeons.is_whole() && events.is_whole()).then_some(ids)
}

impl<F: Folder> Checker<'_, F> {
    /// A boss may be written before its lair is.
    pub(super) fn is_met(
        &self,
        at: &Place,
        enemy: &Enemy,
        summoned: Option<&BTreeSet<String>>,
    ) -> bool {
        self.require(
            !enemy.floors.is_empty()
                || enemy.rank == Rank::Boss
                || summoned.is_none_or(|it| it.contains(&enemy.id)),
            Fault::Doubtful,
            at,
            "this enemy is never met",
            "add `floors: {DUNGEON: 1-2}`, with a dungeon's id and the floors that it walks",
        )
    }

    pub(super) fn enemy(&self, at: &Place, enemy: &Enemy, dungeons: &Catalog<Dungeon>) -> bool {
        let lives = enemy.hp_from_level.values().all(|it| it.low > 0);
        let (message, help) = ("an enemy cannot start with 0 HP", "write 1 or more");
        let lives = self.require(enemy.hp.low > 0, Fault::BadValue, &at.key("hp"), message, help)
            & self.require(lives, Fault::BadValue, &at.key("hp_from_level"), message, help);
        self.require(
            enemy.rank != Rank::Boss || enemy.floors.is_empty(),
            Fault::Doubtful,
            &at.key("floors"),
            "a boss does not wander the floors",
            "remove `floors`, and name it as the `boss` of a dungeon's floor",
        );
        lives & self.haunts(at, &enemy.floors, dungeons)
    }

    pub(super) fn class(&self, at: &Place, class: &Class, enemies: &Catalog<Enemy>) {
        // Players who already have the class keep it, even if nobody else can earn it.
        if let Some(Unlock::SlainBy { enemy, .. }) = &class.unlock {
            enemies.check(enemy, &at.key("unlock").key("slain_by").key("enemy"), self.0);
        }
    }

    pub(super) fn item(&self, at: &Place, item: &Item, boons: &Catalog<Boon>) -> bool {
        let (is_weapon, is_consumable) = (item.slot == Slot::Weapon, item.slot == Slot::Belt);
        // Each key, whether it is given, whether it may be, and whether it must be.
        let keys = [
            ("damage", item.damage.is_some(), is_weapon, is_weapon),
            ("effects", !item.effects.is_empty(), !is_consumable, false),
            ("unknown_name", item.unknown_name.is_some(), !is_consumable, false),
            ("does", !item.does.is_empty(), is_consumable, is_consumable),
            ("price", item.price.is_some(), is_consumable, is_consumable),
            ("sold", item.sold.is_some(), is_consumable, false),
            ("stack", item.stack.is_some(), is_consumable, false),
        ];
        let slot = format!("an item with `slot: {}`", item.slot.word());
        let fits = every(keys.map(|(key, given, may, must)| {
            let (surplus, lack) =
                (format!("{slot} has no `{key}`"), format!("{slot} needs `{key}`"));
            let (remove, add) =
                ("remove it, or change `slot`", format!("add `{key}:` with a value"));
            self.require(may || !given, Fault::ConflictingKeys, &at.key(key), &surplus, remove)
                & self.require(given || !must, Fault::MissingKey, at, &lack, &add)
        }));
        let deeds = item.does.iter().enumerate().map(|(index, deed)| {
            let at = at.key("does").index(index);
            let (message, help) = ("a consumable cannot start a fight", "move this to an event");
            self.require(!deed.starts_fight(), Fault::BadValue, &at, message, help)
                & self.boon(&at, deed, boons)
        });
        fits & every(deeds)
    }

    pub(super) fn event(
        &self,
        at: &Place,
        event: &Event,
        dungeons: &Catalog<Dungeon>,
        enemies: &Catalog<Enemy>,
        items: &Catalog<Item>,
        boons: &Catalog<Boon>,
    ) -> bool {
        let offers = !event.choices.is_empty() || event.stall.is_some();
        let (message, help) = ("this event offers nothing", "add `choices` or a `stall`");
        let mut sound = self.require(offers, Fault::MissingKey, at, message, help)
            & self.haunts(at, &event.floors, dungeons);
        for (index, choice) in event.choices.iter().enumerate() {
            let at = at.key("choices").index(index);
            if let Some(id) = &choice.gives_up {
                sound &= self.item_for(id, &at.key("gives_up"), items, &[Slot::Belt]);
            }
            for (index, deed) in choice.does.iter().enumerate() {
                let at = at.key("does").index(index);
                sound &= self.boon(&at, deed, boons) & self.event_deed(&at, deed, enemies);
                if matches!(deed, Deed::Challenge(_)) && enemies.is_whole() {
                    sound &= self.elites_for(&at, event, dungeons, enemies);
                }
            }
        }
        sound
    }

    /// Whether `id` names an item for one of `slots`.
    pub(super) fn item_for(
        &self,
        id: &str,
        at: &Place,
        items: &Catalog<Item>,
        slots: &[Slot],
    ) -> bool {
        items.check(id, at, self.0).is_some_and(|item| {
            let message = format!("{} has `slot: {}`", quote(id), item.slot.word());
            let wanted: Vec<_> = slots.iter().map(|it| it.word()).collect();
            let help = format!("name an item whose slot is {}", wanted.join(" or "));
            self.require(slots.contains(&item.slot), Fault::BadValue, at, &message, &help)
        })
    }

    fn boon(&self, at: &Place, deed: &Deed, boons: &Catalog<Boon>) -> bool {
        let Deed::Boon(id) = deed else { return true };
        boons.check(id, &at.key("boon"), self.0).is_some()
    }

    fn event_deed(&self, at: &Place, deed: &Deed, enemies: &Catalog<Enemy>) -> bool {
        match deed {
            Deed::Provoke { enemy, .. } => {
                enemies.check(enemy, &at.key("provoke").key("enemy"), self.0).is_some()
            }
            Deed::Escape | Deed::Stamina(_) => {
                let (message, help) = ("this works only in a fight", "move it to a consumable");
                self.require(false, Fault::BadValue, at, message, help)
            }
            _ => true,
        }
    }

    fn elites_for(
        &self,
        at: &Place,
        event: &Event,
        dungeons: &Catalog<Dungeon>,
        enemies: &Catalog<Enemy>,
    ) -> bool {
        let mut floors =
            dungeons.iter().flat_map(|it| (1..=it.floors.len()).map(|depth| (&it.id, depth)));
        let bare = floors.find(|&(id, depth)| {
            haunts(&event.floors, id, depth)
                && !enemies.iter().any(|it| it.rank == Rank::Elite && haunts(&it.floors, id, depth))
        });
        bare.is_none_or(|(id, depth)| {
            let message = format!("floor {depth} of {} has no elite to challenge", quote(id));
            let help = "add that floor to an elite's `floors`, or take it from this event's";
            self.require(false, Fault::BadValue, at, &message, help)
        })
    }

    /// A dungeon that is gone costs an enemy or an event only its place in that dungeon.
    fn haunts(&self, at: &Place, floors: &Haunts, dungeons: &Catalog<Dungeon>) -> bool {
        every(floors.iter().map(|(id, spans)| {
            let at = at.key("floors").key(id);
            let Some(dungeon) = dungeons.check(id, &at, self.0) else {
                // A misspelt id leaves the definition out, so that no floor is reported for lacking
                // it.
                return !dungeons.is_whole();
            };
            let deepest = dungeon.floors.len();
            let message = format!("{} has {}", quote(id), count(deepest, "floor"));
            let help = format!("write floors from 1 to {deepest}");
            let fits =
                deepest == 0 || spans.0.iter().all(|it| it.low >= 1 && it.high as usize <= deepest);
            self.require(fits, Fault::Doubtful, &at, &message, &help);
            true
        }))
    }
}
