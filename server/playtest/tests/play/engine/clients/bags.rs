//! What clients are told of bags, and the commands that their buttons send.

use chitter_game::Role;
use serde_json::json;

use super::{DATA, Server, World};

#[test]
fn a_bag_lists_its_contents_while_it_is_open_and_handles_name_both() {
    let sack = "capacity: 2, lid: {}, contents: [{itemid: 1}]";
    let world =
        World::row(1).item(1, "nut", "").item(2, "sack", sack).item(3, "well", "fixed: true");
    let script = "function onCommand(cmd, rest, user) { user.SendText(`[${cmd} ${rest}]`) }";
    let world = world.room(1, "items: [{itemid: 3}, {itemid: 2}, {itemid: 1}]");
    let mut server = Server::of(&world.script("room", 1, script));
    let ann = server.join("Ann", Role::Player, DATA);
    let floor = server.take(ann).package("Room.Info")["Contents"]["Items"].clone();
    assert_eq!(floor[0]["fixed"], true);
    assert_eq!(floor[1]["bag"], json!({ "capacity": 2, "lid": "closed", "contents": [] }));
    assert!(floor[2].get("bag").is_none() && floor[2].get("fixed").is_none());

    let got = server.run(ann, "get sack\nopen sack");
    let sent = got.data.iter().rfind(|it| it.0 == "Char.Inventory").unwrap();
    let sack = &sent.1["Backpack"]["items"][0];
    let [nut, sack] = [&sack["bag"]["contents"][0], sack].map(|it| it["handle"].as_str().unwrap());
    let got = server.run(ann, &format!("get {nut} from {sack}"));
    got.says("[get nut from sack]\nYou take the nut from the sack.");
    assert_eq!(got.package("Char.Inventory")["Backpack"]["items"][0]["bag"]["contents"], json!([]));
}
