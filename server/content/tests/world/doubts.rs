//! What loads, but not as its author can have meant.

use chitter_content::{RoomId, WorldFiles};

use crate::{SAMPLE, check, edited, files, slips::each, unbundle};

#[test]
#[rustfmt::skip]
fn a_value_that_can_hardly_be_meant_is_a_warning() {
    each(&[
        ("title: Loft", "title: Cell #2", "rooms/mill/2.yaml:3 warning cut-short | double quotes"),
        ("the café.", "the café #2.", "rooms/mill/1.yaml:5 warning cut-short"),
        ("30 real minutes", "30", "rooms/mill/zone-config.yaml:2 warning doubtful-value | 30 game hours"),
        ("5 real minutes", "'5'", "rooms/lane/3.yaml:13 warning doubtful-value | add a unit"),
        ("count: 2-3", "respawnrate: 1 hour", "rooms/mill/2.yaml:12 warning doubtful-value | with `reset`"),
        ("count: 2-3", "levelmod: 2", "rooms/mill/2.yaml:12 warning doubtful-value | `autoscale`"),
        ("secret: true", "foundmessage: Aha", "rooms/lane/3.yaml:8 warning doubtful-value | not hidden"),
        ("callforhelp: count", "autoscale: {minimum: 5, maximum: 2}", "rooms/mill/zone-config.yaml:4 warning doubtful-value | swap"),
        ("callforhelp: count", "roomid: 3", "rooms/mill/zone-config.yaml:4 warning doubtful-value | `Lane`"),
        ("callforhelp: count", "closed: true", "rooms/mill/zone-config.yaml:4 warning doubtful-value | stays open"),
        ("difficulty: 12", "difficulty: 41", "rooms/mill/1.yaml:13 warning doubtful-value | 40 or less"),
        ("type: object", "type: weapon", "items/21-thimble.yaml:3 warning doubtful-value | no `damage`"),
        ("1d2", "1d0", "races/1-bug.yaml:7 warning doubtful-value | always roll 0"),
        ("value: 0", "hands: 3", "items/20-bun.yaml:7 warning doubtful-value | two hands"),
        ("level: 3", "level: 0", "mobs/mill/7-weevil.yaml:10 warning doubtful-value | level 1"),
    ]);
    for title in ["title: Cell # two", "title: 'Cell #2'", "title: Cell#2"] {
        check(&edited("title: Loft", title), &[]);
    }
}

#[test]
fn a_missing_id_points_to_the_file_that_is_named_for_it() {
    let expected =
        "rooms/mill/1.yaml:16 error missing-room | rooms/lane/3.yaml:1 says `roomid: 30`";
    check(&edited("roomid: 3\nzone", "roomid: 30\nzone"), &[expected]);
}

#[test]
fn a_copy_loses_to_its_original() {
    for name in ["2 - Copy", "2 (1)", "2 copy 2", "2 2"] {
        let path = format!("rooms/mill/{name}.yaml");
        let world =
            files(&format!("=== {path}\nroomid: 2\nzone: Old Mill\ntitle: T\ndescription: D"));
        let loaded =
            check(&world, &[&format!("{path}:1 error duplicate-id | mill/2.yaml is used")]);
        assert_eq!(loaded.content.rooms[&RoomId(2)].title.to_string(), "Loft");
    }
}

#[test]
fn the_folder_around_a_world_is_one_mistake() {
    let inner = unbundle(SAMPLE).map(|(path, text)| (format!("world/{path}"), text));
    let mut world: WorldFiles = inner.collect();
    world.insert("config.yaml", "world: {}");
    check(&world, &["rooms:1 error no-rooms | subfolder `world`"]);
}
