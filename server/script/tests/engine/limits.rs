//! Work that boa's instruction counter does not see.

use chitter_game::script::Value::Int;

use crate::world::{World, assert_fault, notes, text};

#[test]
fn huge_work_inside_a_builtin_is_refused() {
    for huge in [
        "'x'.repeat(2 ** 30)",
        "''.padStart(2 ** 31)",
        "''.padEnd(2 ** 31)",
        "new Array(1e9).fill(0)",
        "new Array(4e9).indexOf(1)",
        "String(new Array(4e9))",
        "new Array(1e4).join('x'.repeat(1e4))",
        "[].concat(new Array(4e9))",
        "[new Array(4e9)].flat()",
        "Note([...new Array(4e9)])",
        "Array.from({ length: 4e9 })",
        "[].includes.call({ length: 2 ** 50 }, 1)",
        "Math.max.apply(null, new Array(4e9))",
    ] {
        assert_fault(huge, 2, "too much work");
    }
    assert_fault("new ArrayBuffer(2 ** 30)", 2, "RangeError");
}

#[test]
fn nested_arrays_cannot_overflow_the_stack() {
    assert_fault("const a = []; a.push(a); a.flat(Infinity)", 2, "nest too deeply");
    assert_fault("let a = []; for (i = 0; i < 20000; i++) a = [a]; a.join()", 2, "nest too deeply");
}

#[test]
fn guarded_builtins_work_as_usual() {
    assert_eq!(
        notes(
            "Note('ab'.repeat(2).padStart(5, '-').replace(/B+/gi, 'c'));
             Note([3, [1, [2]]].flat(Infinity).sort().map(n => n * 2).join('+'));
             Note(Math.max.apply(null, [...new Uint8Array(2).fill(4)]))"
        ),
        [text("-acac"), text("2+4+6"), Int(4)]
    );
}

#[test]
fn host_calls_and_bytes_are_capped() {
    for (call, most) in [("Note(1)", 4_000), ("Note(page)", 250)] {
        let source = format!("page = 'x'.repeat(1000); function hook() {{ for (;;) {call} }}");
        let mut world = World::new(&[&source]);
        world.fire(0, "hook").unwrap_err();
        assert!((most / 2..most).contains(&world.notes.len()), "{}", world.notes.len());
    }
}

#[test]
fn every_call_gets_the_same_budget() {
    let mut world = World::new(&["function spend() { for (let i = 0; i < 20000; i++); }
        function away() { for (let i = 0; ; i++) if (i % 100 == 0) Note(i) }"]);
    let mut reached = Vec::new();
    for earlier_calls in [0, 8] {
        (0..earlier_calls).for_each(|_| assert_eq!(world.fire(0, "spend"), Ok(None)));
        world.fire(0, "away").unwrap_err();
        reached.push(world.notes.pop());
    }
    assert_eq!(reached[0], reached[1]);
}
