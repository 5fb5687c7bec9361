//! What happens to a zone's players, mobs and floors when it closes, and when it opens again.

use std::mem;

use chitter_content::{RoomId, Ware};
use chitter_text::Tone;

use super::{belongings, closed_visits, combat, copies, gifts, servants, shop, spawning, travel};
use crate::{
    Game, MobInstance, SavedActor,
    state::{ActorId, Item, MerchantSnapshot, RoomSnapshot, Stock},
};

/// Sends a player who may not be where they are to the start room, with their servants. Then it
/// starts or ends their visit to a closed zone.
pub(crate) fn fit_player(game: &mut Game, actor: ActorId) {
    let (here, start) = (game.state[actor].room(), game.rules.start_room);
    if !game.is_barred(actor, here) {
        // A private copy is not put back when its zone opens, so what was made in it is left behind.
        let source = game.source(here);
        if source != here && game.is_visiting_closed_zone(actor) && !game.is_room_closed(here) {
            travel::teleport(game, actor, source);
        }
        return closed_visits::fit(game, actor);
    }
    game.tell(actor, Tone::Alert.paint("This place is closed for now, so you are shown out."));
    if !game.is_visiting_closed_zone(actor) {
        game.servants_here(actor).into_iter().for_each(|it| travel::place(game, it, start));
    }
    game.state.store_soon(actor);
    travel::teleport(game, actor, start);
}

/// Whether a room's zone has closed, and the room has yet to be fitted to that.
pub(crate) fn is_closing(game: &Game, room: RoomId) -> bool {
    game.is_room_closed(room)
        && !copies::is_copy(game, room)
        && game.state.room(room).saved.snapshot.is_none()
}

/// Whether a room's zone has opened, and the room has yet to be fitted to that.
pub(crate) fn is_opening(game: &Game, room: RoomId) -> bool {
    game.state.room(room).saved.snapshot.is_some()
        && !game.is_room_closed(room)
        && game.try_room(room).is_some()
}

/// Moves a closing room's mobs to their own side of the zone's edge, and has those that stay put
/// down what they have had from players.
pub(crate) fn sort_mobs(game: &mut Game, room: RoomId) {
    let state = game.state.room(room);
    for mob in Vec::from_iter(state.actors().iter().chain(state.natives()).copied()) {
        let Some(home) = game.state[mob].mob().map(|it| it.origin.home) else { continue };
        let here = game.state[mob].room();
        if !game.is_charmed(mob) {
            gifts::leave_gifts(game, mob);
            if game.is_sealed_between(here, home) {
                travel::place(game, mob, home);
                game.state.store_soon(mob);
            }
            continue;
        }
        if game.is_room_closed(home) {
            servants::give_up_home(game, mob);
        }
        if game.is_room_closed(here) {
            travel::place(game, mob, game.rules.start_room);
            game.state.store_soon(mob);
        }
    }
}

/// Notes what lies in a closing room, and puts its merchants' stock away.
pub(crate) fn close_room(game: &mut Game, room: RoomId) {
    let natives = game.state.room(room).natives().to_vec();
    let merchants = natives.into_iter().filter_map(|mob| take_stock(game, mob)).collect();
    let (state, mobs_spawned) = (game.state.room(room), game.state.clock.mobs_spawned);
    let origins = state.natives().iter().filter_map(|&it| game.state[it].mob());
    let living = Vec::from_iter(origins.filter_map(|mob| mob.origin.entry));
    let saved = game.state.room_mut(room);
    // Opening removes these mobs, so their entries must roll again, even those that never renew.
    let rolls = saved.rolls.iter().filter(|roll| !living.contains(&roll.entry)).cloned().collect();
    saved.snapshot = Some(Box::new(RoomSnapshot {
        floor: saved.floor.clone(),
        gold: saved.gold,
        container_gold: saved.container_gold.clone(),
        rolls,
        mobs_spawned,
        merchants,
    }));
}

/// Takes a mob's stock, if it has any, so that neither staff nor time can change it.
fn take_stock(game: &mut Game, mob: ActorId) -> Option<MerchantSnapshot> {
    let (instance, origin) = game.state[mob].mob().map(|it| (it.instance.0, it.origin))?;
    let is_own =
        |it: &Stock| !matches!(it.ware, Ware::Item(id) if !shop::is_own_ware(game, mob, id));
    let stock = shop::offers(game, mob).into_iter().filter_map(|offer| offer.stock);
    let (own, second_hand) = stock.partition(is_own);
    let has_traded = !mem::take(&mut game.state.durable_mut(mob).stock).is_empty();
    has_traded.then_some(MerchantSnapshot { instance, origin, own, second_hand })
}

/// Gives a merchant its stock back, making the mob anew if it has gone. If the world has no such
/// merchant any more, what players had sold to it is left on the floor.
fn return_stock(game: &mut Game, room: RoomId, kept: MerchantSnapshot) {
    let trades = spawning::template(game, kept.origin).is_some_and(|it| !it.shop.is_empty());
    let living = game.state.instance(MobInstance(kept.instance));
    let living =
        living.filter(|&it| game.state.is_present(it) && outlasts_opening(game, it, kept.instance));
    let merchant =
        trades.then(|| living.or_else(|| spawning::spawn_mob_at_level(game, kept.origin, None)));
    let Some(merchant) = merchant.flatten() else {
        return belongings::lay_down(game, room, kept.second_hand_items().map(Item::new).collect());
    };
    let since = game.state.now;
    let stock = kept.own.into_iter().chain(kept.second_hand).map(|it| Stock { since, ..it });
    game.state.durable_mut(merchant).stock = stock.collect();
}

/// Whether a mob stays when its zone opens. No spawn entry would bring back one that a script or an
/// admin made before the closing, when `mobs_spawned` had been made.
fn outlasts_opening(game: &Game, actor: ActorId, mobs_spawned: u64) -> bool {
    let mob = game.state[actor].mob().filter(|_| !game.is_charmed(actor));
    mob.is_some_and(|it| it.origin.entry.is_none() && it.instance.0 <= mobs_spawned)
}

/// Puts an opening room back as it was when it closed. The caller then rolls its spawns.
pub(crate) fn open_room(game: &mut Game, room: RoomId) {
    let saved = game.state.room_mut(room);
    let Some(snapshot) = saved.snapshot.take() else { return };
    let RoomSnapshot { floor, gold, container_gold, rolls, mobs_spawned, merchants } = *snapshot;
    (saved.floor, saved.gold, saved.container_gold, saved.rolls) =
        (floor, gold, container_gold, rolls);

    for actor in Vec::from_iter(game.state.mobs_at(room)) {
        if outlasts_opening(game, actor, mobs_spawned) {
            let durable = game.state.durable_mut(actor);
            durable.take_gained_items();
            durable.gold -= durable.gained_gold();
        } else {
            combat::disengage(game, actor);
            game.state.remove(actor);
        }
    }
    for mob in game.state.room(room).natives().to_vec() {
        game.state.durable_mut(mob).stock.clear();
    }
    merchants.into_iter().for_each(|kept| return_stock(game, room, kept));
}

/// Whether a stored mob was made in a closed zone, in a private copy or another room that is gone.
/// Neither it nor what it holds may be moved elsewhere.
pub(crate) fn is_stranded(game: &Game, instance: MobInstance, mob: &SavedActor) -> bool {
    let snapshot =
        || game.state.room(mob.vitals.copy_of.unwrap_or(mob.room)).saved.snapshot.as_ref();
    game.try_room(mob.room).is_none() && snapshot().is_some_and(|it| instance.0 > it.mobs_spawned)
}
