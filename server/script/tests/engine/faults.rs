//! Where a fault is said to be, and what follows from it.

use std::panic::{self, AssertUnwindSafe};

use crate::world::{World, assert_fault, notes, text};

#[test]
fn an_error_names_its_line() {
    assert_fault("Note(1);\nthrow new Error('a\\nb')", 3, "Error: a b");
    assert_fault("Note(1);\nthrow 'plain'", 3, "plain");
    assert_fault("Note(1);\nthrow Symbol()", 3, "no text");
    assert_fault("let a = null;\na.b;\nNote(1)", 3, "TypeError");
    assert_fault("Note(1);\nNope();\nNote(1)", 3, "ReferenceError: Nope");
    assert_fault("Note(1);\nif (nope) Note(1)", 3, "ReferenceError: nope");
    assert_fault("Note(1);\nRefuse();\nNote(1)", 3, "Refuse: no such thing");
    assert_fault("[1].forEach(() => {\nRefuse()\n})", 3, "Refuse: no such thing");
    assert_fault("try {\nRefuse()\n} finally {\nNote(1) }", 3, "Refuse: no such thing");
}

#[test]
fn an_error_from_the_host_can_be_caught() {
    let mut world = World::new(&["function hook() { try { Refuse() } catch { return true } }"]);
    assert_eq!(world.fire(0, "hook"), Ok(Some(true)));
}

#[test]
fn an_endless_loop_names_its_line_and_cannot_be_caught() {
    for endless in
        ["while (true) {}", "for (;;) {}", "do {} while (1)", "for (;;) try { for (;;); } catch {}"]
    {
        let body =
            format!("for (i of [1]) Note('\"' + i / 2);\ntry {{ {endless} }} catch {{ return }}");
        assert_fault(&body, 3, "too much work");
    }
}

#[test]
fn recursion_names_its_line_and_cannot_be_caught() {
    assert_fault("Note(1);\ntry { hook() } catch {}", 3, "nest too deeply");
    assert_fault("Note(1);\n[1].map(hook)", 3, "nest too deeply");
    assert_fault("function f(n) {\nif (n) f(n - 1), f(n - 1) }\nf(60)", 3, "too much work");
}

#[test]
fn only_a_hook_that_keeps_running_away_is_switched_off() {
    let mut world = World::new(&["function away() { away() } function throws() { throw 1 }"]);
    for strike in 1..=3 {
        let fault = world.fire(0, "away").unwrap_err();
        assert_eq!(fault.message.contains("switched off"), strike == 3, "{fault}");
    }
    assert!(!world.defines(0, "away"));
    assert_eq!(world.fire(0, "away"), Ok(None));
    assert!((0..10).all(|_| world.fire(0, "throws").is_err()));
}

#[test]
fn thousands_of_faults_leave_later_calls_healthy() {
    let source = "var calls = 0;
        function away() { away() }
        function fail(a, b, c) { [a, b, c].forEach(() => null.x) }
        function throws() { fail(1, 2, 3) }
        function healthy() { return ++calls == 2 }";
    let mut world = World::new(&[source; 20]);
    assert_eq!(world.fire(0, "healthy"), Ok(Some(false)));
    for id in 0..20 {
        assert!((0..3).all(|_| world.fire(id, "away").is_err()));
    }
    for _ in 0..5_000 {
        assert!(world.fire(0, "throws").unwrap_err().message.starts_with("TypeError"));
    }
    assert_eq!(world.fire(0, "healthy"), Ok(Some(true)));
}

#[test]
fn a_panic_in_the_game_is_left_to_the_game() {
    let mut world =
        World::new(&["outer = () => Fire(0, 'inner'); inner = () => Panic(); ok = () => true"]);
    for _ in 0..10 {
        let payload = panic::catch_unwind(AssertUnwindSafe(|| world.fire(0, "outer"))).unwrap_err();
        assert_eq!(payload.downcast_ref(), Some(&"a bug in the game"));
    }
    assert_eq!(world.fire(0, "ok"), Ok(Some(true)));
}

#[test]
fn an_object_that_converts_itself_is_endless_recursion() {
    assert_fault("var o = {\ntoString() { return '' + this } };\nNote('r=' + o)", 3, "too deeply");
    let sound = "var o = { valueOf: () => 1, toString: () => 'a' }, p = {};
        p[Symbol.toPrimitive] = () => 'p';
        Note(`${o}` + (o + 1) + p + [1, [2]] + {})";
    assert_eq!(notes(sound), [text("a2p1,2[object Object]")]);
}
