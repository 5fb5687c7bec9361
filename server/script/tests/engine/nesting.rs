//! Hooks that set off other hooks.

use chitter_game::script::Value::{Bool, Int, List, Null};

use crate::world::World;

#[test]
fn a_hook_can_start_and_call_another_script() {
    let mut world = World::new(&[
        "function outer() { Note(Fire(1, 'inner')); Note(Math.random() * 8) }",
        "Note(Fire(1, 'inner')); function inner() { return true }",
    ]);
    world.fire(0, "outer").unwrap();
    assert_eq!(world.notes, [Null, Bool(true), Int(2)]);
}

#[test]
fn a_caller_outlives_the_faults_of_what_it_fires() {
    let mut world = World::new(&[
        "hook = () => console.log(1, Fire(1, 'throws'), 2, Fire(1, 'loops'), 3, Fire(1, 'recurses'))",
        "fail = () => null.x; throws = () => fail(); recurses = () => recurses();
         loops = () => { for (;;); }",
    ]);
    assert_eq!(world.fire(0, "hook"), Ok(None));
    assert_eq!(world.notes, [List(vec![Int(1), Null, Int(2), Null, Int(3), Null])]);
    let places: Vec<_> =
        world.faults.iter().map(|fault| (fault.file.as_str(), fault.line)).collect();
    assert_eq!(places, [("rooms/1.js", 1), ("rooms/1.js", 2), ("rooms/1.js", 1)]);
}

#[test]
fn hooks_nest_only_so_deep() {
    let mut world = World::new(&["\nfunction hook() { Note(1); Fire(0, 'hook') }"]);
    world.fire(0, "hook").unwrap();
    assert_eq!((world.notes.len(), world.faults.len(), world.faults[0].line), (8, 1, 2));
}

#[test]
fn a_hook_is_not_blamed_for_its_runaway_caller() {
    let mut world = World::new(&["function outer() { for (;;) Fire(0, 'inner') }
        function inner() { 'x'.padEnd(300000) }"]);
    assert!((0..3).all(|_| world.fire(0, "outer").is_err()));
    assert!(world.faults.iter().all(|fault| fault.message.contains("set this one off")));
    assert!(world.defines(0, "inner") && !world.defines(0, "outer"));
}
