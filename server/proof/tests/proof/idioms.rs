//! The many ways to write a script that ends a quest, or that cannot.

use crate::case::{Case, assert_all};

/// The player has item 1, and nothing supplies item 2.
const WORLD: &str =
    "room 1: spawninfo: [{mobid: 1}, {itemid: 1}]\nmob 1:\nitem 1:\nitem 2:\nquest 1: giver: 1\n";

fn world_with(code: &str, expected: &str) -> Case {
    let (top, body) = code.split_once(" @ ").unwrap_or(("", code));
    let script = format!("{top} function onCommand_pray(rest, user, room) {{ {body} }}");
    Case::parse(&format!("{WORLD}room 1.js: {script}\n{expected}"))
}

/// Each is the body of a hook, after any top level and an `@`.
const WORKING: &[&str] = &[
    "const ID = 1; @ user.GiveQuest(ID + '-end');",
    "const step = 'end'; user.GiveQuest(`1-${step}`);",
    "user.GiveQuest('1-' + rest);",
    "user.GiveQuest((3 - 2) + '-end');",
    "user.GiveQuest(['1', 'end'].join('-'));",
    "user.GiveQuest('x1-end'.slice(1));",
    "user.GiveQuest('1-END'.toLowerCase());",
    "const steps = {end: '1-end'}; @ user.GiveQuest(steps[rest]);",
    "const steps = {}; @ steps.last = '1-end'; user.GiveQuest(steps.last);",
    "const steps = ['1-start']; @ steps.unshift('1-end'); user.GiveQuest(steps[0]);",
    "const steps = ['1-start', '1-end']; @ steps.reverse(); user.GiveQuest(steps[0]);",
    "const steps = {a: '1-start'}; @ Object.assign(steps, {a: '1-end'}); user.GiveQuest(steps.a);",
    "const steps = {a: '1-start'}; @ const same = steps; same[rest[0] == 'e' ? 'a' : 'b'] = '1-end'; user.GiveQuest(steps.a);",
    "const steps = {get a() { return '1-end'; }}; @ user.GiveQuest(steps.a);",
    "const {a} = {a: '1-end'}; user.GiveQuest(a);",
    "let a = '1-start'; [a] = ['1-end']; user.GiveQuest(a);",
    "let a = '1-'; a += 'end'; user.GiveQuest(a);",
    "for (const a of ['1-end']) user.GiveQuest(a);",
    "for (var a in {'1-end': 0}) user.GiveQuest(a);",
    "['1-end'].forEach(a => user.GiveQuest(a));",
    "function give(to, a) { to.GiveQuest(a); } @ give(user, '1-end');",
    "function give(to, a = '1-end') { to.GiveQuest(a); } @ give(user);",
    "function give(to, a) { to.GiveQuest(a); } @ give(...[user, '1-end']);",
    "function give(to, a) { to.GiveQuest(a); } @ give.call(null, user, '1-end');",
    "function give() { arguments[0].GiveQuest(arguments[1]); } @ give(user, '1-end');",
    "const give = function again(to, a) { if (a == 'x') again(to, '1-end'); else to.GiveQuest(a); }; @ give(user, 'x');",
    "function last() { return '1-end'; } @ user.GiveQuest(last());",
    "function last() { return '1-start'; } @ last = () => '1-end'; user.GiveQuest(last());",
    "const verbs = {end(user) { user.GiveQuest('1-end'); }}; @ verbs[rest](user);",
    "class Rite { run(user) { user.GiveQuest('1-end'); } } @ new Rite().run(user);",
    "user['Give' + 'Quest']('1-end');",
    "user['GiveQ' + 'UEST'.toLowerCase()]('1-end');",
    "const give = user.GiveQuest; give.call(user, '1-end');",
    "user?.GiveQuest?.('1-end');",
    "user.GetParty().GiveQuest('1-end');",
    "user.SetTempData('a', '1-end'); user.GiveQuest(user.GetTempData('a'));",
    "room.GetMobs()[0].Command('givequest 1-end');",
    "room.GetMobs()[0].Command('say Well done; GIVEQUEST 1-' + rest);",
    "room.GetMobs()[0].Command(['givequest', '1-end'].join(' '));",
    "let line = 'say Hm'; line += ';givequest 1-end'; room.GetMobs()[0].Command(line);",
    "finish(); return true; function finish() { user.GiveQuest('1-end'); }",
    "if (user.HasItemId(1)) user.GiveQuest('1-end');",
    "room.SetTempData('a' + rest, 1); if (room.GetTempData('aend')) user.GiveQuest('1-end');",
    "if (user.GetTempData('a') != 'yes') user.GiveQuest('1-end');",
    "if (user.GetTempData('a') >= 0 && user.GetTempData('a') == null) user.GiveQuest('1-end');",
    "let stage = 0; @ stage++; if (stage == 1) user.GiveQuest('1-end');",
    "let stage = 0; @ stage = stage + 2; if (stage === 2) user.GiveQuest('1-end');",
    "const stage = '2'; @ if (stage == 2) user.GiveQuest('1-end');",
    "const steps = {a: '1-start'}; @ const [same] = [steps]; same.a = '1-end'; user.GiveQuest(steps.a);",
    "const steps = {a: '1-start', b() { this.a = '1-end'; }}; @ steps.b(); user.GiveQuest(steps.a);",
    "const steps = {a: '1-start'}; @ Reflect.set(steps, 'a', '1-end'); user.GiveQuest(steps.a);",
    "let ok = false; if (user.HasItemId(1)) ok = true; if (ok) user.GiveQuest('1-end');",
    "let n = 0; @ n++; if (n) user.GiveQuest('1-end');",
    "const state = {on: false}; @ state.on = true; if (state.on) user.GiveQuest('1-end');",
    "const list = []; @ list.push(0); if (list.length) user.GiveQuest('1-end');",
    "var a = false; @ { let a = false; } for (a in {x: 0}) {} if (a) user.GiveQuest('1-end');",
    "var a = false; @ try { throw 1; } catch (a) { if (a) user.GiveQuest('1-end'); }",
    "try { throw 1; } catch (e) {} user.GiveQuest('1-end');",
    "out: { break out; } user.GiveQuest('1-end');",
    "for (let i = 0; i < 1; i++, user.GiveQuest('1-end')) continue;",
    "do { continue; } while (user.GiveQuest('1-end'));",
    "switch (rest) { case 'end': case 'x': user.GiveQuest('1-end'); break; default: return; }",
    "if (room.HasQuest('1-end')) user.GiveQuest('1-end');",
    "if (!user.HasQuest('1-end')) user.GiveQuest('1-end');",
    "const own = {HasItemId: () => true}; @ if (own.HasItemId(2)) user.GiveQuest('1-end');",
    "user.GiveItem(1 + 1); if (user.HasItemId(2)) user.GiveQuest('1-end');",
    "[2].map(CreateItem).forEach(it => user.GiveItem(it)); if (user.HasItemId(2)) user.GiveQuest('1-end');",
];

/// These work without the item that they test for.
const LENIENT: &[&str] = &[
    "if (!user.HasItemId(2)) user.GiveQuest('1-end');",
    "if (user.HasItemId(2) || user.HasItemId(1)) user.GiveQuest('1-end');",
    "if (user.HasItemId(2)) return; user.GiveQuest('1-end');",
    "if (user.HasItemId(2)) user.SendText('Oh'); else user.GiveQuest('1-end');",
    "if (!user.HasItemId(2)) user.SendText('Oh'); user.GiveQuest('1-end');",
    "if (user.HasItemId(2) == false) user.GiveQuest('1-end');",
    "if (user.HasItemId(2) !== 0) user.GiveQuest('1-end');",
    "if (user.CountItems(2) >= 0) user.GiveQuest('1-end');",
    "if (1 > user.CountItems(2)) user.GiveQuest('1-end');",
    "if (user.CountItems(2) != 1) user.GiveQuest('1-end');",
    "if (!user.HasItemId(2) && rest == 'x') return; user.GiveQuest('1-end');",
    "for (const a of [1]) { if (!user.HasItemId(2)) break; } user.GiveQuest('1-end');",
    "[1].forEach(() => { if (!user.HasItemId(2)) return; }); user.GiveQuest('1-end');",
    "const has = user.HasItemId(2); if (!has) user.GiveQuest('1-end');",
    "if (user.HasItemId(2) ? false : true) user.GiveQuest('1-end');",
];

/// These need the item.
const BLOCKED: &[&str] = &[
    "if (user.HasItemId(2)) user.GiveQuest('1-end');",
    "const PEARL = 2; @ if (rest && user.HasItemId(PEARL)) { user.GiveQuest('1-end'); }",
    "if (!user.HasItemId(2)) { user.SendText('No'); return true; } user.GiveQuest('1-end');",
    "if (!user.HasItemId(1) || !user.HasItemId(2)) return; user.GiveQuest('1-end');",
    "if (user.HasItemId(2) === false) throw 1; user.GiveQuest('1-end');",
    "if (user.CountItems(2) < 3) return; user.GiveQuest('1-end');",
    "const n = user.CountItems(2); if (n >= 3) user.GiveQuest('1-end');",
    "user.HasItemId(2) && user.GiveQuest('1-end');",
    "user.HasItemId(2) ? user.GiveQuest('1-end') : 0;",
    "let ready = false; @ if (ready) user.GiveQuest('1-end'); if (user.HasItemId(2)) ready = true;",
    "function has(who, id) { return who.HasItemId(id); } @ if (has(user, 2)) user.GiveQuest('1-end');",
    "function ready(who) { if (!who.HasItemId(2)) return false; return true; } @ if (ready(user)) user.GiveQuest('1-end');",
    "const finish = who => who.GiveQuest('1-end'); @ if (user.HasItemId(2)) finish(user);",
    "for (const it of user.GetBackpackItems()) { if (it.ItemId() != 2) continue; user.GiveQuest('1-end'); }",
    "for (const it of user.GetBackpackItems()) switch (it.ItemId()) { case 1: break; case 2: user.GiveQuest('1-end'); }",
    "room.GetPlayers().forEach(it => { if (it.HasItemId(2)) it.GiveQuest('1-end'); });",
    "user.GiveItem(user.FindInBackpack('key')); if (user.HasItemId(2)) user.GiveQuest('1-end');",
];

/// These never get to their grant.
const DEAD: &[&str] = &[
    "return true; user.GiveQuest('1-end');",
    "let stage = 0; @ if (rest) stage = 1; if (stage == 2) user.GiveQuest('1-end');",
    "const OPEN = false; @ if (OPEN) user.GiveQuest('1-end');",
    "const RULES = {open: false}; @ if (!RULES.open) return; user.GiveQuest('1-end');",
    "function finish(user) { user.GiveQuest('1-end'); } @ return true;",
    "function a(it) { b(it); } function b(it) { it.GiveQuest('1-end'); a(it); } @ return true;",
];

/// None of these is a grant, however little is known of it.
const IDLE: &[&str] = &[
    "user.Command(rest);",
    "const seen = {}, LINES = ['say Hm']; @ seen[rest] = rest; room.GetMobs()[0].Command(LINES[0]);",
    "const seen = room.GetTempData('a') || {}; seen[rest] = rest; room.GetMobs()[0].Command(['say Hm'][0]);",
    "user.Command('givequest 1-end');",
    "room.GetMobs()[0].Command('say ' + rest);",
    "const LINES = ['say Hm', 'emote nods']; @ room.GetMobs()[0].Command(LINES[RandInt(0, 1)]);",
    "const exits = room.GetExits(); for (const it in exits) room.GetMobs()[0].Command(exits[it].Name);",
    "user.GiveQuest('-1-end');",
    "user.GiveQuest(rest + '-start');",
];

const PLAY: &str = "play: get key; talk elder; pray end; wait 1 round; check quest: 1-end";

fn assert_each(idioms: &[&str], expected: &str) {
    assert_all(idioms.iter().map(|&code| (code, world_with(code, expected))));
}

#[test]
fn a_grant_that_works_is_never_missed() {
    assert_each(WORKING, PLAY);
}

#[test]
fn a_test_that_need_not_pass_blocks_nothing() {
    let warning = "rooms/1.js:1 impossible-test: this script waits for what never comes: nothing supplies item 2 (pearl)";
    assert_each(LENIENT, &format!("warns: {warning}\n{PLAY}"));
}

#[test]
fn a_test_that_must_pass_blocks_its_grant() {
    let warning = "rooms/1.js:1 impossible-quest: nobody can finish quest 1 (Errand): 1-end comes from line 1 of \
                   rooms/1.js, which needs item 2 (pearl), which nothing supplies";
    assert_each(BLOCKED, &format!("warns: {warning}\nimpossible: 1"));
}

#[test]
fn a_grant_that_never_runs_is_none() {
    let warning = "rooms/1.js:1 impossible-quest: nobody can finish quest 1 (Errand): 1-end comes from line 1 of \
                   rooms/1.js, which can never run";
    assert_each(DEAD, &format!("warns: {warning}\nimpossible: 1"));
}

#[test]
fn what_cannot_be_a_grant_is_not_taken_for_one() {
    let warning = "quests/1.yaml:3 impossible-quest: nobody can finish quest 1 (Errand): nothing grants 1-end";
    assert_each(IDLE, &format!("warns: {warning}\nimpossible: 1"));
}

#[test]
fn a_function_of_thousands_of_tests_is_read() {
    let tests = "if (!user.HasItemId(1)) return; ".repeat(2000);
    let chain = String::from_iter((1..2000).map(|it| format!("const v{it} = v{}; ", it - 1)));
    let case =
        world_with(&format!("const v0 = '1-end'; {chain} @ {tests} user.GiveQuest(v1999);"), "");
    let proof = case.prove();
    assert_eq!((proof.impossible.len(), proof.diagnostics.len()), (0, 0));
}
