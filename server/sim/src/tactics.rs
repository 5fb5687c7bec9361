//! What one bot does about what is in front of it.

use std::collections::BTreeMap;

use chitter_content::{DoorState, Exit, Item, ItemId, Mob, Visibility};
use chitter_game::{BotView, SeenMob};

use crate::{
    bot_game::{BotGame, BotIndex},
    shopping::Town,
};

/// The percentages of full health at which a careful bot eats, flees and stops resting.
pub(crate) const EAT_BELOW: i32 = 60;
pub(crate) const FLEE_BELOW: i32 = 35;
pub(crate) const REST_UNTIL: i32 = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// The bot eats when hurt, flees under 35% health, and rests in a safe room to 90% before each
    /// fight.
    Careful,
    /// The bot never eats, flees or rests.
    Careless,
    /// The bot tries each way of winning cheaply, and plays the one that works best.
    Cunning,
}

impl Style {
    /// Whether the bot carries food, eats it, flees and rests.
    pub(crate) fn is_careful(self) -> bool {
        self != Self::Careless
    }

    pub(crate) fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

pub(crate) fn is_below(view: &BotView, percent: i32) -> bool {
    i64::from(view.health) * 100 < i64::from(view.max_health) * i64::from(percent)
}

/// Whether a careful bot is too hurt to stay in a fight.
pub(crate) fn is_spent(view: &BotView) -> bool {
    is_below(view, FLEE_BELOW)
}

/// What a party has eaten and drunk.
#[derive(Default)]
pub(crate) struct Diet {
    pub(crate) consumed: BTreeMap<ItemId, u32>,
    /// The time until which each food that a bot has used is still healing it.
    working: BTreeMap<(BotIndex, ItemId), u64>,
}

impl Diet {
    /// Has a bot use one food, if it is hurt and has any that would help. Returns whether it did.
    pub(crate) fn eat_if_hurt(
        &mut self,
        game: &mut BotGame,
        bot: BotIndex,
        view: &BotView,
        town: &Town<'_>,
    ) -> bool {
        if !is_below(view, EAT_BELOW) {
            return false;
        }
        let now = game.elapsed_ms();
        let would_help = |item| !self.is_working(bot, item, now);
        let Some((item, food)) = town.best_food(view, would_help) else { return false };
        game.type_line(bot, &format!("use {}", town.name_among(item, &view.pack)));
        self.note(bot, item.id, now + u64::from(food.rounds) * game.round_ms());
        true
    }

    /// Whether the last of this food that a bot used is still healing it.
    pub(crate) fn is_working(&self, bot: BotIndex, item: ItemId, now: u64) -> bool {
        self.working.get(&(bot, item)).is_some_and(|&until| until > now)
    }

    /// Notes that a bot has used a food, which goes on healing `until` some time.
    pub(crate) fn note(&mut self, bot: BotIndex, item: ItemId, until: u64) {
        *self.consumed.entry(item).or_default() += 1;
        self.working.insert((bot, item), until);
    }
}

/// The line that attacks one mob. Its number is used if its name would mean another, or has failed.
pub(crate) fn attack_line(view: &BotView, mob: &SeenMob, has_failed: bool) -> String {
    let name = &mob.template.name;
    let first = view.mobs.iter().find(|it| it.template.name.eq_ignore_ascii_case(name));
    if has_failed || first.is_some_and(|it| it.instance != mob.instance) {
        format!("attack #{}", mob.instance.0)
    } else {
        format!("attack {name}")
    }
}

/// The line that takes an exit, that sees to its door, or that looks for it while it is still hidden.
pub(crate) fn travel_line(view: &BotView, exit: &Exit) -> String {
    let is_unfound = exit.visibility != Visibility::Open && !view.found_exits.contains(&exit.name);
    match view.doors.get(&exit.name) {
        _ if is_unfound => "search".to_owned(),
        Some(DoorState::Locked) => format!("unlock {}", exit.name),
        Some(DoorState::Closed) => format!("open {}", exit.name),
        Some(DoorState::Open) | None => exit.name.clone(),
    }
}

/// Whether a mob calls others into its fights.
pub(crate) fn calls_for_help(mob: &Mob) -> bool {
    mob.combat_commands.iter().any(|line| line.contains("callforhelp"))
}

/// Whether an item bursts where it is thrown, which brings everyone there after the thrower.
pub(crate) fn bursts(item: &Item) -> bool {
    item.kind == "grenade" || item.subtype == "throwable"
}
