//! What a closed door stops.

use super::{furnished, gated};

#[test]
fn nobody_flees_through_it() {
    let mut play = gated("").spawns(1, "{mobid: 1}").play();
    play.expect("attack troll\nflee", "There is no getting away.");
    play.run("open gate");
    play.until("flee\n/wait", |it| it.room.0 == 2);
}

#[test]
fn nothing_is_shot_or_thrown_through_it() {
    let world = gated("").item(3, "bow", "type: weapon, subtype: shooting").item(4, "stone", "");
    let mut play = world.spawns(2, "{mobid: 1}").play();
    play.obtain(&[3, 4]).run("wield bow\nskillset brawling 2");
    play.expect("shoot troll east", "The gate is closed.");
    play.expect("throw stone east", "The gate is closed.");
    assert_eq!(play.pack(), [4]);
    play.expect("open gate\nshoot troll east", "You take aim");
}

#[test]
fn a_mob_behind_a_door_of_its_own_cannot_be_shot() {
    let world = furnished().exit(1, "east", 2, "").exit(2, "west", 1, "door: {otherside: none}");
    let mut play =
        world.item(3, "bow", "type: weapon, subtype: shooting").spawns(2, "{mobid: 1}").play();
    play.obtain(&[3]).expect("wield bow\nshoot troll east", "cannot come to you");
}

#[test]
fn a_follower_is_stopped_if_it_slams() {
    let slam = "function onExit(user, room) { room.SetDoorState('gate', 'closed') }";
    let mut play = gated("state: open").script("room", 1, slam).play();
    play.recruit("Bob");
    play.expect("east\n/as Bob", "The gate is closed.");
    assert_eq!(play.here(), 1);
}

#[test]
fn a_mob_does_not_wander_or_go_through_it() {
    let mut play = gated("").spawns(1, "{mobid: 1}").play();
    play.run("do wander\n/wait\ndo east\n/wait\ndo go 2\n/wait");
    assert_eq!(play.census(), [1, 0]);
    play.run("do open gate\n/wait\ndo wander\n/wait");
    assert_eq!(play.census(), [0, 1]);
}

#[test]
fn no_help_comes_through_it_even_if_it_closes_after_the_call() {
    for (keys, after, comes) in
        [("", "look", 0), ("state: open", "look", 1), ("state: open", "close gate", 0)]
    {
        let mut play = gated(keys).spawns(1, "{mobid: 1}").spawns(3, "{mobid: 1}").play();
        play.run(&format!(
            "attack troll\ndo callforhelp 5\n/wait 1 real second\n{after}\n/wait 3 rounds"
        ));
        assert_eq!(play.mobs(1, 1), 1 + comes, "{keys}, {after}");
    }
}

#[test]
fn a_servant_that_was_left_behind_waits_for_it_to_open() {
    let world = gated("state: open").buff(1, "snare", "flags: [no-go], triggercount: 3");
    let snare =
        "function onCommand_snare(rest, user, room) { room.GetMob(1).GiveBuff(1); return true }";
    let mut play = world.spawns(1, "{mobid: 1}").script("room", 1, snare).play();
    play.expect("do befriend ash\n/wait\nsnare\neast", "will come after you");
    play.run("close gate\n/wait 10 rounds");
    assert_eq!(play.mobs(2, 1), 0);
    play.expect("open gate\n/wait 2 rounds", "catches up");
}
