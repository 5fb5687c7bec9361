//! Where bots begin, which rooms they take in, and how long they are given.

use chitter_content::RoomId;
use chitter_explore::Guide;
use chitter_sim::{Plan, ZoneSim};

use crate::{
    small_world::{DEADLY, TOUGH, World},
    support::{load, play, row_with_rat, tour},
};

const LOCK: &str = "lock: {difficulty: 5}";

fn from_town(world: World) -> World {
    world.room(100, "").rules("world.start_room: 100, world.death_room: 100")
}

fn both_ways(world: World, outside: i32, inside: i32) -> World {
    world.exit(outside, "in", inside, "").exit(inside, "out", outside, "")
}

fn with_ogre(world: World, room: i32) -> World {
    let world = world.mob(2, "ogre", &format!("level: 9, {DEADLY}, {TOUGH}"), "hostile: true");
    world.spawns(room, "{mobid: 2}")
}

#[test]
fn bots_do_not_start_in_a_locked_room_when_there_is_an_open_way_in() {
    let town = from_town(row_with_rat(3)).exit(100, "vault", 101, LOCK).exit(101, "bank", 100, "");
    let world = both_ways(both_ways(town.join(100, 102).join(102, 103), 101, 3), 103, 1);
    let played = play(&world, tour());
    assert_eq!(played.ends(5, 0).report.from, RoomId(103));
}

#[test]
fn bots_enter_by_the_way_that_is_nearest_from_the_start_room() {
    // A slide leads home from the far entrance, so that only the way back is shorter from there.
    let town = from_town(row_with_rat(3)).join(100, 101).join(101, 102).join(102, 103);
    let town = town.exit(103, "slide", 100, "");
    let world = both_ways(both_ways(town, 103, 3), 102, 1);
    assert_eq!(play(&world, tour()).ends(5, 0).report.from, RoomId(102));
}

#[test]
fn a_way_into_a_corner_that_is_cut_off_from_the_foes_is_not_the_entrance() {
    let world = both_ways(both_ways(from_town(row_with_rat(3)).join(100, 101), 100, 9), 101, 1);
    let played = play(&world, tour());
    assert_eq!(played.ends(5, 0).shows("Room 9").report.from, RoomId(101));
}

#[test]
fn a_zone_with_no_known_way_in_is_played_from_inside() {
    let locked = from_town(row_with_rat(3)).exit(100, "gate", 1, LOCK).exit(1, "gate", 100, "");
    for world in [from_town(row_with_rat(3)), locked] {
        let played = play(&world, tour());
        played.ends(5, 0).shows("> attack rat").says("they start inside the zone");
        assert_eq!(played.report.from, RoomId(1));
    }
}

#[test]
fn a_one_way_drop_with_foes_below_is_taken_last() {
    let world = World::row(3).exit(1, "down", 5, "").join(5, 6).exit(6, "down", 7, "");
    let world = world.mob(1, "rat", "", "").spawns(3, "{mobid: 1}").spawns(7, "{mobid: 1}");
    let played = play(&world, tour());
    played.ends(5, 0).says("through the zone, with no way back");
    assert_eq!(played.rooms_where("attack rat"), [3, 7]);
    play(&with_ogre(world, 6), tour()).ends(0, 0);
}

#[test]
fn of_two_one_way_drops_the_harder_is_taken_and_the_other_is_named() {
    let world = with_ogre(World::row(1).exit(1, "pit", 5, "").exit(1, "well", 6, ""), 5);
    let played = play(&world.mob(1, "rat", "", "").spawns(6, "{mobid: 1, count: 3}"), tour());
    played.ends(0, 0).says("room 6, with rat: no known way leads back");
}

#[test]
fn a_goal_with_no_way_back_ends_the_run_and_one_with_no_way_there_is_refused() {
    let world = World::row(2).exit(2, "down", 3, "").room(4, "");
    let to = |room| Plan { goal: Some(RoomId(room)), from: Some(RoomId(1)), ..tour() };
    play(&world, to(3)).ends(5, 0).says("to 3, with no way back");
    let error = ZoneSim::with_guide(&load(&world), to(4), Guide::default()).err().unwrap();
    assert_eq!(error.to_string(), "no known way leads from room 1 to room 4");
}

#[test]
fn rooms_that_nothing_leads_to_are_named_with_their_foes() {
    let played = play(&with_ogre(row_with_rat(2), 9), tour());
    played.ends(5, 0).says("room 9, with ogre: no known way leads there");
    assert_eq!(played.report.rooms_left_out, [RoomId(9)]);
}

#[test]
fn a_run_that_can_meet_no_foe_at_all_is_stuck_and_not_won() {
    play(&with_ogre(World::row(2), 9), tour()).ends(0, 5).says("no known way leads on");
}

#[test]
fn the_time_allowed_grows_with_the_zone_unless_the_builder_sets_it() {
    let world = row_with_rat(60).rules("timing.round_ms: 60000");
    let played = play(&world, tour());
    assert!(played.ends(5, 0).report.mean_seconds > 3600.0);
    let played = play(&world, Plan { minutes: Some(60), ..tour() });
    assert_eq!(
        played.ends(0, 0).says("60 minutes").report.timeouts_by_room.values().sum::<usize>(),
        5
    );
}

#[test]
fn an_empty_room_is_not_worth_a_walk_among_another_zones_foes() {
    let world = with_ogre(row_with_rat(2).join(2, 100).join(100, 9), 100);
    play(&world, tour()).ends(5, 0).says("room 9, with nothing to fight: the way there or back is");
    play(&world.spawns(9, "{mobid: 1}"), tour()).ends(0, 0);
}
