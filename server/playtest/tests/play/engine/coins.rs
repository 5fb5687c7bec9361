//! What a player drops where the same thing spawns is not counted against the spawn.

use chitter_game::Change;
use serde_json::json;

use super::{
    server::Server,
    world::{World, ids},
};

fn mint(entries: &str) -> World {
    let world = World::row(2).item(1, "nut", "").room(1, "containers: {box: {}}");
    world.rules("world.start_gold: 500").spawns(1, entries)
}

#[test]
fn dropped_gold_stays_on_top_of_what_spawns() {
    for (lines, after) in [
        ("get gold\ndrop 99 gold", 199),
        ("get gold\ndrop 100 gold", 200),
        ("get gold\ndrop 250 gold", 350),
        ("drop 99 gold", 199),
        ("get 30 gold\ndrop 10 gold", 110),
        ("drop 99 gold\nget 99 gold", 100),
        ("get 1 gold", 100),
    ] {
        for (entry, renewal) in [("", "zone reset"), ("respawnrate: 5 rounds", "6")] {
            let world = mint(&format!("{{gold: 100, {entry}}}"));
            let mut server = Server::start(&world, false);
            server.run(lines);
            for _ in 0..3 {
                server.restart(&world);
                server.run(&format!("east\n{renewal}\nwest\ndrop 1 gold\nget 1 gold"));
                assert_eq!(server.ash().room_gold, after, "{lines:?}, {renewal}");
            }
        }
    }
}

#[test]
fn so_does_gold_in_a_container_and_an_item() {
    let mut play = mint("{gold: 100, container: box}, {itemid: 1, gold: 7}").play();
    play.run("get all\nget gold from box\nput 99 gold in box\ndrop nut\neast\nzone reset\nwest");
    play.expect("look box", "In the box: 199 gold");
    assert_eq!((play.items(1, 1), play.room(1).gold), (2, 7));
}

#[test]
fn a_record_with_no_count_keeps_what_is_not_a_whole_spawn() {
    for (dropped, after) in [(99, 199), (100, 100), (130, 130)] {
        let world = mint("{gold: 100}");
        let mut server = Server::start(&world, false);
        server.run(&format!("get gold\ndrop {dropped} gold"));
        for change in &mut server.stored {
            if let Change::Room(_, room) = change {
                let mut old = json!(room);
                old["rolls"][0].as_object_mut().unwrap().remove("gold");
                *room = serde_json::from_value(old).unwrap();
            }
        }
        server.restart(&world);
        server.run("zone reset");
        assert_eq!((server.ash().room_gold, ids(&server.ash().room_items)), (after, vec![]));
    }
}
