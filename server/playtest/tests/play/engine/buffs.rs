//! Buffs: their timing, modifiers and flags.

use super::world::{TOUGH, World};
use crate::harness::Play;

const TRACE: &str = "function onStart(actor, left) { SendBroadcast('start ' + left) }
    function onTrigger(actor, left) { SendBroadcast('trigger ' + left) }
    function onEnd(actor, left) { SendBroadcast('end ' + left) }";

fn world(buff: &str) -> World {
    World::row(2)
        .buff(1, "glow", buff)
        .item(1, "pill", "type: food, uses: 9, buffids: 1")
        .item(2, "ring", "type: ring, wornbuffids: 1")
        .mob(1, "troll", TOUGH, "")
        .spawns(1, "{mobid: 1}")
}

fn dosed(world: World) -> Play {
    let mut play = world.play();
    play.obtain(&[1]).run("eat pill");
    play
}

#[test]
fn a_buff_triggers_at_its_rate_and_ends_after_its_count() {
    let world = world("triggerrate: 2 rounds, triggercount: 2, triggernow: true");
    let mut play = world.script("buff", 1, TRACE).play();
    play.obtain(&[1]).expect("eat pill", "start 2\ntrigger 2\n");
    let rounds = [(); 5].map(|()| play.run("/wait"));
    assert_eq!(rounds, ["", "trigger 1\n", "", "trigger 0\nend 0\n", ""]);
}

#[test]
fn a_second_dose_restarts_it_without_stacking_and_it_survives_a_relog() {
    let mut play = dosed(world("triggercount: 5, statmods: {healthmax: 10}"));
    play.run("/wait 3 rounds\neat pill\nquit\n/wait 9 rounds\n/as Ash\n/set hp 99");
    play.expect("conditions", "Glow (20 seconds)");
    assert_eq!(play.state().hp, 16);
    play.run("/wait 5 rounds");
    assert_eq!((play.buffs(), play.state().hp), (vec![], 6));
}

#[test]
fn a_buff_that_lowers_the_maximum_lowers_health_at_once() {
    assert_eq!(dosed(world("statmods: {healthmax: -4}")).state().hp, 2);
}

#[test]
fn a_secret_buff_is_not_listed() {
    dosed(world("secret: true")).expect("conditions", "Nothing is affecting you.");
}

#[test]
fn a_worn_buff_lasts_exactly_as_long_as_the_gear_is_on() {
    let script = "function onCommand_flash(rest, user) {
        user.Command('wear ring'); user.Command('remove ring'); return true
    }";
    let mut play = world("").script("buff", 1, TRACE).script("room", 1, script).play();
    play.obtain(&[2]).expect("wear ring", "start");
    play.expect_not("/wait 9 rounds", "end");
    play.expect("remove ring", "end");
    play.run("flash");
    assert_eq!(play.buffs(), [0; 0]);
}

#[test]
fn flags_forbid() {
    let cases = [
        ("no-go", "east", "You can't move"),
        ("no-combat", "attack troll", "You can't fight"),
        ("no-flee", "attack troll\nflee", "no getting away"),
    ];
    for (flag, lines, refusal) in cases {
        dosed(world(&format!("flags: {flag}"))).expect(lines, refusal);
    }
}

#[test]
fn flags_say_what_ends_a_buff() {
    let cases = [
        ("cancel-on-action", "say hi", false),
        ("cancel-on-combat", "say hi", true),
        ("cancel-on-combat", "attack troll", false),
        ("blink", "suicide", false),
        ("[]", "suicide", true),
    ];
    for (flags, line, lasts) in cases {
        let mut play = dosed(world(&format!("flags: {flags}")));
        play.run(line);
        assert_eq!(play.buffs() == [1], lasts, "{flags}, {line}");
    }
}

#[test]
fn revive_on_death_works_once() {
    let mut play = dosed(world("flags: revive-on-death"));
    play.expect("suicide", "You rise again");
    play.expect("suicide", "You have died");
}

#[test]
fn poison_from_a_critical_hit_can_kill_for_its_giver() {
    let world = world("").script("buff", 1, "function onTrigger(it) { it.AddHealth(-9999) }");
    let mut play =
        world.item(3, "fang", "type: weapon, damage: {diceroll: 1d1, critbuffids: 1}").play();
    play.obtain(&[3]).run("wield fang\nattack troll");
    let seen = play.until("/wait", |it| !it.fighting);
    assert!(seen.contains("The troll dies.\nYou gain"), "{seen}");
}
