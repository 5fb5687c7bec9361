//! Makes the character that a bot plays: its level, its stats and its kit.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
};

use chitter_content::{ItemId, RoomId, Skill};
use chitter_game::{Adjustment, BotView, SavedActor};

use crate::{
    SimError, ZoneSim,
    bot_game::{BotGame, BotIndex},
    course,
    cunning::Ploy,
    runs::GameFactory,
    shopping::{ForSale, Town},
    tactics, trials,
};

/// How often a bot makes a new shopping list, after merchants have refused some of the last one.
const MOST_LISTS: usize = 8;

/// The level of brawling that `throw` needs.
const THROWING: i32 = 2;

const VITALITY: &str = "train vitality";
const SPEED: &str = "train speed";

/// What stat points go to by turns, once vitality and speed gain no more from them.
const LATER_TRAINING: [&str; 2] = ["train strength", "train perception"];

pub(crate) struct Outfit {
    pub(crate) character: Option<SavedActor>,
    /// All that it wears and carries.
    pub(crate) kit: Vec<ItemId>,
    /// It has bought no weapon, because it does more damage without.
    pub(crate) prefers_fists: bool,
}

/// The line that spends a stat point, on vitality and speed by turns.
pub(crate) fn training_line(view: &BotView) -> Option<&'static str> {
    let on_vitality = (view.level - view.stat_points) % 2 == 1;
    (view.stat_points > 0).then_some(if on_vitality { VITALITY } else { SPEED })
}

/// Makes one member of a plan's party by the usual commands, and leaves it where runs begin. Each
/// bot has a game of its own, so that none finds a shop sold out.
pub(crate) fn make(
    factory: &GameFactory,
    sim: &ZoneSim<'_>,
    bot: BotIndex,
) -> Result<Outfit, SimError> {
    let armed = equipped(factory, sim, sim.town.clone(), bot)?;
    let has_bought_a_weapon =
        sim.plan.kit.is_none() && armed.kit.iter().any(|&it| sim.town.item(it).is_weapon());
    // Bare hands grow stronger with a character's stats, and a shop's weapons do not.
    if let Some((character, foe)) = armed.character.as_ref().zip(sim.strongest_foe())
        && has_bought_a_weapon
        && !matches!(sim.ploy, Ploy::Shoot { .. })
        && trials::fights_better_unarmed(sim.world, character, foe)?
    {
        let mut town = sim.town.clone();
        town.strike_off(|ware| ware.item.is_weapon());
        return Ok(Outfit { prefers_fists: true, ..equipped(factory, sim, town, bot)? });
    }
    Ok(armed)
}

fn equipped(
    factory: &GameFactory,
    sim: &ZoneSim<'_>,
    mut town: Town<'_>,
    bot: BotIndex,
) -> Result<Outfit, SimError> {
    let ZoneSim { world, plan, course, ploy, town: all_shops, .. } = sim;
    let level = plan.party[bot];
    let lessons = (bot == 0 && sim.lures()).then(|| throwing_lessons(sim)).flatten();
    let mut game = trained(factory, bot, level)?;
    if let Some(kit) = &plan.kit {
        kit.iter().for_each(|&item| game.adjust(bot, Adjustment::Item(item)));
    } else {
        let basket = ploy.basket(all_shops, plan.gold_of(bot));
        let gold = plan.gold_of(bot) - basket.iter().map(|ware| ware.price).sum::<u64>();
        town.strike_off(|ware| !ploy.has_use_for(&world.content, ware.item));
        for lists in 1.. {
            let refused = shop(&town, &mut game, bot, gold, plan.style.is_careful());
            if refused.is_empty() || lists == MOST_LISTS {
                break;
            }
            town.strike_off(|ware| refused.contains(&(ware.room, ware.item.id)));
            game = trained(factory, bot, level)?;
        }
        if lessons.is_some() {
            buy_lures(&town, &mut game, bot, course.dens.len());
        }
        if !basket.is_empty() {
            // The usual gear goes on first, or a trick's bow might take the place of a weapon.
            game.type_line(bot, "equip all");
            game.adjust(bot, Adjustment::Gold(plan.gold_of(bot) - gold));
            buy(&mut game, bot, &basket);
        }
    }
    for room in lessons.into_iter().flatten() {
        game.adjust(bot, Adjustment::Room(room));
        game.type_line(bot, &format!("train {}", Skill::Brawling.name()));
    }
    game.type_line(bot, "equip all");
    game.adjust(bot, Adjustment::Health(i32::MAX));
    let kit = game.view(bot).map(|view| view.worn.into_values().chain(view.pack).collect());
    game.adjust(bot, Adjustment::Room(course.from));
    Ok(Outfit { character: game.saved(bot), kit: kit.unwrap_or_default(), prefers_fists: false })
}

fn trained(factory: &GameFactory, bot: BotIndex, level: i32) -> Result<BotGame, SimError> {
    let mut game = BotGame::new(factory.game(0)?, false);
    game.enter_newcomer(bot, false);
    game.adjust(bot, Adjustment::Level(level));
    let (mut has_peaked, mut speed, mut has_speed_peaked) = (false, None, false);
    for left in (0..game.view(bot).map_or(0, |view| view.stat_points)).rev() {
        let Some(view) = game.view(bot) else { break };
        let line = match training_line(&view) {
            Some(line) if !has_peaked => line,
            _ if !has_speed_peaked => SPEED,
            _ => LATER_TRAINING[left as usize % LATER_TRAINING.len()],
        };
        game.type_line(bot, line);
        if line == SPEED {
            let before = mem::replace(&mut speed, first_number(&game.answer()));
            has_speed_peaked = speed <= before;
        }
        // High stats flatten out, which shows when a point of vitality brings no health.
        has_peaked |=
            line == VITALITY && game.view(bot).is_some_and(|it| it.max_health == view.max_health);
    }
    Ok(game)
}

/// The first whole number in something that the game has said.
fn first_number(said: &str) -> Option<i32> {
    said.split(|it: char| !it.is_ascii_digit()).find_map(|it| it.parse().ok())
}

/// The room in which to learn each level of the skill of throwing, if bots can get to them all.
fn throwing_lessons(ZoneSim { world, course, .. }: &ZoneSim<'_>) -> Option<Vec<RoomId>> {
    let reach = |room| course.map.reach(room, course::is_passable);
    let rooms = &reach(world.rules.start_room) | &reach(course.from);
    let teaches = |room: &RoomId, level| {
        let taught = world.content.rooms[room].training.get(&Skill::Brawling);
        taught.is_some_and(|&(lowest, highest)| (lowest..=highest).contains(&level))
    };
    (1..=THROWING).map(|level| rooms.iter().copied().find(|it| teaches(it, level))).collect()
}

/// Spends what gold is left on the cheapest things to throw, up to a number of them.
fn buy_lures(town: &Town<'_>, game: &mut BotGame, bot: BotIndex, wanted: usize) {
    let mut wares = Vec::from_iter(town.wares().filter(|it| tactics::bursts(it.item)));
    wares.sort_by_key(|it| it.price);
    let in_stock = wares.into_iter().flat_map(|ware| {
        std::iter::repeat_n(ware, ware.stock.map_or(wanted, |stock| stock as usize))
    });
    buy(game, bot, &Vec::from_iter(in_stock.take(wanted)));
}

/// Spends `gold` on gear, and the change on supplies. Returns the wares that could not be had at all.
fn shop(
    town: &Town<'_>,
    game: &mut BotGame,
    bot: BotIndex,
    gold: u64,
    with_supplies: bool,
) -> BTreeSet<(RoomId, ItemId)> {
    game.adjust(bot, Adjustment::Gold(gold));
    let gear = town.upgrades(&BTreeMap::new(), gold);
    let change = gold.saturating_sub(gear.values().map(|ware| ware.price).sum());
    let supplies = town.supplies(change).into_iter().filter(|_| with_supplies);
    let list: Vec<ForSale<'_>> = gear.values().copied().chain(supplies).collect();
    buy(game, bot, &list);
    let pack = game.view(bot).map(|view| view.pack).unwrap_or_default();
    // An item with a choice of slots might take the only one that another fits.
    for (&slot, ware) in gear.iter().filter(|(_, ware)| ware.item.slots.len() > 1) {
        game.type_line(bot, &town.equip_line(ware.item, slot));
    }
    let refused = list.iter().filter(|ware| !pack.contains(&ware.item.id));
    refused.map(|ware| (ware.room, ware.item.id)).collect()
}

fn buy(game: &mut BotGame, bot: BotIndex, list: &[ForSale<'_>]) {
    for ware in list {
        game.adjust(bot, Adjustment::Room(ware.room));
        game.type_line(bot, &format!("buy {}", ware.item.name));
    }
}
