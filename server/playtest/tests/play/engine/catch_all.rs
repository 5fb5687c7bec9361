//! A script's `onCommand` hears each line once, whichever of a command's words was typed.

use super::world::World;

const ECHO: &str = "function onCommand(cmd) { SendBroadcast('[' + cmd + ']') }";

fn with_aliases() -> World {
    World::row(2).file("keywords.yaml", "command-aliases: {get: [grab]}")
}

/// The words that scripts echoed for a line.
fn told(world: &World, line: &str) -> String {
    world.play().run(line).lines().filter(|it| it.starts_with('[')).collect()
}

#[test]
fn a_catch_all_runs_once_for_a_synonym_a_habit_or_an_exit() {
    for world in [with_aliases(), World::row(2)] {
        for world in [world.clone().script("room", 1, ECHO), world.file("scripts/user.js", ECHO)] {
            for (line, word) in [
                ("kill rat", "[attack]"),
                ("take nut", "[get]"),
                ("sit", "[sit]"),
                ("loot", "[loot]"),
                ("wave", "[wave]"),
                ("default", "[default]"),
                ("go east", "[east]"),
                ("walk e", "[east]"),
                ("go nowhere", "[go]"),
            ] {
                assert_eq!(told(&world, line), word, "{line}");
            }
        }
    }
}

#[test]
fn another_scripts_hook_for_the_synonym_does_not_double_it() {
    let own = "function onCommand_kill() { SendBroadcast('[own]') }";
    let world = World::row(1).script("room", 1, own).file("scripts/user.js", ECHO);
    assert_eq!(told(&world, "kill rat"), "[attack][own]");
}

#[test]
fn a_script_that_quotes_the_synonym_is_told_that_in_a_world_with_its_own_aliases() {
    let script = format!("const verbs = ['kill']; {ECHO}");
    assert_eq!(told(&with_aliases().script("room", 1, &script), "kill gong"), "[kill]");
    assert_eq!(told(&World::row(1).script("room", 1, &script), "kill gong"), "[attack]");
}

#[test]
fn no_other_word_for_a_command_gets_past_a_script_that_forbids_it() {
    let guard = "function onCommand(cmd) { return cmd == 'get' }";
    let world = with_aliases().item(1, "nut", "").spawns(1, "{itemid: 1}").script("room", 1, guard);
    let mut play = world.play();
    assert_eq!(play.run("take nut\ngrab nut\nloot\nget nut"), "");
    assert_eq!(play.items(1, 1), 1);
}
