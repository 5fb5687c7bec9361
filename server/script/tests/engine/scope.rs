//! Starting scripts, finding their hooks, and keeping them apart.

use chitter_game::script::Value::{Bool, Int};

use crate::world::{World, assert_fault, notes, text};

#[test]
fn a_top_level_runs_once() {
    let mut world = World::new(&["Note(1); function hook() {} // no newline"]);
    assert!(!world.defines(0, "hook"));
    assert_eq!([world.start(0), world.start(0), world.start(9)], [Ok(true), Ok(false), Ok(false)]);
    assert!(world.defines(0, "hook"));
    assert_eq!(world.notes, [Int(1)]);
}

#[test]
fn a_failed_top_level_is_reported_once_and_defines_nothing() {
    for source in ["function hook() {}\nnull.x", "function hook() {}\n)", "hook = Note\nfor (;;);"]
    {
        let mut world = World::new(&[source]);
        let fault = world.start(0).unwrap_err();
        assert_eq!((fault.line, fault.hook), (2, None));
        assert_eq!(world.start(0), Ok(false));
        assert!(!world.defines(0, "hook"));
    }
}

#[test]
fn a_hook_is_any_top_level_name_that_holds_a_function() {
    let mut world = World::new(&["function a() { late = a; function inner() {} }
        var b = function () {}; let c = () => {}; const d = c; e = c; [f] = [c]; var number = 1;
        if (true) { function g() {} }"]);
    world.start(0).unwrap();
    assert!(["a", "b", "c", "d", "e", "f", "g"].iter().all(|hook| world.defines(0, hook)));
    assert!(!["late", "inner", "number", "Note"].iter().any(|hook| world.defines(0, hook)));
    world.fire(0, "a").unwrap();
    assert!(world.defines(0, "late"));
}

#[test]
fn variables_persist_and_are_private() {
    let counter = "var a = 0; b = 10; function hook() { for (i in [0]) Note(++a + ++b) }";
    let mut world = World::new(&[counter, counter, "hook = () => Note(typeof b + typeof i)"]);
    for id in [0, 0, 1, 2] {
        world.fire(id, "hook").unwrap();
    }
    assert_eq!(world.notes, [Int(12), Int(14), Int(12), text("undefinedundefined")]);
}

#[test]
fn nothing_shared_can_be_changed() {
    let shared = "[globalThis, Math, Object.prototype, Array.prototype.join, ({}).toString, console,
        EventFlags, modules, Object.getPrototypeOf([].keys()), Object.getPrototypeOf(async () => {})]";
    let mut world = World::new(&[
        &format!(
            "for (it of {shared}) it.mark = 1; Math.floor = 1; Object.prototype.valueOf = 1;
            const original = Note; Note = x => original(x + 1); Note(1)"
        ),
        &format!(
            "Note({shared}.some(it => it.mark)); Note(Math.floor(1.5)); Note(typeof {{}}.valueOf)"
        ),
    ]);
    world.start(0).unwrap();
    world.start(1).unwrap();
    assert_eq!(world.notes, [Int(2), Bool(false), Int(1), text("function")]);
}

#[test]
fn inherited_names_can_still_be_overridden() {
    assert_eq!(
        notes(
            "const a = {}; a.toString = () => 'a'; Note(`${a}`);
             class Oops extends Error { constructor() { super('x'); this.name = 'Oops' } }
             Note(String(new Oops()))"
        ),
        [text("a"), text("Oops: x")]
    );
}

#[test]
fn tagged_templates_belong_to_their_script() {
    let mut world = World::new(&["Note(String.raw`a`)", "Note(String.raw`b`)"]);
    world.start(0).unwrap();
    world.start(1).unwrap();
    assert_eq!(world.notes, [text("a"), text("b")]);
}

#[test]
fn text_cannot_be_run_and_nothing_is_imported() {
    assert_fault("eval('1')", 2, "cannot run text");
    assert_fault("(() => {}).constructor('return 1')", 2, "cannot run text");
    assert_eq!(notes("import('./x.js').then(Note, Note)"), []);
}

#[test]
fn checks_in_loops_change_no_meaning() {
    assert_eq!(
        notes(
            r#"let n = 0;
            outer: for (const a of [1, 2]) for (;;) { n += a; continue outer }
            do n++; while (n < 5)
            if (n < 0) for (;;) n++; else n *= 2;
            if (n) /while (x)'/.test(n++ / 1); // while (
            Note(n); Note("while (x)" + `for (${ `${n}` }) {` + /[/]for (;;)/.source.slice(-8));
            Note(Symbol.for("x").description + "abc".substr(-1))"#
        ),
        [Int(11), text("while (x)for (11) {for (;;)"), text("xc")]
    );
    assert_eq!(notes("Note({ for(x) { return x } }.for(1))"), [Int(1)]);
}
