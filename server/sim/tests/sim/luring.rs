//! How a careful bot deals with a mob that can call a swarm.

use chitter_content::RoomId;
use chitter_sim::{Plan, Style};

use crate::{
    small_world::World,
    support::{fighter, play, tour},
};

const TRAINER: &str = "skilltraining: {brawling: {min: 1, max: 4}}";

/// A queen in room 4 calls the wasps of room 5. One wasp is no danger, and a dozen are deadly.
fn hive(wasps: usize) -> World {
    let calls = "hostile: true, groups: [hive], activitylevel: 100, combatcommands: [callforhelp]";
    World::row(5)
        .mob(1, "queen", "", &format!("{calls}, {}", fighter(1, 8)))
        .mob(2, "wasp", "", &format!("groups: [hive], {}", fighter(3, 4)))
        .item(1, "cracker", "type: grenade")
        .mob(3, "pedlar", "shop: [{itemid: 1, price: 5}]", "")
        .spawns(1, "{mobid: 3}")
        .spawns(4, "{mobid: 1}")
        .spawns(5, &vec!["{mobid: 2}"; wasps].join(", "))
}

fn raid() -> Plan {
    Plan { goal: Some(RoomId(4)), ..tour() }
}

#[test]
fn a_bot_draws_a_caller_away_from_its_swarm_and_kills_it() {
    let played = play(&hive(12).room(1, TRAINER), raid());
    played.ends(5, 0).shows("queen dies").never_shows("rushes in");
    assert_eq!(played.rooms_where("throw cracker through east"), [3]);
    assert_eq!(played.report.mean_consumables["cracker"], 1.0);
}

#[test]
fn a_bot_that_cannot_learn_to_throw_or_cannot_pay_meets_the_swarm() {
    play(&hive(12), raid()).ends(0, 0).says("Set out with   nothing");
    play(&hive(12).room(1, TRAINER), Plan { gold: Some(4), ..raid() }).ends(0, 0);
}

#[test]
fn a_careless_bot_walks_in_and_so_does_one_that_expects_only_a_few() {
    let careless = Plan { style: Style::Careless, ..raid() };
    for (wasps, plan) in [(12, careless), (3, raid())] {
        let played = play(&hive(wasps).room(1, TRAINER), plan);
        played.says("Set out with   nothing").shows("rushes in");
    }
}

#[test]
fn a_bot_walks_in_if_the_swarm_would_come_next_door_too() {
    let world = hive(12).room(1, TRAINER).exit(5, "down", 3, "");
    play(&world, raid()).says("Set out with   nothing").shows("rushes in");
}
