//! A reload that panics is taken wholly or not at all.

use std::{collections::BTreeSet, rc::Rc};

use chitter_content::{Content, RoomId, Script, ScriptOwner};
use chitter_game::{
    Game, Input, Setup,
    script::{ScriptEngine, ScriptFault, ScriptHost, Value},
};

use super::panics::{ANN, BOB, buggy, play, run, state};
use crate::harness::{START, assert_has};

const COPIER: (&str, &str) = (
    "rooms/town/1.js",
    "function onCommand_copy(rest, user) {
        user.MoveRoom(CreateInstancesFromRoomIds([+rest])[+rest]);
        return true
    }",
);

const ATTIC: (&str, &str) = ("rooms/town/77.yaml", "{roomid: 77, zone: Town, title: Attic}");

/// An engine with no hooks, which panics either when a private copy is given its script or when one
/// loses it.
struct Brittle {
    breaks_at_giving: bool,
}

impl ScriptEngine for Brittle {
    fn start(
        &self,
        _: &mut dyn ScriptHost,
        _: &ScriptOwner,
        _: &Script,
    ) -> Result<(), ScriptFault> {
        Ok(())
    }

    fn share(&self, _: &ScriptOwner, source: Option<&ScriptOwner>) {
        assert_ne!(source.is_some(), self.breaks_at_giving, "the bug that the test asked for");
    }

    fn defines(&self, _: &ScriptOwner, _: &str) -> Option<bool> {
        Some(false)
    }

    fn reload(&self, _: &Content, _: &BTreeSet<ScriptOwner>) {}

    fn fork(&self) -> Option<Rc<dyn ScriptEngine>> {
        None
    }

    fn call(
        &self,
        _: &mut dyn ScriptHost,
        _: &ScriptOwner,
        _: &str,
        _: &[Value],
    ) -> Result<Option<bool>, ScriptFault> {
        Ok(None)
    }
}

/// With Ann in a copy of the square and Bob in one of the attic, takes the attic away. Says whether
/// the driver is told that the world was taken.
fn reload(game: &mut Game, breaks_at_giving: bool) -> bool {
    let setup = Setup { scripts: Rc::new(Brittle { breaks_at_giving }), ..buggy(&[COPIER]) };
    let is_taken = game.reload(setup).is_ok();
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
        assert!(!reload(game, true));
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
        assert!(reload(game, false));
        assert!(!game.content().rooms.contains_key(&RoomId(77)));
        assert_eq!(game.view_character(BOB).unwrap().room, RoomId(1));
    });
}
