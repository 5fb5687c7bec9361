//! What mobs do of their own accord.

use std::collections::BTreeSet;

use super::world::{PUPPET, TOUGH, World, assert_within};

fn rooms_visited(world: World, keys: &str) -> Vec<i32> {
    let keys = format!("activitylevel: 100, idlecommands: wander, {keys}");
    let mut play = world.mob(1, "rat", "", &keys).spawns(1, "{mobid: 1}").play();
    let mut visited = BTreeSet::new();
    for _ in 0..300 {
        play.run("/wait");
        visited.extend((1..=6).chain([100]).filter(|&room| play.mobs(room, 1) == 1));
    }
    visited.into_iter().collect()
}

#[test]
fn a_wanderer_turns_back_once_past_its_range() {
    assert_eq!(rooms_visited(World::row(6), "maxwander: 0"), [1]);
    assert_eq!(rooms_visited(World::row(6), "maxwander: 2"), [1, 2, 3, 4]);
    assert_eq!(rooms_visited(World::row(6), "maxwander: -1"), [1, 2, 3, 4, 5, 6]);
}

#[test]
fn a_wanderer_keeps_to_its_zone_and_out_of_safe_rooms_and_hidden_exits() {
    let world = World::row(4).room(3, "nomobs: true").exit(1, "gate", 100, "");
    let world =
        world.exit(2, "crack", 5, "secret: true").exit(2, "hatch", 6, "lock: {sequence: SEARCH}");
    assert_eq!(rooms_visited(world, "maxwander: -1"), [1, 2]);
}

#[test]
fn a_displaced_mob_walks_home() {
    let world = World::row(3).mob(1, "rat", "", "").spawns(1, "{mobid: 1}");
    let mut play = world.script("mob", 1, PUPPET).play();
    play.run("do go 3\n/wait");
    assert_eq!(play.census(), [0, 1, 0]);
    play.expect("/wait", "A rat arrives from the east.");
}

#[test]
fn idle_commands_come_at_the_activity_level() {
    let world = World::row(1).mob(1, "rat", "", "activitylevel: 40, idlecommands: ['say Eek', '']");
    let seen = world.spawns(1, "{mobid: 1}").play().run("/wait 1000 rounds");
    assert_within(seen.matches("Eek").count(), 165..=235);
}

#[test]
fn a_mob_attacks_a_race_that_it_hates_or_an_opposite_alignment() {
    let cases = [
        ("", "hates: Human", true),
        ("", "hates: elf", false),
        ("alignment: -60", "", true),
        ("alignment: -40", "", false),
    ];
    for (character, keys, attacks) in cases {
        let world = World::row(1).race(1, "human", "defaultalignment: 50");
        let mut play = world.mob(1, "imp", character, keys).spawns(1, "{mobid: 1}").play();
        play.run("/wait");
        assert_eq!(play.state().fighting, attacks, "{character}{keys}");
    }
}

#[test]
fn a_mob_attacks_groups_that_it_hates_but_never_its_own() {
    let cases = [
        ("hates: vermin", true),
        ("hates: '*'", true),
        ("hates: birds", false),
        ("hates: '*', groups: vermin", false),
    ];
    for (keys, attacks) in cases {
        let world = World::row(1).mob(1, "cat", "", keys).mob(2, "rat", "", "groups: vermin");
        let mut play = world.spawns(1, "{mobid: 1}, {mobid: 2}").play();
        assert_eq!(play.run("/wait").contains("The cat attacks the rat!"), attacks, "{keys}");
    }
}

#[test]
fn a_group_holds_a_grudge_against_its_attacker_for_a_while() {
    let world =
        World::row(3).rules("combat.grudge_rounds: 10").mob(1, "rat", TOUGH, "groups: vermin");
    let world = world.mob(2, "mouse", "", "groups: vermin").spawns(1, "{mobid: 1}");
    let world = world.spawns(3, "{mobid: 2}");
    for (lines, attacks) in
        [("/wait 7 rounds", true), ("/wait 10 rounds", false), ("/as Bob", false)]
    {
        let mut play = world.play();
        let seen = play.run(&format!("attack rat\nteleport 2\n{lines}\nteleport 3\n/wait"));
        assert_eq!(seen.contains("The mouse attacks you!"), attacks, "{lines}");
    }
}

#[test]
fn mobs_take_turns_only_while_their_zone_has_or_lately_had_a_player() {
    let script = "function onIdle() { SendBroadcast('tick') }";
    let world = World::row(1).mob(1, "clock", "", "").script("mob", 1, script);
    let mut play = world.spawns(100, "{mobid: 1}").play();
    play.expect_not("/wait 3 rounds", "tick");
    play.expect("teleport 100\nteleport 1\n/wait", "tick");
    play.run("/wait 150 rounds");
    play.expect_not("/wait 3 rounds", "tick");
}

#[test]
fn a_room_shows_its_idle_messages_or_else_its_zones() {
    let world = World::row(2).zone("idlemessages: Wind.").room(2, "idlemessages: Drip.");
    let mut play = world.play();
    play.expect("/wait 200 rounds", "Wind.");
    let seen = play.run("east\n/wait 400 rounds");
    assert!(seen.matches("Drip.").count() > 1 && !seen.contains("Wind."), "{seen}");
}

#[test]
fn a_mob_leaves_a_fight_by_a_portal_but_not_by_a_door_and_drags_nobody_along() {
    let world = World::row(3).mob(1, "goblin", super::world::TOUGH, "").script(
        "mob",
        1,
        super::world::PUPPET,
    );
    let mut play = world.spawns(1, "{mobid: 1}").play();
    play.run("/set level 400\nattack goblin\ndo go east");
    assert_eq!(play.census(), [1, 0, 0]);
    play.run("do portal 3\ndo go portal");
    assert_eq!((play.census(), play.here(), play.state().fighting), ([0, 0, 1], 1, false));
}

#[test]
fn prepare_all_sets_the_mobs_of_empty_zones_going() {
    let world = World::row(1).join(100, 101).mob(
        1,
        "rat",
        "",
        "activitylevel: 100, maxwander: -1, idlecommands: [go east]",
    );
    let mut play = world.spawns(100, "{mobid: 1}").play();
    play.run("/wait 5 rounds");
    assert_eq!(play.mobs(101, 1), 0);
    play.expect("prepare all\n/wait", "3 rooms in 2 zones");
    assert_eq!(play.mobs(101, 1), 1);
}
