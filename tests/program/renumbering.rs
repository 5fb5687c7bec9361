//! `chitter renumber` changes what a game has stored.

use crate::harness::*;

#[test]
fn an_offline_player_keeps_everything_under_its_new_id() {
    let folder = Folder::new();
    let vault = "{roomid: 2, zone: Town, title: Vault, description: d, spawninfo: [{mobid: 4}], exits: {south: {roomid: 1, lock: {difficulty: 3}}}}";
    for (path, text) in [
        (
            "rooms/town/1.yaml",
            "{roomid: 1, zone: Town, title: Square, description: d, exits: {north: {roomid: 2}}, \
            items: [{itemid: 5}, {itemid: 6}, {itemid: 7}, {itemid: 8}]}",
        ),
        ("rooms/town/2.yaml", vault),
        ("mobs/town/4.yaml", "{mobid: 4, character: {name: clerk}}"),
        ("items/5.yaml", "{itemid: 5, name: relic, type: object, questtoken: 3-start}"),
        ("items/6.yaml", "{itemid: 6, name: sack, type: object, capacity: 2}"),
        ("items/7.yaml", "{itemid: 7, name: key, type: key, keylockid: 2-south}"),
        ("items/8.yaml", "{itemid: 8, name: pebble, type: object}"),
        ("quests/3.yaml", "{questid: 3, name: The Relic, steps: [{id: start}, {id: end}]}"),
    ] {
        folder.write(&format!("world/{path}"), text);
    }
    let server = folder.serve("serve --world world");
    let mut bob = server.enter("create", "Bob");
    bob.expect("get all\nput relic in sack\nnorth\ndrop pebble\nlock south", "keyring");
    bob.send("quit");
    bob.until_closed();
    assert_has(&folder.run("renumber item 5 50 --world world", 2).err, "stop the server first");
    server.signal("TERM");
    assert_eq!(server.exit_status(), Some(0));

    for change in ["item 5 50", "room 2 200", "mob 4 40", "quest 3 30"] {
        let printed = folder.run(&format!("renumber {change} --world world"), 0).out;
        assert!(printed.contains("stored record") && !printed.contains(" 0 stored"), "{printed}");
    }
    std::fs::rename(folder.path("world/items/8.yaml"), folder.path("8.yaml")).unwrap();
    let square = folder.read("world/rooms/town/1.yaml");
    folder.write("world/rooms/town/1.yaml", &square.replace(", {itemid: 8}", ""));
    assert_has(&folder.run("renumber item 6 8 --world world", 2).err, "still has");
    std::fs::rename(folder.path("8.yaml"), folder.path("world/items/8.yaml")).unwrap();

    let server = folder.serve("serve --world world");
    let mut bob = server.enter("connect", "Bob");
    let room = bob.run("look");
    ["Vault", "pebble"].into_iter().for_each(|words| assert_has(&room, words));
    assert!(room.contains("clerk") && !room.contains("(x2)"), "{room}");
    bob.expect("look in sack", "relic");
    bob.expect("quests", "The Relic");
    bob.expect("south", "Square");
}

#[test]
fn a_character_is_restored_from_before_renumberings_under_todays_ids() {
    let folder = Folder::new();
    for (path, text) in [
        (
            "rooms/town/1.yaml",
            "{roomid: 1, zone: Town, title: Square, description: d, exits: {north: {roomid: 2}}, \
            items: [{itemid: 5}, {itemid: 6}]}",
        ),
        (
            "rooms/town/2.yaml",
            "{roomid: 2, zone: Town, title: Vault, description: d, exits: {south: {roomid: 1}}}",
        ),
        ("items/5.yaml", "{itemid: 5, name: relic, type: object, questtoken: 3-start}"),
        ("items/6.yaml", "{itemid: 6, name: sack, type: object, capacity: 2}"),
        ("items/7.yaml", "{itemid: 7, name: pebble, type: object}"),
        ("quests/3.yaml", "{questid: 3, name: The Relic, steps: [{id: start}, {id: end}]}"),
    ] {
        folder.write(&format!("world/{path}"), text);
    }
    let renumber = |change: &str| folder.run(&format!("renumber {change} --world world"), 0);
    let stop = |server: Server| {
        server.signal("TERM");
        assert_eq!(server.exit_status(), Some(0));
    };
    stop(folder.serve("serve --world world"));
    // The backup has this renumbering already, and making it again would turn the sack into a pebble.
    renumber("item 7 70");
    renumber("item 6 7");
    let server = folder.serve("serve --world world");
    let mut bob = server.enter("create", "Bob");
    bob.expect("get all\nput relic in sack\nnorth", "Vault");
    folder.run("ctl mudmail A gift with item 70", 0);
    let made = folder.run("ctl backup", 0).out;
    let file = made.trim().rsplit(['/', '\\']).next().unwrap();
    bob.expect("inbox\nsouth", "Square");
    stop(server);

    // The relic and the pebble exchange ids, which comes out right in only one order.
    for change in ["item 5 9", "item 70 5", "item 9 70", "room 2 200", "quest 3 30"] {
        renumber(change);
    }
    let server = folder.serve("serve --world world");
    let plan = folder.run(&format!("ctl player Bob restore {file}"), 0).out;
    for part in
        ["used up: nothing.", "lost: nothing.", "change: nothing.", "pebble (item 5)", "room 200"]
    {
        assert_has(&plan, part);
    }
    folder.run(&format!("ctl {}", plan.trim().lines().last().unwrap()), 0);
    let mut bob = server.enter("connect", "Bob");
    bob.expect("look", "Vault");
    bob.expect("look in sack", "relic");
    bob.expect("inventory", "pebble");
    bob.expect("quests", "The Relic");
}
