//! Rounds and resets that are too large to be played at once.

use super::*;
use chitter_game::Input;

const ROUND: u64 = 4000;

/// 1,200 mobs in 30 rooms, each of which tells of its idle turns, and someone to hear them.
fn crowd() -> (Server, UserId) {
    let world = World::row(30).mob(1, "ant", "", "maxwander: 0");
    let world = (1..=30).fold(world, |world, room| world.spawns(room, "{mobid: 1, count: 40}"));
    let script = "function onIdle(mob) { SendBroadcast('turn ' + mob.InstanceId()); return true }";
    let mut server = Server::of(&world.script("mob", 1, script));
    let ann = server.player("Ann");
    server.take(ann);
    (server, ann)
}

#[test]
fn everyone_has_one_turn_in_each_round() {
    let (mut server, ann) = crowd();
    server.wait(ROUND - 1);
    for _ in 0..2 {
        server.wait(ROUND);
        let heard = server.take(ann).text;
        let mut turns: Vec<_> = heard.lines().filter(|line| line.contains("turn ")).collect();
        assert_eq!(turns.len(), 1200);
        turns.sort_unstable();
        turns.dedup();
        assert_eq!(turns.len(), 1200);
    }
}

#[test]
fn a_driver_that_is_late_can_run_commands_between_the_parts() {
    let (mut server, ann) = crowd();
    let (now, mut largest, mut all) = (server.game.now() + 2 * ROUND - 1, 0, 0);
    loop {
        server.game.apply(Input::AdvanceBriefly(now));
        if server.game.now() == now && server.game.next_due() > Some(now) {
            break;
        }
        let turns = server.take(ann).text.matches("turn ").count();
        (largest, all) = (largest.max(turns), all + turns);
        server.run(ann, "say here").says("You say");
    }
    assert_eq!((largest, all), (40, 1200));
}

#[test]
fn large_zones_that_fall_due_together_reset_one_after_another() {
    let mut world = World::row(1);
    for (zone, first) in [("East", 100), ("West", 300)] {
        let config = format!("{{name: {zone}, reset: 10 rounds}}");
        world = world.file(&format!("rooms/{zone}/zone-config.yaml"), &config);
        for id in first..first + 120 {
            let room = format!("{{roomid: {id}, zone: {zone}, title: Field, description: Flat.}}");
            world = world.file(&format!("rooms/{zone}/{id}.yaml"), &room);
        }
    }
    let mut server = Server::of(&world);
    let resets = [10 * ROUND, 119, 1].map(|millis| {
        server.wait(millis);
        server.game.census().iter().map(|zone| zone.resets).sum::<u64>()
    });
    assert_eq!(resets, [1, 1, 2]);
}
