//! Items and gold that mobs have had from players. However a mob leaves the world, none of that is
//! lost with it.

use chitter_content::RoomId;

use super::{belongings, copies, mail};
use crate::{
    Game, UserId,
    state::{ActorId, Durable, FloorItem, Item},
};

/// Adds to the recipient's gold an amount that has already been taken from the giver.
pub(crate) fn hand_gold(game: &mut Game, giver: ActorId, recipient: ActorId, amount: u64) {
    if let Some(user) = game.state[giver].claimant() {
        entrust_gold(game, recipient, user, amount);
    }
    belongings::add_gold(game, recipient, amount);
}

/// Moves up to `amount` of gold from the floor or a container to an actor, and returns how much.
/// Gold that a player left in a private copy stays theirs if a mob takes it, but not if a player
/// does.
pub(crate) fn pocket_gold(
    game: &mut Game,
    actor: ActorId,
    container: Option<&str>,
    amount: u64,
) -> u64 {
    let (room, claimant) = (game.state[actor].room(), game.state[actor].claimant());
    let taken = belongings::pick_up_gold(game, room, container, amount);
    let mut unclaimed = taken;
    for (owner, share) in game.state.room_mut(room).settle_gold_shares(claimant, taken) {
        entrust_gold(game, actor, owner, share);
        belongings::add_gold(game, actor, share);
        unclaimed -= share;
    }
    belongings::add_gold(game, actor, unclaimed);
    taken
}

/// If the holder is a mob, notes whose gold it is about to get.
fn entrust_gold(game: &mut Game, holder: ActorId, owner: UserId, amount: u64) {
    if game.state[holder].mob().is_some() {
        let durable = game.state.durable_mut(holder);
        durable.expect_gold(owner, amount);
        durable.is_entrusted = true;
    }
}

/// Makes a mob put down everything that it was given or picked up.
pub(crate) fn leave_gains(game: &mut Game, mob: ActorId) {
    let room = game.state[mob].room();
    if game.try_room(room).is_none() {
        let durable = game.state[mob].durable.clone();
        return leave_stored_gains(game, durable, room);
    }
    let durable = game.state.durable_mut(mob);
    let (items, coins) = (durable.take_gained_items(), durable.gained_gold());
    put_down(game, mob, items, coins);
}

/// Sends a master, by letter, everything that their servant gained in service.
pub(crate) fn send_gains(game: &mut Game, mob: ActorId, master: UserId) {
    let durable = game.state.durable_mut(mob);
    let (items, coins) = (durable.take_gained_items(), durable.gained_gold());
    durable.gold -= coins;
    let purse = (coins > 0).then_some((master, coins));
    mail::return_lost(game, items.into_iter().map(|it| (master, it)), purse.into_iter().collect());
}

/// Makes a mob put down what came from players. A servant puts down all that it gained in service.
pub(crate) fn leave_gifts(game: &mut Game, mob: ActorId) {
    if game.is_charmed(mob) {
        leave_gains(game, mob);
    } else if game.state[mob].durable.is_entrusted {
        let durable = game.state.durable_mut(mob);
        let (items, coins) = (durable.take_given_items(), durable.given_gold().values().sum());
        put_down(game, mob, items, coins);
    }
}

/// Moves what [`leave_gifts`] would put down into a mob's pack, because the whole pack drops at
/// death.
pub(crate) fn take_off_gifts(game: &mut Game, mob: ActorId) {
    let is_servant = game.is_charmed(mob);
    let durable = game.state.durable_mut(mob);
    let items = if is_servant { durable.take_gained_items() } else { durable.take_given_items() };
    durable.pack.extend(items);
}

fn put_down(game: &mut Game, mob: ActorId, items: Vec<Item>, coins: u64) {
    let room = game.state[mob].room();
    belongings::leave(game, mob, room, items.into_iter().map(FloorItem::dropped));
    belongings::take_gold(game, mob, coins);
    belongings::leave_gold(game, mob, None, coins);
}

/// Leaves a vanished mob's gains in the room where it was. If that room is gone too, whatever came
/// from players goes back to them by letter.
pub(crate) fn leave_stored_gains(game: &mut Game, mut durable: Durable, room: RoomId) {
    if game.try_room(room).is_none() {
        let gold_shares = durable.given_gold();
        durable.gold -= gold_shares.values().sum::<u64>();
        let items = durable.take_given_items().into_iter();
        mail::return_lost(game, items.filter_map(|it| Some((it.last_owner.0?, it))), gold_shares);
        if copies::is_copy(game, room) {
            return;
        }
    }
    belongings::lay_down(game, room, durable.take_gained_items());
    belongings::lay_down_gold(game, room, durable.gained_gold());
}
