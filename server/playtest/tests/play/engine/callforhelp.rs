//! Both meanings of `callforhelp`.

use super::world::{PUPPET, TOUGH, World};
use crate::harness::Play;

/// The chief is in room 1, and these many bats are in the rooms from 1 on.
fn cave(meaning: &str, bats: [u32; 5]) -> World {
    let world = World::row(5)
        .zone(&format!("callforhelp: {meaning}"))
        .mob(1, "chief", TOUGH, "groups: cave")
        .mob(2, "bat", TOUGH, "maxwander: -1")
        .script("mob", 1, PUPPET);
    (1..).zip(bats).fold(world, |world, (room, count)| {
        let chief = (room == 1).then(|| "{mobid: 1}".to_owned());
        let bats = (count > 0).then(|| format!("{{mobid: 2, count: {count}}}"));
        world.spawns(room, &Vec::from_iter(chief.into_iter().chain(bats)).join(", "))
    })
}

fn call(world: &World, argument: &str) -> Play {
    let mut play = world.play();
    play.expect(&format!("attack chief\ndo callforhelp {argument}:shrieks!"), "chief shrieks!");
    play
}

fn fighters(play: &Play) -> usize {
    play.state().room_mobs.iter().filter(|mob| mob.fighting).count()
}

#[test]
fn a_count_brings_the_nearest_one_room_a_round() {
    let mut play = call(&cave("count", [0, 1, 1, 3, 0]), "3:bat");
    for census in [[2, 1, 1, 2, 0], [3, 1, 0, 2, 0], [4, 0, 0, 2, 0], [4, 0, 0, 2, 0]] {
        play.run("/wait");
        assert_eq!((play.census(), fighters(&play)), (census, census[0]));
    }
}

#[test]
fn a_count_is_also_the_furthest_that_helpers_come_from() {
    let mut play = call(&cave("count", [0, 0, 1, 1, 1]), "2:bat");
    play.run("/wait 10 rounds");
    assert_eq!(play.census(), [2, 0, 0, 1, 1]);
}

#[test]
fn those_in_the_room_join_at_once_and_do_not_count() {
    let mut play = call(&cave("count", [2, 3, 0, 0, 0]), "1:bat");
    assert_eq!(fighters(&play), 3);
    play.run("/wait 10 rounds");
    assert_eq!(play.census(), [4, 2]);
}

#[test]
fn helpers_call_in_their_turn() {
    let calls = "activitylevel: 100, combatcommands: 'callforhelp 1:bat:squeaks'";
    let mut play = call(&cave("count", [0, 4, 0, 0, 0]).mob(2, "bat", "", calls), "1:bat");
    play.run("/wait 10 rounds");
    assert_eq!(fighters(&play), 5);
}

#[test]
fn a_busy_mob_does_not_answer() {
    let mut play = cave("count", [0, 1, 0, 0, 0]).play();
    play.run("/as Bob\neast\nattack bat\n/as Ash\nattack chief\ndo callforhelp 4:bat:x");
    play.run("/wait 5 rounds");
    assert_eq!(play.census(), [1, 1]);
}

#[test]
fn a_range_brings_everyone_in_reach_within_two_seconds() {
    let mut play = call(&cave("range", [0, 3, 2, 1, 0]), "2:bat");
    play.run("/wait 2 real seconds");
    assert_eq!((play.census(), fighters(&play)), ([6, 0, 0, 1, 0], 6));
}

#[test]
fn with_no_name_allies_answer() {
    let world = cave("range", [0, 1, 0, 0, 0]);
    for (world, census) in
        [(world.clone(), [1, 1]), (world.mob(2, "bat", "", "groups: cave"), [2, 0])]
    {
        let mut play = call(&world, "1");
        play.run("/wait");
        assert_eq!(play.census(), census);
    }
}

#[test]
fn nobody_is_conjured_or_comes_from_another_zone_or_by_a_hidden_way() {
    for meaning in ["count", "range"] {
        let world = cave(meaning, [0; 5]).exit(100, "in", 1, "").exit(6, "in", 1, "secret: true");
        let mut play = call(&world.spawns(100, "{mobid: 2}").spawns(6, "{mobid: 2}"), "4:bat");
        play.run("/wait 10 rounds");
        assert_eq!(play.census(), [1, 0, 0, 0, 0, 1]);
    }
}

#[test]
fn nobody_answers_into_or_through_a_safe_room() {
    for (meaning, safe) in [("count", 1), ("count", 2), ("range", 1), ("range", 2)] {
        let mut play = call(&cave(meaning, [0, 0, 2, 0, 0]).room(safe, "nomobs: true"), "4:bat");
        play.run("/wait 10 rounds");
        assert_eq!(play.census(), [1, 0, 2]);
    }
}

#[test]
fn helpers_whose_foe_has_left_the_game_give_up() {
    let mut play = call(&cave("count", [0, 0, 0, 1, 0]), "3:bat");
    play.run("teleport 5\nquit\n/as Bob\n/wait 5 rounds");
    assert_eq!((play.mobs(1, 2), play.room(1).mobs[1].fighting), (1, false));
}
