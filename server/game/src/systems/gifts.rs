//! What mobs hold for players. However a mob leaves the world, none of that goes with it.

use chitter_content::RoomId;

use super::{belongings, copies, post};
use crate::{
    Game,
    state::{ActorId, Estate, Item, Lying},
};

/// Puts in an actor's purse the gold that another has paid out to it.
pub(crate) fn hand_gold(game: &mut Game, giver: ActorId, recipient: ActorId, amount: u64) {
    let player = game.world[giver].claimant();
    if let Some(user) = player.filter(|_| game.world[recipient].mob().is_some()) {
        let estate = game.world.estate_mut(recipient);
        estate.expect_gold(user, amount);
        estate.is_entrusted = true;
    }
    belongings::add_gold(game, recipient, amount);
}

/// Has a mob put down all that it was given or picked up.
pub(crate) fn leave_gains(game: &mut Game, mob: ActorId) {
    let room = game.world[mob].room();
    if game.try_room(room).is_none() {
        let estate = game.world[mob].estate.clone();
        return leave_stored_gains(game, estate, room);
    }
    let estate = game.world.estate_mut(mob);
    let (items, coins) = (estate.take_gained_items(), estate.gained_gold());
    put_down(game, mob, items, coins);
}

/// Has a mob put down what came from players, and a servant all that it gained in service.
pub(crate) fn leave_gifts(game: &mut Game, mob: ActorId) {
    if game.is_charmed(mob) {
        leave_gains(game, mob);
    } else if game.world[mob].estate.is_entrusted {
        let estate = game.world.estate_mut(mob);
        let (items, coins) = (estate.take_given_items(), estate.given_gold().values().sum());
        put_down(game, mob, items, coins);
    }
}

/// Moves the same things into a mob's pack, all of which drops at its death.
pub(crate) fn take_off_gifts(game: &mut Game, mob: ActorId) {
    let is_servant = game.is_charmed(mob);
    let estate = game.world.estate_mut(mob);
    let items = if is_servant { estate.take_gained_items() } else { estate.take_given_items() };
    estate.pack.extend(items);
}

fn put_down(game: &mut Game, mob: ActorId, items: Vec<Item>, coins: u64) {
    let room = game.world[mob].room();
    belongings::leave(game, mob, room, items.into_iter().map(Lying::dropped));
    belongings::take_gold(game, mob, coins);
    belongings::leave_gold(game, mob, None, coins);
}

/// Leaves the gains of a mob that is gone in the room where it was. If that is gone too, what came
/// from players goes back to them.
pub(crate) fn leave_stored_gains(game: &mut Game, mut estate: Estate, room: RoomId) {
    if game.try_room(room).is_none() {
        let purses = estate.given_gold();
        estate.gold -= purses.values().sum::<u64>();
        let items = estate.take_given_items().into_iter();
        post::return_lost(game, items.filter_map(|it| Some((it.last_owner.0?, it))), purses);
        if copies::is_copy(game, room) {
            return;
        }
    }
    belongings::lay_down(game, room, estate.take_gained_items());
    belongings::lay_down_gold(game, room, estate.gained_gold());
}
