//! Hooks that wait, and the promise jobs that carry them on.

use chitter_content::Script;
use chitter_game::script::{ScriptFault, Value};

use crate::world::{World, assert_fault, notes, text};

/// A world whose async hook has this body, which starts on line 2, and has been called.
fn waiting(body: &str) -> World {
    let mut world = World::new(&[&format!("async function hook() {{\n{body}\n}}")]);
    assert_eq!(world.fire(0, "hook"), Ok(None), "{body}");
    world
}

/// The fault of such a hook after its first wait.
#[track_caller]
fn assert_late_fault(body: &str, line: u32, message: &str) -> ScriptFault {
    let fault = waiting(body).resume().unwrap().expect_err(body);
    assert_eq!((&*fault.file, fault.hook.as_deref()), ("rooms/0.js", Some("hook")));
    assert!(fault.line == line && fault.message.contains(message), "{body}\ngave {fault}");
    fault
}

#[test]
fn a_hook_carries_on_inside_loops_try_blocks_and_helpers() {
    let mut world = waiting(
        "async function twice(n) { await Wait(); Note(n); await Wait(); if (n) throw 'no' }
        for (let n = 0; n < 2; n++) try { await twice(n) } catch (why) { Note(why) }
        await Promise.all([Wait(), Wait()]); Note('end')",
    );
    let mut seen = Vec::new();
    while let Some(outcome) = world.resume() {
        outcome.unwrap();
        seen.push(world.notes.drain(..).collect::<Vec<_>>());
    }
    let expected = [
        vec![Value::Int(0)],
        vec![],
        vec![Value::Int(1)],
        vec![text("no")],
        vec![],
        vec![text("end")],
    ];
    assert_eq!(seen, expected);
}

#[test]
fn an_async_hook_answers_only_if_it_has_not_waited() {
    let source = "async function now() { await 1; return false } async function late() { await Wait(); return false }
        function starts() { late(); return true }";
    let mut world = World::new(&[source]);
    let answers = ["now", "late", "starts"].map(|hook| world.fire(0, hook).unwrap());
    assert_eq!(answers, [Some(false), None, Some(true)]);
}

#[test]
fn jobs_run_before_their_stretch_ends_and_never_in_another() {
    assert_eq!(notes("Promise.resolve('b').then(Note); Note('a')"), [text("a"), text("b")]);
    let mut world =
        World::new(&["bad = () => { Promise.resolve().then(Note); null.x }; good = () => {}"]);
    world.fire(0, "bad").unwrap_err();
    world.fire(0, "good").unwrap();
    assert_eq!(world.notes, []);
}

#[test]
fn an_error_after_a_wait_names_its_line() {
    assert_late_fault("await Wait();\nthrow new Error('late');\nNote(1)", 3, "Error: late");
    assert_late_fault("await Wait();\nthrow 'plain';\nNote(1)", 3, "plain");
    assert_late_fault("await Wait(); let a = null;\na.b;\nNote(1)", 3, "TypeError");
    assert_late_fault("await Wait();\nNope();\nNote(1)", 3, "ReferenceError: Nope");
    assert_late_fault("await Wait();\nRefuse();\nNote(1)", 3, "Refuse: no such thing");
    assert_late_fault("async function f() { await Wait();\nRefuse() }\nawait f()", 3, "Refuse");
    assert_late_fault("async function f() { await Wait();\nRefuse() }\nf()", 3, "Refuse");
    assert_late_fault("Wait().then(() => {\nRefuse() })", 3, "Refuse");
    assert_fault("(async () => {\nRefuse() })()", 3, "Refuse");
}

#[test]
fn nothing_spins_for_ever() {
    assert_late_fault("await Wait();\ntry { for (;;); } catch {}", 3, "too much work");
    assert_late_fault("await Wait();\nwhile (true) await 0", 3, "too much work");
    assert_late_fault(
        "await Wait(); const f = () => Promise.resolve().then(f); f()",
        2,
        "too much",
    );
    assert_late_fault(
        "await Wait(); (function f(n) { if (n) f(n - 1), f(n - 1) })(60)",
        2,
        "too much",
    );
    assert_late_fault("await Wait(); (function f() { f() })()", 2, "nest too deeply");
    assert_late_fault("await Wait(); await new Promise(() => {})", 2, "none of its own waits");
    assert_fault("Note(1);\nPromise.all(new Array(1e9))", 3, "too much work");
    assert_eq!(notes("Note('sound')"), [text("sound")]);
}

#[test]
fn each_stretch_has_fresh_fuel() {
    let work = "for (let i = 0; i < 6; i++) [].includes.call({ length: 20000, 0: 1 }, 1)";
    let mut world =
        waiting(&format!("for (let n = 0; n < 4; n++) {{ {work}; await Wait() }} Note('end')"));
    (0..4).for_each(|_| world.resume().unwrap().unwrap());
    assert_eq!(world.notes, [text("end")]);
}

#[test]
fn a_hook_that_keeps_running_away_after_a_wait_is_switched_off() {
    let mut world =
        waiting("await Wait(); Note(1); for (;;) [].includes.call({ length: 20000, 0: 1 }, 1)");
    (0..3).for_each(|_| drop(world.fire(0, "hook")));
    let failed = Vec::from_iter(std::iter::from_fn(|| world.resume()).map(|it| it.is_err()));
    assert_eq!((failed, world.notes.len()), (vec![true, true, true, false], 3));
}

#[test]
fn a_cancelled_or_reloaded_hook_runs_no_further() {
    let body = "try { await Wait(); Note('on') } finally { Note('finally') }";
    let (cancelled, mut edited) = (waiting(body), waiting(body));
    cancelled.cancel_all();
    edited.reload(0, Script { path: "rooms/0.js".into(), source: "function hook() {}".into() });
    edited.start(0).unwrap();
    for mut world in [cancelled, edited] {
        assert_eq!((world.resume(), &world.notes[..]), (Some(Ok(())), &[][..]));
    }
}
