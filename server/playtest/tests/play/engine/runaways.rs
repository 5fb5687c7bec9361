//! Scripts that fail or never stop. Each is reported with its file and line, and play goes on.

use chitter_playtest::Start;

use super::world::World;
use crate::harness::Play;

fn world(source: &str) -> World {
    let world = World::row(2).item(1, "nut", "").buff(1, "glow", "").mob(1, "imp", "", "");
    world.spawns(1, "{mobid: 1}").script("room", 1, source)
}

#[track_caller]
fn assert_stopped(world: &World, lines: &str, report: &str) {
    let mut play = world.play();
    play.expect(lines, &format!("Script error: {report}"));
    play.expect("/wait\nwho", "1 player in the world");
}

#[test]
fn a_hook_that_loops_recurses_or_throws_counts_as_absent() {
    for fault in
        ["while (true) {}", "(function f() { f() })()", "throw new Error('oops')", "nope()"]
    {
        let mut play =
            world(&format!("function onCommand_east() {{\n{fault};\nreturn true }}")).play();
        play.expect("east", "Script error: rooms/wood/1.js:2: in onCommand_east");
        assert_eq!(play.here(), 2, "{fault}");
    }
}

#[test]
fn a_broken_top_level_switches_its_script_off() {
    let world = World::row(2).script("room", 2, "function onEnter() { return false }\nnope()");
    let mut play = world.play();
    play.expect(
        "east",
        "rooms/wood/2.js:2: in the top level: ReferenceError: nope is not defined\nRoom 2",
    );
}

#[test]
fn players_see_no_errors_and_builders_see_each_once_a_minute() {
    let world = world("function onIdle() { throw 'oops' }");
    assert_eq!(Play::world(world.files(), Start::default()).run("/wait 3 rounds"), "");
    assert_eq!(world.play().run("/wait 2 real minutes").matches("oops").count(), 2);
}

#[test]
fn commands_that_queue_each_other_are_stopped() {
    for copies in [1, 30] {
        let calls = "user.Command('ping');".repeat(copies);
        let source = format!("function onCommand_ping(rest, user) {{\n{calls} return true }}");
        assert_stopped(&world(&source), "ping", "rooms/wood/1.js:2: in onCommand_ping");
    }
}

#[test]
fn stopping_a_chain_loses_no_other_work() {
    let source = "function onCommand_ping(rest, user) {
        user.Command('ping'); user.Command('ping');
        if (rest) user.GiveBuff(1);
        return true;
    }";
    let mut play = world(source).play();
    play.run("ping first");
    assert_eq!(play.buffs(), [1]);
}

#[test]
fn commands_that_queue_each_other_with_a_wait_let_time_pass() {
    let source = "let n = 0;
        function onCommand_ping(rest, user) { n++; user.Command('ping', 0.001); return true }
        function onCommand_count(rest, user) { user.SendText(n); return true }";
    assert_eq!(world(source).play().run("ping\n/wait 1 real second\ncount"), "21\n");
}

#[test]
fn a_gift_passed_back_and_forth_stays_one_gift() {
    let mob = "function onGive(mob) { mob.Command('give nut ash') }";
    let nut = "function onFound(user) { user.Command('give nut imp') }";
    let mut play = world("").script("mob", 1, mob).script("item", 1, nut).play();
    play.expect("spawn item 1\nget nut", "keep setting each other off");
    play.slay("imp");
    assert_eq!(play.pack().len() + play.items(1, 1), 1);
}

#[test]
fn a_buff_that_keeps_restarting_itself_is_stopped() {
    let world = world("function onCommand_glow(rest, user) { user.GiveBuff(1); return true }");
    let world = world.script("buff", 1, "function onStart(it) {\nit.GiveBuff(1) }");
    assert_stopped(&world, "glow", "buffs/1-it.js:2: in onStart");
}

#[test]
fn rooms_that_throw_a_player_to_each_other_are_stopped() {
    let source =
        "\nfunction onEnter(user, room) { if (user.GetLevel() > 1) user.MoveRoom(3 - room) }";
    let world = world(source).script("room", 2, source);
    assert_stopped(&world, "/set level 2\neast", "rooms/wood/2.js:2: in onEnter");
}

#[test]
fn a_reset_cannot_set_off_another_of_its_zone() {
    let world = world("function onReset(room) {\nroom.ResetZone() }");
    assert_stopped(&world, "zone reset", "rooms/wood/1.js:2: in onReset");
    world.play().expect("zone reset\nzone info", "Reset 1 time so far.");
}

#[test]
fn a_handle_kept_after_its_mob_has_gone_throws() {
    let source = "let imp;
        function onIdle(room) { imp ??= room.GetMob(1); imp.Command('despawn') }";
    assert_stopped(&world(source), "/wait 2 rounds", "rooms/wood/1.js:2: in onIdle");
}

const COUNTER: &str = "let n = 0;
    function onCommand_count(rest, user) { user.SendText('ran ' + n); return true }";

/// How often a hook has run, in a world with [`COUNTER`].
fn runs(play: &mut Play) -> usize {
    play.run("count").trim().strip_prefix("ran ").unwrap().parse().unwrap()
}

#[test]
fn costly_hooks_that_queue_each_other_are_stopped_by_their_work() {
    // Each call of the game costs 250 units, so this burns over half of a hook's fuel.
    let ping = "function onCommand_ping(rest, user) {
        for (let i = 0; i < 2200; i++) user.UserId();
        n++; user.Command('ping'); user.Command('ping'); return true }";
    let mut play = world(&format!("{COUNTER}{ping}")).play();
    play.expect("ping", "did too much work");
    assert!((10..25).contains(&runs(&mut play)));
}

#[test]
fn a_chain_that_is_stopped_leaves_nothing_to_start_it_again() {
    let ping = "function onCommand_ping(rest, user) {
        n++; user.Command('ping', 1); user.Command('ping'); return true }";
    let mut play = world(&format!("{COUNTER}{ping}")).play();
    play.expect("ping", "keep setting each other off");
    let before = runs(&mut play);
    play.run("/wait 1 real second");
    assert_eq!(runs(&mut play), before);
}
