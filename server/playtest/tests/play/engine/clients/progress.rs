//! Quests' counts and a world's own skills, in GMCP.

use chitter_game::Role;
use serde_json::json;

use super::{super::quest_givers::village, DATA, Server};

#[test]
fn a_count_and_the_givers_mark_follow_the_quest() {
    let world =
        village().errand(1, "{id: start, bring: {itemid: 1, to: 3, count: 2}, label: Stones}", "");
    let mut server = Server::of(&world);
    let ann = server.join("Ann", Role::Admin, DATA);
    let marks = |contents: &serde_json::Value| {
        let marked =
            contents["Npcs"].as_array().unwrap().iter().filter(|it| it["quest_flag"] == true);
        Vec::from_iter(marked.map(|it| it["name"].to_string()))
    };
    assert_eq!(marks(&server.take(ann).package("Room.Info")["Contents"]), ["\"elder\""]);
    assert_eq!(marks(server.run(ann, "talk elder").package("Room.Info.Contents")), ["\"guard\""]);
    let got = server.run(ann, "spawn item 1\nget pebble\ngive pebble guard");
    let progress = json!({ "label": "Stones", "count": 1, "needed": 2 });
    assert_eq!(got.package("Char.Quests")[0]["progress"], progress);
}

#[test]
fn a_skill_is_sent_again_when_gear_adds_to_it() {
    let world =
        village().file("skills/a.yaml", "{skillid: smithing, name: Smithery, maxlevel: 10}");
    let mut server =
        Server::of(&world.item(2, "tongs", "type: weapon, statmods: {skill-smithing: 2}"));
    let ann = server.join("Ann", Role::Admin, DATA);
    server.run(ann, "skillset smithing 7\nspawn item 2\nget tongs");
    let skill = json!({
        "name": "smithing", "title": "Smithery", "level": 7, "max_level": 10, "maximum": false, "bonus": 2
    });
    assert_eq!(server.run(ann, "wield tongs").package("Char.Skills")[0], skill);
}
