//! The rooms, and the ways between them.

use chitter_content::{RoomId, Visibility};

use crate::harness::{Play, at, default_world};

#[test]
fn the_tree_has_seven_rooms_joined_as_designed() {
    let content = &default_world().content;
    let zone = content.zone_named("Squirrel Tree").unwrap();
    let shape = zone.rooms.iter().map(|room| {
        let exits = content.rooms[room].exits.iter().map(|exit| match exit.visibility {
            Visibility::Open => format!("{} {}", exit.name, exit.to),
            hidden => format!("{} {} {hidden:?}", exit.name, exit.to),
        });
        format!("{room} {}: {}", content.rooms[room].title, exits.collect::<Vec<_>>().join(", "))
    });
    assert_eq!(
        shape.collect::<Vec<_>>(),
        [
            "4001 Tree Entry Hall: up 4002, down 1004",
            "4002 Trunk Entry: up 4003, down 4001",
            "4003 Tree Ascent: up 4004, down 4002",
            "4004 Mid-Trunk Hub: northeast 4006, northwest 4005, down 4003, passage 4007 Searchable(14)",
            "4005 Branch Left: east 4006, southeast 4004",
            "4006 Branch Right: southwest 4004, west 4005, up 4007",
            "4007 Canopy Pinnacle: down 4006",
        ]
    );
}

#[test]
fn the_tree_can_be_climbed_to_the_top_and_back_without_a_search() {
    let mut play = Play::default_world(at(4001, 5, 1));
    let rooms = ["u", "u", "u", "nw", "e", "u", "d", "sw", "d", "d", "d", "d"].map(|way| {
        play.run(way);
        play.state().room.0
    });
    assert_eq!(rooms, [4002, 4003, 4004, 4005, 4006, 4007, 4006, 4004, 4003, 4002, 4001, 1004]);
}

#[test]
fn no_mob_is_in_or_can_enter_the_entry_hall() {
    let hall = &default_world().content.rooms[&RoomId(4001)];
    assert!(hall.no_mobs && hall.spawns.is_empty());
}

#[test]
fn the_square_is_safe_to_stand_in() {
    for seed in 0..5 {
        let mut play = Play::default_world(at(1, 1, seed));
        play.expect_not("/wait 20 real minutes", "attacks");
    }
}
