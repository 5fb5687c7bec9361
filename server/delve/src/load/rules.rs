//! Checks on `rules.yaml`.

use chitter_minigame::{Catalog, Fault, Folder, Place};

use super::{Checker, every};
use crate::defs::{Enemy, Few, Item, Rarity, Rules, Slot};

/// More wares than this would not fit a screen.
const MOST_WARES: i32 = 9;

impl<F: Folder> Checker<'_, F> {
    pub(super) fn rules(
        &self,
        at: &Place,
        rules: &Rules,
        enemies: &Catalog<Enemy>,
        items: &Catalog<Item>,
    ) -> bool {
        let start = at.key("start");
        let others = [Slot::Armour, Slot::Helm, Slot::Accessory];
        let gear = rules.start.gear.iter().enumerate();
        self.0.check_room(rules.camp.room, &at.key("camp").key("room"))
            & enemies.check(&rules.watcher.enemy, &at.key("watcher").key("enemy"), self.0).is_some()
            & self.item_for(&rules.start.weapon, &start.key("weapon"), items, &[Slot::Weapon])
            & self.item_for(&rules.start.potion, &start.key("potion"), items, &[Slot::Belt])
            & every(
                gear.map(|(n, id)| self.item_for(id, &start.key("gear").index(n), items, &others)),
            )
            & self.tables(at, rules)
            & self.merchant(&at.key("merchant"), rules)
    }

    fn tables(&self, at: &Place, rules: &Rules) -> bool {
        let (combat, slots) = (&rules.combat, &rules.loot.slots);
        let costs = [
            ("light_cost", combat.light_cost),
            ("heavy_cost", combat.heavy_cost),
            ("block_cost", combat.block_cost),
            ("dodge_cost", combat.dodge_cost),
        ];
        every(costs.map(|(key, cost)| {
            let (message, help) = ("nobody could pay this", "keep it within `stamina`");
            let payable = cost.get() <= combat.stamina.get();
            self.require(payable, Fault::ConflictingKeys, &at.key("combat").key(key), message, help)
        })) & self.require(
            slots.values().any(|it| it.get() > 0) && !slots.contains_key(&Slot::Belt),
            Fault::BadValue,
            &at.key("loot").key("slots"),
            "gear cannot be drawn from these slots",
            "give at least one a weight above 0, and leave out `belt`",
        ) & self.require(
            rules.dread.moods.contains_key(&Few::default()),
            Fault::MissingKey,
            &at.key("dread").key("moods"),
            "there is no mood for 0 Dread",
            "add one under the key `0`",
        )
    }

    fn merchant(&self, at: &Place, rules: &Rules) -> bool {
        let merchant = &rules.merchant;
        let shelves = merchant.accessories.iter().map(|(level, shelf)| {
            let at = at.key("accessories").key(&level.get().to_string());
            let is_priced = shelf.rarities.iter().all(|it| merchant.asks.contains_key(it));
            let (message, help) = ("one of these has no price", "add its rarity to `asks`");
            let is_small = shelf.slots.high <= MOST_WARES;
            let (crowd, cure) =
                ("the stall has no room for so many", format!("write {MOST_WARES} at most"));
            self.require(is_priced, Fault::MissingKey, &at.key("rarities"), message, help)
                & self.require(is_small, Fault::BadValue, &at.key("slots"), crowd, &cure)
        });
        let prices = [Rarity::Common, Rarity::Uncommon, Rarity::Rare].map(|rarity| {
            let word = rarity.word();
            let Some(pays) = merchant.pays.get(&rarity) else {
                let (message, help) =
                    (format!("{word} gear has no price"), format!("add `{word}:`"));
                return self.require(false, Fault::MissingKey, &at.key("pays"), &message, &help);
            };
            self.require(
                merchant.asks.get(&rarity).is_none_or(|asks| asks.low >= pays.get()),
                Fault::ConflictingKeys,
                &at.key("asks").key(word),
                "buying this and selling it again would make gold",
                "ask at least what `pays` gives",
            )
        });
        every(shelves) & every(prices)
    }
}
