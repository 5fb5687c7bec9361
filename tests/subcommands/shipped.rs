//! The worlds that ship: they explore clean, and their scenarios pass and notice what is broken.

use crate::Sandbox;

#[test]
fn the_built_in_world_passes_its_scenarios() {
    Sandbox::empty().expect(&["test"], 0, " passed, 0 failed.");
}

#[test]
fn the_built_in_world_explores_clean_and_its_walkthroughs_replay() {
    let sandbox = Sandbox::empty();
    sandbox.expect(&["explore", "--write", "found"], 0, "Found no dead end, loop or script error");
    let quests = std::fs::read_dir(sandbox.path("found")).unwrap().count();
    sandbox.expect(&["check"], 0, &format!(" {quests} quests,"));
    sandbox.expect(&["test", "found"], 0, &format!(" {quests} passed, 0 failed."));
}

#[test]
fn the_worked_examples_are_clean_and_pass_their_scenarios() {
    let (sandbox, world) =
        (Sandbox::empty(), concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/examples"));
    sandbox.expect(&["check", "--deny-warnings", "--world", world], 0, "3 scripts");
    sandbox.expect(&["test", "--world", world], 0, " passed, 0 failed.");
}

#[test]
fn the_checklist_notices_a_broken_squirrel_tree() {
    let sandbox = Sandbox::initialised();
    for (file, right, wrong, scenarios) in [
        ("buffs/18-nutty_goodness.js", "HEALING = 2", "HEALING = 3", "4-acorns"),
        ("rooms/squirrel_tree/4005.yaml", "roomid: 4006", "roomid: 4007", "2-rooms"),
        (
            "mobs/squirrel_tree/82-angry_squirrel.yaml",
            "hostile: false",
            "hostile: true",
            "5-squirrels",
        ),
        ("mobs/squirrel_tree/83-squirrel_king.yaml", "itemid: 100", "itemid: 101", "5-squirrels"),
    ] {
        let file = format!("world/{file}");
        let sound = sandbox.read(&file);
        sandbox.write(&file, sound.replace(right, wrong));
        let scenarios = format!("squirrel_tree/{scenarios}");
        sandbox.expect(&["test", &scenarios, "--seed", "1"], 1, "scenario-failed");
        sandbox.write(&file, sound);
    }
}
