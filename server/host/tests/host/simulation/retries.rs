//! After a panic, a timer is tried again, and what is not stored goes back too.

use chitter_content::RoomId;
use chitter_game::{Game, Input, SavedWorld};

use super::panics::{ANN, BOB, buggy, is_undone, play, run};
use crate::harness::{SECOND, START, assert_has};

/// A script whose hook panics the first three times.
fn failing_thrice(hook: &str) -> String {
    format!("let tries = 0; function {hook}() {{ if (tries++ < 3) console.log('BOOM') }}")
}

/// Checks that a timer which is due `after` some seconds fails after waits of 1, 2 and 4.
#[track_caller]
fn assert_backs_off(game: &mut Game, after: u64, has_run: impl Fn(&Game) -> bool) {
    for (second, panics) in [(0, 1), (1, 2), (2, 2), (3, 3), (6, 3)] {
        game.apply(Input::Advance(START + (after + second) * SECOND));
        assert_eq!((game.panics(), has_run(game)), (panics, false), "at {second}");
    }
    game.apply(Input::Advance(START + (after + 7) * SECOND));
    assert_eq!((game.panics(), has_run(game)), (3, true));
}

const CELL: RoomId = RoomId(70);

fn cell(entry: &str) -> String {
    format!("{{roomid: 70, zone: Jail, title: Cell, description: Damp., spawninfo: [{entry}]}}")
}

#[test]
fn a_reset_that_panics_is_tried_again_and_does_not_stop_a_start() {
    let (room, script) = (cell("{itemid: 1}"), failing_thrice("onReset"));
    let zone = ("rooms/jail/zone-config.yaml", "{name: Jail, reset: 20 rounds}");
    let files = [
        zone,
        ("rooms/jail/70.yaml", &room),
        ("rooms/jail/70.js", &script),
        ("scripts/user.js", ""),
    ];
    play(&files, |game| {
        run(game, ANN, "teleport 70\nget sword");
        let mut saved = SavedWorld::default();
        game.records().into_iter().for_each(|record| saved.apply(record));
        let mut next = Game::new(buggy(&files), saved, 1, START + 20 * SECOND).unwrap();
        next.survive_panics();
        for game in [game, &mut next] {
            assert_backs_off(game, 20, |game| !game.view_room(CELL).items.is_empty());
        }
    });
}

#[test]
fn a_respawn_that_panics_is_tried_again() {
    let room = cell("{mobid: 70, respawnrate: 20 rounds}");
    let script = "let tries = 0; function onStart() { if (tries++ % 4) console.log('BOOM') }";
    let files = [
        ("rooms/jail/70.yaml", &*room),
        (
            "mobs/jail/70-moth.yaml",
            "{mobid: 70, zone: Jail, buffids: [70], character: {name: moth}}",
        ),
        ("buffs/70-dust.yaml", "{buffid: 70, name: Dust}"),
        ("buffs/70-dust.js", script),
        ("scripts/user.js", ""),
    ];
    play(&files, |game| {
        run(game, ANN, "teleport 70\ncommand moth despawn");
        assert_backs_off(game, 20, |game| !game.view_room(CELL).mobs.is_empty());
    });
}

#[test]
fn a_logout_for_a_lost_link_that_panics_is_tried_again() {
    play(&[("scripts/user.js", &failing_thrice("onLogout"))], |game| {
        game.apply(Input::LoseLink(ANN));
        assert_backs_off(game, game.rules().link_dead_seconds, |game| !game.is_playing(ANN));
    });
}

#[test]
fn fights_parties_and_temporary_exits_go_back_as_they_were() {
    let script = "function onCommand_rend(rest, user, room) {
        room.AddTemporaryExit('rift', '', 2, '9 rounds'); return true }";
    let room = cell("{mobid: 2}");
    let files = [("rooms/jail/70.yaml", &*room), ("rooms/jail/70.js", script)];
    play(&files, |game| {
        run(game, BOB, "teleport 70");
        run(game, ANN, "teleport 70\nparty invite bob");
        run(game, BOB, "party accept");
        let undo = |game: &mut Game, line: &str| {
            run(game, ANN, &format!("set =1 say SOON;{line}"));
            assert!(is_undone(game, ANN, "=1"), "{line}");
        };
        undo(game, "attack rat;rend;party leave");
        let ann = game.view_character(ANN).unwrap();
        assert!(!ann.fighting && ann.exits.is_empty(), "{ann:?}");
        assert_has(&run(game, ANN, "party"), "Bob");

        run(game, ANN, "attack rat");
        undo(game, "teleport 1");
        assert!(game.view_room(CELL).mobs[0].fighting);
    });
}
