//! Zone resets.

use super::{
    server::Server,
    world::{PUPPET, TOUGH, World, assert_within},
};
use crate::harness::Play;

fn wood() -> World {
    let zone = "reset: 30 real minutes, resetmessage: The leaves shiver.";
    World::row(3).join(3, 100).zone(zone).mob(1, "guard", "", "maxwander: -1").item(1, "nut", "")
}

#[test]
fn the_first_reset_is_a_full_period_after_the_start_and_they_recur() {
    let mut play = wood().play();
    for _ in 0..3 {
        play.expect_not("/wait 1799 real seconds", "shiver");
        play.expect("/wait 1 real second", "The leaves shiver.");
    }
}

#[test]
fn an_admins_reset_restarts_the_timer_and_is_seen_only_in_the_zone() {
    let mut play = wood().play();
    play.run("/as Bob\nteleport 100\n/as Ash\n/wait 20 real minutes");
    play.expect("zone reset wood", "shiver");
    play.expect_not("/wait 29 real minutes", "shiver");
    play.expect("/wait 1 real minute", "shiver");
    play.expect_not("/as Bob", "shiver");
}

#[test]
fn a_script_can_reset_and_rooms_and_mobs_hear_of_it_once() {
    let room = "function onCommand_pull(rest, user, room) { room.ResetZone(); ResetZone('Wood'); return true }
        function onReset(room) { room.SendText('Room hook.') }";
    let mob = "function onReset(mob) { mob.Command('say Mob hook.') }";
    let world = wood().spawns(1, "{mobid: 1}").script("room", 1, room).script("mob", 1, mob);
    let seen = world.play().run("pull");
    assert_eq!(seen, "The leaves shiver.\nRoom hook.\nThe guard says, \"Mob hook.\"\n");
}

#[test]
fn spawns_come_back_at_a_reset_and_not_before() {
    let mut play =
        wood().spawns(1, "{mobid: 1, respawnrate: 1 round}, {itemid: 1, gold: 5}").play();
    play.slay("guard");
    play.run("get all\neast\nwest\nquit\n/as Ash\nreload\n/wait 25 real minutes");
    assert_eq!((play.mobs(1, 1), play.items(1, 1), play.room(1).gold), (0, 0, 0));
    play.run("/wait 5 real minutes");
    assert_eq!((play.mobs(1, 1), play.items(1, 1), play.room(1).gold), (1, 1, 5));
}

#[test]
fn the_odds_hold_however_many_resets_go_unvisited() {
    let world = wood().spawns(2, "{mobid: 1, chance: 30}, {itemid: 1, chance: 30}");
    for resets in [1, 20] {
        for count in [Play::mobs, Play::items] {
            let percent = world.percent(|play| {
                play.run(&"zone reset\n".repeat(resets));
                count(play, 2, 1) == 1
            });
            assert_within(percent, 23..=37);
        }
    }
}

#[test]
fn a_surplus_goes_only_from_a_room_with_no_player() {
    let mut play = wood().spawns(1, "{mobid: 1, count: 1-5}, {itemid: 1, count: 1-5}").play();
    play.run(&"zone reset\n".repeat(40));
    assert_eq!((play.mobs(1, 1), play.items(1, 1)), (5, 5));
    play.run("east");
    assert!((0..200).any(|_| {
        play.run("zone reset");
        (play.mobs(1, 1), play.items(1, 1)) == (1, 1)
    }));
}

#[test]
fn a_fighting_mob_is_neither_removed_nor_sent_home() {
    let world = World::row(3)
        .mob(1, "cat", TOUGH, "hates: dogs, maxwander: -1, activitylevel: 100, idlecommands: east")
        .mob(2, "dog", TOUGH, "groups: dogs, hates: softie")
        .spawns(2, "{mobid: 1}")
        .spawns(3, "{mobid: 2, chance: 50}");
    let mut play = (0..).map(|seed| world.seeded(seed)).find(|it| it.mobs(3, 2) == 1).unwrap();
    play.run("/wait 3 rounds");
    play.run(&"zone reset\n".repeat(20));
    assert_eq!(play.census(), [0, 0, 2]);
}

#[test]
fn two_guards_stay_two_when_one_is_killed() {
    let mut play = wood().spawns(1, "{mobid: 1}").spawns(2, "{mobid: 1}").play();
    play.run("east");
    play.slay("guard");
    for _ in 0..10 {
        play.run("zone reset");
        assert_eq!(play.census(), [1, 1, 0]);
    }
}

#[test]
fn a_stray_fills_its_place_and_is_sent_home_even_from_another_zone() {
    let mut play = wood().spawns(1, "{mobid: 1}").script("mob", 1, PUPPET).play();
    let guard = play.room(1).mobs[0].instance;
    for away in [2, 100] {
        play.run(&format!("do go {away}"));
        assert_eq!(play.mobs(away, 1), 1);
        play.expect("zone reset wood", "A guard comes home.");
        assert_eq!((play.census(), play.mobs(100, 1)), ([1, 0, 0], 0));
        assert_eq!(play.room(1).mobs[0].instance, guard);
    }
}

#[test]
fn what_a_player_carries_or_dropped_is_left_alone() {
    let mut play = wood().spawns(1, "{itemid: 1, count: 2, gold: 5}").play();
    play.run("get all\ndrop nut\ndrop 30 gold\neast");
    play.run(&"zone reset\n".repeat(10));
    assert_eq!((play.items(1, 1), play.room(1).gold, play.pack()), (3, 40, vec![1]));
}

#[test]
fn a_surplus_mob_leaves_behind_what_it_was_given_but_not_its_own() {
    let world = World::row(2).item(1, "nut", "").item(2, "gem", "");
    let world = world.mob(1, "imp", "gold: 9, items: [{itemid: 1}]", "");
    let world = world.spawns(1, "{mobid: 1, chance: 50}");
    let mut play = (0..).map(|seed| world.seeded(seed)).find(|it| it.mobs(1, 1) == 1).unwrap();
    play.obtain(&[1, 2]).run("give all to imp\ngive 5 gold imp\neast");
    play.run(&"zone reset\n".repeat(20));
    assert_eq!((play.items(1, 1), play.items(1, 2), play.room(1).gold), (1, 1, 5));
}

#[test]
fn a_reset_with_hundreds_of_scripted_mobs_runs_every_hook() {
    let mob = "function onReset(mob) { mob.Command('say Here.') }";
    let entries = ["{mobid: 1, count: 60}"; 10].join(", ");
    let seen = wood().spawns(1, &entries).script("mob", 1, mob).play().run("zone reset");
    assert!(seen.contains("\"Here.\" (x600)"), "{seen}");
}

fn shy_wood() -> World {
    let zone = "reset: 10 rounds, resetwhen: empty";
    World::row(2).join(2, 100).zone(zone).item(1, "nut", "").spawns(1, "{itemid: 1}")
}

#[test]
fn with_resetwhen_empty_a_due_reset_waits_for_the_last_player_to_leave() {
    let mut play = shy_wood().play();
    play.expect("get nut\n/as Bob\n/wait 40 rounds\nzone info", "waiting for players to leave");
    play.run("teleport 100\n/wait 2 rounds");
    assert_eq!(play.items(1, 1), 0);
    play.run("/as Ash\nteleport 100\n/wait 1 round");
    assert_eq!(play.items(1, 1), 1);
    play.run("teleport 1\nget nut\nteleport 100\n/wait 5 rounds");
    assert_eq!(play.items(1, 1), 0, "the period starts from the reset that happened");
    play.run("teleport 1\nzone reset");
    assert_eq!(play.items(1, 1), 1, "staff need not wait");
}

#[test]
fn a_waiting_reset_waits_through_a_restart_and_is_not_forgotten() {
    let mut server = Server::start(&shy_wood(), false);
    server.run("get nut\n30");
    server.restart(&shy_wood());
    server.run("5");
    assert!(server.ash().room_items.is_empty());
    server.run("teleport 100\n1\nteleport 1");
    assert_eq!(server.ash().room_items.len(), 1);
}

#[test]
fn with_resetwhen_start_spawns_come_back_only_at_a_start() {
    let world = World::row(1).zone("resetwhen: start").item(1, "nut", "").spawns(1, "{itemid: 1}");
    let mut server = Server::start(&world, false);
    server.run("get nut\n2000");
    server.reload(&world);
    assert!(server.ash().room_items.is_empty());
    server.restart(&world);
    assert_eq!(server.ash().room_items.len(), 1);
}
