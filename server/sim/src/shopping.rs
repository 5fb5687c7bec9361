//! What the town sells, what is worth buying, and what heals.

use std::collections::BTreeMap;

use chitter_content::{Content, Item, ItemId, Loaded, RoomId, Slot, Stat, Ware};
use chitter_game::{Adjustment, BotView};

use crate::{
    SimError,
    bot_game::{BotGame, BotIndex},
    runs::GameFactory,
    tactics,
};

/// How many healing items a careful bot sets out with.
pub(crate) const SUPPLIES: usize = 3;

/// The level at which foods are tried. It is high enough that no food heals to full health.
const MEASURING_LEVEL: i32 = 100;

/// Something on sale in the start room's zone.
#[derive(Clone, Copy)]
pub(crate) struct ForSale<'a> {
    pub(crate) item: &'a Item,
    pub(crate) price: u64,
    pub(crate) room: RoomId,
}

pub(crate) struct Town<'a> {
    content: &'a Content,
    wares: Vec<ForSale<'a>>,
    /// How much each healing item heals.
    healing: BTreeMap<ItemId, i32>,
}

impl<'a> Town<'a> {
    pub(crate) fn new(world: &'a Loaded, factory: &GameFactory) -> Result<Self, SimError> {
        let content = &world.content;
        let healing = measure_healing(content, factory)?;
        let zone = &content.rooms[&world.rules.start_room].zone;
        let mut wares = Vec::new();
        for (room, mob) in tactics::natives(content, &content.zones[zone]) {
            for line in &mob.shop {
                if let Ware::Item(id) = line.ware {
                    wares.push(ForSale {
                        item: &content.items[&id],
                        price: line.price.into(),
                        room,
                    });
                }
            }
        }
        Ok(Self { content, wares, healing })
    }

    pub(crate) fn item(&self, id: ItemId) -> &'a Item {
        &self.content.items[&id]
    }

    /// The carried item that heals most without waste, or else the one that wastes least.
    pub(crate) fn best_food(&self, view: &BotView) -> Option<&'a Item> {
        let missing = view.max_health - view.health;
        let foods = view.pack.iter().filter_map(|id| Some((*id, *self.healing.get(id)?)));
        let best = foods.max_by_key(|&(_, heals)| if heals <= missing { heals } else { -heals });
        best.map(|(id, _)| self.item(id))
    }

    /// The gear to buy with `gold`, to improve on what is `worn`. Each step takes the upgrade that
    /// gives most for its price. The result is by the slot that each piece is meant for.
    pub(crate) fn upgrades(
        &self,
        worn: &BTreeMap<Slot, ItemId>,
        mut gold: u64,
    ) -> BTreeMap<Slot, ForSale<'a>> {
        let mut chosen: BTreeMap<Slot, ForSale<'a>> = BTreeMap::new();
        loop {
            let offers = self.wares.iter().filter(|ware| ware.item.hands <= 1 && !ware.item.cursed);
            let offers = offers.flat_map(|ware| {
                // A weapon does no damage from any other slot that it fits.
                let slots = self.content.slots.covered_by(&ware.item.slots).map(|it| it.slot);
                let slots = slots.filter(|&it| it == Slot::Weapon || !ware.item.is_weapon());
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

    /// The line that puts an item in a slot. It names the slot only if there is a choice.
    pub(crate) fn equip_line(&self, item: &Item, slot: Slot) -> String {
        match self.content.slots.covered_by(&item.slots).count() {
            1 => format!("equip {}", item.name),
            _ if slot.name() == slot.kind() => format!("equip {} on {}1", item.name, slot.name()),
            _ => format!("equip {} on {}", item.name, slot.name()),
        }
    }

    /// The strongest healing item of which `gold` buys a full supply.
    pub(crate) fn supply(&self, gold: u64) -> Option<ForSale<'a>> {
        let affordable = self.wares.iter().filter(|ware| ware.price * SUPPLIES as u64 <= gold);
        affordable
            .filter(|ware| self.healing.contains_key(&ware.item.id))
            .max_by_key(|ware| self.healing[&ware.item.id])
            .copied()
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
        _ => 2.0 * f64::from(bonus),
    });
    20.0 * damage + f64::from(item.defense) + mods.sum::<f64>()
}

/// Finds how much each item heals by trying it once while hurt, since only the item's script knows.
fn measure_healing(
    content: &Content,
    factory: &GameFactory,
) -> Result<BTreeMap<ItemId, i32>, SimError> {
    let health_after = |item: Option<ItemId>| -> Result<i32, SimError> {
        let mut game = BotGame::new(factory.game(0)?, false);
        game.enter_newcomer(0, false);
        game.adjust(0, Adjustment::Level(MEASURING_LEVEL));
        game.adjust(0, Adjustment::Health(100));
        if let Some(item) = item {
            game.adjust(0, Adjustment::Item(item));
            game.type_line(0, &format!("use !{item}"));
        }
        (0..6).for_each(|_| game.wait_a_round());
        Ok(game.view(0).map_or(0, |view| view.health))
    };
    let (unaided, mut healing) = (health_after(None)?, BTreeMap::new());
    for item in content.items.values().filter(|item| {
        item.consumed.is_some() && !item.is_kept_when_spent && item.quest_token.is_none()
    }) {
        let heals = health_after(Some(item.id))? - unaided;
        healing.extend((heals > 0).then_some((item.id, heals)));
    }
    Ok(healing)
}

/// The line that spends a stat point, on vitality and speed by turns.
pub(crate) fn training_line(view: &BotView) -> Option<&'static str> {
    let on_vitality = (view.level - view.stat_points) % 2 == 1;
    (view.stat_points > 0).then_some(if on_vitality { "train vitality" } else { "train speed" })
}

/// Levels a new character up, and spends its points and `gold` by the usual commands. Returns what
/// it bought.
pub(crate) fn equip(
    town: &Town<'_>,
    game: &mut BotGame,
    bot: BotIndex,
    level: i32,
    gold: u64,
    with_supplies: bool,
) -> Vec<ItemId> {
    game.enter_newcomer(bot, false);
    game.adjust(bot, Adjustment::Level(level));
    game.adjust(bot, Adjustment::Gold(gold));
    for _ in 0..level {
        if let Some(line) = game.view(bot).as_ref().and_then(training_line) {
            game.type_line(bot, line);
        }
    }
    let gear = town.upgrades(&BTreeMap::new(), gold);
    let change = gold - gear.values().map(|ware| ware.price).sum::<u64>().min(gold);
    let supplies =
        town.supply(change).filter(|_| with_supplies).into_iter().flat_map(|ware| [ware; SUPPLIES]);
    for ware in gear.values().copied().chain(supplies) {
        game.adjust(bot, Adjustment::Room(ware.room));
        game.type_line(bot, &format!("buy {}", ware.item.name));
    }
    // An item with a choice of slots might take the only one that another fits.
    for (&slot, ware) in gear.iter().filter(|(_, ware)| ware.item.slots.len() > 1) {
        game.type_line(bot, &town.equip_line(ware.item, slot));
    }
    game.type_line(bot, "equip all");
    game.adjust(bot, Adjustment::Health(i32::MAX));
    game.view(bot)
        .map(|view| view.worn.into_values().chain(view.pack).collect())
        .unwrap_or_default()
}
