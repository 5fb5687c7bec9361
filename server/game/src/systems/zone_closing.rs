//! What happens to a zone's players, mobs and floors when it closes, and when it opens again.

use chitter_content::RoomId;
use chitter_text::Tone;

use super::{closed_visits, combat, copies, gifts, servants, travel};
use crate::{
    Game, MobInstance, SavedActor,
    state::{ActorId, RoomSnapshot},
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

/// Notes what lies in a closing room.
pub(crate) fn close_room(game: &mut Game, room: RoomId) {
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
    }));
}

/// Puts an opening room back as it was when it closed. The caller then rolls its spawns.
pub(crate) fn open_room(game: &mut Game, room: RoomId) {
    let saved = game.state.room_mut(room);
    let Some(snapshot) = saved.snapshot.take() else { return };
    let RoomSnapshot { floor, gold, container_gold, rolls, mobs_spawned } = *snapshot;
    (saved.floor, saved.gold, saved.container_gold, saved.rolls) =
        (floor, gold, container_gold, rolls);

    for actor in Vec::from_iter(game.state.mobs_at(room)) {
        // No spawn entry would bring back a mob that a script or an admin made before the closing.
        let stays = !game.is_charmed(actor)
            && (game.state[actor].mob())
                .is_some_and(|it| it.origin.entry.is_none() && it.instance.0 <= mobs_spawned);
        if stays {
            let durable = game.state.durable_mut(actor);
            durable.take_gained_items();
            durable.gold -= durable.gained_gold();
        } else {
            combat::disengage(game, actor);
            game.state.remove(actor);
        }
    }
}

/// Whether a stored mob was made in a closed zone, in a private copy or another room that is gone.
/// Neither it nor what it holds may be moved elsewhere.
pub(crate) fn is_stranded(game: &Game, instance: MobInstance, mob: &SavedActor) -> bool {
    let snapshot =
        || game.state.room(mob.vitals.copy_of.unwrap_or(mob.room)).saved.snapshot.as_ref();
    game.try_room(mob.room).is_none() && snapshot().is_some_and(|it| instance.0 > it.mobs_spawned)
}
