//! The `max` of an item or a mob, which is the most that the world may hold, and that of a spawn
//! entry or a copy, which is the most in play.

use chitter_text::{Text, text};

use super::shop;
use crate::{
    Game,
    state::{Count, Holder, Item, Thing},
};

/// The `max` in a thing's own file.
pub(crate) fn max(game: &Game, thing: Thing) -> Option<usize> {
    let max = match thing {
        Thing::Item(id) | Thing::Stock(id) => game.content.items.get(&id)?.max,
        Thing::Mob(id) => game.content.mobs.get(&id)?.max,
    };
    max.map(|max| max as usize)
}

/// How many copies there are, wherever they are.
pub(crate) fn count(game: &mut Game, thing: Thing) -> Count {
    let mut count = game.state.count_held(thing);
    count.in_play += match thing {
        Thing::Item(_) => resellers(game, thing).iter().map(|&(_, number)| number).sum(),
        Thing::Mob(id) => {
            game.state.mobs_of_kind(id).filter(|&it| !game.state.is_trial_mob(it)).count()
        }
        Thing::Stock(_) => 0,
    };
    count
}

/// How many more copies the world may hold, or `None` if the thing has no `max`. There is no room
/// while stored characters are still being counted.
pub(crate) fn room_left(game: &mut Game, thing: Thing) -> Option<usize> {
    let max = max(game, thing)?;
    let is_pending = game.state.pending_counts().contains(&thing);
    Some(if is_pending { 0 } else { max.saturating_sub(total(game, thing)) })
}

pub(crate) fn is_reached(game: &mut Game, thing: Thing) -> bool {
    room_left(game, thing) == Some(0)
}

/// Whether the world may hold an item that is not in it yet, and all that is inside that item.
pub(crate) fn has_room_for(game: &mut Game, item: &Item) -> bool {
    item.with_contents().all(|one| {
        let copies = || item.with_contents().filter(|other| other.id == one.id).count();
        room_left(game, Thing::Item(one.id)).is_none_or(|left| left >= copies())
    })
}

/// By how many copies a thing is over its `max`.
pub(crate) fn surplus(game: &mut Game, thing: Thing) -> usize {
    max(game, thing).map_or(0, |max| total(game, thing).saturating_sub(max))
}

/// A warning for staff who have taken a thing over its `max`.
pub(crate) fn excess(game: &mut Game, thing: Thing) -> Option<Text> {
    let (max, surplus) = (max(game, thing)?, surplus(game, thing));
    (surplus > 0)
        .then(|| text!["That makes ", max + surplus, " in the world, over its max of ", max, "."])
}

/// Whether a spawn entry's or a copy's `max` is reached, counting `unplaced` copies that have been
/// made and are in no record yet.
pub(crate) fn fills_play(game: &mut Game, thing: Thing, max: Option<u32>, unplaced: usize) -> bool {
    max.is_some_and(|max| count(game, thing).in_play + unplaced >= max as usize)
}

/// Up to `most` of the records that hold copies. A mob that is in the world is given as itself.
pub(crate) fn holders(game: &mut Game, thing: Thing, most: usize) -> Vec<Holder> {
    let mut holders = Vec::from_iter(game.state.holders(thing).take(most));
    holders.extend(resellers(game, thing).into_iter().map(|(merchant, _)| merchant));
    if let Thing::Mob(id) = thing {
        let mobs = game.state.mobs_of_kind(id).filter(|&it| !game.state.is_trial_mob(it));
        let mobs = mobs.take(most).filter_map(|it| game.state[it].mob());
        holders.extend(mobs.map(|mob| Holder::Mob(mob.instance)));
    }
    holders.truncate(most);
    holders
}

/// How many copies there are in the world, for a thing that has a `max`.
pub(crate) fn total(game: &mut Game, thing: Thing) -> usize {
    let Count { in_play, offline } = count(game, thing);
    in_play + offline
}

/// The merchants who have copies that players sold to them, each with how many.
fn resellers(game: &mut Game, thing: Thing) -> Vec<(Holder, usize)> {
    let Thing::Item(item) = thing else { return Vec::new() };
    let holders = Vec::from_iter(game.state.holders(Thing::Stock(item)));
    let stocks = holders.into_iter().filter_map(|holder| {
        let Holder::Mob(instance) = holder else { return None };
        let number = shop::second_hand(game, game.state.instance(instance)?, item);
        (number > 0).then_some((holder, number as usize))
    });
    stocks.collect()
}
