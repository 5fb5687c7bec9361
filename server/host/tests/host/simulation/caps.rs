//! What must hold of an item with a `max`, which the world spawns, drops and sells.

use chitter_game::{Applied, Input};
use serde_json::Value;

use super::{
    invariants::{Records, Verdict},
    panics::{ANN, play, run},
};
use crate::harness::assert_has;

const CROWN: i64 = 30;
const MAX: usize = 2;

/// The copies in a record. A mob's `awaited` items are not in the world.
fn crowns(value: &Value) -> usize {
    match value {
        Value::Array(list) => list.iter().map(crowns).sum(),
        Value::Object(map) => {
            let inside =
                map.iter().filter(|(key, _)| !["awaited", "buffs"].contains(&key.as_str()));
            usize::from(value["id"] == CROWN) + inside.map(|(_, it)| crowns(it)).sum::<usize>()
        }
        _ => 0,
    }
}

fn count(records: &Records) -> usize {
    let mention = format!("\"id\":{CROWN}");
    let holders =
        records.iter().filter(|((kind, _), state)| kind != "minigame" && state.contains(&mention));
    holders.map(|(_, state)| crowns(&state.parse().unwrap())).sum()
}

pub(super) fn the_max_is_kept(stored: &Records) -> Verdict {
    match count(stored) {
        ..=MAX => Ok(()),
        count => Err(format!("{count} crowns are stored, and their max is {MAX}")),
    }
}

/// `listing` is the answer to `item list crown`.
pub(super) fn the_game_counts_what_is_stored(stored: &Records, listing: &str) -> Verdict {
    let count = count(stored);
    match listing.contains(&format!("({count} of max {MAX})")) {
        true => Ok(()),
        false => Err(format!("{count} crowns are stored, but the game says: {listing}")),
    }
}

#[test]
fn each_invariant_of_caps_notices_a_breach_of_it() {
    let mut server = super::server().restart();
    let stored = super::invariants::stored(&server.database());
    let listing = server.ctl("item list crown");
    assert_eq!(the_max_is_kept(&stored), Ok(()));
    assert_eq!(the_game_counts_what_is_stored(&stored, &listing), Ok(()));
    server.ctl(&format!("spawn item {CROWN}"));
    let stored = super::invariants::stored(&server.database());
    assert_has(&the_max_is_kept(&stored).unwrap_err(), "3 crowns");
    assert_has(&the_game_counts_what_is_stored(&stored, &listing).unwrap_err(), "the game says");
}

#[test]
fn a_count_that_was_taken_in_a_step_that_panicked_is_undone_with_it() {
    let script = "function onCommand_meddle(rest, user, room) {
        if (rest == 'make') { room.SpawnItem(77); user.GiveItem(77); room.SpawnMob(77) }
        else user.TakeItem(user.GetBackpackItems()[0]);
        GetItemsLeft(77); console.log('BOOM') }";
    let files = [
        ("rooms/town/1.js", script),
        ("items/77.yaml", "{itemid: 77, name: orb, max: 9}"),
        ("mobs/77.yaml", "{mobid: 77, character: {name: seer, items: [{itemid: 77}]}}"),
    ];
    play(&files, |game| {
        run(game, ANN, "spawn item 77\nget orb");
        for line in ["meddle make", "meddle destroy"] {
            assert_eq!(game.apply(Input::line(ANN, line)), Applied::Undone);
            assert_has(&run(game, ANN, "item list orb"), "(1 of max 9)");
        }
    });
}
