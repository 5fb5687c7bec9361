//! A step that panics gives back the waits, the doors and the bags' contents that it changed.

use chitter_game::{Game, Input};

use super::panics::{ANN, BOB, is_undone, play, run};
use crate::harness::{SECOND, assert_has};

const FILES: &[(&str, &str)] = &[
    (
        "rooms/jail/70.yaml",
        "{roomid: 70, zone: Jail, title: Cell, description: Damp., spawninfo: [{itemid: 71}],
        exits: {north: {roomid: 71, door: {name: gate, resetafter: 5 rounds}}}}",
    ),
    (
        "rooms/jail/70.js",
        "function onCommand_kit(rest, user) { [20, 70].forEach(id => user.GiveItem(id)); return true }
        function onCommand_curse(rest, user) { user.GiveBuff(70); return true }
        function onCommand_cure(rest, user) { user.RemoveBuff(70); return true }
        async function onCommand_toll(rest, user) { await wait(2); user.AddGold(1) }",
    ),
    (
        "rooms/jail/71.yaml",
        "{roomid: 71, zone: Jail, title: Yard, description: Bare., exits: {south: {roomid: 70}}}",
    ),
    ("items/70-fuse.yaml", "{itemid: 70, name: fuse}"),
    (
        "items/70-fuse.js",
        "async function onCommand_prime(user, item) {
            await wait(2); item.GetHolder().AddGold(10); item.GetHolder().TakeItem(item) }",
    ),
    (
        "items/71-crate.yaml",
        "{itemid: 71, name: crate, capacity: 3, fixed: true, lid: {}, contents: [{itemid: 70}]}",
    ),
    ("buffs/70-hex.yaml", "{buffid: 70, name: Hex, triggerrate: 9 rounds, triggercount: 9}"),
    ("buffs/70-hex.js", "async function onStart(actor) { await wait(2); actor.AddGold(100) }"),
];

/// Ann and Bob are in the cell, and Ann has a sack and a fuse.
fn in_the_cell(test: impl FnOnce(&mut Game) + Send) {
    play(FILES, |game| {
        run(game, BOB, "teleport 70");
        run(game, ANN, "teleport 70\nkit");
        test(game);
    });
}

/// Has Ann run commands in a step that then panics.
#[track_caller]
fn undo(game: &mut Game, commands: &str) {
    run(game, ANN, &format!("set =1 say SOON;{commands}"));
    assert!(is_undone(game, ANN, "=1"), "{commands}");
}

fn wait(game: &mut Game, seconds: u64) {
    game.apply(Input::Advance(game.now() + seconds * SECOND));
}

/// The gold that waiting hooks give Ann once their time is up.
fn gold_from_waits(game: &mut Game) -> u64 {
    let gold = |game: &Game| game.view_character(ANN).unwrap().gold;
    let before = gold(game);
    wait(game, 3);
    gold(game) - before
}

#[test]
fn a_wait_that_was_pending_carries_on_and_one_that_the_step_began_does_not() {
    in_the_cell(|game| {
        run(game, ANN, "toll");
        undo(game, "toll;prime fuse;curse");
        assert_eq!(gold_from_waits(game), 1);
    });
}

#[test]
fn a_buff_that_is_given_back_has_its_wait_again() {
    in_the_cell(|game| {
        run(game, ANN, "curse");
        undo(game, "cure");
        assert_eq!(gold_from_waits(game), 100);
        run(game, ANN, "cure\ncurse\ncure");
        assert_eq!(gold_from_waits(game), 0);
    });
}

#[test]
fn a_waiting_item_is_found_in_the_bag_that_it_was_given_back_to() {
    for commands in ["give sack to bob", "drop sack", "get fuse from sack;trash fuse"] {
        in_the_cell(|game| {
            run(game, ANN, "prime fuse\nput fuse in sack");
            undo(game, commands);
            assert_has(&run(game, ANN, "look in sack"), "fuse");
            assert_eq!(gold_from_waits(game), 10, "{commands}");
            assert!(!run(game, ANN, "look in sack").contains("fuse"));
        });
    }
}

#[test]
fn a_door_goes_back_on_both_sides_and_still_shuts_in_its_own_time() {
    in_the_cell(|game| {
        run(game, BOB, "teleport 71");
        undo(game, "open gate;north");
        assert_has(&run(game, BOB, "south"), "The gate is closed");
        run(game, ANN, "open gate");
        undo(game, "close gate");
        assert_has(&run(game, BOB, "open gate"), "open already");
        wait(game, 7);
        assert_has(&run(game, ANN, "north"), "The gate is closed");
    });
}

#[test]
fn a_spawned_bag_has_its_lid_and_its_contents_again() {
    in_the_cell(|game| {
        undo(game, "open crate;get all from crate;put all in sack;put sack in crate");
        assert_has(&run(game, ANN, "get all from crate"), "The crate is closed");
        assert_has(&run(game, ANN, "open crate\nget all from crate"), "You take the fuse from");
        assert_eq!(game.view_character(ANN).unwrap().items.len(), 3);
    });
}
