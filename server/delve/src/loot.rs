//! Draws the items and gold that are found.

use chitter_minigame::Chance;

use crate::{
    defs::{Delve, Floor, Item, Rarity, Slot, Sold},
    exact::Exact,
    state::{Chest, Make, Piece},
};

/// Rolls loot for a floor, a level and an amount of Dread.
#[derive(Clone, Copy)]
pub(crate) struct LootRoller<'a> {
    pub delve: &'a Delve,
    pub floor: &'a Floor,
    pub level: i32,
    pub dread: i32,
}

impl LootRoller<'_> {
    /// What is left of a reward once the floor has been outgrown.
    fn reduced_if_outgrown(self, reward: Exact, percent: i32) -> i32 {
        let is_outgrown = self.floor.outgrown_at.is_some_and(|it| self.level >= it.get());
        reward.percent(if is_outgrown { percent } else { 100 }).round()
    }

    pub(crate) fn xp(self, base: i32) -> i32 {
        self.reduced_if_outgrown(
            Exact::of(base).times(self.floor.xp),
            self.delve.rules.character.outgrown_xp.get(),
        )
    }

    pub(crate) fn gold(self, gold: Exact) -> i32 {
        self.reduced_if_outgrown(gold, self.delve.rules.character.outgrown_gold.get())
    }

    /// What an enemy drops.
    pub(crate) fn spoil(self, dice: &mut Chance) -> Option<Piece> {
        self.item(dice, self.delve.rules.loot.consumable.get(), Rarity::Common, 0)
    }

    /// The gold and items in a chest, were it opened now.
    pub(crate) fn chest(self, chest: Chest, tiers: i32, extra_items: i32) -> (i32, Vec<Piece>) {
        let (hoard, rules) = (&self.floor.chests, &self.delve.rules.chests);
        let (gold, items) = match chest.make {
            Make::Ornate => (hoard.ornate_gold.unwrap_or(hoard.gold), rules.ornate_items.get()),
            Make::Plain | Make::Locked => (hoard.gold, 1),
        };
        let (consumable, least) = match chest.make {
            Make::Locked => (0, rules.locked_rarity),
            Make::Plain | Make::Ornate => (hoard.consumable.get(), Rarity::Common),
        };
        // With dice of its own, each item is the same however the others turn out.
        let items = (1..=(items + extra_items) as u64).filter_map(|n| {
            self.item(&mut Chance::stream(chest.seed, n), consumable, least, tiers)
        });
        (self.gold(Exact::of(gold.roll(&mut Chance::new(chest.seed)))), items.collect())
    }

    fn item(self, dice: &mut Chance, consumable: i32, least: Rarity, tiers: i32) -> Option<Piece> {
        if dice.percent(consumable) {
            return any(dice, self.delve.consumables());
        }
        let odds = &self.floor.rarity;
        let rarity = dice.weighted(odds.iter().map(|(&rarity, it)| (rarity, it.get() as u32)))?;
        let upgrade = odds.get(&Rarity::Rare).map_or(0, |it| it.get() * 100)
            + self.dread * self.delve.rules.loot.upgrade_per_dread.hundredths;
        let rarity = rarity.raised(happens(dice, upgrade).into()).max(least).raised(tiers);
        self.gear(dice, rarity)
    }

    /// Unidentified gear of a rarity, or of the nearest lower one of which the world has any.
    pub(crate) fn gear(self, dice: &mut Chance, rarity: Rarity) -> Option<Piece> {
        let weights = &self.delve.rules.loot.slots;
        let findable = self
            .delve
            .items
            .iter()
            .filter(|it| weights.get(&it.slot).is_some_and(|it| it.get() > 0));
        let rarity = findable.clone().map(|it| it.rarity).filter(|&it| it <= rarity).max()?;
        let of_slot =
            |slot: Slot| findable.clone().filter(move |it| it.rarity == rarity && it.slot == slot);
        let stocked = weights.iter().filter(|&(&slot, _)| of_slot(slot).next().is_some());
        let slot = dice.weighted(stocked.map(|(&slot, weight)| (slot, weight.get() as u32)))?;
        let curse = match dice.percent(self.floor.cursed.get()) {
            true => dice.pick(&Vec::from_iter(self.delve.curses.iter())).map(|it| it.id.clone()),
            false => None,
        };
        Some(Piece { unidentified: true, curse, ..any(dice, of_slot(slot))? })
    }
}

/// One of the consumables that the Merchant has only now and then.
pub(crate) fn rare_consumable(delve: &Delve, dice: &mut Chance) -> Option<Piece> {
    any(dice, delve.consumables().filter(|it| it.sold == Some(Sold::Rotating)))
}

fn any<'a>(dice: &mut Chance, items: impl Iterator<Item = &'a Item>) -> Option<Piece> {
    dice.pick(&Vec::from_iter(items)).map(|it| Piece::new(&it.id))
}

/// Rolls a chance that is given in hundredths of a percent.
pub(crate) fn happens(dice: &mut Chance, hundredths: i32) -> bool {
    dice.between(0, 9_999) < hundredths
}
