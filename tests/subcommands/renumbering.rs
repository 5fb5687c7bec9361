//! `chitter renumber`, on a world's files.

use crate::Sandbox;

const HALL: &str = "\u{feff}# The hall, room 2.\r\nroomid: 2 # keep\r\nzone: Town\r\ntitle: Café 2\r\n\
description: d\r\nexits: {é: {roomid: '2'}, west: {roomid: 1}}\r\n";

fn town() -> Sandbox {
    let sandbox = Sandbox::empty();
    let square =
        "roomid: 1\nzone: Town\ntitle: Square\ndescription: d\nexits:\n  east:\n    roomid: 2\n";
    sandbox.write("rooms/town/1.yaml", square);
    sandbox.write("rooms/town/2.yaml", HALL);
    sandbox.write("rooms/town/2.js", "function onEnter(user, room) { room.SetPermData('n', 2); }");
    sandbox
}

fn renumber(sandbox: &Sandbox, args: &str, status: i32, words: &str) {
    let args = format!("renumber {args} --world .");
    sandbox.expect(&Vec::from_iter(args.split(' ')), status, words);
}

#[test]
fn only_the_ids_change_and_the_way_back_restores_every_byte() {
    let sandbox = town();
    let before = sandbox.snapshot();
    renumber(&sandbox, "room 2 500 --dry-run", 0, "Would change room 2 to 500: 3 places");
    assert_eq!(sandbox.snapshot(), before);
    renumber(&sandbox, "room 2 500", 0, "Change any that mean room 2:\n  rooms/town/500.js:1:54");
    let expected = HALL.replace("roomid: 2", "roomid: 500").replace("'2'", "'500'");
    assert_eq!(sandbox.read("rooms/town/500.yaml"), expected);
    renumber(&sandbox, "room 500 -7", 0, "rooms/town/500.js -> rooms/town/-7.js");
    renumber(&sandbox, "room -7 2", 0, "3 places");
    assert_eq!(sandbox.snapshot(), before);
}

#[test]
fn a_rule_that_had_the_id_by_default_follows_it() {
    let sandbox = town();
    renumber(&sandbox, "room 1 500", 0, "world.start_room");
    assert_eq!(sandbox.read("config-overrides.yaml"), "world:\n  start_room: 500\n");
    renumber(&sandbox, "room 500 600", 0, "Changed");
    assert_eq!(sandbox.read("config-overrides.yaml"), "world:\n  start_room: 600\n");
}

#[test]
fn a_refusal_changes_nothing() {
    let sandbox = town();
    sandbox.write("items/5.yaml", "itemid: &it 5\nname: bun\nvalue: *it\n");
    sandbox.write("items/6.yaml", b"itemid: 6\nname: caf\xe9\n");
    sandbox.write("items/7.yaml", "itemid: 7\nname: key\nkeylockid: 77-north\n");
    let before = sandbox.snapshot();
    for (args, words) in [
        ("room 3 4", "there is no room 3"),
        ("room 2 1", "taken, by rooms/town/1.yaml"),
        ("room 2 2", "taken"),
        ("room 2 0", "from 1 to"),
        ("room 2 1000000000", "from 1 to"),
        ("room 2 77", "named at items/7.yaml:3"),
        ("room 2 75", "world.death_room"),
        ("room 2 9 --set world.start_room=2", "the server's config"),
        ("room 2 9 --data nowhere", "has no chitter.db"),
        ("item 5 9", "alias"),
        ("item 6 9", "not in UTF-8"),
    ] {
        renumber(&sandbox, args, 2, words);
        assert_eq!(sandbox.snapshot(), before, "{args}");
    }
    sandbox.expect(&["renumber", "room", "1", "9"], 2, "built-in world cannot be changed");
}

#[cfg(unix)]
#[test]
fn one_read_only_file_keeps_all_the_others_as_they_are() {
    use std::{fs, os::unix::fs::PermissionsExt};
    let sandbox = town();
    fs::set_permissions(sandbox.path("rooms/town/2.yaml"), fs::Permissions::from_mode(0o444))
        .unwrap();
    let before = sandbox.snapshot();
    renumber(&sandbox, "room 2 500", 2, "read-only");
    assert_eq!(sandbox.snapshot(), before);
}

#[test]
fn an_interrupted_change_stops_other_tools_until_it_is_finished() {
    let sandbox = town();
    sandbox.write("rooms/town/.chitter-change-0", "function onEnter() {}");
    sandbox.write(
        ".chitter-change",
        "{\"written\":[\"rooms/town/1.js\"],\"removed\":[],\"folders\":[]}\n",
    );
    sandbox.expect(&["check", "--world", "."], 2, "was interrupted");
    renumber(&sandbox, "room 2 500", 0, "has now been finished");
    assert_eq!(sandbox.read("rooms/town/1.js"), "function onEnter() {}");
}

#[test]
fn the_shipped_world_passes_its_scenarios_on_other_ids() {
    let sandbox = Sandbox::initialised();
    for change in [
        "room 1 7001",
        "room 1004 7002",
        "room 38 7003",
        "item 101 7004",
        "mob 82 7005",
        "quest 1 7006",
        "quest 2 7007",
    ] {
        sandbox.run(&Vec::from_iter(["renumber"].into_iter().chain(change.split(' '))), 0);
    }
    sandbox.run(&["check", "--deny-warnings"], 0);
    sandbox.run(&["test", "frostfang"], 0);
}
