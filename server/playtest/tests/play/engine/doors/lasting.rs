//! A door's state through resets, restarts, reloads, copies and scripts.

use super::{door, furnished, gated};
use crate::engine::server::Server;

#[test]
fn a_reset_of_either_sides_zone_restores_it() {
    let world = furnished().zone("reset: 100 real hours");
    let mut play = world.exit(1, "east", 100, "").exit(100, "west", 1, "door: {name: gate}").play();
    for zone in ["Wood", "Town"] {
        play.run("open gate\n/wait 1 real hour");
        assert_eq!(door(&play, "east"), Some("open"));
        play.expect(&format!("zone reset {zone}"), "The gate swings shut.");
        assert_eq!(door(&play, "east"), Some("closed"));
    }
}

#[test]
fn a_reset_that_locks_an_open_door_says_so() {
    let script = "function onCommand_pull(rest, user, room) { room.SetDoorState('gate', 'open') }";
    let mut play = gated("state: locked").script("room", 1, script).play();
    play.expect("pull\nzone reset", "The gate swings shut, and locks with a click.");
}

#[test]
fn with_no_reset_it_returns_after_its_last_use() {
    for (keys, minutes) in [("state: open", 15), ("state: open, resetafter: 2 real minutes", 2)] {
        let mut play = gated(keys).play();
        play.run("close gate\n/wait 1 real minute\nopen gate\nclose gate");
        play.run(&format!("/wait {} real seconds", minutes * 60 - 10));
        assert_eq!(door(&play, "east"), Some("closed"));
        play.expect("/wait 20 real seconds", "The gate swings open.");
    }
}

#[test]
fn its_state_and_its_timer_outlast_a_restart() {
    let world = gated("resetafter: 10 rounds");
    let mut server = Server::start(&world, false);
    server.run("open gate\neast\n5");
    server.restart(&world);
    server.expect("look", "(gate, open)");
    server.expect("10", "The gate swings shut.");
    server.restart(&world);
    server.expect("look", "(gate, closed)");
}

#[test]
fn a_reload_keeps_the_state_of_a_door_that_stays_and_forgets_one_that_goes() {
    let mut play = gated("").play();
    play.run("open gate");
    play.reload(&gated("state: locked"));
    assert_eq!(door(&play, "east"), Some("open"));
    play.reload(&furnished().join(1, 2));
    assert_eq!(door(&play, "east"), None);
    play.reload(&gated("state: locked"));
    assert_eq!(door(&play, "east"), Some("locked"));
}

#[test]
fn two_doors_between_two_rooms_are_apart() {
    let world = furnished().exit(1, "east", 2, "door: {name: gate}").exit(2, "west", 1, "");
    let mut play = world.exit(1, "up", 2, "").exit(2, "down", 1, "door: {name: hatch}").play();
    play.run("open hatch\nup");
    assert_eq!([door(&play, "west"), door(&play, "down")], [Some("closed"), Some("open")]);
}

#[test]
fn a_private_copy_has_doors_of_its_own() {
    let dive = "function onCommand_dive(rest, user) {
        user.MoveRoom(CreateInstancesFromRoomIds(rest.split(' ').map(Number))[1]); return true }";
    let world = gated("").script("room", 1, dive);
    let mut play = world.play();
    play.run("dive 1 2\nopen gate\neast");
    assert_eq!(door(&play, "west"), Some("open"));
    play.run("/as Bob");
    assert_eq!(door(&play, "east"), Some("closed"));

    // The way back from the real room 2 leads to the real room 1, through the real gate.
    play.run("dive 1\nopen gate\neast");
    assert_eq!((play.here(), door(&play, "west")), (2, Some("closed")));
}

#[test]
fn a_script_moves_both_sides() {
    let lever = "function onCommand_run(rest, user, room) {
        const far = GetRoom(2), [verb, word] = rest.split(' ');
        if (verb == 'set') far.SetDoorState('gate', word);
        if (verb == 'lock') far.SetLocked('west', word == 'on');
        user.SendText([room.GetDoorState('east'), room.IsLocked('gate')].join());
        return true }
        function onCommand_list(rest, user, room) { user.SendText(JSON.stringify(room.GetDoors())); return true }";
    let mut play = gated("key: 1").script("room", 1, lever).play();
    assert_eq!(play.run("run set open"), "The gate swings open.\nopen,false\n");
    play.expect("run lock off", "open,false");
    play.expect("run lock on", "locked,true");
    play.expect("run lock off", "closed,false");
    play.expect("run set ajar", "there is no state `ajar`");
    play.expect(
        "list",
        r#"[{"Exit":"east","KeyId":1,"Name":"gate","Pickproof":false,"State":"closed"}]"#,
    );
}
