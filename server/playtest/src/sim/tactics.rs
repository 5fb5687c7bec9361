//! What one bot does about what is in front of it.

use std::collections::BTreeMap;

use chitter_content::{Content, Exit, ItemId, Mob, RoomId, Spawned, Visibility, Zone, buff_flag};
use chitter_game::Sight;

use super::{
    outfit::Town,
    table::{Seat, Table},
};

/// The percentages of full health at which a careful bot eats, flees and stops resting.
const EAT_BELOW: i32 = 60;
const FLEE_BELOW: i32 = 35;
pub(super) const REST_UNTIL: i32 = 90;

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
pub(super) type Consumed = BTreeMap<ItemId, u32>;

pub(super) fn is_below(sight: &Sight, percent: i32) -> bool {
    i64::from(sight.health) * 100 < i64::from(sight.max_health) * i64::from(percent)
}

/// Whether a bot would rather be out of a fight than in it.
pub(super) fn is_spent(sight: &Sight, style: Style) -> bool {
    style == Style::Careful && is_below(sight, FLEE_BELOW)
}

/// Whether bots attack this mob. Like players, they spare peaceful merchants and protected mobs.
pub(super) fn is_fair_game(content: &Content, mob: &Mob) -> bool {
    let mut flags = mob.buffs.iter().flat_map(|buff| &content.buffs[buff].flags);
    (mob.hostile || mob.shop.is_empty()) && !flags.any(|flag| flag == buff_flag::PROTECTED)
}

/// The mobs that a zone's rooms spawn, each with its room.
pub(super) fn natives<'a>(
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
pub(super) fn quarry<'a>(
    content: &'a Content,
    sight: &Sight,
    wanted: impl Fn(&Mob) -> bool,
) -> Option<&'a Mob> {
    sight
        .mobs
        .iter()
        .filter_map(|id| content.mobs.get(id))
        .find(|mob| is_fair_game(content, mob) && wanted(mob))
}

/// Plays a careful bot's round in a fight. It eats once if it is hurt, and flees if that is not
/// enough.
pub(super) fn survive(
    table: &mut Table,
    seat: Seat,
    sight: &Sight,
    town: &Town<'_>,
    consumed: &mut Consumed,
) {
    if let Some(food) = town.best_food(sight).filter(|_| is_below(sight, EAT_BELOW)) {
        table.type_line(seat, &format!("use {}", food.name));
        *consumed.entry(food.id).or_default() += 1;
    }
    if sight.attacking && table.sight(seat).is_some_and(|sight| is_spent(&sight, Style::Careful)) {
        table.type_line(seat, "flee");
    }
}

/// The line that takes an exit, or that looks for it while it is still hidden.
pub(super) fn travel_line<'a>(sight: &Sight, exit: &'a Exit) -> &'a str {
    let is_unfound = exit.visibility != Visibility::Open && !sight.found_exits.contains(&exit.name);
    if is_unfound { "search" } else { &exit.name }
}
