//! How a careful bot heals, and where it rests.

use chitter_content::{ItemId, RoomId};
use chitter_sim::Plan;

use crate::{
    small_world::World,
    support::{fighter, play, tour},
};

/// A row of rooms. A boar in the last takes several retreats to kill.
fn boar_at(room: i32) -> World {
    let world = World::row(room).zone("reset: 1 day").mob(1, "boar", "", &fighter(1, 150));
    world.spawns(room, "{mobid: 1}")
}

fn food(world: World, id: i32, name: &str, buff: &str, script: &str) -> World {
    let world = world.item(id, name, &format!("type: food, buffids: [{id}]"));
    world.buff(id, name, buff).script("buff", id, script)
}

#[test]
fn a_bot_buys_and_uses_only_what_heals_in_a_fight() {
    let slowly = "function onTrigger(it) { it.AddHealth(20) }";
    let world = food(boar_at(2), 1, "plum", "", "function onStart(it) { it.AddHealth(5) }");
    let world = food(world, 2, "bedroll", "triggercount: 9, flags: [cancel-on-combat]", slowly);
    let world = food(world, 3, "poppy", "triggercount: 9, flags: [no-combat]", slowly);
    let fussy = "function onStart(it) { if (!it.IsInCombat()) it.AddHealth(50) }";
    let wares = Vec::from_iter((1..=4).map(|id| format!("{{itemid: {id}, price: 1}}"))).join(", ");
    let world =
        food(world, 4, "feast", "", fussy).mob(2, "grocer", &format!("shop: [{wares}]"), "");
    let played = play(&world.spawns(1, "{mobid: 2}"), tour());
    assert_eq!(played.report.kit, [["plum"; 3]]);
    assert_eq!(played.report.mean_consumables["plum"], 3.0);
}

#[test]
fn a_bot_lets_one_slow_potion_work_before_it_drinks_the_next() {
    let world = food(
        boar_at(2),
        1,
        "tonic",
        "triggercount: 4",
        "function onTrigger(it) { it.AddHealth(1) }",
    );
    let played = play(&world, Plan { kit: Some(vec![ItemId(1); 2]), ..tour() });
    let between = played.seen.split("> use tonic").nth(1).unwrap();
    assert_eq!(between.matches("The boar ").count(), 4, "{between}");
}

#[test]
fn a_bot_does_not_rest_where_a_mutator_hurts() {
    let world = boar_at(4).buff(1, "cold", "").script(
        "buff",
        1,
        "function onStart(it) { it.AddHealth(-1) }",
    );
    let world = world.file("mutators/frost.yaml", "{mutatorid: frost, playerbuffids: [1]}");
    let played = play(&world.room(1, "mutators: [{mutatorid: frost}]"), tour());
    let rests = played.rooms_where("rest");
    assert!(!rests.is_empty() && !rests.contains(&1), "{rests:?}");
}

#[test]
fn a_bot_gives_up_on_a_room_whose_script_hurts() {
    let drain = "function onIdle(room) { room.GetPlayers().forEach(it => it.SetHealth(Math.min(it.GetHealth(), 20))) }";
    let played = play(&boar_at(4).script("room", 1, drain), tour());
    let rests = played.rooms_where("rest");
    assert!(rests.len() > 1 && rests.iter().filter(|&&it| it == 1).count() == 1, "{rests:?}");
}

#[test]
fn a_bot_does_not_rest_where_hostile_mobs_wander() {
    let bat = "hostile: true, maxwander: 1, idlecommands: [wander]";
    let world = boar_at(5).mob(2, "bat", "", bat).spawns(1, "{mobid: 2}");
    let rests = play(&world, tour()).rooms_where("rest");
    assert!(!rests.is_empty() && rests.iter().all(|&it| it >= 4), "{rests:?}");
}

#[test]
fn deep_in_a_zone_a_bot_rests_nearby_and_does_not_walk_home() {
    let rests = play(&boar_at(30), tour()).rooms_where("rest");
    assert!(!rests.is_empty() && rests.iter().all(|&it| it >= 29), "{rests:?}");
}

#[test]
fn a_bot_that_flees_past_a_foe_rests_before_it_walks_back_in() {
    let world = World::row(1).zone("reset: 1 day").exit(1, "east", 2, "").join(2, 3);
    // The way home is secret, so that every flight leads further in.
    let world = world.exit(2, "west", 1, "secret: true").spawns(2, "{mobid: 1}");
    let played =
        play(&world.mob(1, "boar", "", &format!("hostile: true, {}", fighter(1, 150))), tour());
    let first_flight = played.seen.split_once("You break away").unwrap().1;
    let next_line = first_flight.lines().find(|line| line.contains("> ")).unwrap();
    assert!(next_line.ends_with("> rest"), "{first_flight}");
}

#[test]
fn a_bot_finishes_the_fight_that_it_fled_before_it_goes_on_to_its_goal() {
    let world = World::row(1).zone("reset: 1 day").exit(1, "east", 2, "").join(2, 3).join(3, 4);
    let world = world.exit(2, "west", 1, "secret: true").spawns(2, "{mobid: 1}");
    let world = world.mob(1, "boar", "", &fighter(1, 100));
    let seen = play(&world, Plan { goal: Some(RoomId(4)), ..tour() }).seen;
    let order = ["You break away", "boar dies", "Room 4"].map(|it| seen.find(it).unwrap());
    assert!(order.is_sorted(), "{seen}");
}

#[test]
fn a_bot_that_cannot_flee_fights_on() {
    let world = World::row(1).mob(1, "boar", "", &format!("hostile: true, {}", fighter(1, 150)));
    play(&world.spawns(1, "{mobid: 1}"), tour()).ends(0, 0).never_shows("> flee");
}

#[test]
fn a_bot_makes_up_its_supplies_when_the_best_food_runs_out() {
    let world = food(boar_at(2), 1, "plum", "", "function onStart(it) { it.AddHealth(5) }");
    let world = food(world, 2, "peach", "", "function onStart(it) { it.AddHealth(9) }");
    let shop = "shop: [{itemid: 1, price: 1}, {itemid: 2, price: 1, quantitymax: 1}]";
    let played = play(&world.mob(2, "grocer", shop, "").spawns(1, "{mobid: 2}"), tour());
    assert_eq!(played.report.kit, [["peach", "plum", "plum"]]);
}

#[test]
fn a_bot_that_flees_by_a_way_with_no_way_back_has_lost() {
    let world = World::row(1).exit(1, "east", 2, "").exit(2, "west", 1, "secret: true");
    let world = world.exit(2, "down", 9, "").spawns(2, "{mobid: 1}");
    let world = world.mob(1, "boar", "", &format!("hostile: true, {}", fighter(1, 150)));
    play(&world, tour()).ends(0, 0).says("Driven off     2 Room 2: 5");
}

#[test]
fn a_bot_on_its_way_to_rest_runs_past_a_mob_that_has_come_behind_it() {
    let summon = "function onEnter() { if (!GetRoom(2).GetMobs().length) GetRoom(2).SpawnMob(2) }";
    let world = World::row(4).mob(1, "boar", "", &fighter(1, 150)).spawns(4, "{mobid: 1}");
    let world = world.mob(2, "ogre", "", "hostile: true, health: 1").script("room", 4, summon);
    let played = play(&world.spawns(2, "{mobid: 2, respawnrate: 9 days}"), tour());
    assert_eq!(played.rooms_where("rest").first(), Some(&1), "{}", played.seen);
    assert_eq!(played.seen.matches("ogre dies").count(), 1, "{}", played.seen);
}
