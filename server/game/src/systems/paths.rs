//! Mobs that walk a set route, a room a round.

use chitter_content::RoomId;

use super::{
    exits::{self, Range},
    travel,
};
use crate::{
    Game,
    state::{ActorId, Path},
};

pub(crate) fn start(game: &mut Game, actor: ActorId, waypoints: Vec<RoomId>) {
    if let Some(mob) = game.world.mind_mut(actor).mob_mut() {
        mob.path =
            Some(Path { waypoints: waypoints.into(), has_begun: false, is_at_waypoint: false });
    }
}

/// Takes the mob's next step, if it is on a path. Says whether that used up its round.
pub(crate) fn step(game: &mut Game, actor: ActorId) -> bool {
    let Some(path) = path(game, actor) else { return false };
    let begins = !std::mem::replace(&mut path.has_begun, true);
    let Some(goal) = path.waypoints.front().copied() else {
        abandon(game, actor);
        return report(game, actor, "end");
    };
    if begins && report(game, actor, "start") {
        abandon(game, actor);
        return true;
    }
    let here = game.world[actor].room();
    let way = exits::way(game, here, goal, u32::MAX, Range::Anywhere).map(|way| way.first.clone());
    if here != goal && way.is_none_or(|exit| travel::walk(game, actor, &exit).is_err()) {
        abandon(game, actor);
        return false;
    }
    let has_arrived = game.world[actor].room() == goal;
    if let Some(path) = self::path(game, actor) {
        path.is_at_waypoint = has_arrived;
        path.waypoints.drain(..usize::from(has_arrived).min(path.waypoints.len()));
    }
    if has_arrived && report(game, actor, "waypoint") {
        abandon(game, actor);
    }
    true
}

fn path(game: &mut Game, actor: ActorId) -> Option<&mut Path> {
    game.world.mind_mut(actor).mob_mut()?.path.as_mut()
}

fn abandon(game: &mut Game, actor: ActorId) {
    if let Some(mob) = game.world.mind_mut(actor).mob_mut() {
        mob.path = None;
    }
}

fn report(game: &mut Game, actor: ActorId, status: &str) -> bool {
    game.mob_hook("onPath", actor, None, [("status", status.into())]) == Some(true)
}
