//! Carrying capacity and action points.

use super::{server::Server, world::World};
use chitter_game::Input;

const REPORT: &str = "function onCommand(cmd, rest, user) {
    if (cmd == 'load') for (let n = 0; n < rest; n++) user.GiveItem(1);
    if (cmd == 'points') user.SendText(
        `${user.GetActionPoints()}/${user.GetActionPointsMax()} ${user.GetCarryCapacity()}`);
    return cmd == 'load' || cmd == 'points' }";

fn own_world() -> World {
    let world = World::row(2).race(1, "human", "stats: {strength: {base: 1}}");
    world.item(1, "nut", "").file("scripts/user.js", REPORT)
}

fn gomud_world() -> World {
    own_world().file("keywords.yaml", "command-aliases: {}")
}

fn pace(steps: usize) -> String {
    "east\nwest\n".repeat(steps / 2)
}

#[test]
fn a_level_10_human_carries_seven_and_has_205_points() {
    let mut play = gomud_world().play();
    play.expect("points", "200/200 5");
    play.expect("/set level 10\npoints", "205/205 7");
}

#[test]
fn a_step_costs_ten_points_but_the_unburdened_go_on_without() {
    let mut server = Server::start(&gomud_world(), false);
    server.expect("load 5\neast\nwest\npoints", "180/200");
    assert_eq!(server.run(&pace(100)).matches("Room 2").count(), 50);
    server.expect("points", "0/200");
    server.expect("1\npoints", "80/200");
    server.expect("2\npoints", "200/200");
}

#[test]
fn the_overloaded_wait_for_their_breath_or_shed_the_load() {
    let mut server = Server::start(&gomud_world(), false);
    server
        .expect("load 6\ninventory", "6 items, and you can carry 5 with ease. You are overloaded.");
    assert!(!server.run(&pace(4)).contains("overloaded"));
    server.expect("east", "Wait 3 seconds, or shed 1 item.");
    server.game.apply(Input::Advance(server.game.now() + 2499));
    server.expect("east", "out of breath");
    server.game.apply(Input::Advance(server.game.now() + 1));
    server.expect("east", "Room 2");
    server.expect("drop nut\nwest", "Room 1");
}

#[test]
fn the_setting_decides_and_is_on_only_in_gomuds_worlds() {
    for (world, bites) in [
        (own_world(), false),
        (own_world().rules("items.action_points: on"), true),
        (gomud_world().rules("items.action_points: off"), false),
    ] {
        let seen = Server::start(&world, false).run(&format!("load 9\ninventory\n{}", pace(10)));
        assert_eq!([seen.contains("out of breath"), seen.contains("with ease")], [bites; 2]);
    }
}

#[test]
fn where_time_stands_still_nobody_is_refused_a_step() {
    let mut play = gomud_world().play();
    play.expect_not(&format!("load 9\n{0}reload\n{0}", pace(20)), "out of breath");
}
