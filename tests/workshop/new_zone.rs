//! `chitter new zone`.

use crate::Workshop;

const START_ROOM: &str = "world/rooms/frostfang/1.yaml";

#[test]
fn two_zones_join_our_world_and_keep_it_clean() {
    let workshop = Workshop::initialised();
    let before = format!("# Mine.\n{}", workshop.read(START_ROOM)).replace('\n', "\r\n");
    workshop.write(START_ROOM, &before);
    workshop.expect(&["new", "zone", "Old", "Mill"], 0, "`to-old-mill`");
    workshop.expect(&["new", "zone", "Witch's Café"], 0, "rooms/witchs_café/zone-config.yaml");
    workshop.run(&["check", "--deny-warnings"], 0);

    let walk = "> to-witchs-café\nsee: Creaking Gate\n> out\n> to-old-mill\n> out\ncheck room: 1";
    workshop.write("walk.scenario", format!("scenario: There and back\n{walk}"));
    workshop.expect(&["test", "old_mill", "witchs_café", "walk.scenario"], 0, "5 passed");
    let after = workshop.read(START_ROOM);
    let mut kept = after.split_inclusive('\n');
    assert!(before.split_inclusive('\n').all(|line| kept.any(|it| it == line)), "{after}");
}

#[test]
fn zones_of_any_name_make_a_world_of_an_empty_folder() {
    let workshop = Workshop::empty();
    for name in ["Look", "null", "1984", "*Keep: #1 \"{{mob}}\" [&co]", "北の塔"] {
        workshop.run(&["new", "zone", name, "--world", "."], 0);
        workshop.expect(
            &["new", "zone", name, "--world", "."],
            2,
            &format!("zone `{name}` exists"),
        );
    }
    workshop.expect(&["check", "--deny-warnings", "--world", "."], 0, "5 zones, 15 rooms");
    workshop.expect(&["test", "--world", "."], 0, "10 passed");
}

#[test]
fn ids_in_files_that_fail_to_load_are_not_reused() {
    let workshop = Workshop::empty();
    workshop.run(&["new", "zone", "First", "--world", "."], 0);
    workshop.write("rooms/draft/hall.yaml", "romid: 102\n\ttitle: [");
    workshop.write("mobs/draft/9.yaml", "");
    workshop.write("mobs/draft/8.yaml", "mobid: 8\ncharacter: {name: moth}");
    let printed = workshop.run(&["new", "zone", "Second", "--world", "."], 0);
    assert!(printed.contains("rooms/second/201.yaml"), "{printed}");
    assert!(!printed.contains("mobs/second/9.yaml"), "{printed}");
}

#[test]
fn a_refusal_changes_nothing() {
    let workshop = Workshop::initialised();
    workshop.write("world/scenarios/last.scenario", "The last file to be written is in the way.");
    let before = workshop.snapshot();
    for (name, words) in [
        (" ", "needs a letter"),
        ("..", "needs a letter"),
        ("../Away", "not a path"),
        ("a\\b", "not a path"),
        ("ALL", "every zone"),
        (&"long".repeat(20), "at most"),
        ("squirrel_TREE", "the zone `Squirrel Tree` exists already"),
        ("Frostfang!", "rooms/frostfang exists already"),
        ("Last", "last.scenario"),
    ] {
        workshop.expect(&["new", "zone", name], 2, words);
        assert!(workshop.snapshot() == before, "{name} changed something");
    }
}

#[test]
fn the_built_in_world_is_refused_with_advice() {
    Workshop::empty().expect(&["new", "zone", "Mill"], 2, "chitter init");
}
