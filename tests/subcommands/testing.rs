//! `chitter test`: which files it runs, what it prints and how it exits.

use crate::Sandbox;

const PASSING: &str = "scenario: It is dusty\n> look\nsee: dust";

/// A world of one room, in `world`, with no scenarios.
fn attic() -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.write("config.yaml", "world:\n  dir: world");
    sandbox.write("world/rooms/1.yaml", "roomid: 1\nzone: Home\ntitle: Attic\ndescription: Dust.");
    sandbox
}

#[test]
fn a_world_with_no_scenarios_says_so() {
    attic().expect(&["test"], 0, "There are no scenarios");
}

#[test]
fn a_path_is_looked_for_here_then_in_the_world_then_in_its_scenarios() {
    let sandbox = attic();
    for file in ["mine.txt", "world/scenarios/up/a.scenario", "world/rooms/b.Scenario.txt"] {
        sandbox.write(file, PASSING);
    }
    sandbox.write("world/scenarios/.#a.scenario", "An editor's own file.");
    sandbox.expect(&["test"], 0, "Ran 2 scenarios");
    for path in ["mine.txt", "world/scenarios", "scenarios/up", "up/a.scenario", "up/a"] {
        sandbox.expect(&["test", path], 0, "Ran 1 scenario:");
    }
    sandbox.expect(&["test", "up", "down"], 2, "there is no down");
}

#[test]
fn the_built_in_worlds_scenarios_can_be_named() {
    let sandbox = Sandbox::empty();
    sandbox.expect(&["test", "frostfang/tutorial"], 0, "scenarios/frostfang/tutorial.scenario");
    sandbox.expect(&["test", "frost"], 2, "there is no frost");
}

#[test]
fn a_failure_shows_the_seed_the_transcript_and_the_line() {
    let sandbox = attic();
    sandbox
        .write("a.scenario", "scenario: Ghosts\nseeds: 1-9\n> say boo\nsee: a ghost\n> say late");
    let printed = sandbox.run(&["test", "a.scenario", "--seed", "42"], 1);
    for words in ["Ghosts (seed 42)", "> say boo\nYou say", "a.scenario:4", "0 passed, 1 failed"] {
        assert!(printed.contains(words) && !printed.contains("late"), "{words}: {printed}");
    }
}

#[test]
fn a_mistake_in_a_file_or_an_error_in_the_world_fails_the_run() {
    let sandbox = attic();
    sandbox.write("world/scenarios/a.scenario", PASSING);
    sandbox.write("typo.scenario", "scenario: Typo\nsea: dust");
    sandbox.expect(&["test", "a", "typo.scenario"], 1, "typo.scenario:2");
    sandbox.write("world/items/1.yaml", "itemid: many");
    sandbox.expect(&["test"], 1, "1 passed, 0 failed. The world has");
}
