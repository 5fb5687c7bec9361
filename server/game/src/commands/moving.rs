//! Taking an exit by a command. An exit's own name works without one.

use chitter_content::Direction;

use super::{
    Command, Outcome,
    args::{Keyword, Scenery, Way, form},
    because, map,
    mob::Waypoint,
    refuse, unless,
};
use crate::{
    Game,
    state::ActorId,
    systems::{access::moving, doors, exits, mobs, travel},
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new(
        "go",
        &[
            form!("(to|through|into|in) EXIT", go),
            form!("to PLACE", map::travel).for_players().unlisted(),
            form!("home", go_home).for_mobs(),
            form!("ROOM", go_to_room).for_mobs(),
        ],
        "Takes an exit. Its name alone will do, and so will n, s, e, w, u, d, ne, nw, se and sw.",
    )
    .aliases(&["enter", "walk"]),
    Command::new(
        "climb",
        &[
            form!("EXIT", go).shown_as("up\ndown\nEXIT"),
            form!("{up|down} THING", climb_way).unlisted(),
            form!("(on|onto|into) [THING]", climb).shown_as("\n"),
        ],
        "Goes up, or else down.",
    ),
];

fn go(game: &mut Game, actor: ActorId, Way(exit): Way) -> Outcome {
    travel::walk(game, actor, &exit)
}

fn go_home(game: &mut Game, mob: ActorId) -> Outcome {
    if mobs::step_home(game, mob) { Ok(()) } else { refuse("You can't go that way.") }
}

/// Moves a mob straight to a room, by an exit if there is one.
fn go_to_room(game: &mut Game, mob: ActorId, Waypoint(room): Waypoint) -> Outcome {
    let here = game.here(mob);
    let ways = here.exits.iter().filter(|exit| exit.to == room);
    // A hidden door counts too, or the mob would pass through it while it is shut.
    let ways = ways.filter(|exit| exit.door.is_some() || exits::is_listed(game, mob, exit));
    if let Some(exit) = ways.min_by_key(|exit| doors::is_shut(game, here.id, exit)).cloned() {
        return travel::walk(game, mob, &exit);
    }
    unless(moving::why_cannot_move(game, mob))?;
    if !moving::admits_mobs(game, room) {
        return refuse("You can't go that way.");
    }
    travel::move_directly(game, mob, room, ["leaves", "arrives"]);
    Ok(())
}

/// Takes the way up, or else down. Players often name scenery, as in `climb tree`.
fn climb(game: &mut Game, actor: ActorId, _: Option<Scenery>) -> Outcome {
    climb_first_of(game, actor, &[Direction::Up.name(), Direction::Down.name()])
}

fn climb_way(game: &mut Game, actor: ActorId, Keyword(way): Keyword, _: Scenery) -> Outcome {
    climb_first_of(game, actor, &[&way])
}

fn climb_first_of(game: &mut Game, actor: ActorId, ways: &[&str]) -> Outcome {
    let exit = ways.iter().find_map(|way| exits::named(game, actor, way)).cloned();
    travel::walk(game, actor, &exit.ok_or_else(|| because("You see no way to climb there."))?)
}
