//! After a run with the clock ahead, no timer has longer left than its own length.

use super::{
    server::Server,
    world::{World, ids},
};

const DAY: u64 = 86_400_000;

fn world() -> World {
    let script = "function onCommand_pray(rest, user) { user.TimerSet('grace', '10 rounds'); return true }
        function onCommand_wonder(rest, user) { user.SendText(`over: ${user.TimerExpired('grace')}`); return true }
        function onCommand_carve(rest, user, room) { room.AddSign(rest, 0, 2); return true }";
    let shop = "shop: [{itemid: 1, price: 1, quantitymax: 1, restockrate: 10 rounds}]";
    let world = World::row(1).item(1, "nut", "").mob(1, "grocer", shop, "");
    world.room(1, "ischaracterroom: true").script("room", 1, script)
}

/// Runs lines with the clock 30 days ahead, and starts again with it put right.
fn rewound(world: &World, lines: &str) -> Server {
    let mut server = Server::start(world, false);
    server.restart_at(world, 31 * DAY);
    server.run(lines);
    server.restart_at(world, DAY);
    server
}

#[test]
fn an_auction_ends_in_its_own_time_and_another_restart_does_not_put_that_off() {
    let world = world().rules("trade.auction_seconds: 60");
    let mut server = rewound(&world, "spawn item 1\nget nut\nauction nut");
    server.expect("10\nauction", "No bid yet");
    server.restart(&world);
    server.run("5\ninbox");
    assert_eq!(ids(&server.ash().items), [1]);
}

#[test]
fn a_shop_restocks() {
    let mut server = rewound(&world(), "spawn mob 1\nbuy nut");
    server.expect("9\nbuy nut", "out of those");
    server.expect("1\nbuy nut", "You buy");
}

#[test]
fn a_scripts_timer_runs_out_for_a_character_that_was_put_away_too() {
    let away = "character create Bea\ncharacter change bea";
    for (before, after) in [("", ""), (away, "character change ash")] {
        let mut server = rewound(&world(), &format!("pray\n{before}"));
        server.expect(&format!("{after}\n9\nwonder"), "over: false");
        server.expect("1\nwonder", "over: true");
    }
}

#[test]
fn a_sign_lasts_its_own_days() {
    let mut server = rewound(&world(), "carve Hello");
    server.restart_at(&world(), 3 * DAY - 1);
    server.expect("look", "Hello");
    server.restart_at(&world(), 3 * DAY);
    assert!(!server.run("look").contains("Hello"));
}

#[test]
fn a_sign_and_a_timer_from_before_the_slip_hold_again() {
    let mut server = Server::start(&world(), false);
    server.run("carve Hello\npray");
    server.restart_at(&world(), 30 * DAY);
    server.run("drop 1 gold");
    server.restart_at(&world(), 4000);
    server.expect("look", "Hello");
    server.expect("wonder", "over: false");
}

#[test]
fn respawns_and_resets_come_on_time() {
    let entry = "{itemid: 1, respawnrate: 10 rounds}";
    for world in
        [world().spawns(1, entry), world().spawns(1, "{itemid: 1}").zone("reset: 10 rounds")]
    {
        let mut server = rewound(&world, "get nut");
        server.run("9");
        assert_eq!(server.ash().room_items.len(), 0);
        server.run("1");
        assert_eq!(server.ash().room_items.len(), 1);
    }
}

#[test]
fn buffs_cooldowns_locks_and_mutators_go_by_rounds_whichever_way_the_clock_jumps() {
    let script = "function onCommand_all(rest, user, room) {
        user.GiveBuff(1); room.AddMutator('gap'); return true }";
    let world = World::row(2)
        .exit(1, "hatch", 2, "lock: {difficulty: 2, relockinterval: 9 rounds}")
        .item(1, "key", "type: key, keylockid: 1-hatch")
        .buff(1, "glow", "triggerrate: 9 rounds, triggercount: 1")
        .file(
            "mutators/gap.yaml",
            "{mutatorid: gap, exits: {gap: {roomid: 2}}, decayrate: 9 rounds}",
        )
        .script("room", 1, script);
    for jump_to in [DAY, 61 * DAY] {
        let mut server = Server::start(&world, false);
        server.restart_at(&world, 31 * DAY);
        server.run("spawn item 1\nget key\nunlock hatch\nall\nskillset scribe 2\nscribe sign Hi");
        server.restart_at(&world, jump_to);
        server.expect("8\nlook", "Exits: east, hatch, gap\n");
        assert!(
            server.ash().buffs.len() == 1 && !server.run("scribe sign Ho").contains("You write")
        );
        server.expect("1\nlook", "Exits: east, hatch (locked)\n");
        assert_eq!(server.ash().buffs.len(), 0);
        server.expect("30\nscribe sign Ho", "You write");
    }
}
