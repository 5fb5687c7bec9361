//! Hooks that wait: for how long, with what answer, and until whose end.

use super::{server::Server, world::World};

const SECOND: &str = "/wait 1 real second";

/// `try` runs this body in room 1's script.
fn room_doing(body: &str) -> World {
    let script = format!("async function onCommand_try(rest, user, room) {{\n{body}\n}}");
    World::row(2).script("room", 1, &script)
}

/// Ticks in every second, for ever.
const TICKING: &str = "for (;;) { await wait(1); SendBroadcast('tick') }";

fn ticks(seen: &str) -> usize {
    seen.matches("tick").count()
}

#[test]
fn a_wait_lasts_as_long_as_it_says() {
    for (time, seconds) in [
        ("2", 2),
        ("'2 seconds'", 2),
        ("'1.5 real seconds'", 2),
        ("0", 1),
        ("'2 rounds'", 8),
        ("'1 real minute'", 60),
    ] {
        let mut play = room_doing(&format!("await wait({time}); user.SendText('Now.')")).play();
        assert_eq!(play.run("try"), "", "{time}");
        let waited = (1..100).find(|_| play.run(SECOND).contains("Now."));
        assert_eq!(waited, Some(seconds), "{time}");
    }
    let mut play =
        room_doing("await wait('sunset'); user.SendText('Night ' + !UtilIsDay())").play();
    play.expect("try\n/wait 1 day", "Night true");
}

#[test]
fn waits_end_in_order_even_within_a_round() {
    let body = "for (const at of [0.3, 0.1, 0.2, 0.1]) wait(at).then(() => user.SendText(at))";
    assert_eq!(room_doing(body).play().run("try\n/wait 1 real second"), "0.1\n0.1\n0.2\n0.3\n");
}

#[test]
fn a_mistake_is_reported_at_its_line() {
    for (body, why) in [
        ("await wait('soon' + rest)", "wait: `soon` is not a unit of time"),
        ("await wait(rest - 1)", "wait: write a number of seconds from 0"),
        ("await wait()", "wait: write a number of seconds"),
        ("await wait(1); null.x", "TypeError"),
        ("await wait(1); SetAnswer(true)", "SetAnswer: it is too late"),
        ("for (;;) void wait(1)", "wait: one room, mob, item, buff or player can have at most 100"),
    ] {
        let place = format!("rooms/wood/1.js:2: in onCommand_try: Error: {why}");
        let expected =
            if why == "TypeError" { place.replace("Error: Type", "Type") } else { place };
        room_doing(body).play().expect("try\n/wait 1 round", &expected);
    }
    let top = World::row(1).script("room", 1, "void wait(1); function onIdle() {}");
    let mut server = Server::start(&World::row(1), false);
    server.reload(&top);
    server.expect("1", "it works only in a hook");
}

#[test]
fn a_command_hook_that_waits_has_dealt_with_it_unless_it_says_otherwise() {
    let script = "async function onCommand_look(rest, user) {
            if (rest) SetAnswer(false); await wait(1); user.SendText('Later.') }
        async function onTryExit(exit, user) {
            if (user.GetGold() > 5) SetAnswer(false); await wait(1); user.AddGold(-999) }";
    let mut play = World::row(2).script("room", 1, script).play();
    assert_eq!(play.run("look\n/wait 1 real second"), "Later.\n");
    play.expect("look me", "Ash");
    play.run("east");
    assert_eq!(play.here(), 1);
    play.run("/wait 1 real second\neast");
    assert_eq!(play.here(), 2);
}

#[test]
fn a_hook_can_tell_that_it_is_waiting_already() {
    let body = "if (IsWaiting()) return user.SendText('Busy.'), true; await wait(1); user.SendText('' + IsWaiting('onCommand_try'))";
    let mut play = room_doing(body).play();
    assert_eq!(play.run("try\ntry\n/wait 1 real second\ntry"), "Busy.\nfalse\n");
}

#[test]
fn an_idle_hook_is_not_called_while_it_waits_and_its_answer_stands() {
    let script = "async function onIdle(mob) {
        SetAnswer(true); SendBroadcast('tick'); await wait('10 rounds') }";
    let keys = "activitylevel: 100, idlecommands: [say bored]";
    let world = World::row(1).mob(1, "imp", "", keys).spawns(1, "{mobid: 1}, {mobid: 1}");
    let seen = world.script("mob", 1, script).play().run("/wait 25 rounds");
    assert_eq!((ticks(&seen), seen.contains("bored")), (6, false), "{seen}");
}

#[test]
fn a_mobs_waits_end_with_that_mob_but_its_last_words_belong_to_the_room() {
    let script = format!(
        "async function onSpawn(mob) {{ {TICKING} }}
        async function onDie(mob, room) {{ await wait(20); room.SendText('A ghost rises.') }}"
    );
    let world = World::row(1).mob(1, "imp", "", "").spawns(1, "{mobid: 1}, {mobid: 1}");
    let mut play = world.script("mob", 1, &script).play();
    assert_eq!(ticks(&play.run(SECOND)), 2);
    play.slay("imp");
    assert_eq!(ticks(&play.run(SECOND)), 1);
    play.expect("/wait 20 real seconds", "A ghost rises.");
}

#[test]
fn a_buffs_waits_end_with_it_even_if_it_is_given_again() {
    let room = "function onCommand_on(r, user) { user.GiveBuff(1); return true }
        function onCommand_off(r, user) { user.RemoveBuff(1); return true }";
    let buff = format!(
        "async function onStart(actor) {{ {TICKING} }}
        async function onEnd(actor) {{ await wait(3); actor.SendText('It fades.') }}"
    );
    let world = World::row(1).buff(1, "glow", "triggerrate: 1 round, triggercount: 99");
    let mut play = world.script("room", 1, room).script("buff", 1, &buff).play();
    assert_eq!(ticks(&play.run("on\noff\non\n/wait 1 real second")), 1);
    assert_eq!(play.run("off\n/wait 3 real seconds").replace("It fades.\n", "!"), "!!");
}

#[test]
fn a_private_copys_waits_end_with_it() {
    let enter = "user.MoveRoom(CreateInstancesFromRoomIds([2])[2])";
    let world =
        room_doing(enter).script("room", 2, &format!("async function onEnter() {{ {TICKING} }}"));
    let mut play = world.play();
    assert_eq!(ticks(&play.run("try\n/wait 2 real seconds")), 2);
    play.run("/wait\nwest\n/wait 2 rounds");
    assert_eq!(ticks(&play.run(SECOND)), 0);
}

#[test]
fn an_edit_to_a_script_or_a_restart_ends_its_waits_and_other_edits_do_not() {
    let world = room_doing(TICKING);
    let mut server = Server::start(&world, false);
    server.run("try");
    server.reload(&world.clone().script("room", 2, "// Another script."));
    assert_eq!(ticks(&server.run("1")), 4);
    server.reload(&room_doing(&format!("{TICKING} // Edited.")));
    assert_eq!(ticks(&server.run("try\n1")), 4);
    server.restart(&world);
    assert_eq!(ticks(&server.run("1")), 0);
}

#[test]
fn an_actor_who_has_left_can_be_tested_and_otherwise_throws() {
    let body =
        "await wait(60); SendBroadcast([user.IsPresent(), user.IsInRoom(1)]);\nuser.GetLevel()";
    let mut play = room_doing(body).play();
    play.expect("try\neast\n/wait 1 real minute", "true,false");
    let seen = play.run("/as Bob\nteleport 1\ntry\nquit\n/as Ash\n/wait 1 real minute");
    assert!(seen.contains("false,false") && seen.contains("1.js:3: "), "{seen}");
    assert!(seen.contains("has left the world; after a wait, ask IsPresent()"), "{seen}");
}

#[test]
fn a_fault_ends_all_the_waits_of_its_call_so_they_cannot_multiply() {
    let body =
        "async function f() { await wait(1); SendBroadcast('tick'); void f(); void f() } await f()";
    let mut play = room_doing(body).play();
    play.expect("try\n/wait 10 real seconds", "at most 100 waits");
    assert_eq!(ticks(&play.run("/wait 10 real seconds")), 0);
}

#[test]
fn the_world_has_a_limit_that_dead_owners_do_not_count_against() {
    let mob = "async function onSpawn(mob) { await Promise.all(Array.from({length: 100}, () => wait(999))) }";
    let room = "function onCommand_fill(rest, user, room) {
            for (let i = 0; i < rest; i++) room.SpawnMob(1); return true }
        function onCommand_cull(rest, user, room) { room.GetMob(1).Command('despawn'); return true }";
    let world = World::row(1).mob(1, "imp", "", "").script("mob", 1, mob);
    let mut play = world.script("room", 1, room).play();
    play.expect_not("fill 50\nfill 50\ncull\nfill 1", "Script error");
    play.expect("fill 1", "the world can have at most 10000 waits");
}

#[test]
fn a_loop_that_works_hard_between_short_waits_is_stopped() {
    let work = "for (let i = 0; i < 8; i++) [].includes.call({ length: 20000, 0: 1 }, 1)";
    let looping = |time| room_doing(&format!("for (;;) {{ await wait({time}); {work} }}")).play();
    looping(0).expect("try\n/wait 2 rounds", "too much work between their waits");
    looping(1).expect_not("try\n/wait 8 rounds", "Script error");
}

#[test]
fn waits_are_traced_and_listed() {
    let mut play = room_doing("await wait(5); await wait(1)").play();
    play.expect("trace on\ntry", "answered true, and waits");
    play.expect("data", "Waits:\n  onCommand_try: 5 seconds left");
    play.expect("/wait 5 real seconds", "carried on, and waits again");
}
