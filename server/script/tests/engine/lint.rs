//! The mistakes that are found in a script without running it.

use chitter_content::{Loaded, RuleOverrides, WorldFiles};
use chitter_script::load_world;

const ROOM: &str = "rooms/1.js";
const MOB: &str = "mobs/scripts/7.js";

const WORLD: &[(&str, &str)] = &[
    (
        "rooms/1.yaml",
        "{roomid: 1, zone: Mill, title: T, description: D, exits: {hatch: {roomid: 2}}}",
    ),
    (
        "rooms/2.yaml",
        "{roomid: 2, zone: Mill, title: T, description: D, exits: {out: {roomid: 1}}}",
    ),
    ("mobs/7.yaml", "{mobid: 7, character: {name: flour weevil}}"),
    ("items/20.yaml", "{itemid: 20, name: bun}"),
    ("buffs/5.yaml", "{buffid: 5, name: Fed, flags: [stuffed]}"),
    ("quests/4.yaml", "{questid: 4, name: Q, steps: [{id: start}, {id: end}]}"),
];

fn load_all(files: &[(&str, &str)]) -> Loaded {
    let files = WorldFiles::from_iter(WORLD.iter().chain(files).copied());
    load_world(&files, &RuleOverrides::default(), &[])
}

/// A small world, with one more file.
pub(crate) fn load(path: &str, text: &str) -> Loaded {
    load_all(&[(path, text)])
}

/// Expects one diagnostic, which underlines `marked` and has this code and these words.
#[track_caller]
pub(crate) fn assert_found(path: &str, text: &str, marked: &str, code: &str, words: &str) {
    let loaded = load(path, text);
    let [found] = Vec::from_iter(&loaded.diagnostics)[..] else {
        panic!("{text}: {:#?}", loaded.diagnostics)
    };
    let line = text.lines().nth(found.line as usize - 1).unwrap_or("").chars();
    let under: String = line.skip(found.column as usize - 1).take(found.length as usize).collect();
    assert_eq!((&*found.file, &*under, found.code), (path, marked, code), "{found}");
    assert!(found.to_string().contains(words), "{found}");
}

#[track_caller]
fn assert_in_hook(body: &str, marked: &str, code: &str, words: &str) {
    let source = format!("function onEnter(user, room) {{\n  {body}\n}}");
    assert_found(ROOM, &source, marked, code, words);
}

#[test]
fn a_hook_for_a_staff_command_is_lost_on_staff() {
    for (name, who) in [("onCommand_kick", "for admins"), ("onCommand_dig", "for builders and")] {
        assert_found(ROOM, &format!("\nfunction {name}() {{}}"), name, "staff-hook", who);
    }
}

#[test]
fn a_hook_that_is_never_called_is_told_its_name() {
    for (name, words) in [
        ("onEntr", "did you mean `onEnter`?"),
        ("onenter", "did you mean `onEnter`?"),
        ("oncommand_pull", "did you mean `onCommand_pull`?"),
        ("onCommandPull", "did you mean `onCommand_pull`?"),
        ("onCommand_Pull", "did you mean `onCommand_pull`?"),
        ("onCommand_password", "never reaches scripts"),
        ("onCommand_n", "did you mean `onCommand_north`?"),
        ("onAsk", "it belongs in a mob's script"),
        ("onThunder", "the hooks here are onLoad, onEnter"),
    ] {
        assert_found(ROOM, &format!("\nfunction {name}() {{}}"), name, "unknown-hook", words);
    }
    assert_found(ROOM, "const onExt = () => 1", "onExt", "unknown-hook", "`onExit`?");
}

#[test]
fn a_call_of_nothing_is_told_what_was_meant() {
    for (body, marked, words) in [
        ("GetUsr(1); GetUsr(2)", "GetUsr", "did you mean `GetUser`?"),
        ("function ring() {} rign()", "rign", "did you mean `ring`?"),
        ("SendText('é')", "SendText", "write `user.SendText(...)`"),
        ("'é'; user.SendTxt('a')", "SendTxt", "an Actor has no method `SendTxt`"),
        ("GetUser(1).sendText('a')", "sendText", "did you mean `SendText`?"),
        ("room.GetPlayers().forEch(it => it)", "forEch", "did you mean `forEach`?"),
        ("Math.flor(1)", "flor", "did you mean `floor`?"),
        ("room.RandInt(1, 2)", "RandInt", "a global function"),
        ("room.GetHealth(); user.RoomId()", "GetHealth", "parameters are (user, room)"),
        ("GetUser(1).Levitate()", "Levitate", "warning: nothing has a method"),
    ] {
        assert_in_hook(body, marked, "unknown-function", words);
    }
    assert_in_hook("user.PlaySound('x')", "PlaySound", "unsupported", "not supported yet");
    assert_in_hook("PanelLayoutNew()", "PanelLayoutNew", "unsupported", "not supported yet");
}

#[test]
fn a_variable_must_come_from_somewhere() {
    assert_in_hook("usr.SendText(usr)", "usr", "unknown-variable", "did you mean `user`?");
    assert_in_hook("visits++", "visits", "unknown-variable", "declare it");
}

#[test]
fn a_literal_must_name_something() {
    for (body, marked, code) in [
        ("user.GiveItem(999)", "999", "missing-item"),
        ("const KEY = 999; CreateItem(KEY); user.HasItemId(KEY)", "999", "missing-item"),
        ("user.GiveQuest('4-nope')", "'4-nope'", "missing-step"),
        ("user.GiveQuest('-5-start')", "'-5-start'", "missing-quest"),
        ("user.HasQuest('start')", "'start'", "bad-value"),
        ("room.SpawnMob(8)", "8", "missing-mob"),
        ("user.GiveBuff(-6)", "-6", "missing-buff"),
        ("user.HasBuffFlag('stufed')", "'stufed'", "unknown-value"),
        ("user.MoveRoom(3)", "3", "missing-room"),
        ("ResetZone('Mil')", "'Mil'", "missing-zone"),
        ("user.SendText(`<ansi fg=\"rde\">${user}`)", "rde", "unknown-color"),
    ] {
        assert_in_hook(body, marked, code, "");
    }
    let source = "function onIdle(mob) { mob.Command('say hi; emot waves') }";
    assert_found(MOB, source, "emot", "unknown-command", "did you mean `emote`?");
}

#[test]
fn any_argument_whose_type_has_a_meaning_is_checked() {
    for (body, marked, code) in [
        ("room.AddTemporaryExit('a', 'b', 3, '1 hour')", "3", "missing-room"),
        ("room.AddTemporaryExit('a', 'b', 2, '1 huor')", "'1 huor'", "unknown-value"),
        ("room.SpawnTempContainer('box', '1 hour', 9, 5, 6)", "6", "missing-buff"),
        ("room.GetContainer('box').AddItem(21)", "21", "missing-item"),
        ("user.GetParty().MarkVisitedRoom(1, 2, 3)", "3", "missing-room"),
        ("user.IsQuestDone('5')", "'5'", "missing-quest"),
        ("CreateInstancesFromZone('Mil')", "'Mil'", "missing-zone"),
    ] {
        assert_in_hook(body, marked, code, "");
    }
    let sound = "function onEnter(user, room) {
        user.IsQuestDone('4'); user.IsQuestDone('4-any'); user.ClearQuestToken('4-any');
        user.SetResetRoomId(0); room.SpawnTempContainer(...['box'], '1 hour', 3); room.SpawnTempContainer(...[], 'box');
    }";
    assert_eq!(load(ROOM, sound).diagnostics, []);
}

#[test]
fn sound_scripts_raise_no_alarm() {
    let source = r#"
        const { floor: down, ...others } = Math, [first = 1] = [];
        let item = 999, step = 999;
        class Bell { static cast() {} ring() {} }
        const tools = { oil() {}, file: () => 1, first, 'saw': down };
        function onEnds() { return arguments.length + undefined; }
        function* turns() { yield 1; }
        function onCommand_hatch(rest, user, room) { return rest.trim().substr(1); }
        function onCommand_zones() {}
        function onExit(user, room) { room = user; room.GetHealth(); }
        function onIdle(room) { room.GetPlayers().forEach(room => room.GetHealth()); }
        function onEnter(room, user) { room.GetHealth(); user.RoomId(); room.Command('xyzzy'); }
        function onLoad(room) {
            for (key in others) total = onEnds(key);
            try { Bell.cast(); new Bell().ring(); } catch (error) { console.log(error, total); }
            tools.oil(); tools.file(); tools.first(); tools.saw(); turns().next();
            if (typeof Later !== 'undefined') Later();
            if (room.Shake) room.Shake(EventFlags.CmdNone, modules.follow);
            room.Rumble?.();
            item = 20; step++; room.SpawnItem(item); room.SpawnItem(step); room.GetMobs(0);
            GetMob(999); GetRoom(0).SendText('<ansi fg="' + key + '">' + '<ansi fg="red">');
            JSON.stringify(new Map([[1, /x/.test('x')]]).keys().next(), room.toString());
        }"#;
    assert_eq!(load(ROOM, source).diagnostics, []);
}

#[test]
fn only_a_syntax_error_turns_a_script_off() {
    assert_eq!(load(ROOM, "Missing()").content.scripts.len(), 1);
    assert_eq!(load(ROOM, "Missing(").content.scripts.len(), 0);
}

#[test]
fn a_broken_file_is_not_missed_again_in_a_script() {
    let loaded = load_all(&[("items/20.yaml", "itemid: 20"), (ROOM, "CreateItem(20)")]);
    assert_eq!(Vec::from_iter(loaded.diagnostics.iter().map(|it| it.code)), ["missing-key"]);
}

#[test]
fn a_script_can_be_a_way_in_or_out() {
    let cell = "{roomid: 30, zone: Mill, title: T, description: D, spawninfo: [{mobid: 7}]}";
    let (jail, free) = ("const CELL = 30; GetUser(1).MoveRoom(CELL)", "GetUser(1).MoveRoom(1)");
    let codes = |scripts: &[(&str, &str)]| {
        let loaded = load_all(&[&[("rooms/30.yaml", cell)], scripts].concat());
        Vec::from_iter(loaded.diagnostics.iter().map(|it| it.code))
    };
    assert_eq!(codes(&[(ROOM, "RandInt(1, 30)")]), ["unreachable-room"]);
    assert_eq!(codes(&[(ROOM, jail)]), ["no-way-out"]);
    assert_eq!(codes(&[(ROOM, jail), ("rooms/30.js", free)]), [""; 0]);
    assert_eq!(codes(&[(ROOM, jail), (MOB, free)]), [""; 0]);
    assert_eq!(codes(&[(ROOM, &format!("{jail} }}")), (MOB, free)]), ["script-syntax"]);
}

#[test]
fn mistakes_in_waiting_are_found() {
    let found = |source, marked, code, words| assert_found(ROOM, source, marked, code, words);
    assert_in_hook("wait(2)", "wait", "async-script", "write `await wait(...)`");
    assert_in_hook("await wait(2)", "await", "script-syntax", "only in an async function");
    assert_in_hook("await (wait(2))", "await", "async-script", "only in an async function");
    assert_in_hook(
        "void wait('2 secnds')",
        "'2 secnds'",
        "unknown-value",
        "did you mean `seconds`?",
    );
    found("async function onEntr() {}", "onEntr", "unknown-hook", "did you mean `onEnter`?");
    found(
        "async function onLoad() { [1].forEach(() => { await wait(1) }) }",
        "await",
        "script-syntax",
        "nearest",
    );
    found(
        "async function f() {}\nasync function onLoad() { f() }",
        "f",
        "async-script",
        "`void f(...)`",
    );
    found(
        "async function onTryExit() { await wait(1); return false }",
        "false",
        "async-script",
        "SetAnswer(false)",
    );
    assert_found(
        "items/20.js",
        "function onFloorCommand_Get() {}",
        "onFloorCommand_Get",
        "unknown-hook",
        "`onFloorCommand_get`",
    );
    for sound in [
        "async function f() { await wait('0.5 seconds') } function onLoad() { f() }",
        "async function onCommand(cmd) { if (cmd) { await wait(1); return true } return false }",
        "async function onTryExit() { await wait(1); [].some(() => { return false }); return true }",
        "function wait() {} function onLoad() { wait('a while') }",
    ] {
        assert_eq!(load(ROOM, sound).diagnostics, [], "{sound}");
    }
}

#[test]
fn a_hook_defined_twice_names_the_one_that_is_lost() {
    let source = "function onEnter() {}\nfunction onEnter() {}";
    assert_found(ROOM, source, "onEnter", "duplicate-hook", "line 1");
}

#[test]
fn skills_stats_periods_and_tags_are_checked() {
    assert_in_hook("user.TrainSkill('serach', 1)", "'serach'", "bad-value", "`search`?");
    assert_in_hook("user.GetStat('luck')", "'luck'", "bad-value", "choose from");
    assert_in_hook("user.GetStatMod('damge')", "'damge'", "unknown-value", "`damage`?");
    assert_in_hook("user.TimerSet('t', '2 huors')", "'2 huors'", "unknown-value", "`hours`?");
    assert_in_hook("user.SendText('<asni fg=red>')", "'<asni fg=red>'", "markup", "not a tag");
    let sound = "function onEnter(user) { user.GetStat('str'); user.TimerSet('t', 'sunset') }";
    assert_eq!(load(ROOM, sound).diagnostics, []);
}

#[test]
fn a_step_that_several_scripts_ask_for_points_to_the_quest() {
    let source = "function onEnter(user) { user.HasQuest('4-ends') }";
    let found = load_all(&[(ROOM, source), ("rooms/2.js", source)]).diagnostics;
    assert_eq!(found.len(), 2);
    assert!(found.iter().all(|it| it.help.contains("`end` in quests/4.yaml")), "{found:?}");
}

#[test]
fn an_exit_named_like_something_else_is_a_warning() {
    for (name, words) in [("e", "call the exit `east`"), ("quit", "`quit`"), ("l", "`look`")] {
        let room = format!(
            "roomid: 2\nzone: Mill\ntitle: T\ndescription: D\nexits:\n  {name}: {{roomid: 1}}"
        );
        assert_found("rooms/2.yaml", &room, name, "exit-name", words);
    }
}

#[test]
fn a_hook_may_listen_for_an_exit_of_its_room_that_is_named_like_an_alias() {
    let room = "{roomid: 2, zone: Mill, title: T, description: D, exits: {e: {roomid: 1}}}";
    let codes = |script| {
        let loaded = load_all(&[("rooms/2.yaml", room), (script, "function onCommand_e() {}")]);
        loaded.diagnostics.iter().filter(|it| it.code == "unknown-hook").count()
    };
    assert_eq!([codes("rooms/2.js"), codes(ROOM)], [0, 1]);
}
