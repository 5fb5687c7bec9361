//! Mobs that walk a set route, a room a round.

use chitter_content::{Exit, RoomId};

use super::{
    errands,
    exits::{self, Doors, Range},
};
use crate::{
    Game,
    script::hooks::{self, MobEvent, PathStatus},
    state::{ActorId, Path},
};

pub(crate) fn start(game: &mut Game, actor: ActorId, waypoints: Vec<RoomId>) {
    if let Some(mob) = game.state.transient_mut(actor).mob_mut() {
        mob.path =
            Some(Path { waypoints: waypoints.into(), has_begun: false, is_at_waypoint: false });
    }
}

/// Takes the mob's next step, if it is on a path. Returns whether that used up its round.
pub(crate) fn step(game: &mut Game, actor: ActorId) -> bool {
    let Some(path) = path(game, actor) else { return false };
    let begins = !std::mem::replace(&mut path.has_begun, true);
    if begins && !path.waypoints.is_empty() && report(game, actor, "start") {
        abandon(game, actor);
        return true;
    }
    let Some((goal, exit)) = next_leg(game, actor) else {
        abandon(game, actor);
        return report(game, actor, "end");
    };
    if exit.is_some_and(|exit| errands::step(game, actor, &exit).is_err()) {
        abandon(game, actor);
        return false;
    }
    let has_arrived = game.state[actor].room() == goal;
    if let Some(path) = self::path(game, actor) {
        path.is_at_waypoint = has_arrived;
        path.waypoints.drain(..usize::from(has_arrived).min(path.waypoints.len()));
    }
    if has_arrived && report(game, actor, "waypoint") {
        abandon(game, actor);
    }
    true
}

/// The next waypoint, with the exit that leads towards it unless the mob is already there.
/// Waypoints that the mob cannot reach are dropped, so that it walks the rest.
fn next_leg(game: &mut Game, actor: ActorId) -> Option<(RoomId, Option<Exit>)> {
    let here = game.state[actor].room();
    loop {
        let goal = *path(game, actor)?.waypoints.front()?;
        if goal == here {
            return Some((goal, None));
        } else if let Some(way) =
            exits::way(game, here, goal, u32::MAX, Range::Anywhere, Doors::OpenedBy(actor))
        {
            return Some((goal, Some(way.first.clone())));
        }
        path(game, actor)?.waypoints.pop_front();
    }
}

fn path(game: &mut Game, actor: ActorId) -> Option<&mut Path> {
    game.state.transient_mut(actor).mob_mut()?.path.as_mut()
}

fn abandon(game: &mut Game, actor: ActorId) {
    if let Some(mob) = game.state.transient_mut(actor).mob_mut() {
        mob.path = None;
    }
}

fn report(game: &mut Game, actor: ActorId, status: &'static str) -> bool {
    let event = MobEvent { status: PathStatus(status).into(), ..MobEvent::default() };
    game.mob_hook(hooks::mob::onPath, actor, event) == Some(true)
}
