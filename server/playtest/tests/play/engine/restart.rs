//! What a new game makes of the changes that an old one gave up. A session stores nothing, so
//! these tests drive the game itself.

use chitter_content::{RoomId, RuleOverrides};
use chitter_game::{Arrival, Change, Game, Input, Newcomer, Role, SavedWorld, Urgency, UserId};
use chitter_script::load_world;

use super::world::{World, ids};

const ASH: UserId = UserId(1);
const MINUTE: u64 = 60_000;

fn start(world: &World, saved: SavedWorld, now: u64, arrival: Arrival) -> Game {
    let world =
        chitter_script::setup(load_world(&world.files(), &RuleOverrides::default(), &[])).unwrap();
    let mut game = Game::new(world, saved, now, now).unwrap();
    game.apply(Input::enter(ASH, Role::Admin, arrival));
    game
}

/// Kills the rat, takes the nut, and starts again at minute 20 from only the urgent changes.
fn plunder_and_restart(world: &World) -> Game {
    let ash = Newcomer { name: "Ash".into(), race: None, room: None, tutorial: false };
    let mut game = start(world, SavedWorld::default(), 0, Arrival::New(ash));
    for line in ["spawn item 99", "get all", "wield doom", "attack rat"] {
        game.apply(Input::line(ASH, line));
    }
    game.apply(Input::Advance(5 * MINUTE));
    let (mut saved, mut ash) = (SavedWorld::default(), None);
    for change in game.take_changes(Urgency::BeforeOutput) {
        match change {
            Change::Character(_, it) => ash = Some(Box::new(it)),
            other => saved.apply(other),
        }
    }
    start(world, saved, 20 * MINUTE, Arrival::Returning(ash.unwrap()))
}

#[test]
fn timers_and_what_was_taken_or_killed_carry_on() {
    let world = World::row(1).mob(1, "rat", "", "").item(1, "nut", "");
    let wait = "respawnrate: 25 real minutes";
    let world = world.spawns(1, &format!("{{mobid: 1, {wait}}}, {{itemid: 1, {wait}}}"));
    for (world, still_bare_at) in [(world.clone().zone("reset: 30 real minutes"), 29), (world, 24)]
    {
        let mut game = plunder_and_restart(&world);
        assert_eq!(ids(&game.view_character(ASH).unwrap().items), [1]);
        for (minute, copies) in [(still_bare_at, 0), (30, 1)] {
            game.apply(Input::Advance(minute * MINUTE));
            let room = game.view_room(RoomId(1));
            assert_eq!((room.mobs.len(), room.items.len()), (copies, copies));
        }
    }
}

#[test]
fn a_reset_that_fell_due_while_the_game_was_down_runs_at_the_start() {
    let world = World::row(1).mob(1, "rat", "", "").spawns(1, "{mobid: 1}");
    let game = plunder_and_restart(&world.zone("reset: 10 real minutes"));
    assert_eq!(game.view_room(RoomId(1)).mobs.len(), 1);
}
