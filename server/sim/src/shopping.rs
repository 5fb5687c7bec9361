//! What the shops sell, what is worth buying, and what heals.

use std::{collections::BTreeMap, sync::Arc};

use chitter_content::{Content, Item, ItemId, RoomId, Slot, Stat, Ware};
use chitter_game::BotView;

use crate::{foes, knowledge::Knowledge, trials::Food};

/// How many healing items a careful bot sets out with.
const SUPPLIES: usize = 3;

/// Something on sale for gold.
#[derive(Clone, Copy)]
pub(crate) struct ForSale<'a> {
    pub(crate) item: &'a Item,
    pub(crate) price: u64,
    pub(crate) room: RoomId,
    /// The most that the merchant has, if there is a limit.
    pub(crate) stock: Option<u32>,
}

#[derive(Clone)]
pub(crate) struct Town<'a> {
    content: &'a Content,
    wares: Vec<ForSale<'a>>,
    knowledge: Arc<Knowledge>,
}

impl<'a> Town<'a> {
    /// The shops in some rooms.
    pub(crate) fn new(
        content: &'a Content,
        knowledge: Arc<Knowledge>,
        rooms: impl IntoIterator<Item = RoomId>,
    ) -> Self {
        let mut wares = Vec::new();
        for room in rooms {
            let natives = foes::natives(content, &content.rooms[&room]);
            for line in natives.iter().flat_map(|it| &it.mob.shop).filter(|it| it.trade.is_none()) {
                if let Ware::Item(id) = line.ware {
                    let (item, price) = (&content.items[&id], line.price.into());
                    wares.push(ForSale { item, price, room, stock: line.limit });
                }
            }
        }
        Self { content, wares, knowledge }
    }

    pub(crate) fn wares(&self) -> impl Iterator<Item = ForSale<'a>> {
        self.wares.iter().copied()
    }

    /// How much a food heals for a thousand gold at some price, or `None` if it is no food.
    pub(crate) fn healing_for_gold(&self, item: &Item, price: u64) -> Option<u64> {
        let heals = self.knowledge.foods.get(&item.id)?.heals.unsigned_abs();
        Some(u64::from(heals) * u64::from(item.uses.max(1)) * 1000 / price.max(1))
    }

    pub(crate) fn sells(&self, is_wanted: impl Fn(&Item) -> bool) -> bool {
        self.wares.iter().any(|ware| is_wanted(ware.item))
    }

    /// Takes some wares off the bot's list.
    pub(crate) fn strike_off(&mut self, is_unwanted: impl Fn(&ForSale<'_>) -> bool) {
        self.wares.retain(|ware| !is_unwanted(ware));
    }

    /// The words for an item among others: its name, unless another has that name too.
    pub(crate) fn name_among(&self, item: &Item, others: &[ItemId]) -> String {
        let others = others.iter().filter_map(|id| self.content.items.get(id));
        let is_shared = others.into_iter().any(|it| it.id != item.id && it.name == item.name);
        if is_shared { format!("!{}", item.id) } else { item.name.clone() }
    }

    pub(crate) fn item(&self, id: ItemId) -> &'a Item {
        &self.content.items[&id]
    }

    /// The carried item that heals most without waste, or else the one that wastes least.
    pub(crate) fn best_food(
        &self,
        view: &BotView,
        allows: impl Fn(ItemId) -> bool,
    ) -> Option<(&'a Item, Food)> {
        let missing = view.max_health - view.health;
        let carried = view.pack.iter().copied().filter(|&id| allows(id));
        let foods = carried.filter_map(|id| Some((id, *self.knowledge.foods.get(&id)?)));
        let best =
            foods.max_by_key(|(_, it)| if it.heals <= missing { it.heals } else { -it.heals });
        best.map(|(id, food)| (self.item(id), food))
    }

    /// The gear to buy with `gold`, to improve on what is `worn`. Each step takes the upgrade that
    /// gives most for its price. The result is by the slot that each piece is meant for.
    pub(crate) fn upgrades(
        &self,
        worn: &BTreeMap<Slot, ItemId>,
        mut gold: u64,
    ) -> BTreeMap<Slot, ForSale<'a>> {
        let mut chosen: BTreeMap<Slot, ForSale<'a>> = BTreeMap::new();
        // A weapon for both hands is bought only for want of any other, and leaves none for a shield.
        let affords = |hands: i32| {
            let mut weapons = self.wares.iter().filter(|it| it.item.is_weapon() && !it.item.cursed);
            weapons.any(|it| it.item.hands <= hands && it.price <= gold)
        };
        let hands = if !affords(1) && affords(2) { 2 } else { 1 };
        loop {
            let offers = self.wares.iter().filter(|it| it.item.hands <= hands && !it.item.cursed);
            let offers = offers.flat_map(|ware| {
                // A weapon does no damage from any other slot that it fits.
                let slots = self.content.slots.covered_by(&ware.item.slots).map(|it| it.slot);
                let slots = slots.filter(|&it| it == Slot::Weapon || !ware.item.is_weapon());
                let slots = slots.filter(move |&it| hands == 1 || it != Slot::Offhand);
                slots.map(move |slot| (ware, slot))
            });
            let steps = offers.filter_map(|(ware, slot)| {
                let owned = worn.get(&slot).map(|&id| self.item(id));
                let current = chosen.get(&slot).map(|ware| ware.item).or(owned);
                let gain = merit(ware.item) - current.map_or(0.0, merit);
                let extra =
                    ware.price.saturating_sub(chosen.get(&slot).map_or(0, |ware| ware.price));
                (gain > 0.0 && extra <= gold)
                    .then(|| (gain / (extra + 1) as f64, extra, slot, *ware))
            });
            let Some((_, extra, slot, ware)) = steps.max_by(|a, b| a.0.total_cmp(&b.0)) else {
                return chosen;
            };
            gold -= extra;
            chosen.insert(slot, ware);
        }
    }

    /// The line that puts on a piece of armour from the pack, if one is better than what is worn.
    pub(crate) fn better_armour(&self, view: &BotView) -> Option<String> {
        let is_plain =
            |item: &Item| !item.is_weapon() && !item.cursed && item.worn_buffs.is_empty();
        let has_free_hand = view.worn.get(&Slot::Weapon).is_none_or(|&it| self.item(it).hands < 2);
        let found = view.pack.iter().filter_map(|id| self.content.items.get(id));
        let choices = found.filter(|it| is_plain(it)).flat_map(|item| {
            self.content.slots.covered_by(&item.slots).map(move |it| (item, it.slot))
        });
        let gains =
            choices.filter(|it| has_free_hand || it.1 != Slot::Offhand).map(|(item, slot)| {
                let worn = view.worn.get(&slot).map_or(0.0, |&it| merit(self.item(it)));
                (merit(item) - worn, item, slot)
            });
        let (_, item, slot) = gains.filter(|it| it.0 > 0.0).max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(self.equip_line(item, slot))
    }

    /// The line that puts an item in a slot. It names the slot only if there is a choice.
    pub(crate) fn equip_line(&self, item: &Item, slot: Slot) -> String {
        match self.content.slots.covered_by(&item.slots).count() {
            1 => format!("equip {}", item.name),
            _ if slot.name() == slot.kind() => format!("equip {} on {}1", item.name, slot.name()),
            _ => format!("equip {} on {}", item.name, slot.name()),
        }
    }

    /// A full supply of the strongest healing item that `gold` buys one of. If its merchant has too
    /// few, the next strongest makes up the number.
    pub(crate) fn supplies(&self, mut gold: u64) -> Vec<ForSale<'a>> {
        let heals = |ware: &ForSale<'_>| self.knowledge.foods.get(&ware.item.id).map(|it| it.heals);
        let mut foods = Vec::from_iter(self.wares.iter().filter(|ware| heals(ware).is_some()));
        foods.sort_by_key(|ware| heals(ware));
        let mut bought = Vec::new();
        for &ware in foods.into_iter().rev() {
            let wanted = SUPPLIES - bought.len();
            if ware.price * wanted as u64 <= gold {
                let number = ware.stock.map_or(wanted, |stock| wanted.min(stock as usize));
                gold -= ware.price * number as u64;
                bought.extend(std::iter::repeat_n(ware, number));
            }
        }
        bought
    }
}

/// An item's rough worth in a fight, in points of armour.
fn merit(item: &Item) -> f64 {
    let damage = item
        .damage
        .as_ref()
        .map_or(0.0, |damage| f64::from(damage.dice.attacks) * damage.dice.mean());
    let mods = item.mods.iter().map(|(name, &bonus)| match Stat::from_name(name) {
        Some(Stat::Speed | Stat::Vitality) => 8.0 * f64::from(bonus),
        Some(Stat::Mysticism) => 0.0,
        None if name == "damage" => 20.0 * f64::from(bonus),
        None if !["attacks", "healthmax", "healthrecovery"].contains(&name.as_str()) => 0.0,
        _ => 2.0 * f64::from(bonus),
    });
    20.0 * damage + f64::from(item.defense) + mods.sum::<f64>()
}
