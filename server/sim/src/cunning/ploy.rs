//! The forms that each trick takes in a world, and what is bought for them.

use std::cmp::Reverse;

use chitter_content::{Content, Item, ItemId, RoomId, Slot, Spawned};

use super::Trick;
use crate::{
    ZoneSim,
    shopping::{ForSale, Town},
    tactics::FLEE_BELOW,
};

/// The shares of their gold, in percent, that bots try spending on food.
const FOOD_BUDGETS: [u64; 3] = [45, 20, 100];

/// No bot carries more food than this.
const MOST_FOOD: usize = 250;

/// The percentages of full health below which bots try running.
const RUN_BELOW: [i32; 2] = [85, 60];

/// One form of a trick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ploy {
    #[default]
    None,
    /// `budget` is a percentage of the bot's gold. One who `stands` never flees or rests.
    Feast {
        food: ItemId,
        budget: u64,
        stands: bool,
    },
    HitAndRun {
        below: i32,
    },
    Shoot {
        bow: ItemId,
    },
    /// Without a bow, the bot can only wait for foes to wander out.
    Pull {
        bow: Option<ItemId>,
    },
    WalkPast,
}

/// The ploys that a plan allows. Of those that do equally well, the earlier is reported.
pub(crate) fn ploys(sim: &ZoneSim<'_>) -> Vec<Ploy> {
    let (content, plan) = (&sim.world.content, &sim.plan);
    let purse = (0..plan.party.len()).map(|bot| plan.gold_of(bot)).min().unwrap_or(0);
    // Each thing that every bot could have, with its price. A kit's are free.
    let offers: Vec<(&Item, u64)> = match &plan.kit {
        Some(kit) => kit.iter().map(|id| (&content.items[id], 0)).collect(),
        None => {
            sim.town.wares().filter(|it| it.price <= purse).map(|it| (it.item, it.price)).collect()
        }
    };
    let mut ploys = vec![Ploy::None];
    let budgets = if plan.kit.is_some() { &[0][..] } else { &FOOD_BUDGETS };
    for food in foods(sim, &offers) {
        let feast = |budget, stands| Ploy::Feast { food, budget, stands };
        // In a single fight every bot stands its ground.
        let stands = !plan.fight.is_empty();
        ploys.extend(budgets.iter().map(|&budget| feast(budget, stands)));
        ploys.extend((!stands).then(|| feast(budgets[0], true)));
    }
    if !plan.fight.is_empty() {
        return ploys;
    }
    ploys.extend(RUN_BELOW.map(|below| Ploy::HitAndRun { below }));
    let bows = offers.iter().filter(|(it, _)| it.subtype == "shooting" && !it.cursed);
    let damage = |it: &Item| it.damage.as_ref().map_or(0, |it| it.dice.attacks * it.dice.top());
    let strongest = bows.clone().min_by_key(|(it, price)| (Reverse(damage(it)), *price));
    ploys.extend(strongest.map(|(it, _)| Ploy::Shoot { bow: it.id }));
    let cheapest = bows.min_by_key(|(_, price)| price);
    ploys.extend(cheapest.map(|(it, _)| Ploy::Pull { bow: Some(it.id) }));
    ploys.push(Ploy::Pull { bow: None });
    if plan.goal.is_some() || sim.course.rooms().any(|room| has_loot(content, room)) {
        ploys.push(Ploy::WalkPast);
    }
    ploys
}

/// The foods that are worth a try: the most healing for the money, the same of those that heal at
/// once, and the most in one mouthful, which is best where eating is limited.
fn foods(sim: &ZoneSim<'_>, offers: &[(&Item, u64)]) -> Vec<ItemId> {
    let foods = offers.iter().filter_map(|&(item, price)| {
        let food = sim.knowledge.foods.get(&item.id)?;
        Some((item.id, sim.town.healing_for_gold(item, price)?, food))
    });
    let at_once = foods.clone().filter(|it| it.2.rounds == 0);
    let picks = [
        at_once.max_by_key(|it| it.1),
        foods.clone().max_by_key(|it| it.1),
        foods.max_by_key(|it| (it.2.heals / (it.2.rounds.max(1).cast_signed()), it.1)),
    ];
    let mut ids = Vec::new();
    for (id, ..) in picks.into_iter().flatten() {
        ids.extend((!ids.contains(&id)).then_some(id));
    }
    if sim.plan.kit.is_some() {
        // A bot eats whatever it has, so with a kit the choice makes no difference.
        ids.truncate(1);
    }
    ids
}

/// Whether a room's floor may have something to pick up.
pub(crate) fn has_loot(content: &Content, room: RoomId) -> bool {
    let mut on_the_floor = content.rooms[&room].spawns.iter().filter(|it| it.container.is_none());
    on_the_floor.any(|spawn| match &spawn.what {
        Spawned::Item(copy) => !content.items[&copy.id].is_fixed,
        Spawned::Gold(_) | Spawned::Loot(_) => true,
        Spawned::Mob(_) | Spawned::Stash { .. } => false,
    })
}

impl Ploy {
    pub(crate) fn trick(self) -> Trick {
        match self {
            Self::None => Trick::None,
            Self::Feast { .. } => Trick::PackOfFood,
            Self::HitAndRun { .. } => Trick::HitAndRun,
            Self::Shoot { .. } => Trick::ShootFromNextDoor,
            Self::Pull { .. } => Trick::PullOneAtATime,
            Self::WalkPast => Trick::WalkPast,
        }
    }

    pub(crate) fn bow(self) -> Option<ItemId> {
        match self {
            Self::Shoot { bow } => Some(bow),
            Self::Pull { bow } => bow,
            _ => None,
        }
    }

    /// The percentage of full health below which a bot flees, or `None` if it stands its ground.
    pub(crate) fn flees_below(self) -> Option<i32> {
        match self {
            Self::Feast { stands: true, .. } => None,
            Self::HitAndRun { below } => Some(below),
            Self::WalkPast => Some(i32::MAX),
            _ => Some(FLEE_BELOW),
        }
    }

    /// How many times the usual time a run is given, unless the plan sets a limit.
    pub(crate) fn slowness(self) -> u32 {
        match self {
            Self::HitAndRun { .. } | Self::Shoot { .. } | Self::Pull { .. } => 4,
            Self::None | Self::Feast { .. } | Self::WalkPast => 1,
        }
    }

    /// What is bought before any gear, out of `gold`. If a food sells out, others make up the pack.
    pub(crate) fn basket<'a>(self, town: &Town<'a>, gold: u64) -> Vec<ForSale<'a>> {
        let (item, mut gold, most) = match self {
            Self::Feast { food, budget, .. } => (Some(food), gold * budget / 100, MOST_FOOD),
            _ => (self.bow(), gold, 1),
        };
        let is_chosen = |ware: &ForSale<'_>| Some(ware.item.id) == item;
        let worth = |ware: &ForSale<'_>| town.healing_for_gold(ware.item, ware.price);
        let is_second_best =
            |ware: &ForSale<'_>| matches!(self, Self::Feast { .. }) && worth(ware).is_some();
        let mut shops =
            Vec::from_iter(town.wares().filter(|it| is_chosen(it) || is_second_best(it)));
        shops.sort_by_key(|it| (!is_chosen(it), Reverse(worth(it)), it.price));
        let stock = |ware: ForSale<'a>| {
            std::iter::repeat_n(ware, ware.stock.map_or(most, |it| it as usize))
        };
        let pays =
            |ware: &ForSale<'_>| gold.checked_sub(ware.price).map(|left| gold = left).is_some();
        shops.into_iter().flat_map(stock).take(most).take_while(pays).collect()
    }

    /// Whether a piece of gear is any use. An archer holds the bow, and nothing that would displace it.
    pub(crate) fn has_use_for(self, content: &Content, item: &Item) -> bool {
        let Self::Shoot { bow } = self else { return true };
        !item.is_weapon() && (content.items[&bow].hands < 2 || !item.slots.contains(&Slot::Offhand))
    }
}
