//! `chitter new zone`.

use crate::Sandbox;

const START_ROOM: &str = "world/rooms/frostfang/1.yaml";

#[test]
fn two_zones_join_our_world_and_keep_it_clean() {
    let sandbox = Sandbox::initialised();
    let before = format!("# Mine.\n{}", sandbox.read(START_ROOM)).replace('\n', "\r\n");
    sandbox.write(START_ROOM, &before);
    sandbox.expect(&["new", "zone", "Old", "Mill"], 0, "`to-old-mill`");
    sandbox.expect(&["new", "zone", "Witch's Café"], 0, "rooms/witchs_café/zone-config.yaml");
    sandbox.run(&["check", "--deny-warnings"], 0);

    let walk = "> to-witchs-café\nsee: Creaking Gate\n> out\n> to-old-mill\n> out\ncheck room: 1";
    sandbox.write("walk.scenario", format!("scenario: There and back\n{walk}"));
    sandbox.expect(&["test", "old_mill", "witchs_café", "walk.scenario"], 0, "5 passed");
    let after = sandbox.read(START_ROOM);
    let mut kept = after.split_inclusive('\n');
    assert!(before.split_inclusive('\n').all(|line| kept.any(|it| it == line)), "{after}");
}

#[test]
fn zones_of_any_name_make_a_world_of_an_empty_folder() {
    let sandbox = Sandbox::empty();
    for name in ["Look", "null", "1984", "*Keep: #1 \"{{mob}}\" [&co]", "北の塔"] {
        sandbox.run(&["new", "zone", name, "--world", "."], 0);
        sandbox.expect(&["new", "zone", name, "--world", "."], 2, &format!("zone `{name}` exists"));
    }
    sandbox.expect(&["check", "--deny-warnings", "--world", "."], 0, "5 zones, 15 rooms");
    sandbox.expect(&["test", "--world", "."], 0, "10 passed");
}

#[test]
fn ids_in_files_that_fail_to_load_are_not_reused() {
    let sandbox = Sandbox::empty();
    sandbox.run(&["new", "zone", "First", "--world", "."], 0);
    sandbox.write("rooms/draft/hall.yaml", "romid: 102\n\ttitle: [");
    sandbox.write("mobs/draft/9.yaml", "");
    sandbox.write("mobs/draft/8.yaml", "mobid: 8\ncharacter: {name: moth}");
    let printed = sandbox.run(&["new", "zone", "Second", "--world", "."], 0);
    assert!(printed.contains("rooms/second/201.yaml"), "{printed}");
    assert!(!printed.contains("mobs/second/9.yaml"), "{printed}");
}

#[test]
fn a_refusal_changes_nothing() {
    let sandbox = Sandbox::initialised();
    sandbox.write("world/scenarios/last.scenario", "The last file to be written is in the way.");
    let before = sandbox.snapshot();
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
        sandbox.expect(&["new", "zone", name], 2, words);
        assert!(sandbox.snapshot() == before, "{name} changed something");
    }
}

#[test]
fn the_built_in_world_is_refused_with_advice() {
    Sandbox::empty().expect(&["new", "zone", "Mill"], 2, "chitter init");
}
