//! What a builder sees of scripts: logs, traces and stored data.

use super::world::World;
use crate::harness::Play;

const LEVER: &str = "function onCommand_pull(rest, user, room) {
    console.log('pulled', {by: user.GetCharacterName(false)}, '<ansi fg=\"red\">x\\ny');
    room.SetPermData('pulls', [1, {hard: true}]);
    room.SetTempData('puller', user);
    user.SetMiscCharacterData('strong', 'yes');
    user.TimerSet('ache', '5 rounds');
    room.GetMobs()[0].SetTempData('scared', 2);
    return true;
}
function onTryExit() { return false }
function onIdle() {}
function onCommand(cmd, rest) {}";

/// Bob builds in the Wood, and Cat is a player. It is Bob's turn.
fn play() -> Play {
    let rub = "function onCommand_rub(user, item) { item.SetTempData('warm', true); return true }";
    let mut play = World::row(2)
        .join(2, 100)
        .item(1, "lamp", "")
        .mob(1, "rat", "", "maxwander: 0")
        .spawns(1, "{mobid: 1}")
        .script("room", 1, LEVER)
        .script("item", 1, rub)
        .play();
    play.run("/as Bob\n/as Cat\n/as Ash\nrole cat player\nrole bob builder wood\n/as Bob");
    play
}

#[test]
fn a_run_shows_even_a_player_each_log_as_one_plain_line_with_its_place() {
    let line = "[log] rooms/wood/1.js:2: pulled {\"by\":\"Cat\"} <ansi fg=\"red\">x\\ny\n";
    play().expect("/as Cat\npull", line);
}

#[test]
fn a_log_names_things_as_a_trace_does_but_nobody_who_is_unseen() {
    let script = "function onCommand_who(rest, user, room) {
        console.log(user, room, CreateItem(99), {by: [user]}); return true }";
    let mut play = World::row(1).script("room", 1, script).play();
    play.expect("who", ": Ash @1 room 1 item 99 {\"by\":[\"Ash @1\"]}\n");
    play.expect("unseen\nwho", ": someone room 1");
}

#[test]
fn data_shows_what_is_stored_on_anything() {
    let mut play = play();
    play.expect("data", "Script: rooms/wood/1.js\nNothing is stored on it.");
    play.run("/set item 1\nrub lamp\n/as Cat\nalias secret say hush\npull\n/as Bob\nteleport 2");
    play.expect(
        "data room 1",
        "Permanent:\n  pulls = [1, {hard: true}]\nTemporary:\n  puller = Cat @3",
    );
    play.expect("data lamp", "warm = true");
    play.expect("data cat", "Permanent:\n  strong = \"yes\"\nTimers:\n  ache: ");
    play.expect_not("data cat", "hush");
    play.expect("teleport 1\ndata rat", "scared = 2");
    play.expect("data moon", "No mob or item here");
    play.expect("data room 77", "There is no room 77");
    play.expect("/as Ash\nteleport cat 100\n/as Bob\ndata cat", "not one of your zones");
}

#[test]
fn a_trace_shows_hooks_and_their_answers() {
    let mut play = play();
    play.expect(
        "trace\npull it",
        "[trace] rooms/wood/1.js: onCommand_pull(\"it\", Bob @2, room 1) returned true",
    );
    play.expect("east", "onTryExit(\"east\", Bob @2, room 1) returned false");
    play.expect_not("/wait 2 rounds", "onIdle");
    play.expect("trace onidle\n/wait", "onIdle(room 1) returned nothing");
    play.expect_not("trace\nteleport 2\n/as Cat\npull\n/as Bob", "[trace]");
    play.expect("trace zone\n/as Cat\npull\n/as Bob", "onCommand_pull(\"\", Cat @3, room 1)");
    play.expect_not("trace off\n/as Cat\npull\n/as Bob", "[trace]");
    play.expect("trace enter", "No hook starts with");
}

#[test]
fn a_trace_never_shows_what_another_player_typed() {
    let mut play = play();
    play.run("trace\n/as Cat\ntell ash hush\nhunter2\npull hush");
    let seen = play.run("/as Bob");
    assert!(seen.contains("onCommand(\"...\", \"...\", Cat @3, room 1)"), "{seen}");
    assert!(!seen.contains("hush") && !seen.contains("hunter2"), "{seen}");
}

#[test]
fn data_shows_a_scripts_variables_without_running_it() {
    let script = "let pulls = 0; const seen = new Map([['a', [1, 2]]]); var unset;
        const trap = { get x() { pulls = 99 } };
        function onCommand_pull() { pulls++; return true }";
    let mut play = World::row(1).script("room", 1, script).play();
    let expected = "The script's variables:\n  pulls = 2\n  seen = [[\"a\", [1, 2]]]\n  \
        trap = (more than plain data)\n  unset = undefined\n";
    play.expect("pull\npull\ndata", expected);
    play.expect("data", expected);
}
