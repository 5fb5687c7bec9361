//! Doors and room flags in GMCP.

use chitter_game::Role;
use serde_json::json;

use super::{DATA, Server, World};

#[test]
fn both_sides_are_sent_a_doors_new_state() {
    let world = World::row(1).exit(1, "east", 2, "door: {name: gate, state: open}");
    let mut server = Server::of(&world.exit(2, "west", 1, "").room(2, "peaceful: true"));
    let (ann, bob) =
        (server.join("Ann", Role::Player, DATA), server.join("Bob", Role::Player, DATA));
    let got = server.run(bob, "east");
    assert_eq!(got.package("Room.Info")["details"], json!(["peaceful"]));
    assert_eq!(got.package("Chitter.Map")["rooms"][0]["exits"][0]["door"], "gate");

    let near = server.run(ann, "close gate");
    for (got, exit) in [(near, "east"), (server.take(bob), "west")] {
        let exit = &got.package("Room.Info")["exitsv2"][exit];
        assert_eq!(exit["door"], json!({"name": "gate", "state": "closed"}));
        assert_eq!(exit["details"], json!(["door", "closed"]));
    }
}
