//! A reload that panics is taken wholly or not at all.

use chitter_content::{Difference, RoomId};
use chitter_game::{Game, Input};

use super::panics::{ANN, BOB, BUG, Bug, buggy, play, run, state};
use crate::harness::{START, assert_has};

const COPIER: (&str, &str) = (
    "rooms/town/1.js",
    "function onCommand_copy(rest, user) {
        user.MoveRoom(CreateInstancesFromRoomIds([+rest])[+rest]);
        return true
    }",
);

const ATTIC: (&str, &str) = ("rooms/town/77.yaml", "{roomid: 77, zone: Town, title: Attic}");

/// With Ann in a copy of the square and Bob in one of the attic, takes the attic away. Says whether
/// the driver is told that the world was taken.
fn reload(game: &mut Game, bug: Bug) -> bool {
    let edited = buggy(&[COPIER]);
    let difference = Difference::between(game.content(), &edited.content);
    BUG.set(Some(bug));
    let is_taken = game.reload((*edited.content).clone(), edited.rules, &difference).is_ok();
    BUG.set(None);
    assert_eq!(game.panics(), 1);
    is_taken
}

fn among_copies(test: impl FnOnce(&mut Game) + Send) {
    play(&[COPIER, ATTIC], |game| {
        assert_has(&run(game, BOB, "copy 77\nlook"), "Attic");
        run(game, ANN, "copy 1");
        test(game);
    });
}

#[test]
fn a_reload_that_is_called_refused_has_changed_nothing() {
    among_copies(|game| {
        let before = state(game);
        assert!(!reload(game, Bug::InReloading));
        assert_eq!(state(game), before);
        assert_has(&run(game, BOB, "look"), "Attic");
        assert_has(&run(game, ANN, "copy 77\nlook"), "Attic");
        game.apply(Input::Advance(START + 5000));
        assert_eq!(game.panics(), 1);
    });
}

#[test]
fn a_reload_that_has_moved_people_is_called_taken() {
    among_copies(|game| {
        assert!(reload(game, Bug::InForgettingACopy));
        assert!(!game.content().rooms.contains_key(&RoomId(77)));
        assert_eq!(game.view_character(BOB).unwrap().room, RoomId(1));
    });
}
