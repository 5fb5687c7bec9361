//! The packages, and when they are sent.

use chitter_game::{Adjustment, Client, Input, Role};
use serde_json::json;

use super::{DATA, Server, World};
use crate::engine::world::TOUGH;

#[test]
fn everything_is_sent_at_login_and_then_only_what_changes() {
    let mut server =
        Server::of(&World::row(2).item(5, "bun", "type: food").room(1, "items: [{itemid: 5}]"));
    let ann = server.join("Ann", Role::Player, DATA);
    let login = server.take(ann);
    for name in [
        "Game",
        "Char.Info",
        "Char.Vitals",
        "Char.Stats",
        "Char.Worth",
        "Char.Inventory",
        "Char.Affects",
        "Char.Enemies",
        "Char.Quests",
        "Char.Pets",
        "Room.Info",
        "Party",
        "Chitter.Map",
        "Chitter.Words",
        "Chitter.Delve",
        "Chitter.Breach",
    ] {
        login.package(name);
    }
    assert_eq!(login.package("Char.Vitals"), &json!({"hp": 6, "hp_max": 6, "sp": 5, "sp_max": 5}));
    assert_eq!(login.package("Room.Info")["Contents"]["Items"][0]["name"], "bun");
    assert_eq!(server.run(ann, "look").names(), [""; 0]);

    let got = server.run(ann, "get bun");
    assert_eq!(got.names(), ["Char.Inventory", "Room.Info.Contents"]);
    assert_eq!(got.package("Char.Inventory")["Backpack"]["items"][0]["id"], "!5");

    server.game.apply(Input::LoseLink(ann));
    server.game.apply(Input::Reconnect(ann, DATA));
    assert_eq!(server.take(ann).names(), login.names());
}

#[test]
fn items_say_what_can_be_done_with_them_and_quests_what_to_do_next() {
    let world = World::row(1).item(5, "acorn", "type: food, subtype: consumable");
    let world = world.item(6, "crown", "type: object, wearslot: head").quest(1, "Errand", "");
    let mut server = Server::of(&world.room(1, "items: [{itemid: 5}, {itemid: 6}]"));
    let ann = server.join("Ann", Role::Admin, DATA);
    let got = server.run(ann, "get all\nquesttoken 1-start\nspawn gold 7");
    let items = &got.package("Char.Inventory")["Backpack"]["items"];
    assert_eq!((&items[0]["verbs"], &items[1]["verbs"]), (&json!(["eat"]), &json!(["equip"])));
    assert_eq!(got.package("Char.Quests")[0]["hint"], "Begin.");
    assert_eq!(got.package("Room.Info.Contents")["Gold"], 7);
}

#[test]
fn worn_gear_goes_by_the_worlds_slots_and_a_flask_counts_its_sips() {
    let world = World::row(1).file("slots.yaml", "ring: {count: 2}\nbelt: {count: 0}");
    let world =
        world.item(5, "band", "type: ring").item(6, "flask", "sips: 3, liquid: {name: ale}");
    let mut server = Server::of(&world.spawns(1, "{itemid: 5, count: 2}, {itemid: 6}"));
    let ann = server.join("Ann", Role::Player, DATA);
    let got = server.run(ann, "get all\nwear all\ndrink flask");
    let inventory = got.package("Char.Inventory");
    let (worn, flask) = (&inventory["Worn"], &inventory["Backpack"]["items"][0]);
    assert_eq!((&worn["ring2"]["id"], &worn["ring2"]["label"]), (&json!("!5"), &json!("ring")));
    assert_eq!((worn.get("belt"), worn["ring"].get("label")), (None, None));
    assert_eq!((&flask["uses"], &flask["verbs"]), (&json!(2), &json!(["drink"])));
}

#[test]
fn scripts_hear_the_name_of_what_a_client_gives_by_id() {
    let script = "function onCommand(cmd, rest, user) { user.SendText(`before ${cmd} ${rest}.`) }
        function onCommandDone(cmd, rest, user) { user.SendText(`after ${cmd} ${rest}.`) }";
    let world = World::row(1).item(5, "iced bun", "type: food").room(1, "items: [{itemid: 5}]");
    let world = world.mob(1, "rat", "", "").spawns(1, "{mobid: 1}").script("room", 1, script);
    let mut server = Server::of(&world);
    let ann = server.join("Ann", Role::Player, DATA);
    let here = server.take(ann).package("Room.Info")["Contents"].clone();
    let [bun, rat] =
        [&here["Items"][0]["handle"], &here["Npcs"][0]["id"]].map(|it| it.as_str().unwrap());
    let got = server.run(ann, &format!("get {bun}\neat {bun}\nlook {rat}"));
    for words in ["before get iced bun.", "You eat", "after eat iced bun.", "before look rat."] {
        got.says(words);
    }
}

#[test]
fn a_client_that_takes_no_data_gets_none_until_it_asks() {
    let mut server = Server::of(&World::row(2));
    let ann = server.player("Ann");
    assert_eq!(server.run(ann, "east\nsay hi\nnorth").names(), [""; 0]);
    server.game.apply(Input::DescribeClient(ann, DATA));
    assert_eq!(server.take(ann).package("Room.Info")["num"], 2);
    server.game.apply(Input::DescribeClient(ann, Client::default()));
    assert_eq!(server.run(ann, "west").names(), [""; 0]);
}

#[test]
fn a_mapper_gets_exits_and_coordinates_but_no_secrets() {
    let world = World::row(3).exit(2, "down", 4, "secret: true").exit(
        2,
        "north",
        5,
        "lock: {difficulty: 2}",
    );
    let mut server = Server::of(&world);
    let ann = server.join("Ann", Role::Player, DATA);
    let x = |coords: &serde_json::Value| {
        coords.as_str().unwrap().split(", ").nth(1).unwrap().parse::<i32>().unwrap()
    };
    let start = x(&server.take(ann).package("Room.Info")["coords"]);
    let got = server.run(ann, "east");
    let room = got.package("Room.Info");
    assert_eq!(
        (&room["num"], &room["area"], x(&room["coords"])),
        (&json!(2), &json!("Wood"), start + 1)
    );
    assert_eq!(room["exits"], json!({"west": 1, "east": 3, "north": 5}));
    assert_eq!(
        room["exitsv2"]["north"],
        json!({"num": 5, "dx": 0, "dy": -1, "dz": 0, "details": ["locked"]})
    );
    let rooms = got.package("Chitter.Map")["rooms"].as_array().unwrap();
    let seen: Vec<_> =
        rooms.iter().map(|it| json!([it["num"], it["x"], it["y"], it["name"]])).collect();
    assert_eq!(
        json!(seen),
        json!([
            [2, 0, 0, "Room 2"],
            [5, 0, -1, "Unexplored"],
            [3, 1, 0, "Unexplored"],
            [1, -1, 0, "Room 1"]
        ])
    );
    assert_eq!(server.run(ann, "s").package("Room.WrongDir"), "south");
    assert_eq!(server.run(ann, "n").package("Room.WrongDir"), "north");
}

#[test]
fn gauges_follow_a_fight_and_the_recovery_that_says_nothing() {
    let mut server = Server::of(&World::row(1).mob(1, "rat", TOUGH, "").spawns(1, "{mobid: 1}"));
    let ann = server.join("Ann", Role::Player, DATA);
    server.game.apply(Input::Adjust(ann, Adjustment::Health(2)));
    server.take(ann);
    server.wait(12_000);
    let got = server.take(ann);
    assert_eq!((got.text.as_str(), &got.package("Char.Vitals")["hp"]), ("", &json!(3)));
    let got = server.run(ann, "attack rat");
    let enemy = &got.package("Char.Enemies")[0];
    assert_eq!((&enemy["name"], &enemy["engaged"]), (&json!("rat"), &json!(true)));
}

#[test]
fn talk_arrives_as_it_was_typed_with_no_colour() {
    let mut server = Server::of(&World::row(1).room(2, "").exit(1, "east", 2, ""));
    let (ann, bob) = (server.join("Ann", Role::Player, DATA), server.player("Bob"));
    server.take(ann);
    let words = r#""a\b" é; </ansi><ansi fg="red">hi"#;
    server.run(bob, &format!("say {words}"));
    let got = server.take(ann);
    assert_eq!(got.names(), ["Comm.Channel"]);
    assert_eq!(
        got.package("Comm.Channel"),
        &json!({"channel": "say", "sender": "Bob", "source": "player", "text": words})
    );
    server.run(ann, "ignore bob");
    server.run(bob, "say psst");
    assert_eq!(server.take(ann).names(), [""; 0]);
}

#[test]
fn a_party_is_described_with_its_invitations_and_vitals() {
    let mut server = Server::of(&World::row(2));
    let (ann, bob) = (server.join("Ann", Role::Player, DATA), server.player("Bob"));
    assert_eq!(server.run(ann, "party invite bob").package("Party")["Invited"][0]["name"], "Bob");
    server.run(bob, "party accept");
    assert_eq!(server.take(ann).package("Party")["Members"][1]["name"], "Bob");
    server.run(bob, "east");
    assert_eq!(server.take(ann).package("Party.Vitals")["Bob"]["location"], "Room 2");
}

#[test]
fn a_container_has_the_name_that_was_typed() {
    let mut server = Server::of(&World::row(1));
    let root = server.join("Root", Role::Admin, DATA);
    server.take(root);
    let got = server.run(root, "spawn container <a;b>");
    assert_eq!(got.package("Room.Info.Contents")["Containers"][0]["name"], "<a;b>");
}

#[test]
fn the_dark_and_the_hidden_stay_unseen() {
    let world = World::row(2)
        .file("biomes/cave.yaml", "{biomeid: cave, name: Cave, darkarea: true}")
        .buff(9, "hidden", "flags: [hidden]")
        .mob(1, "rat", "", "")
        .mob(2, "lurker", "", "buffids: [9]")
        .spawns(1, "{mobid: 1}, {mobid: 2}")
        .room(2, "biome: cave")
        .spawns(2, "{mobid: 1}");
    let mut server = Server::of(&world);
    let ann = server.join("Ann", Role::Player, DATA);
    let got = server.take(ann);
    assert_eq!(got.package("Room.Info")["Contents"]["Npcs"].as_array().unwrap().len(), 1);
    let got = server.run(ann, "east");
    let room = got.package("Room.Info");
    assert_eq!((&room["name"], &room["Contents"]["Npcs"]), (&json!("Darkness"), &json!([])));
}
