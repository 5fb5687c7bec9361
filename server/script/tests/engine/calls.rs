//! What crosses between a script and the host.

use chitter_game::script::{
    Handle, Receiver,
    Value::{self, Bool, Float, Int, List, Null},
};
use chitter_script::{Engine, EngineError};

use crate::world::{API, World, assert_fault, notes, text};

const MOB: Value = Value::Handle(Handle { kind: Receiver::Actor, id: -7 });
const ROOM: Value = Value::Handle(Handle { kind: Receiver::Room, id: 4001 });

#[test]
fn arguments_are_coerced_and_never_counted() {
    let nothing = [Int(0), Int(0), text(""), Bool(false)];
    assert_eq!(notes("Typed()"), nothing);
    assert_eq!(notes("Typed('x', Infinity, null, undefined, 'extra')"), nothing);
    assert_eq!(notes("Typed('-3.9', '1.5', 3, 'x')"), [Int(-3), Float(1.5), text("3"), Bool(true)]);
    assert_eq!(
        notes("console.log(4 / 2, 1e30, Symbol(), [Note], undefined)"),
        [List(vec![Int(2), Float(1e30), Null, List(vec![Null]), Null])]
    );
}

#[test]
fn data_is_copied_both_ways() {
    let map = [("1".to_owned(), List(vec![text("é🐿"), Null])), ("__proto__".to_owned(), Int(2))];
    assert_eq!(
        notes(
            "const sent = { 1: ['é🐿', null], ['__proto__']: 2 }, back = Echo(sent);
             Note(back); Note(back !== sent && Array.isArray(back[1])); Note(Note === undefined)"
        ),
        [Value::Map(map.into()), Bool(true), Bool(false)]
    );
}

#[test]
fn data_is_bounded() {
    assert_fault("const a = {}; a.a = a; Note(a)", 2, "contains itself");
    assert_fault("Note(new Array(4e9))", 2, "too much work");
}

#[test]
fn only_a_boolean_is_an_answer() {
    let mut world = World::new(&["function hook(answer) { return answer }"]);
    for (given, answer) in [(Bool(true), Some(true)), (Bool(false), Some(false)), (Int(1), None)] {
        assert_eq!(world.fire_with(0, "hook", &[given]), Ok(answer));
    }
    assert_eq!(world.fire(0, "missing"), Ok(None));
}

#[test]
fn a_handle_has_methods_and_passes_for_its_id() {
    let mut world = World::new(&["function hook(mob, room) {
        mob.Wave(); Note(room); Typed(mob, room, mob, mob);
        for (key in mob) Note(key);
        Note(typeof room.Wave);
    }"]);
    world.fire_with(0, "hook", &[MOB, ROOM]).unwrap();
    let expected = [MOB, ROOM, Int(7), Int(4001), text("7"), Bool(true), text("undefined")];
    assert_eq!(world.notes, expected);
}

#[test]
fn a_method_needs_a_real_handle_of_its_kind() {
    for this in ["room", "Object.create(mob)", "{ ...mob }", "7", "null"] {
        let mut world = World::new(&[&format!("hook = (mob, room) => mob.Wave.call({this})")]);
        let fault = world.fire_with(0, "hook", &[MOB, ROOM]).unwrap_err();
        assert!(fault.message.starts_with("TypeError: Wave"), "{fault}");
    }
}

#[test]
fn chance_and_time_come_from_the_host() {
    assert_eq!(
        notes("Note(Math.random()); Note(Date.now()); Note(new Date().getHours())"),
        [Float(0.25), Int(90_000_000), Int(1)]
    );
}

#[test]
fn the_constants_exist() {
    assert_eq!(
        notes("Note(EventFlags.CmdSkipScripts | EventFlags.CmdBlockInput); Note(modules.follow)"),
        [Int(9), Null]
    );
}

#[test]
fn a_name_cannot_be_bound_twice() {
    let error = Engine::new(&[API[0], API[0]]).err();
    assert_eq!(error, Some(EngineError::DuplicateFunction("Note")));
}
