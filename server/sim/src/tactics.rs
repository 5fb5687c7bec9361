//! What one bot does about what is in front of it.

use std::collections::BTreeMap;

use chitter_content::{
    Content, DoorState, Exit, ItemId, Mob, RoomFlag, RoomId, Spawned, Visibility, Zone, buff_flag,
};
use chitter_game::BotView;

use crate::{
    bot_game::{BotGame, BotIndex},
    shopping::Town,
};

/// The percentages of full health at which a careful bot eats, flees and stops resting.
const EAT_BELOW: i32 = 60;
const FLEE_BELOW: i32 = 35;
pub(crate) const REST_UNTIL: i32 = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// The bot eats when hurt, flees under 35% health, and rests in a safe room to 90% before each
    /// fight.
    Careful,
    /// The bot never eats, flees or rests.
    Careless,
}

/// How many of each item were eaten or drunk.
pub(crate) type Consumed = BTreeMap<ItemId, u32>;

pub(crate) fn is_below(view: &BotView, percent: i32) -> bool {
    i64::from(view.health) * 100 < i64::from(view.max_health) * i64::from(percent)
}

/// Whether a bot would rather be out of a fight than in it.
pub(crate) fn is_spent(view: &BotView, style: Style) -> bool {
    style == Style::Careful && is_below(view, FLEE_BELOW)
}

/// Whether bots attack this mob. Like players, they spare peaceful merchants and protected mobs.
pub(crate) fn is_fair_game(content: &Content, mob: &Mob) -> bool {
    let mut flags = mob.buffs.iter().flat_map(|buff| &content.buffs[buff].flags);
    (mob.hostile || mob.shop.is_empty()) && !flags.any(|flag| flag == buff_flag::PROTECTED)
}

/// The mobs that a zone's rooms spawn, each with its room.
pub(crate) fn natives<'a>(
    content: &'a Content,
    zone: &'a Zone,
) -> impl Iterator<Item = (RoomId, &'a Mob)> {
    zone.rooms.iter().flat_map(move |&room| {
        content.rooms[&room].spawns.iter().filter_map(move |spawn| match &spawn.what {
            Spawned::Mob(mob) => Some((room, &content.mobs[&mob.id])),
            _ => None,
        })
    })
}

/// The first mob in the room that is fair game and that `wanted` picks.
pub(crate) fn quarry<'a>(
    content: &'a Content,
    view: &BotView,
    wanted: impl Fn(&Mob) -> bool,
) -> Option<&'a Mob> {
    let is_peaceful =
        content.rooms.get(&view.room).is_some_and(|it| it.flags.has(RoomFlag::Peaceful));
    view.mobs
        .iter()
        .filter(|_| !is_peaceful)
        .filter_map(|id| content.mobs.get(id))
        .find(|mob| is_fair_game(content, mob) && wanted(mob))
}

/// Plays a careful bot's round in a fight. It eats once if it is hurt, and flees if that is not
/// enough.
pub(crate) fn survive(
    game: &mut BotGame,
    bot: BotIndex,
    view: &BotView,
    town: &Town<'_>,
    consumed: &mut Consumed,
) {
    if let Some(food) = town.best_food(view).filter(|_| is_below(view, EAT_BELOW)) {
        game.type_line(bot, &format!("use {}", food.name));
        *consumed.entry(food.id).or_default() += 1;
    }
    if view.attacking && game.view(bot).is_some_and(|view| is_spent(&view, Style::Careful)) {
        game.type_line(bot, "flee");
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
