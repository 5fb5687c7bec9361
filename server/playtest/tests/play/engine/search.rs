//! Searchable exits, secret exits and stashes.

use super::world::{World, assert_within};
use crate::harness::Play;

/// A hatch leads from the Town's room 100 up into the Wood.
fn attic(difficulty: i32) -> World {
    let lock =
        format!("foundmessage: It creaks., lock: {{difficulty: {difficulty}, sequence: SEARCH}}");
    World::row(1).join(1, 100).exit(100, "hatch", 2, &lock).exit(2, "down", 100, "")
}

fn below(world: &World) -> Play {
    let mut play = world.play();
    play.run("east");
    play
}

#[test]
fn an_unfound_exit_is_neither_listed_nor_usable() {
    let mut play = below(&attic(1));
    play.expect_not("look\nexits\nlook up\nhatc", "hatch");
    play.expect_not("look hatch", "Room 2");
    play.run("hatch\nup\nu\nclimb\ngo hatch");
    assert_eq!((play.here(), play.state().exits), (100, vec!["west".to_owned()]));
}

#[test]
fn a_found_exit_answers_to_its_name_to_up_and_to_climb() {
    let mut play = below(&attic(1));
    play.expect("search ceiling", "It creaks.");
    assert_eq!(play.state().exits, ["hatch", "west"]);
    for way in ["hatch", "up", "climb", "climb up", "go hatch"] {
        play.expect(&format!("{way}\ndown"), "Room 2");
    }
}

#[test]
fn a_new_character_rolls_a_plain_d20() {
    for (difficulty, range) in [(12, 38..=52), (14, 28..=42), (21, 0..=0)] {
        let found = attic(difficulty).percent(|play| play.run("east\nsearch").contains("creaks"));
        assert_within(found, range);
    }
}

#[test]
fn perception_and_skill_add_to_the_roll() {
    let world = attic(21).room(1, "skilltraining: {search: {}}");
    let world = world.item(1, "lens", "type: head, statmods: {perception: 25}");
    let found = world.percent(|play| {
        play.obtain(&[1])
            .run("wear lens\n/set level 2\ntrain search\neast\nsearch")
            .contains("creaks")
    });
    assert_within(found, 28..=42);
}

#[test]
fn one_search_in_two_rounds_even_across_a_relog() {
    let mut play = below(&attic(21));
    play.expect("search\nquit\n/as Ash\n/wait\nsearch", "You need a moment");
    play.expect("/wait\nsearch", "You turn up nothing");
}

#[test]
fn a_find_is_personal_and_lasts_until_the_zone_behind_it_resets() {
    let mut play = below(&attic(1));
    play.run("search\nquit\n/as Bob\neast\nhatch");
    assert_eq!(play.here(), 100);
    play.expect("zone reset town\n/as Ash", "hatch");
    play.run("quit\n/as Bob\nzone reset wood");
    play.expect_not("/as Ash", "hatch");
}

#[test]
fn a_reset_leaves_the_way_down_open() {
    let mut play = below(&attic(1));
    play.expect("search\nhatch\nzone reset wood", "Room 2");
    play.run("down\nhatch");
    assert_eq!(play.here(), 100);
}

#[test]
fn only_party_members_in_the_room_may_follow_the_finder() {
    let mut play = attic(1).play();
    play.recruit("Bob");
    play.run("east");
    play.recruit("Cat");
    play.run("/as Dan\neast\n/as Bob\nsearch\nhatch");
    for (name, room) in [("Dan", 100), ("Cat", 100), ("Ash", 2)] {
        play.run(&format!("/as {name}\nteleport 100\nhatch"));
        assert_eq!(play.here(), room, "{name}");
    }
}

#[test]
fn a_secret_exit_is_usable_by_name_and_listed_once_found() {
    let mut play = World::row(1).exit(1, "crack", 2, "secret: true").play();
    play.expect_not("look\ncra", "crack");
    play.expect("crack\nteleport 1", "Room 2");
    play.until("search\n/wait 2 rounds", |it| it.exits == ["crack"]);
}

#[test]
fn a_stash_takes_skill_and_returns_hidden_at_a_reset() {
    let room = "stash: [{itemid: 1, difficulty: 1}], skilltraining: {search: {}}";
    let mut play = World::row(1).item(1, "ruby", "").room(1, room).play();
    play.expect_not("look\nsearch\nget all", "ruby");
    play.expect("/set level 2\ntrain search\n/wait 2 rounds\nsearch", "You uncover the ruby.");
    play.expect_not("zone reset\nlook", "ruby");
    play.run("/wait 2 rounds\nsearch\nget all\nzone reset\n/wait 2 rounds\nsearch\nget all");
    assert_eq!(play.pack(), [1, 1]);
}

#[test]
fn a_stash_has_its_chance() {
    let world = World::row(1).item(1, "ruby", "");
    let world = world.room(1, "stash: [{itemid: 1, difficulty: 0, chance: 70}]");
    assert_within(world.percent(|play| play.run("search").contains("ruby")), 63..=77);
}
