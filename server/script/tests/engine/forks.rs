//! A fork's scripts carry on exactly as their parent's do, whatever their variables hold.

use std::{
    panic::{self, AssertUnwindSafe},
    rc::Rc,
};

use chitter_content::Script;
use chitter_game::script::{Handle, Receiver, ScriptFault, Value};
use chitter_script::Engine;

use crate::world::{API, World};

/// Each is a top level, and the body of `step(n, actor)`, which changes the variables and notes them.
/// A snapshot stands in for the calls of these.
const PLAIN: &[(&str, &str)] = &[
    ("var a = 0; let b = ''; c = 1n", "Note([a += n, b += n, String(c *= 3n)])"),
    ("var zero = 0, nan = 0", "Note([1 / zero > 0, nan != nan]); zero = -zero; nan = NaN"),
    ("var text = '\\ud800'", "Note(text.charCodeAt(text.length - 1)); text += '\\udc01'"),
    (
        "const list = [1, [2]]",
        "list[1].push(n); list.unshift(list.pop()); list.reverse(); Note(list)",
    ),
    (
        "const holes = []",
        "holes[n * 3] = undefined; holes.length++; Note([Object.keys(holes), holes.length])",
    ),
    (
        "const o = { z: 1, a: 2 }",
        "Note(Object.keys(o)); delete o.z; o['k' + n] = n; o.z = o[9 - n] = n",
    ),
    ("var o = {}", "Note(Object.entries(o)); o = { ['__proto__']: n, inner: { n } }"),
    ("var list = []", "Note([list.label, list]); list.label = n"),
    ("const m = new Map([[0, 0]])", "Note([...m]); m.delete(0); m.set(n % 3, [n]).set({ n }, 0)"),
    ("let s = new Set()", "Note([...s]); s = new Set([...s, n]); s.delete(n - 2)"),
    ("const re = /a./g", "Note([re.exec('a1a2a3a4'), re.lastIndex])"),
    ("var re = /x/", "Note([re.source, re.flags, re.test('A1')]); re = new RegExp('a' + n, 'iy')"),
    ("var then = new Date(0)", "Note(then); then = new Date(Date.now() + n)"),
    ("var held = null", "held?.Wave(); held = actor"),
    (
        "const up = x => x + 1; down = x => x - 1; var f = up",
        "Note([f(n), f == up]); f = n % 2 ? down : up",
    ),
    ("var seed = Echo(Math.random() * 8) + Date.now(); async function f() {}", "Note(seed++)"),
    ("var k = 0; function inner(by) { k *= 2 }", "k++; Fire(0, 'inner'); Note(k++)"),
    ("var k = 0", "Note(k++); null.x"),
];

/// These can only be replayed.
const AWKWARD: &[(&str, &str)] = &[
    ("const next = (() => { let k = 0; return n => k += n })()", "Note(next(n))"),
    ("var next = null", "let k = 0; Note((next ??= n => k += n)(n))"),
    ("{ let k = 0; function next(n) { return k += n } }", "Note(next(n))"),
    ("function next() {} { let k = 0; next = n => k += n }", "Note(next(n))"),
    ("function next() {} for (let k = 0; k < 1; k++) var [next] = [n => k += n]", "Note(next(n))"),
    ("const next = n => arguments[0] = (arguments[0] ?? 0) + n", "Note(next(n))"),
    ("function f() { return 0 }", "const k = f() + n; f = () => k; Note(k)"),
    ("class C { #k = 0; add(n) { return this.#k += n } }; const c = new C()", "Note(c.add(n))"),
    ("function* g() { for (let k = 0; ; ) k += yield k }; const it = g()", "Note(it.next(n))"),
    ("var it = null", "Note((it ??= [...'abcdefghijklmnop'].values()).next())"),
    ("var a = [], b = []", "b = a; b.push(n); Note(a)"),
    ("var a = [], b = [0]", "b[0] = n == 1 ? a : b[0]; a.push(n); Note(b)"),
    ("const ring = { k: 0 }", "ring.self ??= ring; ring.self.k += n; Note(ring.k)"),
    ("", "Note(step.k = (step.k ?? 0) + n)"),
    ("", "Note(step.prototype.k = (step.prototype.k ?? 0) + n)"),
    ("", "Note(step.name); Object.defineProperty(step, 'name', { value: 'n' + n })"),
    ("", "Note(Object.isExtensible(step)); Object.preventExtensions(step)"),
    ("const o = { k: 0 }", "o.k += n; Object.freeze(o); Note([o.k, n])"),
    ("const o = {}", "o['k' + n] = n; Object.preventExtensions(o); Note([o, n])"),
    ("const o = {}", "Note([o, o.k]); Object.defineProperty(o, 'k', { value: n, writable: true })"),
    ("var k = 0; const o = { get next() { return ++k } }", "Note(o.next)"),
    ("const o = {}", "Note(o.k); Object.setPrototypeOf(o, { k: n })"),
    ("const key = Symbol(); var o = {}", "Note(o[key]); o[key] = n"),
    ("const weak = new WeakMap(), key = {}", "Note(weak.get(key)); weak.set(key, n)"),
    ("const bytes = new Uint8Array(1)", "Note(bytes[0] += n)"),
    ("const day = new Date(0)", "Note(day); day.setTime(n)"),
    ("var re = /x/", "Note(re.source); re = new RegExp('/' + n)"),
    ("const re = /a/", "Note(re.source); re.compile('b' + n)"),
    ("var boxed = {}", "Note(boxed + 1); boxed = new Number(n)"),
    (
        "var deep = 0",
        "Note(String(deep)); for (let i = 0; i < 70; i++) deep = { deep, toString: null }; deep.toString = () => n",
    ),
];

/// Each of these hooks is cut short, and leaves a mark of how far it got.
const INTERRUPTED: &[&str] = &[
    "add(n); null.x; add(1)",
    "try { Refuse() } catch (error) { add(error.message.length) }",
    "throw { toString: () => add(n) }",
    "(function down() { add(1); down() })()",
    "for (;;) { add(n); [].includes.call({ length: 20000, 0: 1 }, 1) }",
    "try { add(n); Panic() } finally { add(100) }",
    "add(n); if (n) Fire(0, 'step'); else Panic(); add(100)",
    "add(n); if (n) Fire(0, 'step'); add(add(0))",
    // The chain's fuel runs out before this hook's own does.
    "if (n) Fire(1, 'burn'), Fire(2, 'burn'); for (;;) { add(1); [].includes.call({ length: 2000, 0: 1 }, 1) }",
];

/// Each of these is the body of an async hook, which is left waiting at each fork.
const WAITING: &[&str] = &[
    "for (let own = 0; ; own += n) { await Wait(); Note([own, k++]) }",
    "const own = Math.random() + n; await Promise.all([Wait(), Wait(), Wait()]); Note([own, k++])",
    "try { await Wait(); await Wait(); Refuse() } catch { await Wait(); Note(k += n) }",
    "void Wait().then(() => Note(k += n)); await Wait(); await Wait(); k++; null.x",
    "Note(k); await Wait(); await Wait(); for (;;) { k++; [].includes.call({ length: 20000, 0: 1 }, 1) }",
    "Note(k); await Wait(); await Wait(); try { k += n; Panic() } finally { k = 0 }",
    "await Wait(); Note(k += n); if (n) Fire(0, 'step'); await Wait(); Note(k *= 2)",
];

const BURN: &str = "function burn() { for (;;) [].includes.call({ length: 20000, 0: 1 }, 1) }";
const CLOSURE: &str = "const add = (() => { let k = 0; return n => k += n })();";

fn forkable(sources: &[&str]) -> (World, Rc<Engine>) {
    let engine = Rc::new(Engine::forkable(API).unwrap());
    (World::with(engine.clone(), sources), engine)
}

/// A hook's outcome, which is `None` if the host panicked, and all that it noted or set off.
type Seen = (Option<Result<Option<bool>, ScriptFault>>, Vec<Value>, Vec<ScriptFault>);

fn step(world: &mut World, n: i64) -> Seen {
    let args = [Value::Int(n), Value::Handle(Handle { kind: Receiver::Actor, id: n })];
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        world.fire_with(0, "step", &args).and_then(|it| world.resume().transpose().map(|_| it))
    }));
    world.fire(0, "show").unwrap();
    (outcome.ok(), world.notes.drain(..).collect(), world.faults.drain(..).collect())
}

/// Forks a fork before each step, and holds all to a world that never forks. Gives the number of
/// calls that the first world's records then hold.
#[track_caller]
fn check(source: &str) -> usize {
    let sources = [source, BURN, BURN];
    let (mut control, (mut parent, engine)) = (World::new(&sources), forkable(&sources));
    let mut heir = parent.fork().unwrap();
    let mut history = Vec::new();
    for n in 1..=5 {
        let mut children = [parent.fork().unwrap(), heir.fork().unwrap().fork().unwrap()];
        step(&mut parent.fork().unwrap(), 7);
        let expected = step(&mut control, n);
        for world in [&mut parent].into_iter().chain(&mut children) {
            assert_eq!(step(world, n), expected, "step {n} of {source}");
        }
        [_, heir] = children;
        history.push(expected);
    }
    assert!(history.iter().any(|seen| *seen != history[0]), "nothing changes in {source}");
    parent.fork().unwrap();
    engine.recorded_calls()
}

fn script(top: &str, body: &str) -> String {
    format!("{top}\nfunction step(n = 0, actor) {{ {body} }}")
}

#[test]
fn plain_variables_are_copied() {
    for (top, body) in PLAIN {
        assert_eq!(check(&script(top, body)), 0, "{top}");
    }
}

#[test]
fn all_other_variables_are_replayed() {
    for (top, body) in AWKWARD {
        assert_eq!(check(&script(top, body)), 5, "{top} {body}");
    }
}

#[test]
fn a_hook_that_was_cut_short_is_replayed_to_the_same_point() {
    for body in INTERRUPTED {
        assert!(check(&script(&format!("{CLOSURE} show = () => Note(add(0))"), body)) > 0);
    }
}

#[test]
fn waiting_hooks_are_replayed_with_their_own_variables() {
    for body in WAITING {
        assert!(
            check(&format!("var k = 0; async function step(n = 0) {{ {body} }}")) > 0,
            "{body}"
        );
    }
}

#[test]
fn a_record_is_cut_short_once_nothing_waits_and_a_cancelled_wait_stays_cancelled() {
    let source = "var k = 0; async function step(n) { await Wait(); Note(k += n) }";
    assert_eq!(check(source), 0);
    let (mut parent, _) = forkable(&[&format!("{CLOSURE} {source}")]);
    parent.fire_with(0, "step", &[Value::Int(3)]).unwrap();
    let mut before = parent.fork().unwrap();
    parent.cancel_all();
    let mut after = parent.fork().unwrap();
    [&mut before, &mut after].into_iter().for_each(|world| world.resume().unwrap().unwrap());
    assert_eq!((before.notes, after.notes), (vec![Value::Int(3)], vec![]));
}

#[test]
fn variables_that_become_plain_again_cut_the_record_short() {
    let body = "Note(held?.()); held = n % 2 ? null : () => n";
    assert_eq!(check(&script("var held = null", body)), 0);
}

/// Only boa's counter stops this hook, and that stands wherever earlier hooks have left it.
#[test]
fn a_hook_that_never_meets_the_meter_stops_at_one_point_in_any_context() {
    let source = script(
        "var k = 0; function wide(n) { k++; if (n) wide(n - 1), wide(n - 1) }
        show = () => Note(k); function work() { for (let i = 0; i < 3000; i++); }",
        "wide(60)",
    );
    let (mut parent, _) = forkable(&[&source]);
    let mut child = parent.fork().unwrap();
    let expected = step(&mut parent, 1);
    child.fire(0, "work").unwrap();
    assert_eq!(step(&mut child, 1), expected);
}

#[test]
fn a_fork_knows_which_hooks_there_are_and_which_scripts_failed() {
    let source = "var late; function arm() { late = () => true } function away() { away() }";
    let (mut parent, _) = forkable(&[source, "Note(1); throw 1"]);
    parent.start(1).unwrap_err();
    (0..2).for_each(|_| drop(parent.fire(0, "away")));
    let before = parent.fork().unwrap();
    parent.fire(0, "arm").unwrap();
    let mut after = parent.fork().unwrap();
    assert!(!before.defines(0, "late") && after.defines(0, "late"));
    assert_eq!(after.start(1), Ok(false));
    assert!(after.fire(0, "away").unwrap_err().message.contains("switched off"));
    assert!(parent.defines(0, "away") && !after.fork().unwrap().defines(0, "away"));
}

#[test]
fn a_reload_in_a_fork_keeps_an_unchanged_scripts_variables_and_leaves_the_parent_alone() {
    let source = script(CLOSURE, "Note(add(n)); null.x");
    let (mut parent, _) = forkable(&[&source]);
    step(&mut parent, 5);
    let [mut moved, mut edited] = [(); 2].map(|()| parent.fork().unwrap());
    moved.reload(0, Script { path: "moved.js".into(), source: source.clone() });
    edited.reload(0, Script { path: "edited.js".into(), source: format!("{source};") });
    for (world, file, sum) in
        [(moved, "moved.js", 6), (edited, "edited.js", 1), (parent, "rooms/0.js", 6)]
    {
        for mut world in [world.fork().unwrap(), world] {
            let (outcome, notes, _) = step(&mut world, 1);
            assert_eq!(outcome.unwrap().unwrap_err().file, file);
            assert_eq!(notes, [Value::Int(sum)]);
        }
    }
}

#[test]
fn records_stay_short_in_a_game_that_does_not_fork() {
    let plain = script("var k = 0", "k++");
    let (mut world, engine) = forkable(&[&plain]);
    (0..200).for_each(|n| drop(step(&mut world, n)));
    assert!(engine.recorded_calls() < 32);

    let engine = Rc::new(Engine::new(API).unwrap());
    let mut world = World::with(engine.clone(), &[&script(CLOSURE, "add(n)")]);
    (0..5).for_each(|n| drop(step(&mut world, n)));
    assert_eq!(engine.recorded_calls(), 0);
    assert!(world.fork().is_none());
}
